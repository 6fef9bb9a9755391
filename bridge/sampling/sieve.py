"""Independent deals, each as likely as any other that fits, however rare they are. Statistics need no less."""

from __future__ import annotations

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bridge.bidding import Hands, cells
from bridge.model import BridgeError
from bridge.model.masks import Numbers
from bridge.sampling.constraints import Constraint
from bridge.sampling.dealing import Dealer
from bridge.sampling.formulas import DealBatch, Formula, Solve
from bridge.sampling.formulas.batch import solved_here
from bridge.sampling.formulas.formula import conjuncts, joined, number
from bridge.sampling.formulas.narrowing import cards_known, cells_allowed
from bridge.sampling.proofs import ImpossibleDeal, within_one_deck
from bridge.sampling.shuffling import Shuffler

PATIENCE = 60.0
"""The seconds to go on without finding a deal."""
_COMMON = 0.25
"""A shuffle costs about a quarter of a candidate from the exact sampler, so commoner deals are just shuffled for."""
_FIRST_BATCH, _LARGEST_BATCH = 512, 32_768
"""A larger batch no longer fits in the processor's cache."""
_SOLVED_AT_A_TIME = 16


class Sifted(NamedTuple):
    batch: DealBatch
    tried: Numbers
    """For each deal, the candidates tried up to and with it."""


class Sieve:
    """The exact sampler deals what it can of the constraints and the condition, and the rest is tested in batches."""

    def __init__(
        self,
        constraints: Sequence[Constraint],
        known: Sequence[int],
        condition: Formula | None,
        rng: np.random.Generator,
        solve: Solve = solved_here,
    ) -> None:
        self._constraints, self._rng, self._solve = constraints, rng, solve
        condition = condition or number(1)
        self._quick, self._slow = _split_at_the_solver(condition)
        exact = _dealer_for(constraints, known, condition)
        plain = Shuffler(known)
        self._dealer: Dealer | Shuffler = plain if exact.deals > _COMMON * plain.deals else exact
        self.candidates = self._dealer.deals
        """How many deals the candidates are drawn from."""

    def batches(self, tries: int | None = None, patience: float = PATIENCE) -> Iterator[Sifted]:
        """The deals that fit, of so many candidates or of endless ones. A batch may be empty."""
        tried, size, last_found = 0, _FIRST_BATCH, time.monotonic()
        while tries is None or tried < tries:
            count = size if tries is None else min(size, tries - tried)
            for batch, rows in self._sifted(self._dealer.random(count, self._rng)):
                yield Sifted(batch, tried + rows + 1)
                if len(batch):
                    last_found = time.monotonic()
                elif tries is None and time.monotonic() - last_found > patience:
                    raise BridgeError(f"no deal was found in {patience:g} seconds: it is impossible, or very rare")
            tried, size = tried + count, min(2 * size, _LARGEST_BATCH)

    def _sifted(self, deals: Numbers) -> Iterator[tuple[DealBatch, Numbers]]:
        rows = np.arange(len(deals))
        for seat, constraint in enumerate(self._constraints):
            if constraint.tests or constraint.cells != cells.EVERYTHING:
                fits = constraint.allows(Hands(deals[:, seat]))
                deals, rows = deals[fits], rows[fits]
        batch, kept = DealBatch(deals, self._solve).meeting(self._quick)
        rows = rows[kept]
        if self._slow is None or not len(batch):
            yield batch, rows
            return
        for start in range(0, len(batch), _SOLVED_AT_A_TIME):
            some, kept = batch.only(slice(start, start + _SOLVED_AT_A_TIME)).meeting(self._slow)
            yield some, rows[start + kept]


def _dealer_for(constraints: Sequence[Constraint], known: Sequence[int], condition: Formula) -> Dealer:
    try:
        flags = within_one_deck(cells_allowed(condition, [each.flags for each in constraints]))
    except ImpossibleDeal as error:
        raise ImpossibleDeal(f"there is no such deal: {error}") from None
    if not (dealer := Dealer(flags, cards_known(condition, known))).deals:
        raise ImpossibleDeal("there is no such deal: the cards that are given rule it out")
    return dealer


def _split_at_the_solver(condition: Formula) -> tuple[Formula, Formula | None]:
    """What can be tested at once, and what has to wait for the solver. A division keeps its place in the order."""
    quick, slow = [number(1)], list[Formula]()
    for part in conjuncts(condition):
        must_wait = part.needs_solver or (part.may_fail and bool(slow))
        (slow if must_wait else quick).append(part)
    return Formula("and", tuple(quick)), joined("and", slow) if slow else None
