"""Deals in which every hand meets its constraint. A deal is a row of four masks, North first."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from bridge.bidding import Hands
from bridge.model import Deal, Hand
from bridge.model.masks import Flags, Numbers
from bridge.sampling.constraints import Constraint
from bridge.sampling.dealing import Dealer
from bridge.sampling.formulas import DealBatch, Formula
from bridge.sampling.formulas.narrowing import cells_allowed

_BUDGET, _BUDGET_A_DEAL = 20_000, 200
"""The candidates that one draw may try."""
_LEAST_BATCH, _BATCH = 500, 8192
_CLIMBERS, _STEPS, _PATIENCE = 1024, 8, 5
"""A search moves so many deals by so many swaps a round, and gives up after so many rounds without progress."""
_RUNS = (1, 2, 4, 8) * 6
_LARGEST_DRAW = 1024


def deal_of(row: Numbers) -> Deal:
    return Deal(map(Hand, row.tolist()))


class Sampler:
    """Takes each seat's constraint and known cards, and a condition on the deal. Work is bounded in deals, not time."""

    def __init__(
        self,
        constraints: Sequence[Constraint],
        rng: np.random.Generator,
        known: Sequence[int] = (0,) * 4,
        condition: Formula | None = None,
    ) -> None:
        self.constraints, self._rng, self._condition = constraints, rng, condition
        flags = [each.flags for each in constraints]
        self._flags = np.array(cells_allowed(condition, flags) if condition else flags)
        self._dealer = Dealer(list(self._flags), known)
        self._stock = self._last = np.zeros((0, 4), np.int64)
        self._tried = self._found = 0
        self.is_relaxed = False
        """Set by `sampler_for`, if it had to doubt the auction."""

    def has_deals(self, count: int = 1, budget: int = _BUDGET) -> bool:
        """Whether so many turn up by chance within the budget. They are kept for the next draw."""
        while len(self._stock) < count and budget > 0 and self._dealer.count:
            needed = 1.2 * (count - len(self._stock)) * (self._tried + 3) / (self._found + 1)
            size = min(int(needed) + _LEAST_BATCH, _BATCH, budget)
            fresh = self._dealer.random(size, self._rng)
            fresh = fresh[self._fit(fresh)]
            self._stock, budget = np.concatenate([self._stock, fresh]), budget - size
            self._tried, self._found = self._tried + size, self._found + len(fresh)
        return len(self._stock) >= count

    def draw(self, count: int) -> Numbers:
        """So many deals, each as likely as any other that fits; or none, if none is found.

        They are independent if the budget allows. If not, the rest are made from those by swapping cards, which keeps
        the odds. Only if chance gives none at all are they searched for, and the odds are then just roughly right.
        """
        self.has_deals(count, _BUDGET + _BUDGET_A_DEAL * count)
        found, self._stock = self._stock[:count], self._stock[count:]
        if len(found) < count:
            seeds = found if len(found) else self._last if len(self._last) else self._searched()
            if len(seeds):
                copies = self._rng.choice(seeds, count - len(found))
                found = np.concatenate([found, self._stirred(copies)])
        self._last = found
        return found

    def find(self) -> Deal | None:
        """Some deal, with no care for the odds. It gives up much sooner than `draw`."""
        found = self._stock if self.has_deals(1, _LEAST_BATCH) else self._searched(_CLIMBERS // 4, 1)
        return deal_of(found[0]) if len(found) else None

    def stream(self) -> Iterator[Numbers]:
        """Endless deals, or none."""
        count = 8
        while len(found := self.draw(count)):
            yield from found
            count = min(4 * count, _LARGEST_DRAW)

    def every(self, most: int) -> Numbers | None:
        """Every deal, shuffled; or None if there may be more than `most`."""
        if self._dealer.count > most or len(self._dealer.hidden) > 2:
            return None
        found = self._stock[:0]
        while len(found) < self._dealer.count:
            found = np.unique(np.vstack([found, self._dealer.random(4 * self._dealer.count, self._rng)]), axis=0)
        return self._rng.permutation(found[self._fit(found)])

    def _fit(self, deals: Numbers) -> Flags:
        return self._pass_tests(deals, self._lie_in_cells(deals))

    def _lie_in_cells(self, deals: Numbers) -> Flags:
        """Where a constraint has odds, a hand is kept only that often."""
        places = Hands(deals.T.ravel()).places.reshape(4, -1)
        found: Flags = np.logical_and.reduce(np.take_along_axis(self._flags, places, 1))
        for held, constraint in zip(places, self.constraints, strict=True):
            if constraint.odds is not None:
                found &= self._rng.random(len(deals)) < constraint.odds.take(held)
        return found

    def _pass_tests(self, deals: Numbers, found: Flags) -> Flags:
        """Which of the deals found so far pass the tests too."""
        for masks, constraint in zip(deals.T, self.constraints, strict=True):
            if constraint.open_tests and found.any():
                found[found] = constraint.allows(Hands(masks[found]))
        if self._condition:
            found[found] = DealBatch(deals[found]).truths(self._condition)
        return found

    def _searched(self, climbers: int = _CLIMBERS, patience: int = _PATIENCE) -> Numbers:
        """Swap cards in many deals at once, time and again keeping only those that come nearest to fitting."""
        if not self._dealer.count:
            return self._stock
        deals = self._dealer.random(climbers, self._rng)
        level, idle = np.inf, 0
        while (far := self._distance(deals)).min():
            level, idle = far.min(), 0 if far.min() < level else idle + 1
            if idle == patience:
                break
            nearest = self._rng.choice(deals[far == level], climbers)
            deals = self._swapped(nearest, _STEPS, lambda moved: self._distance(moved) <= level)  # noqa: B023
        return deals.compress(far == 0, axis=0)

    def _stirred(self, deals: Numbers) -> Numbers:
        """Other deals that fit. The tests cost more than the cells, so they are tried only after each run of swaps."""
        for swaps in _RUNS:
            moved = self._swapped(deals, swaps, self._lie_in_cells)
            deals = np.where(self._pass_tests(moved, np.ones(len(moved), np.bool_))[:, None], moved, deals)
        return deals

    def _swapped(self, deals: Numbers, times: int, are_good: Callable[[Numbers], Flags]) -> Numbers:
        """Swap two unknown cards in each deal, time and again, undoing each swap that does not leave a good deal."""
        cards = np.array([1 << card.index for card in Hand(self._dealer.pool)] or [0])
        for pair in np.bitwise_or.reduce(self._rng.choice(cards, (2, times, len(deals), 1))):
            moved = deals ^ pair * ((deals & pair != 0) & (deals & pair != pair))
            deals = np.where(are_good(moved)[:, None], moved, deals)
        return deals

    def _distance(self, deals: Numbers) -> Numbers:
        """Zero for a deal that fits; otherwise roughly how many points and cards are wrong."""
        far = np.zeros(len(deals), np.int64)
        for masks, flags, constraint in zip(deals.T, self._flags, self.constraints, strict=True):
            hands = Hands(masks)
            far += ~flags.take(hands.places) + sum(hands.shortfall(*each) for each in constraint.tests)
        if self._condition:
            far += ~DealBatch(deals).truths(self._condition)
        return far
