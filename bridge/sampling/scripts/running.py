"""Deals by a script, and keeps its averages and frequencies."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from bridge.model import BridgeError, Game
from bridge.sampling.arguments import generator
from bridge.sampling.constraints import Constraint
from bridge.sampling.dealing import Dealer
from bridge.sampling.formulas import DealBatch
from bridge.sampling.formulas.narrowing import cells_allowed
from bridge.sampling.proofs import ImpossibleDeal
from bridge.sampling.sampler import deal_of
from bridge.sampling.scripts.script import Average, Frequency, Script
from bridge.sampling.scripts.statistics import Histogram, Mean
from bridge.sampling.shuffling import Shuffler
from bridge.sampling.sieve import PATIENCE, Sieve

TO_LOOK_AT, FOR_STATISTICS = 40, 100_000
"""The deals produced, where a script does not say. These are the numbers in dealer's manual."""


class Run:
    """One run of a script, for at most `count` deals. If the deals are `wanted` for themselves, fewer are usual.

    The exact sampler skips deals that cannot fit. `generate` and `generated` count those too, so a script produces as
    many deals as it would if every one were shuffled.
    """

    def __init__(
        self,
        script: Script,
        count: int | None = None,
        seed: int | None = None,
        wanted: bool = False,
        patience: float = PATIENCE,
    ) -> None:
        self.script, self._rng, self._patience = script, generator(seed), patience
        self.limit = count or _usual_limit(script, wanted)
        self.produced = self.generated = 0
        self.statistics = [
            Mean(action) if isinstance(action, Average) else Histogram(action)
            for action in script.actions
            if isinstance(action, Average | Frequency)
        ]
        try:
            self._sieve = Sieve([Constraint()] * 4, script.given.known, script.given.condition, self._rng)
        except ImpossibleDeal as error:
            raise ImpossibleDeal(f"{script.name}: {error}") from None

    def batches(self) -> Iterator[DealBatch]:
        share, generate = self._sieve.candidates / _deals_predealt(self.script), self.script.generate
        tries = None if generate is None else self._candidates_among(generate, share)
        for batch, tried in self._sieve.batches(tries, self._patience):
            if self.limit is not None and self.produced + len(batch) > self.limit:
                batch = batch.only(slice(self.limit - self.produced))
            if len(batch):
                self.produced += len(batch)
                self.generated = round(min(tried[len(batch) - 1] / share, generate or np.inf))
                for each in self.statistics:
                    each.add(batch)
                yield batch
            if self.produced == self.limit:
                return
        self.generated = generate or 0

    def games(self) -> Iterator[Game]:
        """As boards, from the first. It is an error if there is none."""
        rows = (row for batch in self.batches() for row in batch.deals)
        for number, row in enumerate(rows, 1):
            yield Game(deal_of(row), self.script.start(number))
        if not self.produced:
            raise BridgeError(self.shortfall or f"{self.script.name} produces no deal")

    @property
    def shortfall(self) -> str:
        """What to say if `generate` ran out first."""
        if self.limit is None or self.produced >= self.limit:
            return ""
        return (
            f"{self.script.name}: {self.produced:,} of the {self.generated:,} deals that it may generate fit, and not "
            f"{self.limit:,}. Raise its 'generate', or take that out"
        )

    def _candidates_among(self, shuffles: int, share: float) -> int:
        return round(shuffles * share) if share >= 1 else int(self._rng.binomial(shuffles, share))


def _usual_limit(script: Script, is_wanted: bool) -> int | None:
    if script.produce is not None:
        return script.produce
    if is_wanted or script.prints or not script.actions:
        return TO_LOOK_AT
    return FOR_STATISTICS if script.generate is None else None


def _deals_predealt(script: Script) -> float:
    """How many deals have the cards and the lengths that are predealt."""
    known, lengths = script.predealt.known, script.predealt.condition
    if lengths is None:
        return Shuffler(known).deals
    return Dealer(cells_allowed(lengths, [Constraint().flags] * 4), known).deals
