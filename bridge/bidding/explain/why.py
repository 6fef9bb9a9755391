"""Puts together what there is to say of a call."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import what_for, why_not
from bridge.bidding.explain.data import Amount, Either, News, Sense, Statement
from bridge.bidding.explain.english import sentences
from bridge.bidding.explain.explanation import Explanation, Ranges
from bridge.bidding.explain.near_miss import nearest_miss
from bridge.bidding.explain.what_it_needs import demands_of
from bridge.bidding.explain.what_it_shows import as_written, news
from bridge.bidding.explain.which_rule import likeliest, sharpened
from bridge.bidding.inference.conditions import AnyOf
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import HCP, length
from bridge.model import CALLS, PASS, SUITS_DOWN

LIKELY_SHARE = 0.98
_MOST_SENSES = 3


def public(before: Turn, after: Turn) -> Explanation:
    """The call between two turns, as the table understands it."""
    options, known = likeliest(before, after), after.rho.knowledge
    is_misfit = after.rho.off_system and any(option in before.options for option in options)
    statement = Statement(what_for.common_purposes(before, options, known.cells, is_misfit), *told(before, after))
    return _explanation(before, after, _merged(options), statement, known, after.rho.off_system)


def with_hand(before: Turn, after: Turn, hand: Features) -> Explanation:
    """The same call, made with this hand, whether or not the system would make it."""
    option = why_not.fitting(before, hand, CALLS[after.rho.index])
    return private(before, after, option, hand) if option else public(before, after)


def private(before: Turn, after: Turn, option: Option, hand: Features) -> Explanation:
    """The same call, by a rule that this hand fits."""
    known, why = after.rho.knowledge, (what_for.purpose(before, option, hand),)
    is_consistent = known.allows(hand)
    if after.rho.off_system or not is_consistent:
        statement = Statement(why, *as_written((option,), before.me.knowledge))
    else:
        shows, usually = told(before, after)
        statement = Statement(why, shows, tuple([each for each in usually if _has(hand, each, before)]))
    if option.call == PASS.index and (miss := nearest_miss(before, hand, option)):
        statement = statement._replace(usually=(), miss=miss)
    is_outside = after.rho.off_system and not after.is_freak
    return _explanation(before, after, [option], statement, known if is_consistent else None, is_outside, False)


def told(before: Turn, after: Turn) -> News:
    """What the call between two turns is said to show."""
    options, was = tuple(after.reading), before.me.knowledge
    if not options or (after.rho.knowledge is was and after.rho.call == PASS):
        return News()
    if after.rho.off_system:
        return as_written(options, was)
    shares, known = sharpened(before, after)
    return news(tuple([option for option, _ in shares]), was, known, before.system.points)


def _has(hand: Features, usual: Amount | Either, turn: Turn) -> bool:
    return isinstance(usual, Amount) and usual.low <= value(usual.measure, hand, turn) <= usual.high


def _merged(options: Sequence[Option]) -> list[Option]:
    """Options with one purpose, such as a rule in either of two suits, as one."""
    by_purpose: dict[str, list[Option]] = {}
    for option in options:
        by_purpose.setdefault(option.instance.why, []).append(option)
    return [
        first._replace(test=AnyOf([option.test for option in (first, *others)])) if others else first
        for first, *others in list(by_purpose.values())[:_MOST_SENSES]
    ]


def _explanation(
    before: Turn,
    after: Turn,
    options: list[Option],
    statement: Statement,
    known: Knowledge | None,
    off_system: bool,
    is_public: bool = True,
) -> Explanation:
    caller, points = after.rho, before.system.points
    is_news = known and len(options) == 1 and known.bounds[points] != before.me.knowledge.bounds[points]
    senses: tuple[Sense, ...] = tuple(
        [why_not.sense(before, o, demands_of(o.test, known, points=points if is_news else None)) for o in options]
    )
    force = ("game" if caller.meaning.forcing == "game" else "round") if caller.forcing else ""
    shows, likely = known_ranges(caller.knowledge, points)
    return Explanation(
        CALLS[caller.index],
        reason=sentences.reason(statement, force, off_system and is_public),
        rule=senses[0].rule if senses else None,
        place=senses[0].place if senses else None,
        forcing=caller.forcing,
        alert=str(caller.meaning.alert),
        off_system=off_system,
        shows=dict(shows),
        likely=dict(likely),
        senses=senses,
        force=force,
        passable=caller.passable,
        statement=statement,
    )


@lru_cache(1024)
def known_ranges(known: Knowledge, points: Expr) -> tuple[Ranges, Ranges]:
    """What is certain about a hand, and what is likely."""
    measures = [("points", points), ("hcp", HCP), *((suit.name, length(suit)) for suit in SUITS_DOWN)]
    return {name: known.bounds[measure] for name, measure in measures}, {"hcp": known.central(HCP, LIKELY_SHARE)}
