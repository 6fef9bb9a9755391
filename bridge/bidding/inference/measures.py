"""What a measure of the hand can be in each cell."""

from functools import cache, lru_cache, reduce

import numpy as np

from bridge.bidding.inference import cells
from bridge.bidding.inference.cells import HCP, LENGTHS, Column
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.features import HONOURS, Feature

Limits = tuple[Column, Column]
"""The least and the most that a number can be in each cell."""

_NONE = HCP * 0
_MOST_HCP = np.array([0, 4, 7, 9, *[10] * 10], np.int32)
_BY_SIZE = {"shortest": 0, "second_longest": 2, "longest": 3}


@lru_cache(4096)
def cut(measure: Expr, threshold: int) -> tuple[int, int]:
    """The cells in which the measure may reach the threshold, and those in which it may fall short."""
    low, high = limits(measure)
    return cells.pack(high >= threshold), cells.pack(low < threshold)


@lru_cache(4096)
def extent(measure: Expr) -> tuple[int, int]:
    low, high = limits(measure)
    return int(low.min()), int(high.max())


@lru_cache(4096)
def hangs_on_honours(measure: Expr) -> bool:
    """Whether lengths and HCP leave the measure open."""
    low, high = limits(measure)
    return not np.array_equal(low, high)


@lru_cache(256)
def limits(measure: Expr) -> Limits:
    """The least and the most that a measure of the hand can be in each cell, by interval arithmetic."""
    if measure.op == "feature":
        return _feature_limits(measure.data)
    if measure.op == "fine":
        return cells.IS_CERTAIN * -measure.data, cells.IS_CERTAIN * measure.data
    if measure.is_constant or measure.op == "sum":
        return _sum_limits(measure)
    lows, highs = zip(*map(limits, measure.args), strict=True)
    match measure.op:
        case "term":
            return lows[0], highs[0]
        case "not":
            return 1 - highs[0], 1 - lows[0]
        case "divide":
            return lows[0] // measure.data, highs[0] // measure.data
        case "at_least":
            return (lows[0] >= highs[1]).astype(np.int32), (highs[0] >= lows[1]).astype(np.int32)
        case "if":
            return (
                np.where(lows[0], lows[1], np.where(highs[0], np.minimum(lows[1], lows[2]), lows[2])),
                np.where(lows[0], highs[1], np.where(highs[0], np.maximum(highs[1], highs[2]), highs[2])),
            )
    pick = np.minimum if measure.op in ("min", "all") else np.maximum
    return reduce(pick, lows), reduce(pick, highs)


def _sum_limits(measure: Expr) -> Limits:
    parts, constant = addends(measure)
    low, high = _NONE + constant, _NONE + constant
    for part, factor in parts:
        least, most = limits(part)[:: 1 if factor > 0 else -1]
        _add(low, least, factor)
        _add(high, most, factor)
    return low, high


def _add(total: Column, part: Column, factor: int) -> None:
    """In place, since making a column takes longer than filling it."""
    if part is not _NONE:
        total += part if factor == 1 else factor * part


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
