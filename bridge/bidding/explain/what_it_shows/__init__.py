"""What a call tells the table that it did not know: strength, lengths and features, whichever rule made it."""

from __future__ import annotations

from functools import lru_cache

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain.data import News, Occasion
from bridge.bidding.explain.what_it_needs import common_ranges
from bridge.bidding.explain.what_it_shows.alternatives import either_or
from bridge.bidding.explain.what_it_shows.features import best_features, features_asked
from bridge.bidding.explain.what_it_shows.lengths import lengths_asked, lengths_shown, usual_length, within_reason
from bridge.bidding.explain.what_it_shows.strength import strength_asked, strength_shown
from bridge.bidding.explain.which_rule import sharpened
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.language.expr import Expr
from bridge.model import CALLS, PASS

_MOST_PHRASES = 2
"""Of lengths and features, beside the strength. One feature is always given."""
_CALLS_TO_DESCRIBE = 2
"""A player's first two calls describe the hand. Little more is read into later ones."""


@lru_cache(128)
def told(before: Turn, after: Turn) -> News:
    """What the call between two turns is said to show."""
    options, was = tuple(after.reading), before.me.knowledge
    if not options or (after.rho.knowledge is was and after.rho.index == PASS.index):
        return News()
    if after.rho.off_system:
        written = as_written(options, was, with_strength=not before.me.actions)
        return within_reason(written, before, options[0], is_outside=True)
    shares, known = sharpened(before, after)
    live = tuple([option.unrivalled for option, _ in shares])
    return within_reason(_news(live, was, known, before.system.points, occasion(before, after)), before, live[0])


def occasion(before: Turn, after: Turn) -> Occasion:
    call, me = CALLS[after.rho.index], before.me
    if call == PASS:
        is_late = before.contract.game or (before.contract.theirs and me.turns > 0)
    elif call.is_bid:
        is_late = me.actions > 0 and after.contract.game
    else:
        is_late = me.actions > 0 or before.contract.game
    return Occasion(not me.actions, is_late or me.actions >= _CALLS_TO_DESCRIBE)


@lru_cache(4096)
def _news(options: tuple[Option, ...], before: Knowledge, after: Knowledge, points: Expr, when: Occasion) -> News:
    """`options` are all the rules that could have made the call."""
    if when.is_first and options[0].instance.meaning.alert and (either := either_or(options)):
        return News((either,))
    asked = common_ranges(tuple([option.test for option in options]))
    strength = strength_shown(options, before, after, points, when)
    lengths = list(lengths_shown(options[0], asked, before, after, when))
    usual = usual_length(options, before, after)
    lengths = [each for each in lengths if not usual or each.measure is not usual[0].measure]
    features = best_features(options[0], asked, before, lengths, _MOST_PHRASES - len(strength.usually))
    return News((*strength.shows, *lengths, *features), (*strength.usually, *usual))


def as_written(options: tuple[Option, ...], before: Knowledge, with_strength: bool = True) -> News:
    """For a call that is outside the system, or that misfits the earlier ones: only what its rules ask for.

    The strength that is guessed for such a call is worth saying only of a player's first.
    """
    asked = common_ranges(tuple([option.unrivalled.test for option in options]))
    features = list(features_asked(options[0], asked, before))
    strength = strength_asked(asked, before) if with_strength else []
    return News((*strength, *lengths_asked(asked), *features[:1]))
