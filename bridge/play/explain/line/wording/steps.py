"""The words for one stage of a playout: what is done, what it hopes for, and why it comes before trumps."""

from __future__ import annotations

from bridge.model.cards import QUEEN
from bridge.play.bits import bit, card_of, highest
from bridge.play.explain.line.playout.stages import Stage
from bridge.play.explain.line.playout.tricks import Playout, is_cashed, seen_from
from bridge.play.explain.line.wording import clauses
from bridge.play.explain.line.wording.clauses import Words
from bridge.play.explain.line.wording.hopes import hoping
from bridge.play.explain.line.wording.ruffs import hoping_for_a_fall, ruffing_losers
from bridge.play.explain.line.wording.side_suits import setting_up
from bridge.play.explain.line.wording.trumps import drawing
from bridge.play.planning.steps import Job, Step


def told_step(playout: Playout, stage: Stage, step: Step, count: int) -> str:
    """`count` is the tricks that the plan counts in the step's suit."""
    if not stage.rounds:
        return ""
    hope = "" if stage.is_resumed else hoping(playout, stage, step, count)
    hope = hope or _hoping_for_a_bare_honour(playout, stage, count)
    if step.job is Job.DRAW:
        words = drawing(playout, stage, hope)
    elif step.job is Job.RUFF and any(clauses.kind(each) == "ruff" for each in stage.rounds):
        hope = hope or hoping_for_a_fall(playout, stage)
        words = ruffing_losers(playout, stage, hope)
    else:
        words = setting_up(playout, stage, hope)
    reason = "" if hope or stage.is_resumed else _why_before_trumps(playout, stage)
    return words.text + _ruffs_on_the_way(playout, stage, words) + reason + _why_no_finesse(playout, stage, step)


def _hoping_for_a_bare_honour(playout: Playout, stage: Stage, count: int) -> str:
    """The king or queen that drops under the only winner played, if the count needs that."""
    first, cards = stage.rounds[0], playout.position.suits[stage.rounds[0].suit]
    best = highest(playout.unseen(first.suit))
    drops = len(stage.rounds) == 1 and is_cashed(first) and (first.suit, best) in first.cards.values()
    is_needed = best >= bit(QUEEN) and count > cards.with_an_even_break and first.suit is not playout.position.trump
    return f", hoping that the {card_of(first.suit, best).pretty} falls" if drops and is_needed else ""


def _why_no_finesse(playout: Playout, stage: Stage, step: Step) -> str:
    """Where the suit by itself calls for one, and the plan does not go on to take another from that very hand."""
    first = stage.rounds[0]
    if step.leader is None or stage.is_resumed or not (first.lead and first.lead.is_makeshift):
        return ""
    finesses = (each for each in playout.since(first) if each in playout.told and clauses.is_finesse(each))
    if any(each.suit is step.suit or each.leader == step.leader for each in finesses):
        return ""
    if clauses.forced_out(playout, first):  # Nobody looks for more with KQ or QJ10.
        return ""
    return f" (there is no entry to spare for leading the suit from {playout.position.name(step.leader)})"


def _ruffs_on_the_way(playout: Playout, stage: Stage, words: Words) -> str:
    """Every ruff that adds a trick has to be told."""
    ruffs = [each for each in playout.extra_ruffs if each in stage.records and each not in words.ruffs]
    found = []
    for suit in dict.fromkeys(each.suit for each in ruffs):
        own = [each for each in ruffs if each.suit is suit]
        ruffing = f"ruff {clauses.some(len(own), suit.word[:-1])} in {playout.position.name(own[0].winner)}"
        found.append(ruffing + clauses.ONCE_VOID * (not playout.is_plain_void(own[0])))
    if not found:
        return ""
    return f"{'; on the way, also ' if words.text else ''}{clauses.in_turn(found)}"


def _why_before_trumps(playout: Playout, stage: Stage) -> str:
    """Only a reason that can be read off the trump suit as it stands."""
    position, first = playout.position, stage.records[0]
    later = (each.lead.step for each in playout.since(stage.records[-1]) if each.lead and each.lead.step)
    if stage.job is Job.DRAW or not any(step.job is Job.DRAW for step in later):
        return ""
    short = position.main.partner
    trumps = seen_from(first, short, position.trump)
    if ruffs := sum(each.is_ruff and each.winner == short for each in stage.rounds):
        whose = "dummy" if short is position.contract.dummy else "declarer"
        return f", while {whose} still has trumps" if trumps.held - ruffs < trumps.rounds_to_draw else ""
    may_lose_a_trump = trumps.tops < min(trumps.rounds_to_draw, trumps.length)
    is_quick = all(each.is_won for each in stage.records) and playout.losers_thrown(stage.records)
    return ", before a trump can let the defenders in" if may_lose_a_trump and is_quick else ""
