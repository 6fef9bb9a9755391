"""The way across to the other hand, when a step has to be led from there."""

from __future__ import annotations

from collections.abc import Sequence

from bridge.model import SUITS, Strain
from bridge.play.bits import highest, lowest
from bridge.play.planning.holding import Round
from bridge.play.planning.sight import Sight
from bridge.play.planning.steps import Job, Lead, Step

# What a crossing costs. The figures only put the ways in order, from 0 for a spare winner.
_PLANNED_RUFF = -1
_TRUMP, _LONG_SUITS_LINK = 1, 1
_LAST_STOPPER, _SHORTENS_THE_TRUMPS = 2, 2
_RUFF, _MAY_BE_RUFFED = 3, 3
_RUFFING_TRUMP = 4
_WEAKENS_A_FINESSE = 5
_WILL_BE_RUFFED = 8
_TOO_DEAR = 10
"""Such as the ace from the tenace that is to be led to."""
_FEW_OUT = 5
"""With fewer cards of a suit between them, a defender is often short of it."""


def crossing(sight: Sight, step: Step, waiting: Sequence[Step]) -> Lead | None:
    """The cheapest way to the other hand: a winner there, or a ruff."""
    best, least = None, _TOO_DEAR
    for suit in SUITS:
        cards = sight.suits[suit]
        if suit is step.suit:
            continue
        if cards.entry:
            cost, lead = _cost_of_entry(sight, suit, waiting), Lead(suit, _to_the_entry(sight, suit))
        elif cards.here & ~cards.masters and not cards.there and sight.trumps.there:
            cost, lead = _cost_of_ruff(sight, suit, waiting), Lead(suit, Round(lowest(cards.here), 0), ruffs=True)
        else:
            continue
        if cost < least:
            best, least = lead._replace(step=step, crosses=True), cost
    return best


def _to_the_entry(sight: Sight, suit: Strain) -> Round:
    """From A5 opposite KQ97, the ace comes first, or the suit would be blocked. A trump is too useful for that."""
    cards = sight.suits[suit]
    would_block = 1 < cards.held < cards.opposite and (cards.here & cards.masters).bit_count() == cards.held - 1
    return cards.cashing if would_block and suit is not sight.trump else Round(lowest(cards.here), cards.entry)


def _cost_of_entry(sight: Sight, suit: Strain, waiting: Sequence[Step]) -> int:
    cards, cost = sight.suits[suit], 0
    finesser = next((step.leader for step in waiting if step.suit is suit), None)
    if finesser is not None and cards.tops == 1:
        is_a_tenace = finesser == sight.seat and cards.above(highest(cards.ours & ~cards.masters)) == 1
        cost = _TOO_DEAR if is_a_tenace else _WEAKENS_A_FINESSE
    if suit is sight.trump:
        ruffs = sum(step.job is Job.RUFF for step in waiting)
        is_needed = ruffs and min(cards.held, cards.opposite) <= ruffs + 1
        return cost + (_RUFFING_TRUMP if is_needed else _TRUMP)
    if sight.may_be_ruffed(suit):
        return cost + _WILL_BE_RUFFED
    cost += _LAST_STOPPER * (cards.tops == 1 and cards.missing > 2)
    cost += _MAY_BE_RUFFED * (sight.trumps.missing > 0 and cards.missing < _FEW_OUT)
    return cost + _LONG_SUITS_LINK * (cards.opposite > cards.held + 1)


def _cost_of_ruff(sight: Sight, suit: Strain, waiting: Sequence[Step]) -> int:
    if any(step.job is Job.RUFF and step.suit is suit for step in waiting):
        return _PLANNED_RUFF
    trumps = sight.trumps
    loses_control = trumps.held <= trumps.opposite <= trumps.missing // 2 + 2
    return _RUFF + _SHORTENS_THE_TRUMPS * loses_control + _MAY_BE_RUFFED * sight.may_be_ruffed(suit)
