"""How well imagined hands explain the play so far. No weight is zero, since people false-card and err."""

import math
from collections.abc import Iterator

import numpy as np

from bridge.model import Card, Seat, Strain
from bridge.model.masks import Numbers, holdings
from bridge.play.carding.occasions import Kind, Occasion
from bridge.play.inference.evidence import Clue, clues, tables
from bridge.play.public_facts import PublicFacts
from bridge.play.state import PlayState
from bridge.sampling import Weights

Dealt = dict[Seat, Numbers]
"""Each hidden seat's thirteen cards, with a row for each suit and a column for each layout."""

ACROSS = Strain.NT
"""The row for what is evidence of no one suit."""
_PARTNERS_TRUST, _DECLARERS_TRUST = 0.85, 0.1
"""How often a defender is taken to be keeping to the agreements on this deal. Declarer expects false cards."""


def hidden_plays(state: PlayState, dealt: Dealt) -> Iterator[tuple[PublicFacts, Card, Occasion | None, Numbers]]:
    """Each card that a hidden hand chose, with its agreed occasion, and what that hand then held in each layout."""
    contract = state.contract
    for facts, card, occasion in zip(state.history, state.play.cards, state.occasions, strict=False):
        seat = contract.declarer if facts.seat is contract.dummy else facts.seat
        if seat in dealt:
            yield facts, card, occasion, dealt[seat] & ~holdings(facts.played[seat])


def all_clues(state: PlayState, dealt: Dealt) -> Iterator[Clue]:
    for facts, card, occasion, hands in hidden_plays(state, dealt):
        yield from clues(facts, card, hands, occasion, state.has_shown(facts.seat.partner, card.suit))


def by_agreement(state: PlayState, dealt: Dealt, by_suit: bool) -> Weights:
    """The logarithm of the chance of the leads and signals, from a defender who may or may not be giving them."""
    count = next(iter(dealt.values())).shape[1]
    logs = {seat: np.zeros((2, 5 if by_suit else 1, count)) for seat in dealt}
    for facts, card, occasion, hands in hidden_plays(state, dealt):
        if occasion:
            row = ACROSS if occasion.kind is Kind.SUIT_PREFERENCE else occasion.suit
            logs[facts.seat][:, row * by_suit] += np.log(state.carding.read(occasion, card, hands))
    trust = _DECLARERS_TRUST if state.declaring else _PARTNERS_TRUST
    mixed = [np.logaddexp(math.log(trust) + careful, math.log(1 - trust) + other) for careful, other in logs.values()]
    return np.asarray(sum(mixed))


def by_suit(state: PlayState, dealt: Dealt) -> Weights:
    """Logarithms, with a row for what is known of each suit and one for the rest."""
    logs = by_agreement(state, dealt, by_suit=True)
    for suit, table, row, columns in all_clues(state, dealt):
        logs[suit] += tables()[table][row].take(columns)
    return logs


def likelihoods(state: PlayState, deals: Numbers) -> Weights:
    """A weight for each row of four masks."""
    dealt = {seat: holdings(deals[:, seat]) for seat in state.hidden}
    logs = by_agreement(state, dealt, by_suit=False)[0]
    for _, table, row, columns in all_clues(state, dealt):
        logs += tables()[table][row].take(columns)
    return np.asarray(np.exp(logs))
