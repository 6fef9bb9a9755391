"""Whether a step has anything left to do, which is told from the cards that are left."""

from __future__ import annotations

from bridge.model import Strain
from bridge.play.bits import lowest
from bridge.play.planning.holding import Holding
from bridge.play.planning.sight import Sight
from bridge.play.planning.steps import Job, Step


def is_unfinished(sight: Sight, step: Step) -> bool:
    cards = sight.suits[step.suit]
    if step.job is Job.DRAW:
        return _has_trumps_to_draw(sight)
    if step.job is Job.RUFF:
        is_here = step.ruffer == sight.seat
        has_a_trump = sight.trumps.held if is_here else sight.trumps.opposite
        return has_a_trump > 0 and _has_losers_to_ruff(cards.turned if is_here else cards, step)
    if step.job is Job.DISCARD and cards.sure > min(cards.held, cards.opposite):
        return not sight.may_be_ruffed(step.suit)
    if step.leaves:
        is_worth_a_test = cards.tops and cards.sure < cards.length and cards.is_solid_if_even
        return step.job is Job.SET_UP and bool(is_worth_a_test) and not sight.is_stacked(step.suit)
    return _has_tricks_to_set_up(sight, step.suit)


def _has_trumps_to_draw(sight: Sight) -> bool:
    """A defender's last trump is left alone if it is the best."""
    trumps = sight.trumps
    are_all_better = lowest(trumps.out) > trumps.ours
    is_pointless = are_all_better and (trumps.missing == 1 or sight.is_stacked(sight.trump))
    return bool(trumps.out and trumps.ours) and not is_pointless


def _has_losers_to_ruff(cards: Holding, step: Step) -> bool:
    """`cards` are seen from the long hand."""
    small = (cards.here & ~cards.masters).bit_count()
    return cards.held > cards.opposite and cards.sure < cards.held and small > step.leaves


def _has_tricks_to_set_up(sight: Sight, suit: Strain) -> bool:
    cards = sight.suits[suit]
    if cards.sure == cards.length:
        return False
    if sight.is_stacked(suit):
        return cards.with_no_break > cards.sure or finesser(sight, suit, None) is not None
    return cards.with_an_even_break > cards.sure or bool(cards.finesse or cards.turned.finesse)


def finesser(sight: Sight, suit: Strain, planned: int | None) -> int | None:
    """The hand to lead from: as planned while that has a finesse, but through the defender who has all the rest."""
    cards, seat = sight.suits[suit], sight.seat
    able = [hand for hand, side in ((seat, cards), (seat ^ 2, cards.turned)) if side.finesse]
    if sight.is_stacked(suit):
        marked = seat if sight.is_out(3, suit) else seat ^ 2
        return marked if marked in able else None
    if planned is None or cards.missing == 1 or cards.should_fall:
        return None
    if planned in able:
        return planned
    return planned ^ 2 if (cards if planned == seat else cards.turned).has_a_finesse_back else None
