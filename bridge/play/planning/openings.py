"""The ways to meet a defender's lead: which card second hand plays, and whether to hold up."""

from __future__ import annotations

from collections.abc import Iterator

from bridge.model import SUITS_DOWN
from bridge.model.cards import ACE, JACK, KING
from bridge.play.bits import beating, bit, highest, lowest
from bridge.play.planning.holding import Holding, holding_of
from bridge.play.planning.manners import UNUSUAL
from bridge.play.planning.position import Position
from bridge.play.planning.rehearsing import following
from bridge.play.planning.steps import Line

_THEIR_SUIT = 6
"""With fewer cards between them, the defenders have too little in a suit to be worth holding up."""
_RULE_OF_SEVEN = 7
_ACE_JACK = bit(ACE) | bit(JACK)
_ALSO_USUAL = 0.005
"""For the textbook card of the suit by itself, where the rules of thumb would play another."""
_BY_THE_BOOK = -0.12
"""A hold-up by the rule of seven is made unless it loses clearly. The rehearsed defenders block their suit too
often when it is won at once, which hides the gain."""


def openings(position: Position, usual: int) -> Iterator[tuple[Line, float]]:
    """The ways to meet a defender's lead, as lines without steps. The `usual` card of second hand is first."""
    if position.led is None:
        yield Line(()), 0
        return
    suit, led = position.led.suit, bit(position.led.rank)
    cards = position.sight(position.leader.left).suits[suit]
    by_the_book = following.second_hand(cards, led) if cards.here else 0
    for place, card in enumerate(_second_hand_cards(cards, led, usual)):
        yield Line((), card), 0 if not place else _ALSO_USUAL if card == by_the_book else UNUSUAL
    holder = max(cards.here, cards.there)
    if position.is_notrump and position.shortfall > 0 and cards.tops and cards.missing >= _THEIR_SUIT:
        for times in range(1, min((holder & ~cards.masters).bit_count(), 3 - cards.tops) + 1):
            line = Line((), lowest(cards.here) if usual & cards.masters else usual, (suit, holder.bit_count() - times))
            yield line, _BY_THE_BOOK if _is_by_the_book(position, cards, times) else 2 * UNUSUAL


def _second_hand_cards(cards: Holding, led: int, usual: int) -> list[int]:
    """The usual card, a winner, an honour, and a low card if the other hand may win. No two are equals."""
    if not cards.here:
        return [0]
    rest = holding_of(cards.here, cards.there, cards.out ^ led)
    beaters = beating(cards.here, led)
    honour, partners = highest(beaters & ~rest.masters), highest(beating(cards.there, led))
    found = [usual, following.second_hand(cards, led), lowest(beaters & rest.masters)]
    found += [honour] if rest.above(honour) <= 2 else []
    found += [lowest(cards.here)] if partners and rest.above(partners) <= 2 else []
    runs: dict[int, int] = {}
    for card in filter(None, found):
        runs.setdefault(rest.equals(card) if card > led else 0, card)
    return list(runs.values())


def _is_by_the_book(position: Position, cards: Holding, times: int) -> bool:
    """The rule of seven, with the ace as the only high card, and no other suit wide open; or the Bath coup."""
    others_are_stopped = all(position.suits[suit].stoppers for suit in SUITS_DOWN)
    is_bare = cards.tops == 1 and cards.above(highest(cards.ours & ~cards.masters)) > 2
    is_bath_coup = cards.tops == 1 and cards.there & _ACE_JACK == _ACE_JACK and cards.opposite > 2
    if is_bath_coup and position.led is not None and position.led.rank == KING:
        return times == 1
    return others_are_stopped and is_bare and times == _RULE_OF_SEVEN - cards.held - cards.opposite
