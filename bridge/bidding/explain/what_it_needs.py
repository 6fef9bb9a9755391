"""What a test asks of a hand, as a player would list it."""

from __future__ import annotations

from functools import lru_cache
from itertools import pairwise

from bridge.bidding.explain.data import Amount, Demands, Either
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf, AnyOf, Bound, Named, Test, Unbeaten
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.measures import extent, hangs_on_honours
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.features import OF_HAND, is_strength, mentions_hcp

Ranges = dict[Expr | Amount | Either, tuple[int, int]]
"""The range asked of each measure. A key that is a demand already is simply true."""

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
    if isinstance(test, Named) and not test.term.data.is_worded:
        return conjuncts(test.inner)
    return [test]


def too_strong_for(test: Test) -> Test | None:
    """The test of having all that this one asks, but more strength than it allows. None if it sets no top."""
    parts = conjuncts(test)
    tops = [part for part in parts if isinstance(part, Bound) and not part.is_floor and is_strength(part.measure)]
    if not tops:
        return None
    others = [part for part in parts if part not in tops]
    return AllOf([*others, *(top.negated() for top in tops)])


@lru_cache(4096)
def _ranges(test: Test, in_full: bool) -> Ranges:
    found: Ranges = {}
    for part in conjuncts(test):
        if isinstance(part, Named):
            if in_full or part.is_affirmed or part.term.data.deny:
                found[Amount(part.term, part.is_affirmed, part.is_affirmed)] = 1, 1
            continue
        more = _alternatives(part, in_full) if isinstance(part, AnyOf) else {m: (a, b) for m, a, b in part.promises()}
        for item, (low, high) in more.items():
            floor, ceiling = found.get(item, (low, high))
            found[item] = max(floor, low), min(ceiling, high)
    return found


def _alternatives(test: AnyOf, in_full: bool) -> Ranges:
    """Like alternatives ("4+ hearts or 4+ spades") are spelled out. Of others, only what they share is said."""
    choices = [_ranges(part, in_full) for part in test.parts]
    common = {
        item: (min(each[item][0] for each in choices), max(each[item][1] for each in choices))
        for item in choices[0]
        if all(item in each for each in choices)
    }
    if common in choices or _are_one_range(choices):
        return common
    if in_full or _are_alike(choices) or (len(common) == 1 and all(len(each) == 1 for each in choices)):
        return {Either(tuple(_listed(each, None) for each in choices)): (1, 1)}
    return {item: ends for item, ends in common.items() if not isinstance(item, Expr) or ends != extent(item)}


@lru_cache(4096)
def common_ranges(tests: tuple[Test, ...]) -> Ranges:
    """What is asked for, whichever of these tests a hand passes."""
    return _alternatives(AnyOf(tests), False) if tests[1:] else _ranges(tests[0], False)


def _are_one_range(choices: list[Ranges]) -> bool:
    """Whether the alternatives are amounts of one measure, with no gap between them."""
    if not all(choices) or len({item for each in choices for item in each}) > 1:
        return False
    ranges = sorted(ends for each in choices for ends in each.values())
    return all(low <= high + 1 for (_, high), (low, _) in pairwise(ranges))


def _are_alike(choices: list[Ranges]) -> bool:
    """Whether each alternative asks for one amount of the same kind of feature."""
    items = [(item, ends) for each in choices for item, ends in each.items()]
    if len(items) != len(choices) or any(not isinstance(item, Expr) or item.op != "feature" for item, _ in items):
        return False
    kinds = {item.data.name for item, _ in items if isinstance(item, Expr)}
    return len(kinds) == 1 and all(low == high or low > 0 for _, (low, high) in items)


def _is_telling(item: Expr | Amount | Either, low: int, high: int) -> bool:
    """Whether a player would mention this demand when asked what the call shows."""
    if not isinstance(item, Expr):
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


def is_formula(measure: Expr) -> bool:
    """Whether it is arithmetic that no player would say aloud, unlike "spades plus diamonds"."""
    return measure.op not in ("term", "feature") and not _is_two_lengths(measure)


def _is_two_lengths(measure: Expr) -> bool:
    parts, _ = addends(measure)
    return len(parts) == 2 and all(_is_length(part) and abs(factor) == 1 for part, factor in parts)


def _is_length(measure: Expr) -> bool:
    return measure.op == "feature" and measure.data.name in ("length", "longest")


def _gist(demands: Ranges) -> Ranges:
    """Strength first, with one count of it, and then the first few other things that tell."""
    telling = [(item, ends) for item, ends in demands.items() if _is_telling(item, *ends)]
    counts = [(item, ends) for item, ends in telling if isinstance(item, Expr) and is_strength(item)]
    counts.sort(key=lambda count: count[1][0] <= 0)
    return dict([*counts[:1], *[pair for pair in telling if pair not in counts][:_MOST_PHRASES]])


def demands_of(
    test: Test, known: Knowledge | None = None, in_full: bool = False, points: Expr | None = None
) -> Demands:
    """What a test asks for, in the rule's own terms: the gist, or `in_full`.

    Strength is narrowed to what is `known`; if the test is silent about it, `points` is stated from there.
    """
    if in_full:
        return _listed(_ranges(test, True), known)
    return _listed(_told(test, points, known.bounds[points]) if points and known else _told(test), known)


@lru_cache(4096)
def _told(test: Test, points: Expr | None = None, bounds: tuple[int, int] = (0, 0)) -> Ranges:
    demands = _ranges(test, False)
    if points and not any(is_strength(item) for item in demands if isinstance(item, Expr)):
        demands = {**demands, points: _narrowed(*extent(points), *bounds)}
    return _gist(demands)


def _narrowed(low: int, high: int, least: int, most: int) -> tuple[int, int]:
    low = max(low, least)
    return low, min(high, most) if most - low < _WIDEST_RANGE + (0 if low else 5) else high


def _listed(demands: Ranges, known: Knowledge | None) -> Demands:
    found: list[Amount | Either] = []
    for item, (low, high) in demands.items():
        if known and isinstance(item, Expr) and item.is_steady and is_strength(item):
            low, high = _narrowed(low, high, *known.bounds[item])
        found.append(Amount(item, low, high) if isinstance(item, Expr) else item)
    return tuple(found)


def is_sayable(need: Test) -> bool:
    """Whether a player can check it at sight, and would think of it."""
    if not isinstance(need, Bound):
        return isinstance(need, Named) and need.is_affirmed and need.term.is_steady and not mentions_hcp(need.term)
    if is_strength(need.measure):
        return is_plain(need) and not hangs_on_honours(need.measure)
    return is_plain(need) and need.is_floor and need.threshold >= 0 and need.measure is not OF_HAND["second_longest"]


def commonest_way(test: Test, hands: int) -> list[Test]:
    """All that the commonest way of passing a test asks for, among these hands."""
    passing, found = hands & test.may(), []
    for part in _without_idle_choices(conjuncts(test), hands):
        if isinstance(part, AnyOf):
            found += commonest_way(max(part.parts, key=lambda way: cells.weight(passing & way.may())), passing)
        else:
            found.append(part)
    return found


def _without_idle_choices(parts: list[Test], hands: int) -> list[Test]:
    """As "four hearts or four spades", beside "a four-card major"."""
    rest = [part for part in parts if not isinstance(part, AnyOf)]
    return [part for part in parts if not (isinstance(part, AnyOf) and _follows(part, rest, hands))]


def without_repeats(needs: list[Test], hands: int) -> list[Test]:
    """Leave out what follows, for these hands, from the rest."""
    for place in reversed(range(len(needs))):
        rest = [*needs[:place], *needs[place + 1 :]]
        if _follows(needs[place], rest, hands):
            needs = rest
    return needs


def _follows(need: Test, others: list[Test], hands: int) -> bool:
    return not cells.is_possible(hands & AllOf(others).may() & need.may_fail())
