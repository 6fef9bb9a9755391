"""The call that a hand which passes came nearest to making."""

from __future__ import annotations

from functools import lru_cache
from itertools import product, takewhile

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import hand_count
from bridge.bidding.explain.data import Amount, Miss
from bridge.bidding.explain.what_it_needs import conjuncts, demands_of
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AnyOf, Bound, Named, Test
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features
from bridge.bidding.language.features import HCP, length, mentions_hcp
from bridge.model import CALLS, PASS, SUITS_DOWN

_CLOSE = 2
_WITHIN_REACH = 4
"""In points, for a player who has bid and one who has not. A call that is further off was never in question."""
_A_SUIT = 4
_VERY_LONG = 7
_STRONG = 15
"""With either, a hand is not told that it is far from a call."""
_MOVES = list(product(range(4), repeat=2))


def nearest_miss(turn: Turn, hand: Features, passed_by: Option) -> Miss | None:
    """What a hand that passes lacked for another call: a few points, or one card or feature."""
    earlier = takewhile(lambda each: each.instance is not passed_by.instance, turn.options)
    rivals = [option for option in earlier if option.call != PASS.index]
    if not rivals:
        return None
    reach = _CLOSE if turn.me.actions else _WITHIN_REACH
    miss = _short_of_points(turn, hand, rivals, reach)
    if not miss and not (turn.contract.ours and turn.contract.game):
        miss = _short_of_shape(turn, hand, rivals)
    if miss or turn.me.actions or turn.contract.ours:
        return miss
    suit = length(max(SUITS_DOWN, key=lambda suit: hand.lengths[suit]))
    is_ordinary = max(hand.lengths) < _VERY_LONG and hand.hcp < _STRONG
    return Miss(None, has=hand_count.amounts([HCP, suit], hand, turn)) if is_ordinary else None


@lru_cache(1024)
def _sorted_parts(test: Test) -> tuple[list[Test], list[Test]]:
    """What a test asks of a hand whatever its points, and the rest."""
    parts = conjuncts(test)
    return [part for part in parts if not _counts_points(part)], [part for part in parts if _counts_points(part)]


def _counts_points(test: Test) -> bool:
    if isinstance(test, Bound | Named):
        return mentions_hcp(test.measure if isinstance(test, Bound) else test.term)
    return any(map(_counts_points, test.parts if isinstance(test, AnyOf) else conjuncts(test)))


def _short_of_points(turn: Turn, hand: Features, options: list[Option], most: int) -> Miss | None:
    """A shape's cells lie side by side in order of HCP, so one mask finds the rules that are within reach."""
    reach = ((1 << most) - 1) << cells.place_of(hand.lengths, hand.hcp) + 1
    near = [option for option in options if option.test.may() & reach]
    near = [option for option in near if all(part.holds(hand, turn) for part in _sorted_parts(option.test)[0])]
    for extra in range(1, most + 1) if near else ():
        stronger = Features(hand.holdings, hand.lengths, hand.hcp + extra)
        for option in near:
            if option.test.holds(stronger, turn):
                return Miss(CALLS[option.call], extra, has=(Amount(HCP, hand.hcp, hand.hcp),))
    return None


@lru_cache(1024)
def _neighbours(lengths: tuple[int, ...], hcp: int) -> int:
    """The cell of such a hand, and those of the hands with one card in another suit."""
    moved = [[held + (suit == to) - (suit == of) for suit, held in enumerate(lengths)] for of, to in _MOVES]
    return sum(1 << place for place in {cells.place_of(tuple(each), hcp) for each in moved if min(each) >= 0} if place)


def _short_of_shape(turn: Turn, hand: Features, options: list[Option]) -> Miss | None:
    """The lowest call for which the hand has the points, and lacks only one card or feature."""
    found, around = [], _neighbours(hand.lengths, hand.hcp)
    for option in options:
        if option.instance.meaning.alert or not option.test.may() & around:
            continue
        (shape, strength), call = _sorted_parts(option.test), CALLS[option.call]
        failed = [part for part in shape if not part.holds(hand, turn)]
        if len(failed) != 1 or not _is_near(failed[0], hand, turn) or not all(p.holds(hand, turn) for p in strength):
            continue
        if not (call.is_bid and isinstance(failed[0], Bound) and not failed[0].is_floor):
            held = hand.lengths[call.strain] if call.is_bid and call.strain in SUITS_DOWN else _A_SUIT
            found.append((call.level if call.is_bid else turn.contract.level, -held, call, failed[0]))
    if not found:
        return None
    _, _, call, lacking = min(found, key=lambda each: each[:2])
    return Miss(
        call, 0, demands_of(lacking, in_full=True), hand_count.amounts(hand_count.measures_in(lacking), hand, turn)
    )


def _is_near(failed: Test, hand: Features, turn: Turn) -> bool:
    """Whether it is a feature that has a name, or one card too few or too many in a suit."""
    if not isinstance(failed, Bound):
        return isinstance(failed, Named) and failed.is_affirmed
    is_length = failed.measure.op == "feature" and failed.measure.data.name == "length"
    return is_length and value(failed.measure, hand, turn) == failed.threshold - failed.is_floor
