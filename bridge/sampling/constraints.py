"""What is asked of one hand."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache

import attrs
import numpy as np

from bridge.bidding import AnyOf, Bidder, Expr, Hands, Option, Test, Turn, Unbeaten, cells
from bridge.model import PASS, Auction, Hand, Seat
from bridge.model.masks import Flags
from bridge.sampling.dealing import Weights


@attrs.frozen(eq=False, slots=False)
class Constraint:
    """A hand must lie in the `cells` and pass the `tests`, each in its position."""

    cells: int = cells.EVERYTHING
    tests: tuple[tuple[Test, Turn], ...] = ()
    odds: Weights | None = None
    """By cell, how likely a hand is against the others, from 0 to 1. None if all are alike."""

    @classmethod
    def passing(cls, test: Test | None, turn: Turn) -> Constraint:
        return cls(0) if test is None else cls(test.may(), ((test, turn),))

    @classmethod
    def choosing(cls, turn: Turn, is_wanted: Callable[[Option], bool], fallbacks: Iterable[Option] = ()) -> Constraint:
        """The first option that the hand fits is a wanted one."""
        options, left, found = [*turn.options, *fallbacks], turn.me.knowledge.cells & cells.CERTAIN, 0
        while options and not is_wanted(options[-1]):
            options.pop()
        live = []
        for option in options:
            if share := left & option.test.may():
                live.append((option, share))
                found |= share if is_wanted(option) else 0
                left &= option.test.may_fail()
        cases: list[Test] = []
        rivals: list[Test] = []
        for option, share in live:
            if is_wanted(option):
                cases.append(Unbeaten(option.test, [(rival,) for rival in rivals]))
            elif share & found or (cases and found & option.test.may()):
                rivals.append(option.test)
        return cls(found, ((cases[0] if len(cases) == 1 else AnyOf(cases), turn),))

    @classmethod
    def of_calls(cls, bidder: Bidder, auction: Auction, seat: Seat) -> Constraint:
        """The hand would have made the seat's calls. Up to one outside the system, it is just what the table read."""
        found = cls()
        for place, (caller, call) in enumerate(auction.turns()):
            if caller is seat:
                before = bidder.turn(auction.upto(place))
                found, read = found & _making(before, call.index), bidder.after(before, call.index).rho
                if read.off_system or not found.cells:
                    found = cls(read.knowledge.cells)
        return found

    @classmethod
    def meeting(cls, condition: Expr, bidder: Bidder, auction: Auction, seat: Seat) -> Constraint:
        turn = turn_of(bidder, auction, seat)
        return cls.passing(turn.test(condition), turn)

    def __and__(self, other: Constraint) -> Constraint:
        odds = [each.odds for each in (self, other) if each.odds is not None]
        return Constraint(self.cells & other.cells, self.tests + other.tests, np.prod(odds, axis=0) if odds else None)

    def __contains__(self, hand: Hand) -> bool:
        return bool(self.allows(Hands(np.array([hand.mask])))[0])

    @cached_property
    def flags(self) -> Flags:
        """The certain cells, by their places."""
        flags = np.zeros(cells.SIZE, np.bool_)
        flags[cells.members(self.cells & cells.CERTAIN)] = True
        return flags

    @cached_property
    def open_tests(self) -> list[tuple[Test, Turn]]:
        """Those that the cells do not settle."""
        return [(test, turn) for test, turn in self.tests if cells.is_possible(self.cells & test.may_fail())]

    def allows(self, hands: Hands) -> Flags:
        found = self.flags.take(hands.places)
        for test, turn in self.open_tests:
            found &= hands.passes(test, turn)
        return found

    def widened(self, points: int, cards: int) -> Constraint:
        """Without the tests, and with the hands that are so many HCP away, or so many cards in each suit."""
        table = self.flags[cells.PLACES]
        for axis in [3] * points + [0, 1, 2] * cards:
            along = np.moveaxis(table, axis, 0)
            along[1:] |= along[:-1]
            along[:-1] |= along[1:]
        return Constraint(cells.pack(table[(*cells.LENGTHS[:3], cells.HCP)]))


def turn_of(bidder: Bidder, auction: Auction, seat: Seat) -> Turn:
    """Where a condition on the seat's hand is judged: at its next turn, or failing that its last."""
    while auction.turn is not seat and not auction.is_over:
        auction = auction.call(PASS)
    while auction.turn is not seat or auction.is_over:
        auction = auction.upto(len(auction.calls) - 1)
    return bidder.turn(auction)


@lru_cache(64)
def _making(turn: Turn, call: int) -> Constraint:
    return Constraint.choosing(turn, lambda option: option.call == call)
