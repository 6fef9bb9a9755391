"""What a call denies: the kinds of hand that would have made another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import takewhile

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain.data import Amount, Demands, Denial
from bridge.bidding.explain.what_it_needs import (
    Ranges,
    common_ranges,
    commonest_way,
    demands_of,
    is_sayable,
    without_repeats,
)
from bridge.bidding.explain.what_it_shows import occasion
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf, AnyOf, Bound, Named, Test
from bridge.bidding.inference.measures import cut, extent, hangs_on_honours
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import length
from bridge.model import CALLS, PASS, SUITS_DOWN

_LONGEST = 3
_LONG_SUIT = 5
_LEVELS = 2
"""A bid that is more levels above the contract would not come to mind."""
_WORTH_SAYING = 0.04
"""The share of a call's hands that a denial must take away to be mentioned."""


def denials(turn: Turn, after: Turn, shown: Demands) -> list[Denial]:
    """At most two: first the suits that the hand cannot have, then what the earlier rules would have taken."""
    if occasion(turn, after).is_late:
        return []  # by now, what is denied is an accident of the rules' order
    made = after.reading
    everyone = turn.me.knowledge.cells & AnyOf([option.test for option in made]).may()
    earlier = list(takewhile(lambda option: option not in made, turn.options))
    found: list[Denial] = []
    for denial in [*_suits_denied(turn, after, everyone, shown), *_rules_denied(earlier, made, everyone, shown)]:
        is_remote = denial.call.is_bid and denial.call.level > after.contract.level + _LEVELS
        if not is_remote and not any(denial.call == other.call or _suits(denial) & _suits(other) for other in found):
            found.append(denial)
    return found[:2]


def _suits(denial: Denial) -> set[Expr]:
    return {each.measure for each in denial.demands if isinstance(each, Amount)} & set(map(length, SUITS_DOWN))


def _suits_denied(turn: Turn, after: Turn, everyone: int, shown: Demands) -> Iterator[Denial]:
    """A length that several rules rule out between them, as the raises do support."""
    said = [each.measure for each in shown if isinstance(each, Amount)]
    for measure in map(length, SUITS_DOWN):
        least = after.rho.knowledge.bounds[measure][1] + 1
        hands = everyone & cut(measure, least)[0]
        if measure in said or least > _LONG_SUIT or cells.weight(hands) <= cells.weight(everyone) * _WORTH_SAYING:
            continue
        shares = [(cells.weight(share & hands), option) for option, share in turn.shares()]
        option = max(shares, key=lambda pair: pair[0])[1]
        if any(each[0] is measure and each[1] > 0 for each in option.test.promises()):
            yield Denial(
                (Amount(measure, least, extent(measure)[1]),), CALLS[option.call], option.instance.meaning.alert
            )


def _rules_denied(earlier: list[Option], made: Sequence[Option], everyone: int, shown: Demands) -> list[Denial]:
    """Those that take most hands away from the call come first."""
    whole, fitting, removed = cells.weight(everyone), everyone, []
    own = common_ranges(tuple([option.test for option in made]))
    for option in earlier if whole else ():
        before, fitting = fitting, option.test.failing(fitting)
        share = cells.weight(before & option.test.may()) / whole
        is_sibling = any(option.instance.rule is other.instance.rule for other in made)
        if share < _WORTH_SAYING or is_sibling or option.call in (PASS.index, made[0].call):
            continue
        needs = without_repeats(commonest_way(option.test, before), everyone)
        needs = [need for need in needs if not _is_asked(need, own)]
        extra = demands_of(AllOf(needs), in_full=True)
        if all(map(is_sayable, needs)) and _is_telling(extra, shown):
            removed.append((share, Denial(extra, CALLS[option.call], option.instance.meaning.alert)))
    return [denial for _, denial in sorted(removed, key=lambda pair: -pair[0])]


def _is_asked(need: Test, own: Ranges) -> bool:
    """Whether the call that was made asks for this too."""
    if isinstance(need, Named):
        return Amount(need.term, need.is_affirmed, need.is_affirmed) in own
    if not isinstance(need, Bound) or need.measure not in own:
        return False
    low, high = own[need.measure]
    return low >= need.threshold if need.is_floor else high < need.threshold


def _is_telling(denied: Demands, shown: Demands) -> bool:
    """Whether it is short, and says more than the call's own range does."""
    counts, said = ([each for each in part if type(each) is Amount and each.is_strength] for part in (denied, shown))
    honours = [each.measure for each in denied if type(each) is Amount and _counts_honours(each.measure)]
    if not 0 < len(denied) <= _LONGEST or len(counts) > 1 or len(honours) > 1:
        return False
    if any(type(each) is Amount and each.measure in honours for each in shown):
        return False
    if not counts or not said:
        return True
    return len(denied) > 1 and counts[0].low <= said[0].high and said[0].low <= counts[0].high


def _counts_honours(measure: Expr) -> bool:
    return not measure.is_truth and hangs_on_honours(measure)
