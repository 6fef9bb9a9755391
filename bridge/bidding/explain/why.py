"""Puts together what there is to say of a call."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import misfit, what_for, why_not
from bridge.bidding.explain.data import Amount, Demands, Either, News, Sense, Statement
from bridge.bidding.explain.english import sentences
from bridge.bidding.explain.explanation import Explanation, Ranges
from bridge.bidding.explain.near_miss import nearest_miss
from bridge.bidding.explain.what_it_needs import demands_of
from bridge.bidding.explain.what_it_shows import as_written, occasion, told
from bridge.bidding.explain.which_rule import fitting, likeliest
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AnyOf
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.measures import cut
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import HCP, length
from bridge.model import CALLS, PASS, SUITS_DOWN

LIKELY_SHARE = 0.98
_MOST_SENSES = 3
_A_KING, _TWO_CARDS = 3, 2
_LENGTHS = frozenset(map(length, SUITS_DOWN))
_PLAIN_MEASURES = [("hcp", HCP), *((suit.name, length(suit)) for suit in SUITS_DOWN)]


def public(before: Turn, after: Turn) -> Explanation:
    """The call between two turns, as the table understands it."""
    options = likeliest(before, after)
    statement = Statement(what_for.heard(before, after, options), *told(before, after))
    return _explanation(before, after, _merged(options), statement, after.rho.knowledge, after.rho.off_system)


def with_hand(before: Turn, after: Turn, hand: Features) -> Explanation:
    """The same call, made with this hand, whether or not the system would make it."""
    own, call = before.choice(hand), CALLS[after.rho.index]
    if own and own.call == call.index and (call == PASS or not misfit.broken_promise(before, hand)):
        return private(before, after, own, hand)
    options = likeliest(before, after)
    if own and call == PASS:
        statement = Statement(wrong_pass=misfit.wrong_pass(before, hand, own))
    else:
        shows, usually = told(before, after)
        if occasion(before, after).is_late and not after.rho.meaning.alert:
            shows, usually = (), ()  # these are then sums on what partner is taken to hold, and no agreement
        if before.me.turns:
            shows = misfit.without_leftovers(before, hand, shows, options)
        # A purpose's later sentences describe the hand that the rule has in mind, which this one is not.
        purposes = tuple([each.sentences[0] for each in what_for.heard(before, after, options)])
        statement = Statement(purposes, shows, _held(usually, hand, before))
        statement = statement._replace(misfit=misfit.misfit(before, hand, shows, own))
    fitted = fitting(before, hand, call)
    return _explanation(before, after, [fitted] if fitted else _merged(options), statement, None, after.rho.off_system)


def private(before: Turn, after: Turn, option: Option, hand: Features) -> Explanation:
    """The system's own call with this hand, by the rule that made it."""
    purposes = (what_for.purpose(before, option, hand),)
    if option.call == PASS.index and option.instance.condition.is_constant:
        # A pass for want of anything better. Beside the hand, its limits are filler.
        statement = Statement(purposes, miss=nearest_miss(before, hand))
    else:
        statement = Statement(purposes, *_news_of(before, after, option, hand))
    known = after.rho.knowledge if after.rho.knowledge.allows(hand) else None
    is_outside = after.rho.off_system and not after.is_freak
    return _explanation(before, after, [option], statement, known, is_outside, False)


def _news_of(before: Turn, after: Turn, option: Option, hand: Features) -> News:
    """Only what is true of this hand, which may have misdescribed itself before."""
    shows, usually = as_written((option,), before.me.knowledge) if after.rho.off_system else told(before, after)
    if len(after.reading) > 1:
        shows = tuple([each for each in shows if not _is_understated(each, option)])
    return News(_held(shows, hand, before), _held(usually, hand, before))


def _is_understated(shown: Amount | Either, option: Option) -> bool:
    """A double that is "too strong for an overcall" shows 12+ to the table, but to say both would be confusing.

    So would "a real suit" beside the three cards that a last resort may have.
    """
    if not isinstance(shown, Amount) or shown.low <= 0:
        return False
    if not shown.is_strength and shown.measure not in _LENGTHS:
        return False
    _, weaker = cut(shown.measure, shown.low + (_A_KING if shown.is_strength else _TWO_CARDS))
    return not option.test.may() & weaker & cells.USUAL


def _held(demands: Demands, hand: Features, turn: Turn) -> Demands:
    return tuple([each for each in demands if misfit.has(hand, each, turn)])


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
        [
            why_not.sense(before, o, demands_of(o.unrivalled.test, known, points=points if is_news else None))
            for o in options
        ]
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


@lru_cache(8192)
def known_ranges(known: Knowledge, points: Expr) -> tuple[Ranges, Ranges]:
    """What is certain about a hand, and what is likely."""
    certain = {name: known.bounds[measure] for name, measure in [("points", points), *_PLAIN_MEASURES]}
    return certain, {"hcp": known.central(HCP, LIKELY_SHARE)}
