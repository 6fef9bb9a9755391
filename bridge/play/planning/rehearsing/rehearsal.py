"""Plays a line out on one layout of the defenders' cards."""

from __future__ import annotations

from bridge.model import Strain
from bridge.play.planning.holding import Round
from bridge.play.planning.rehearsing.cashing import must_cash_out
from bridge.play.planning.rehearsing.leading import next_lead
from bridge.play.planning.rehearsing.moment import Moment
from bridge.play.planning.rehearsing.progress import is_unfinished
from bridge.play.planning.sight import Sight
from bridge.play.planning.steps import Job, Lead, Line, Step

_MIDDLE_GAME = 6
"""With so few tricks left, nobody expects a plan to be kept to the letter."""


class Record:
    """One trick of a rehearsal."""

    def __init__(self, before: Moment, lead: Lead | None, after: Moment) -> None:
        self.leader, self.winner, self.is_won = before.leader, after.leader, after.is_ours
        self.cards = after.last_trick
        """By seat."""
        self.sight = before.sight
        """From the first of declarer's hands to play."""
        self.lead = lead
        """None if a defender led."""
        self.suit: Strain = self.cards[self.leader][0]
        self.is_ruff = self.cards[self.winner][0] is not self.suit

    @property
    def plan(self) -> Round:
        """Of a trick that declarer leads."""
        assert self.lead
        return self.lead.plan


def rehearsed(moment: Moment, line: Line, is_quiet: bool = False) -> list[Record]:
    """Every trick. If the defence `is_quiet`, it tries nothing but its first suit, as when a plan is made on paper."""
    records, jobs = [], line.jobs
    while moment.left:
        moment = moment.with_a_quiet_defence() if is_quiet else moment
        lead = next_lead(moment.sight, line.steps) if moment.is_ours else None
        after = moment.after_our_lead(lead, jobs) if lead else moment.after_their_lead(line, jobs)
        records.append(Record(moment, lead, after))
        moment = after
    return records


def until_the_claim(moment: Moment, line: Line, is_quiet: bool) -> tuple[Moment, bool]:
    """The moment at which there is nothing to do but take the winners, and whether the line has been a muddle.

    It has, if a step had to begin out of turn, or if work was done for a ruff that never came.
    """
    jobs, begun, is_muddled = line.jobs, set[Step](), False
    while moment.left:
        moment = moment.with_a_quiet_defence() if is_quiet else moment
        sight = moment.sight
        if not moment.is_ours:
            moment = moment.after_their_lead(line, jobs)
            continue
        if _can_claim(sight, line):
            break
        lead = next_lead(sight, line.steps)
        if lead.step and not lead.crosses and lead.step not in begun:
            begun.add(lead.step)
            is_muddled |= lead.is_makeshift and sight.left > _MIDDLE_GAME
        moment = moment.after_our_lead(lead, jobs)
    is_idle = any(step.job is Job.RUFF and step.suit not in moment.ruffed for step in begun)
    return moment, is_muddled or is_idle


def _can_claim(sight: Sight, line: Line) -> bool:
    if sight.trumps.out:
        return False
    return must_cash_out(sight) or not any(is_unfinished(sight, step) for step in line.steps)
