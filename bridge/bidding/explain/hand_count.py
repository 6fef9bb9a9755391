"""A hand's own count, worked out as a player would."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain.data import Amount, Count, Fit, Part, Sum
from bridge.bidding.explain.what_it_needs import common_ranges, conjuncts
from bridge.bidding.inference.conditions import AnyOf, Bound, Test
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.measures import hangs_on_honours
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.features import HCP, OF_HAND, is_strength, length
from bridge.model import SUITS, SUITS_DOWN, Strain

BY_SIZE = [OF_HAND[name] for name in ("longest", "second_longest", "shortest")]
_DOUBLETON = 2
_LONG = 5
"""The first card of a suit that counts a point for length."""


def count(turn: Turn, hand: Features, option: Option | None, partner: Amount | None, is_usual: bool) -> Count:
    """The count that the option uses, with the honours that it counts. `partner` is that range as it was said."""
    if option is None:
        return Count(worked_out(turn.system.points, hand, turn), (), partner, is_usual)
    suit = None if option.instance.meaning.alert else option.instance.strain
    counted = _count_used(option, suit) or turn.system.points
    has = tuple(each for each in amounts(_honours_counted(option), hand, turn) if not each.measure.is_truth)
    return Count(worked_out(counted, hand, turn), has, partner, is_usual, _fit(suit, hand, turn))


def _count_used(option: Option, suit: Strain | None) -> Expr | None:
    """The rule's own point count, as support points for a raise. Plain HCP come last."""
    counts = [each for each in measures_in(option.test) if is_strength(each)]
    if suit in SUITS:  # a fine count for notrump would be out of place
        counts = [each for each in counts if not hangs_on_honours(each) or suit in each.data.say.parts]
    return min(counts, key=lambda each: each is HCP, default=None)


def _honours_counted(option: Option) -> list[Expr]:
    """As the aces behind an answer to Blackwood. For a natural call, only those that it always asks for."""
    honours = [each for each in measures_in(option.test) if not is_strength(each) and hangs_on_honours(each)]
    if option.instance.meaning.alert:
        return honours
    asked = common_ranges((option.test,))
    return [each for each in honours if each in asked]


def _fit(suit: Strain | None, hand: Features, turn: Turn) -> Fit | None:
    """In the suit bid, if partner has promised at least a doubleton."""
    if suit is None or suit is Strain.NT:
        return None
    theirs, _ = turn.partner.knowledge.bounds[length(suit)]
    return Fit(suit, hand.lengths[suit], theirs) if theirs >= _DOUBLETON else None


def measures_in(test: Test) -> list[Expr]:
    """The named numbers that a test looks at."""
    found: list[Expr] = []
    for part in conjuncts(test):
        if isinstance(part, Bound):
            found += [each for each, _ in addends(part.measure)[0] if each.op in ("term", "feature")]
        elif isinstance(part, AnyOf):
            found += [measure for choice in part.parts for measure in measures_in(choice)]
    return list(dict.fromkeys(found))


def amounts(measures: list[Expr], hand: Features, turn: Turn) -> tuple[Amount, ...]:
    values = {measure: int(value(measure, hand, turn)) for measure in measures}
    if any(values.get(length(suit)) == max(hand.lengths) for suit in SUITS):
        values.pop(OF_HAND["longest"], None)
    return tuple(Amount(measure, held, held) for measure, held in values.items())


def worked_out(measure: Expr, hand: Features, turn: Turn) -> Sum:
    total = int(value(measure, hand, turn))
    parts = [part for part in _parts(measure, 1, hand, turn) if part.points]
    if rest := total - hand.hcp - sum(part.points for part in parts):
        parts.append(Part(rest, None))
    return Sum(measure, hand.hcp, tuple(parts), total)


def _parts(measure: Expr, factor: int, hand: Features, turn: Turn) -> Iterator[Part]:
    """What is added to the high cards, as far as it has a name. A point for a suit's length is put down to the suit."""
    inner = measure.args[0] if measure.op == "fine" else measure
    if measure.is_constant or measure is HCP:
        return
    if measure is OF_HAND["length_points"]:
        for suit in SUITS_DOWN:
            if hand.lengths[suit] >= _LONG:
                yield Part(factor * (hand.lengths[suit] - _LONG + 1), None, suit, hand.lengths[suit])
        return
    points = factor * int(value(measure, hand, turn))
    if inner.op == "term" and inner.data.is_worded and (inner is not measure or not is_strength(inner)):
        yield Part(points, inner)
    elif measure.op == "term" and (behind := _suit_behind(measure, points, hand)) is not None:
        yield Part(points, None, behind, hand.lengths[behind])
    elif measure.op == "sum":
        for part, times in addends(measure)[0]:
            yield from _parts(part, factor * times, hand, turn)
    elif measure.op == "if":
        yield from _parts(measure.args[1 if value(measure.args[0], hand, turn) else 2], factor, hand, turn)
    elif measure.op in ("term", "fine") and points == factor * value(measure.args[0], hand, turn):
        yield from _parts(measure.args[0], factor, hand, turn)
    elif measure.op == "feature":
        yield Part(points, measure)


def _suit_behind(term: Expr, points: int, hand: Features) -> Strain | None:
    """The suit of a term that counts one suit's length, or its shortness beside the trumps."""
    suits = _suits_measured(term)
    if not suits or len(suits) > 2:
        return None
    shortest = min(suits, key=lambda suit: hand.lengths[suit])
    return shortest if len(suits) == 1 or (points > 0 and hand.lengths[shortest] <= _DOUBLETON) else None


@lru_cache(1024)
def _suits_measured(measure: Expr) -> frozenset[Strain] | None:
    """None if it looks at anything but suits' lengths."""
    if measure.op == "feature":
        return frozenset([measure.data.suit]) if measure.data.name == "length" else None
    found = [_suits_measured(arg) for arg in measure.args]
    return None if None in found else frozenset().union(*filter(None, found))
