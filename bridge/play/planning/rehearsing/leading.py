"""Declarer on lead, carrying out a line: the first step that is unfinished, the way across for it, or the winners."""

from __future__ import annotations

from collections.abc import Sequence

from bridge.play.bits import highest, lowest
from bridge.play.planning.holding import Holding, Round
from bridge.play.planning.rehearsing.cashing import exit_card, must_cash_out, stranded_winner, winner
from bridge.play.planning.rehearsing.entries import crossing
from bridge.play.planning.rehearsing.progress import finesser, is_unfinished
from bridge.play.planning.sight import Sight
from bridge.play.planning.steps import Job, Lead, Step


def next_lead(sight: Sight, steps: Sequence[Step]) -> Lead:
    """A step that cannot be played from this hand, for want of an entry, waits for its turn."""
    waiting = [step for step in steps if is_unfinished(sight, step)]
    if not waiting or must_cash_out(sight):
        return winner(sight) or exit_card(sight)
    if lead := _for_step(sight, waiting[0], waiting):
        return stranded_winner(sight, lead) or lead
    return _makeshift(sight, waiting)._replace(is_makeshift=True)


def _makeshift(sight: Sight, waiting: Sequence[Step]) -> Lead:
    """Trumps cannot wait, so they are led from the wrong hand."""
    if waiting[0].job is Job.DRAW and sight.trumps.here:
        return Lead(sight.trump, sight.trumps.plainly, waiting[0])
    for step in waiting[1:]:
        if lead := _for_step(sight, step, waiting):
            return stranded_winner(sight, lead) or lead
    for step in waiting:
        if step.job is not Job.RUFF and sight.suits[step.suit].here:
            return Lead(step.suit, sight.suits[step.suit].plainly, step)
    return winner(sight) or exit_card(sight)


def _for_step(sight: Sight, step: Step, waiting: Sequence[Step]) -> Lead | None:
    cards = sight.suits[step.suit]
    if step.job is Job.RUFF and not (cards.here and cards.there):
        return _for_a_ruff(sight, step) if cards.here else crossing(sight, step, waiting)
    is_first_round = cards.held + cards.opposite >= step.held > 0
    leader = finesser(sight, step.suit, step.leader)
    if leader is not None:
        may_cash = is_first_round or (cards if leader == sight.seat else cards.turned).may_cash_again
        return _for_a_finesse(sight, step, waiting, leader, step.way.cashes_first and may_cash)
    if not cards.here:
        return crossing(sight, step, waiting)
    if step.ducks and is_first_round:
        return Lead(step.suit, cards.ducking, step)
    wanted = next((each.leader for each in waiting if each is not step), None) if step.job is Job.DRAW else None
    plan = _ending_in(cards, is_here=wanted == sight.seat) if wanted is not None else None
    return Lead(step.suit, plan or cards.plainly, step)


def _ending_in(trumps: Holding, is_here: bool) -> Round | None:
    """A round of trumps that keeps a top one for the last round, in the hand that is to take the next finesse."""
    rounds, mine, partners = trumps.rounds_to_draw, trumps.here & trumps.masters, trumps.there & trumps.masters
    kept, length = (mine, trumps.held) if is_here else (partners, trumps.opposite)
    if not (mine and partners) or trumps.tops < rounds or length < rounds - (trumps.missing == 2):
        return None
    is_its_turn = trumps.missing <= 2 or kept.bit_count() >= min(rounds, length)
    if is_here == is_its_turn:
        return Round(highest(mine), lowest(trumps.there)) if mine > lowest(trumps.there) else None
    return Round(lowest(trumps.here), highest(partners)) if partners > lowest(trumps.here) else None


def _for_a_finesse(sight: Sight, step: Step, waiting: Sequence[Step], leader: int, cashes: bool) -> Lead | None:
    """The top card that comes first is skipped, if it would leave the lead in the wrong hand with no way back."""
    cards = sight.suits[step.suit]
    if leader == sight.seat:
        first = cards.before_a_finesse if cashes else None
        plan = first if first and first.led > first.third else step.way.finesse(cards)
        return plan and Lead(step.suit, plan, step)
    first, across = cards.turned.before_a_finesse if cashes else None, crossing(sight, step, waiting)
    if first and (across or first.led > first.third):
        return Lead(step.suit, Round(first.third, first.led), step)
    if not across and cards.tops > 1 and cards.entry:  # The suit's own spare winner is the way there.
        return Lead(step.suit, Round(lowest(cards.here), cards.entry), step)
    return across


def _for_a_ruff(sight: Sight, step: Step) -> Lead:
    """A sequence that lacks only the top card is run, and ruffed if it is covered."""
    cards = sight.suits[step.suit]
    best = highest(cards.here)
    if cards.above(best) == 1 and cards.equals(best).bit_count() > 2:
        return Lead(step.suit, Round(best, 0), step)
    is_long = cards.held > cards.rounds_to_draw  # Each winner that is cashed then saves a ruff.
    should_stand_up = cards.missing > 3
    if cards.tops and is_long and should_stand_up:
        return Lead(step.suit, cards.cashing, step)
    return Lead(step.suit, Round(lowest(cards.here), 0), step, ruffs=True)
