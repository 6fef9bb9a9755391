"""What each card played suggests about the hand that chose it, apart from any agreement.

A clue is a suit, a table, the row for what happened, and for each imagined hand the column for what it holds. The entry
is the logarithm of how much likelier that holding makes the play. `training/play_evidence.py` fits the tables.
"""

import json
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np

from bridge.model import SUITS, Card, Strain
from bridge.model.cards import TEN
from bridge.model.masks import LENGTH, SUIT, Numbers
from bridge.play.bits import bit, holding, over, tops, under
from bridge.play.carding.occasions import Kind, Occasion
from bridge.play.public_facts import PublicFacts
from bridge.sampling import Weights

Clue = tuple[Strain, str, tuple[int, ...], Numbers]

_HOLDINGS = 24
"""The columns for a whole holding: eight for its length, and sixteen for which of the four best cards it has."""
_NEIGHBOURS = 8
"""The columns for the cards that might have been played instead; the first is for lacking them."""
SHAPES = {
    "defender led": (3, 5, _HOLDINGS),  # kind of suit; stage
    "defender did not lead": (3, 4, _HOLDINGS),  # kind of suit; who has played it
    "declarer led": (3, 2, 4, _HOLDINGS),  # kind of suit; from dummy; dummy's holding
    "declarer did not lead": (3, 4, _HOLDINGS),  # kind of suit; dummy's holding
    "dummy followed": (2, 3, 2, _HOLDINGS),  # third hand; size of card; dummy keeps the best card
    "discarded": (3, 2, 2, _HOLDINGS),  # who; notrump; from this suit
    "did not ruff": (2, 2, 2, _HOLDINGS),  # defender; second hand; partner is winning
    "card by place": (2, 4, 3, 3, _NEIGHBOURS),  # defender; place; what it did to the trick; size of card
    "card by suit": (2, 3, 3, _NEIGHBOURS),  # defender; kind of suit; what it did to the trick
}
_CAPPED = np.minimum(LENGTH, 7)


@cache
def tables() -> dict[str, Weights]:
    found = json.loads(files(__package__).joinpath("evidence.json").read_text("utf-8"))
    return {name: np.reshape(found[name], shape) for name, shape in SHAPES.items()}


@lru_cache(256)
def _honours(best: tuple[int, ...]) -> Numbers:
    every = np.arange(SUIT + 1)
    return np.asarray(8 + sum((every & card != 0) << place for place, card in enumerate(best)), np.int8)


def _holding(facts: PublicFacts, hands: Numbers, suit: Strain, table: str, *row: int) -> Iterator[Clue]:
    row = tuple(map(int, row))
    yield suit, table, row, _CAPPED[hands[suit]]
    yield suit, table, row, _honours(tuple(tops(facts.live(suit), 4)))[hands[suit]]


def _kind(facts: PublicFacts, suit: Strain) -> int:
    trump = facts.contract.strain
    return 0 if trump is Strain.NT else 1 + (suit is trump)


def _size(facts: PublicFacts, card: Card) -> int:
    return 2 if not facts.live(card.suit) & over(card.rank) else int(card.rank >= TEN)


def _dummys(facts: PublicFacts, suit: Strain) -> int:
    cards = holding(facts.dummy, suit)
    has_honour = bool(cards & sum(tops(facts.live(suit), 3)))
    return 2 * has_honour + (cards.bit_count() > 2 + has_honour)


def _defenders_lead(facts: PublicFacts, card: Card, hands: Numbers, is_partners: bool) -> Iterator[Clue]:
    for suit in SUITS:
        leaders, kind = facts.leaders(suit), _kind(facts, suit)
        if suit is card.suit:
            stage = is_partners if not facts.leads else 2 if not leaders else 3 + (_size(facts, card) == 2)
            yield from _holding(facts, hands, suit, "defender led", kind, stage)
        else:
            whose = bool(facts.leads) if not leaders else 2 + (leaders[0].side is not facts.seat.side)
            yield from _holding(facts, hands, suit, "defender did not lead", kind, whose)


def _declarers_lead(facts: PublicFacts, card: Card, hands: Numbers) -> Iterator[Clue]:
    """Only the first lead of each suit is a choice of plan."""
    for suit in SUITS:
        if not any(leader.side is facts.seat.side for leader in facts.leaders(suit)):
            kind, dummys = _kind(facts, suit), _dummys(facts, suit)
            if suit is card.suit:
                from_dummy = facts.seat is facts.contract.dummy
                yield from _holding(facts, hands, suit, "declarer led", kind, from_dummy, dummys)
            else:
                yield from _holding(facts, hands, suit, "declarer did not lead", kind, dummys)


def _discard(facts: PublicFacts, card: Card, hands: Numbers) -> Iterator[Clue]:
    trump, trick = facts.contract.strain, facts.trick
    who = 0 if facts.is_defenders else 1 + (facts.seat is facts.contract.dummy)
    for suit in SUITS:
        if suit not in (trump, trick.cards[0].suit):
            yield from _holding(facts, hands, suit, "discarded", who, trump is Strain.NT, suit is card.suit)
    if who < 2 and trump not in (Strain.NT, facts.best.suit):
        row = facts.is_defenders, len(trick.cards) == 1, trick.winner(trump) is facts.seat.partner
        yield from _holding(facts, hands, trump, "did not ruff", *row)


def _instead(facts: PublicFacts, card: Card, held: Numbers, is_signal: bool) -> Iterator[Clue]:
    """The cards passed over: restricted choice, a trick not taken, a high card played when a low one would do."""
    trick, trump, live = facts.trick, facts.contract.strain, facts.live(card.suit)
    beaters, outcome = SUIT, 2
    if trick.cards:
        best = facts.best
        beaters = over(best.rank) if best.suit is card.suit else SUIT * (card.suit is trump)
        outcome = 2 if beaters & bit(card.rank) else int(trick.winner(trump) is facts.seat.partner)
    higher, lower = live & over(card.rank), 0 if is_signal else live & under(card.rank)
    top, next_up, next_down = tops(higher, 1)[0], higher & -higher, tops(lower, 1)[0]
    rest = lower ^ next_down
    groups = next_down, rest & ~beaters, rest & beaters, next_up, top, higher & ~top & ~next_up & beaters
    by_place = int(facts.is_defenders), len(trick.cards), outcome, _size(facts, card)
    by_suit = int(facts.is_defenders), _kind(facts, card.suit), outcome
    for column, group in enumerate((*groups, sum(tops(higher, 2)) & ~top), 1):
        if group:
            columns = (held & group != 0) * column
            yield card.suit, "card by place", by_place, columns
            yield card.suit, "card by suit", by_suit, columns


def clues(facts: PublicFacts, card: Card, hands: Numbers, agreed: Occasion | None, is_partners: bool) -> Iterator[Clue]:
    """`hands` are the chooser's: declarer's, for a card of dummy's. `is_partners` says that partner bid its suit."""
    trick, from_dummy = facts.trick, facts.seat is facts.contract.dummy
    if not trick.cards and facts.is_defenders:
        yield from _defenders_lead(facts, card, hands, is_partners)
    elif not trick.cards:
        yield from _declarers_lead(facts, card, hands)
    elif card.suit not in (trick.cards[0].suit, facts.contract.strain):
        yield from _discard(facts, card, hands)
    elif from_dummy and len(trick.cards) < 3 and holding(facts.dummy, card.suit) != bit(card.rank):
        keeps_best = holding(facts.dummy, card.suit) & ~bit(card.rank) & tops(facts.live(card.suit), 1)[0]
        row = len(trick.cards) == 2, _size(facts, card), bool(keeps_best)
        yield from _holding(facts, hands, card.suit, "dummy followed", *row)
    if not from_dummy and not (agreed and agreed.kind is Kind.LEAD):
        yield from _instead(facts, card, hands[card.suit], agreed is not None)
