"""An artificial call that has two quite different meanings, as a Polish club has."""

from __future__ import annotations

from bridge.bidding.engine.options import Option
from bridge.bidding.explain.data import Amount, Demands, Either
from bridge.bidding.explain.what_it_needs import demands_of

_MOST_WAYS = 3
_APART = 4
"""In points. Ranges that start an ace apart are two meanings, and nearer ones are shades of one."""


def either_or(options: tuple[Option, ...]) -> Either | None:
    """As "either a balanced hand with 12-14 HCP or 18+ HCP". `options` are all the rules that make the call."""
    ways = list(dict.fromkeys(way for option in options for way in _ways(demands_of(option.test))))
    ways = [way for way in ways if not any(_includes(other, way) for other in ways)]
    floors = [_floor(way) for way in ways]
    if not 1 < len(ways) <= _MOST_WAYS or not all(floors) or max(floors) - min(floors) < _APART:
        return None
    return Either(tuple(sorted(ways, key=_floor)))


def _ways(demands: Demands) -> list[Demands]:
    """One rule may itself offer a choice of strengths."""
    choice = next((each for each in demands if isinstance(each, Either) and all(map(_floor, each.ways))), None)
    if choice is None:
        return [demands]
    common = tuple(
        each for each in demands if each is not choice and not (isinstance(each, Amount) and each.is_strength)
    )
    return [(*way, *common) for way in choice.ways]


def _includes(wider: Demands, way: Demands) -> bool:
    """As "17+ HCP" includes "19+ HCP"."""
    match wider, way:
        case [Amount() as outer], [Amount() as inner]:
            return outer.measure is inner.measure and outer.low < inner.low and outer.high >= inner.high
    return False


def _floor(way: Demands) -> int:
    return max([0, *(each.low for each in way if isinstance(each, Amount) and each.is_strength)])
