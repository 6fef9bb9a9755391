"""Tests in English."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from bridge.bidding.conditions import AllOf, AnyOf, Bound, Kept, Named, Test, Unbeaten, extent
from bridge.bidding.knowledge import Knowledge
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.features import HCP_FEATURE, OF_HAND

Demands = dict[Expr | str, tuple[int, int]]
"""The range asked of each measure; a text stands for something that is simply true."""

_SHORTEST = {
    (0, 0): "a void",
    (0, 1): "a singleton or void",
    (0, 2): "a short suit",
    (1, 3): "no void",
    (2, 3): "no singleton or void",
    (3, 3): "no short suit",
}
_FEW_POINTS = 3
_LONG_SUIT = 4
_MOST_PHRASES = 3
_WIDEST_RANGE = 10
"""A top this far above the bottom comes from freak hands, and is left unsaid."""


def conjuncts(test: Test) -> list[Test]:
    """The separate things that a test asks for. A term that the system has not put into words is opened up."""
    if isinstance(test, AllOf):
        return [each for part in test.parts for each in conjuncts(part)]
    if isinstance(test, Unbeaten):
        return conjuncts(test.own)
    if isinstance(test, Kept) and not (isinstance(test, Named) and test.term.data.is_worded):
        return conjuncts(test.inner)
    return [test]


def _demands(test: Test, in_full: bool) -> Demands:
    found: Demands = {}
    for part in conjuncts(test):
        if isinstance(part, Named):
            if in_full or part.is_affirmed or part.term.data.deny:
                found[_truth(part.term, part.is_affirmed)] = 1, 1
            continue
        more = _alternatives(part, in_full) if isinstance(part, AnyOf) else {m: (a, b) for m, a, b in part.promises()}
        for item, (low, high) in more.items():
            floor, ceiling = found.get(item, (low, high))
            found[item] = max(floor, low), min(ceiling, high)
    return found


def _alternatives(test: AnyOf, in_full: bool) -> Demands:
    """Like alternatives ("4+ hearts or 4+ spades") are spelled out. Of others, only what they share is said."""
    choices = [_demands(part, in_full) for part in test.parts]
    common = {
        item: (min(each[item][0] for each in choices), max(each[item][1] for each in choices))
        for item in choices[0]
        if all(item in each for each in choices)
    }
    if common in choices or _are_one_range(choices):
        return common
    if in_full or _are_alike(choices):
        texts = dict.fromkeys(" with ".join(_worded(each, None)) for each in choices)
        return {"either " + " or ".join(texts): (1, 1)}
    return {item: ends for item, ends in common.items() if isinstance(item, str) or ends != extent(item)}


def _are_one_range(choices: list[Demands]) -> bool:
    """Whether the alternatives are amounts of one measure, with no gap between them."""
    if not all(choices) or len({item for each in choices for item in each}) > 1:
        return False
    ranges = sorted(ends for each in choices for ends in each.values())
    return all(low <= high + 1 for (_, high), (low, _) in pairwise(ranges))


def _are_alike(choices: list[Demands]) -> bool:
    """Whether each alternative asks for one amount of the same kind of feature."""
    items = [(item, ends) for each in choices for item, ends in each.items()]
    if len(items) != len(choices) or any(isinstance(item, str) or item.op != "feature" for item, _ in items):
        return False
    kinds = {item.data.name for item, _ in items if not isinstance(item, str)}
    return len(kinds) == 1 and all(low == high or low > 0 for _, (low, high) in items)


def _is_telling(item: Expr | str, low: int, high: int) -> bool:
    """Whether a player would mention this demand when asked what the call shows."""
    if isinstance(item, str):
        return True
    if item.op == "sum":
        return all(map(_is_length, item.args)) and (low >= 0 or high < min(extent(item)[1], 1))
    if is_strength(item):
        return low >= _FEW_POINTS or high < extent(item)[1]
    return item.op in ("term", "feature") and (low > extent(item)[0] or high < _LONG_SUIT)


def is_plain(test: Test) -> bool:
    """Whether a single demand can be put as a player would, with no arithmetic but comparing two suits."""
    if not isinstance(test, Bound) or test.measure.op in ("term", "feature"):
        return True
    parts, _ = addends(test.measure)
    return [factor for part, factor in parts if _is_length(part)] == [1, -1] and len(parts) == 2


def _is_length(measure: Expr) -> bool:
    return measure.op == "feature" and measure.data.name in ("length", "longest")


def _gist(demands: Demands) -> Demands:
    """Strength first, with one count of it, and then the first few other things that tell."""
    telling = [(item, ends) for item, ends in demands.items() if _is_telling(item, *ends)]
    counts = [(item, ends) for item, ends in telling if not isinstance(item, str) and is_strength(item)]
    counts.sort(key=lambda count: count[1][0] <= 0)
    return dict([*counts[:1], *[pair for pair in telling if pair not in counts][:_MOST_PHRASES]])


def phrases(test: Test, known: Knowledge | None = None, in_full: bool = False, points: Expr | None = None) -> list[str]:
    """What a test asks for, in the rule's own terms: the gist, or `in_full`.

    Strength is narrowed to what is `known`; if the test is silent about it, `points` is stated from there.
    """
    demands = _demands(test, in_full)
    if points and known and not any(is_strength(item) for item in demands if not isinstance(item, str)):
        demands[points] = _narrowed(*extent(points), *known.bounds[points])
    return _worded(demands if in_full else _gist(demands), known)


def _narrowed(low: int, high: int, least: int, most: int) -> tuple[int, int]:
    low = max(low, least)
    return low, min(high, most) if most - low < _WIDEST_RANGE + (0 if low else 5) else high


def _worded(demands: Demands, known: Knowledge | None) -> list[str]:
    found = []
    for item, (low, high) in demands.items():
        if known and not isinstance(item, str) and item.is_steady and is_strength(item):
            low, high = _narrowed(low, high, *known.bounds[item])
        found.append(item if isinstance(item, str) else amount(item, low, high))
    return list(dict.fromkeys(found))


def listed(items: list[str]) -> str:
    return " and ".join(items) if len(items) < 3 else f"{', '.join(items[:-1])} and {items[-1]}"


@lru_cache(1024)
def is_strength(measure: Expr) -> bool:
    """Whether the measure is a kind of point count."""
    return not measure.is_truth and (measure is HCP_FEATURE or any(map(is_strength, measure.args)))


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


@lru_cache(4096)
def amount(measure: Expr, low: int, high: int) -> str:
    """A measure within a range: "6-9 points", "3+ spades", "at most 2 hearts"."""
    if measure.is_truth:
        return _truth(measure, low > 0)
    least, most = extent(measure)
    parts, _ = addends(measure)
    if [factor for _, factor in parts] == [1, -1] and (comparison := _comparison(parts, low, high, least, most)):
        return comparison
    name = noun(measure)
    if measure is OF_HAND["longest"] and low != high:
        return f"a suit of {low}+ cards" if high >= most else f"no suit longer than {high} cards"
    if measure is OF_HAND["shortest"] and (low <= least or high >= most):
        return _SHORTEST.get((low, high), f"{span(low, high)} {name}")
    if low == high:
        if low == 0:
            return f"none {name}" if name.startswith("of ") else f"no {name}"
        return f"{low} {_counted(name, low)}"
    if high >= most:
        return f"{low}+ {name}"
    return (
        f"at most {high} {_counted(name, high)}" if low <= max(least, 0) and high >= 0 else f"{span(low, high)} {name}"
    )


def _counted(name: str, count: int) -> str:
    return name.removesuffix("s") if count == 1 and " " not in name else name


def _comparison(parts: list[tuple[Expr, int]], low: int, high: int, least: int, most: int) -> str:
    one, other = (noun(part) for part, _ in parts)
    if low <= least:
        one, other, low, high = other, one, -high, most
    if other == noun(OF_HAND["longest"]):
        return f"no suit {f'over {-low} ' if low < 0 else ''}longer than {one}"
    if low == high == 0:
        return f"as many {one} as {other}"
    if high < most:
        return ""
    if low < 0:
        return f"at most {-low} more in {other} than in {one}"
    return f"{f'{low}+ ' if low > 1 else ''}more {one} than {other}" if low else f"at least as many {one} as {other}"


def _truth(measure: Expr, is_affirmed: bool) -> str:
    name = noun(measure)
    if is_affirmed:
        return name
    if measure.op == "term" and measure.data.deny:
        return str(measure.data.deny)
    article, _, rest = name.partition(" ")
    return f"no {rest}" if article in ("a", "an", "the") else f"not {name}"


def noun(measure: Expr) -> str:
    """What a measure counts."""
    names = [noun(arg) for arg in measure.args] if measure.op != "term" else []
    match measure.op:
        case "term" | "feature":
            return str(measure.data.say)
        case "number" | "truth":
            return str(measure.data)
        case "sum":
            factors, constant = measure.data
            words = [
                f"{'plus' if factor > 0 else 'minus'} {'' if abs(factor) == 1 else f'{abs(factor)} times '}{name}"
                for name, factor in zip(names, factors, strict=True)
            ]
            return " ".join([*words, f"{constant:+}"] if constant else words).removeprefix("plus ")
        case "min" | "max":
            return f"in the {'lesser' if measure.op == 'min' else 'greater'} of {listed(names)}"
        case "divide":
            return f"({names[0]}) divided by {measure.data}"
        case "at_least":
            return f"{names[1]}+ {names[0]}"
        case "not":
            return f"not {names[0]}"
        case "if":
            return f"({names[1]} if {names[0]}, else {names[2]})"
        case "all" | "any":
            return f"({(' and ' if measure.op == 'all' else ' or ').join(names)})"
    return "adjustments"
