"""The words for drawing trumps."""

from __future__ import annotations

from bridge.play.english import named
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, is_cashed, seen_from
from bridge.play.explain.line.wording import clauses
from bridge.play.explain.line.wording.beginnings import beginning
from bridge.play.explain.line.wording.clauses import Words


def drawing(playout: Playout, stage: Stage, hope: str) -> Words:
    words = _leading_trumps(playout, stage, hope)
    return words._replace(text=words.text + _keeping_trumps(playout, stage))


def _leading_trumps(playout: Playout, stage: Stage, hope: str) -> Words:
    first, verb = stage.rounds[0], "start on" if _goes_on(playout, stage) else "draw"
    if stage.is_resumed:
        return Words(f"draw the rest of the trumps{_ending(playout, stage, ',')}")
    if all(map(is_cashed, stage.rounds)):
        return Words(_from_the_top(playout, stage, hope))
    if clauses.kind(first) == "give up" and not any(map(clauses.is_finesse, stage.rounds)):
        if forced := clauses.forced_out(playout, first):
            ending = hope or _leaving_a_ruff(playout, stage)
            return Words(f"{verb} trumps, forcing out {named(forced)}{_ending(playout, stage, ' and')}{ending}")
        if playout.position.suits[first.suit].tops and not first.sight.trumps.tops:
            return Words("play trumps from the top, giving up those that must be lost")
        if not first.sight.trumps.tops:
            return Words("lead trumps at each chance, giving up those that must be lost")
    words = beginning(playout, stage)
    return words._replace(text=f"{verb} trumps: {words.text}{hope}")


def _goes_on(playout: Playout, stage: Stage) -> bool:
    """In a later stage."""
    return any(each.lead and each.lead.step == stage.step for each in playout.since(stage.rounds[-1])[1:])


def _from_the_top(playout: Playout, stage: Stage, hope: str) -> str:
    last = stage.rounds[-1]
    following = next(iter(playout.since(last)[1:]), None)
    if _goes_on(playout, stage):
        return clauses.cashing(playout, stage.rounds)
    if following and following.sight.trumps.out > following.sight.trumps.ours > 0:
        if any(each in playout.before(stage.rounds[0]) for each in playout.extra_ruffs):
            return "cash the top trumps that are left"
        is_certain = not playout.position.suits[playout.position.trump].is_solid_if_even
        return f"cash the top trumps, leaving the defenders {'their' if is_certain else 'any'} master trump"
    ending = _ending(playout, stage, ",")
    if hope:
        return f"draw trumps from the top{ending}{hope}"
    return f"draw trumps{ending}{_leaving_a_ruff(playout, stage)}"


def _ending(playout: Playout, stage: Stage, joint: str) -> str:
    """The hand that wins the last round, if a finesse is led from it next."""
    last = stage.rounds[-1]
    following = next(iter(playout.since(last)[1:]), None)
    is_for_a_finesse = following is not None and clauses.is_finesse(following) and following in playout.told
    is_a_choice = last.is_won and bool(last.sight.trumps.there)
    return f"{joint} ending in {playout.position.name(last.winner)}" if is_for_a_finesse and is_a_choice else ""


def _leaving_a_ruff(playout: Playout, stage: Stage) -> str:
    """The even break that a later ruff needs, as one more round would take the last trump for it."""
    position, rounds, ruffs = playout.position, len(stage.rounds), _later_ruffs(playout, stage)
    trumps = seen_from(stage.rounds[0], position.main, position.trump)
    is_even = trumps.missing == position.suits[position.trump].missing == 2 * rounds
    is_needed = is_even and ruffs and ruffs + rounds >= trumps.opposite
    return f", hoping that they break {rounds}-{rounds}" if is_needed else ""


def _keeping_trumps(playout: Playout, stage: Stage) -> str:
    """For the ruffs that are to come, if drawing trumps on the likeliest break would leave too few."""
    short, ruffs = playout.position.main.partner, _later_ruffs(playout, stage)
    trumps = seen_from(stage.rounds[0], short, playout.position.trump)
    if not ruffs or trumps.held - ruffs >= trumps.rounds_to_draw:
        return ""
    return f", but keep {clauses.some(ruffs, 'trump')} in {playout.position.name(short)} for ruffing"


def _later_ruffs(playout: Playout, stage: Stage) -> int:
    """Those that the plan tells of in the short hand."""
    later = [each for each in playout.since(stage.rounds[-1]) if each in playout.told]
    return sum(each.is_ruff and each.winner == playout.position.main.partner for each in later)
