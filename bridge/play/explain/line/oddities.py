"""What in a playout would mislead a reader: the accidents of one layout, and steps that come to nothing."""

from itertools import pairwise

from bridge.model import Strain
from bridge.play.explain.line.playout.account import Account, needs_more_work
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout
from bridge.play.explain.line.wording.clauses import is_finesse
from bridge.play.explain.line.wording.ways_back import ways_back
from bridge.play.planning.steps import Job, Line

_MIDDLE_GAME = 8
"""A defender's ruff in the first so many tricks changes the story. A later one is only how the play ends."""


def oddities(playout: Playout, account: Account, line: Line) -> int:
    early = playout.records[:_MIDDLE_GAME]
    their_ruffs = sum(each.is_ruff and not each.is_won and not each.sight.is_drawn for each in early)
    wasted = sum(account.tricks[suit] < sure for suit, sure in playout.position.sure.items())
    fruitless = sum(_is_fruitless(playout, account, stage) for stage in account.stages)
    crossings = [each for stage in account.stages for each in stage.crossings]
    unexplained = sum(each.is_ruff and not playout.is_plain_void(each) for each in crossings)
    unexplained += sum(card is None and not each.sight.can_be_reached() for each, card in ways_back(playout).items())
    lucky = sum(map(_is_spared_its_finesse, account.stages)) + needs_more_work(playout, account)
    rounds = [each for stage in account.stages for each in stage.rounds]
    bad_breaks = len({each.suit for each in rounds if each.sight.is_stacked(each.suit) and is_finesse(each)})
    return _departures(account.stages, line) + bad_breaks + lucky + their_ruffs + wasted + fruitless + unexplained


def _departures(stages: list[Stage], line: Line) -> int:
    """From the line: a step out of turn or left out, winners taken between steps, or trumps never drawn."""
    places = [line.steps.index(stage.step) for stage in stages if stage.step in line.steps and not stage.is_incidental]
    out_of_turn = sum(late <= early for early, late in pairwise(places))
    last = max(places, default=0)
    due = [place for place, step in enumerate(line.steps) if step.job is Job.DRAW or place < last]
    played = {stage.step for stage in stages if stage.rounds}
    skipped = sum(line.steps[place] not in played for place in due)
    return out_of_turn + skipped + sum(not stage.step for stage in stages)


def _is_spared_its_finesse(stage: Stage) -> bool:
    """As when the honour is bare, or there is no entry."""
    if stage.step is None or stage.step.leader is None or stage.is_resumed:
        return False
    return bool(stage.rounds) and not any(map(is_finesse, stage.rounds))


def is_idle(playout: Playout, account: Account, stage: Stage) -> bool:
    """A side suit is led for no trick, no discard and no ruff, so that the plan is the same without it."""
    if stage.step is None or stage.job is not Job.SET_UP or not _is_fruitless(playout, account, stage):
        return False
    is_ruffed = any(each.is_ruff and each.suit is stage.step.suit for each in playout.told)
    return not is_ruffed and not any(each in playout.extra_ruffs for each in stage.records)


def _is_fruitless(playout: Playout, account: Account, stage: Stage) -> bool:
    if stage.step is None or stage.job is Job.DRAW:
        return False
    if stage.job is Job.RUFF:
        return not any(each.is_ruff and each.is_won for each in stage.rounds)
    gains = account.tricks[stage.step.suit] > _there_already(playout, stage.step.suit)
    return not (gains or playout.losers_thrown(stage.records) or playout.thrown_for_a_ruff(stage.records))


def _there_already(playout: Playout, suit: Strain) -> int:
    """The top tricks, with those that a defender's lead has just set up: one for KQ2, once the ace takes the queen."""
    first, sure = playout.records[0], playout.position.sure[suit]
    if first.lead or first.suit is not suit or not playout.later:
        return sure
    return max(sure, (first.is_won and not first.is_ruff) + playout.later[0].sight.suits[suit].sure)
