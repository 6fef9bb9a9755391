"""What is asked of one hand."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import attrs

from bridge.bidding import Bidder, cells
from bridge.bidding.conditions import AllOf, AnyOf, Bound, Junction, Kept, Test, Unbeaten
from bridge.bidding.inference import shares
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import Features, features_of
from bridge.bidding.options import Option
from bridge.bidding.turn import Turn
from bridge.lab.practice.logic import all_of, formula_of, is_impossible
from bridge.model import Auction, Hand, Seat


@attrs.frozen(eq=False)
class Wish:
    """A hand must be in `cells` and pass the `checks`. It then passes the `tests`, which can say how near one is."""

    cells: int = cells.EVERYTHING
    checks: tuple[Callable[[Features], bool], ...] = ()
    tests: tuple[tuple[Test, Turn], ...] = ()

    @classmethod
    def passing(cls, test: Test, turn: Turn) -> Wish:
        return cls(test.may(), (lambda hand: test.holds(hand, turn),), ((test, turn),))

    @classmethod
    def choosing(cls, turn: Turn, chosen: list[tuple[Option, int]]) -> Wish:
        """The system picks one of these options, which come with their cells."""
        instances, together = {option.instance for option, _ in chosen}, 0
        for _, share in chosen:
            together |= share
        tests = [option.test for option, _ in chosen]

        def is_chosen(hand: Features) -> bool:
            option = turn.choice(hand)
            return option is not None and option.instance in instances

        return cls(together, (is_chosen,), ((tests[0] if len(tests) == 1 else AnyOf(tests), turn),))

    @classmethod
    def of_calls(cls, bidder: Bidder, auction: Auction, seat: Seat) -> Wish:
        """The hand makes each of the seat's calls that is within its system."""
        wish = cls()
        for place, (caller, call) in enumerate(auction.turns()):
            if caller is seat and not bidder.turn(auction.upto(place + 1)).players[3].off_system:
                turn = bidder.turn(auction.upto(place))
                wish &= cls.choosing(turn, [pair for pair in shares(turn, call.index) if cells.is_possible(pair[1])])
        return wish

    def __and__(self, other: Wish) -> Wish:
        return Wish(self.cells & other.cells, self.checks + other.checks, self.tests + other.tests)

    @property
    def is_free(self) -> bool:
        return not self.checks and self.cells == cells.EVERYTHING

    @property
    def is_impossible(self) -> bool:
        steady = (formula_of(test) for test, _ in self.tests)
        return is_impossible(all_of(steady), self.cells) if self._has_one_turn() else not cells.is_possible(self.cells)

    def _has_one_turn(self) -> bool:
        """Whether measures mean the same in all the tests: a fine adjustment can change from turn to turn."""
        return len({turn for _, turn in self.tests}) < 2

    def promises(self) -> Iterator[tuple[Expr, int, int]]:
        return (promise for test, _ in self.tests for promise in test.promises())

    def allows(self, hand: Hand) -> bool:
        features = features_of(hand)
        return self._is_in_cells(features) and all(check(features) for check in self.checks)

    def distance(self, hand: Hand) -> int:
        """Zero for a hand that is allowed; otherwise roughly how many cards are wrong."""
        features = features_of(hand)
        far = sum(_distance(test, features, turn) for test, turn in self.tests) + (not self._is_in_cells(features))
        return far + 1 if far else int(not self.allows(hand))

    def _is_in_cells(self, hand: Features) -> bool:
        return bool(self.cells >> cells.place_of(hand.lengths, hand.hcp) & 1)


def _distance(test: Test, hand: Features, turn: Turn) -> int:
    if test.holds(hand, turn):
        return 0
    if isinstance(test, Bound):
        return abs(test.measure.value(hand, turn) - test.threshold) + (not test.is_floor)
    if isinstance(test, Junction):
        parts = [_distance(part, hand, turn) for part in test.parts]
        return sum(parts) if isinstance(test, AllOf) else min(parts, default=1)
    inner = test.inner if isinstance(test, Kept) else test.own if isinstance(test, Unbeaten) else None
    return max(_distance(inner, hand, turn), 1) if inner else 1
