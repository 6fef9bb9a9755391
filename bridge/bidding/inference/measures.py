"""What a measure of the hand can be in each cell."""

from collections.abc import Sequence
from functools import cache, lru_cache, reduce

import numpy as np

from bridge.bidding.inference import cells
from bridge.bidding.inference.cells import HCP, LENGTHS, Column
from bridge.bidding.language.expr import Expr, addends, total
from bridge.bidding.language.features import HONOURS, Feature

Limits = tuple[Column, Column]
"""The least and the most that a number can be in each cell."""

_NONE = HCP * 0
_MOST_HCP = np.array([0, 4, 7, 9, *[10] * 10], np.int32)
_SHARED_PARTS = ("term", "feature", "fine", "divide", "number")
"""The kinds of part that recur in other measures. To keep the rest would push these out of the cache."""
_BY_SIZE = {"shortest": 0, "second_longest": 2, "longest": 3}


@lru_cache(4096)
def cut(measure: Expr, threshold: int) -> tuple[int, int]:
    """The cells in which the measure may reach the threshold, and those in which it may fall short."""
    if measure.op == "sum" and measure.args[1:] and (cases := _cases(measure.args[-1])):
        return _cut_by_cases(measure, threshold, cases)
    low, high = limits(measure)
    return cells.pack(high >= threshold), cells.pack(low < threshold)


def _cases(measure: Expr, within: int = cells.EVERYTHING) -> list[tuple[int, int]] | None:
    """For a choice among plain numbers: each of them, with the cells in which it may be chosen."""
    if measure.is_constant:
        return [(measure.data, within)]
    if measure.op == "term":
        return _cases(measure.args[0], within)
    if measure.op != "if":
        return None
    may_hold, may_fail = cut(measure.args[0], 1)
    then, otherwise = _cases(measure.args[1], within & may_hold), _cases(measure.args[2], within & may_fail)
    return then and otherwise and then + otherwise


def _cut_by_cases(measure: Expr, threshold: int, cases: list[tuple[int, int]]) -> tuple[int, int]:
    """A sum like `hcp - (if ... then 22 else 25)` differs in each position, but the sets of its cases are known."""
    (*others, (_, factor)), constant = addends(measure)
    rest = total(others, constant)
    reaching = short = 0
    for number, within in cases:
        may_reach, may_fall_short = cut(rest, threshold - factor * number)
        reaching |= within & may_reach
        short |= within & may_fall_short
    return reaching, short


@lru_cache(4096)
def extent(measure: Expr) -> tuple[int, int]:
    low, high = limits(measure)
    return int(low.min()), int(high.max())


@lru_cache(4096)
def hangs_on_honours(measure: Expr) -> bool:
    """Whether lengths and HCP leave the measure open."""
    low, high = limits(measure)
    return low is not high and not np.array_equal(low, high)


@lru_cache(160)
def limits(measure: Expr) -> Limits:
    """The least and the most that a measure of the hand can be in each cell, by interval arithmetic."""
    return _limits(measure)


def _limits(measure: Expr) -> Limits:
    if measure.op == "feature":
        return _feature_limits(measure.data)
    if measure.op == "fine":
        return cells.IS_CERTAIN * -measure.data, cells.IS_CERTAIN * measure.data
    if measure.is_constant:
        return (_NONE + measure.data,) * 2
    parts = [limits(arg) if arg.op in _SHARED_PARTS else _limits(arg) for arg in measure.args]
    lows, highs = zip(*parts, strict=True)
    least = _end(measure, lows, highs, np.minimum)
    if all(low is high for low, high in parts):
        return least, least
    return least, _end(measure, highs, lows, np.maximum)


def _end(measure: Expr, same: Sequence[Column], other: Sequence[Column], outer: np.ufunc) -> Column:
    """One limit of a measure, from its parts' limits at the `same` end and at the `other`."""
    match measure.op:
        case "term":
            return same[0]
        case "sum":
            return _sum_end(measure, same, other)
        case "not":
            return 1 - other[0]
        case "divide":
            return same[0] // int(measure.data)
        case "at_least":
            return (same[0] >= other[1]).astype(np.int32)
        case "if":
            return _choice_end(same, other[0], outer)
    return reduce(np.minimum if measure.op in ("min", "all") else np.maximum, same)


def _choice_end(same: Sequence[Column], other_truth: Column, outer: np.ufunc) -> Column:
    """It multiplies by the truth, 0 or 1, which is several times as quick as `np.where`."""
    truth, then, otherwise = same
    gap = then - otherwise
    end: Column = gap * truth
    if other_truth is not truth:
        gap *= other_truth
        outer(end, gap, out=end)
    end += otherwise
    return end


def _sum_end(measure: Expr, same: Sequence[Column], other: Sequence[Column]) -> Column:
    """It adds in place, since making a column takes longer than filling it."""
    factors, constant = measure.data
    end: Column = _NONE + constant
    for place, factor in enumerate(factors):
        part = same[place] if factor > 0 else other[place]
        if part is not _NONE:
            end += part if factor == 1 else factor * part
    return end


@cache
def _sorted_lengths() -> Column:
    return np.sort(LENGTHS, axis=0)


def _feature_limits(feature: Feature) -> Limits:
    name, held = feature.name, LENGTHS[feature.suit or 0]
    points = HONOURS.get(name.removesuffix("s"), 0) - 8
    match name:
        case "hcp" | "length":
            return (HCP if name == "hcp" else held,) * 2
        case "shortest" | "second_longest" | "longest":
            return (_sorted_lengths()[_BY_SIZE[name]],) * 2
        case "length_points":
            return (np.maximum(LENGTHS - 4, 0).sum(axis=0, dtype=np.int32),) * 2
        case "shape":
            return ((_sorted_lengths() == np.array(feature.shape)[:, None]).all(axis=0).astype(np.int32),) * 2
        case "suit_hcp":
            return _NONE, np.minimum(HCP, _MOST_HCP[held])
        case "top3" | "top5":
            return _NONE, np.minimum(held, int(name[-1]))
    if name in HONOURS:
        return _NONE, ((held > 0) & (points <= HCP)).astype(np.int32)
    return _NONE, np.minimum(HCP // points, 4) if points else _NONE + 4
