"""A script's averages and frequencies, laid out as dealer has them, since people's programs read that."""

from collections.abc import Iterable
from math import prod

import numpy as np

from bridge.model.masks import Numbers
from bridge.sampling.formulas import DealBatch
from bridge.sampling.scripts.script import Average, Axis, Frequency


class Mean:
    def __init__(self, action: Average) -> None:
        self.action, self._total, self._count = action, 0, 0

    def add(self, batch: DealBatch) -> None:
        self._total += int(batch.values(self.action.value).sum())
        self._count += len(batch)

    @property
    def value(self) -> float:
        return self._total / self._count if self._count else float("nan")

    def lines(self) -> list[str]:
        label = f"{self.action.label}: " if self.action.label else ""
        return [f"{label}{self.value:g}"]


class Histogram:
    def __init__(self, action: Frequency) -> None:
        self.action = action
        self.counts: Numbers = np.zeros([axis.high - axis.low + 3 for axis in action.axes], np.int64)
        """Each axis has one more place at either end, for all that lies beyond it."""

    def add(self, batch: DealBatch) -> None:
        first, *others = self.action.axes
        if first.value.is_truth and not others:  # Counting flags is many times quicker.
            true = np.count_nonzero(batch.values(first.value))
            np.add.at(self.counts, _places(np.arange(2), first), [len(batch) - true, true])
            return
        places = _places(batch.numbers(first.value), first)
        for axis in others:
            places = places * self.counts.shape[1] + _places(batch.numbers(axis.value), axis)
        self.counts += np.bincount(places, minlength=prod(self.counts.shape)).reshape(self.counts.shape)

    def lines(self) -> list[str]:
        rows = self._rows() if self.counts.ndim == 1 else self._table()
        return [f"Frequency {self.action.label}:", *rows]

    def _rows(self) -> list[str]:
        low, *inside, high = self.counts.tolist()
        rows = [f"{value:5}\t{count:8}" for value, count in enumerate(inside, self.action.axes[0].low)]
        return [f"Low\t{low:8}"] * bool(low) + rows + [f"High\t{high:8}"] * bool(high)

    def _table(self) -> list[str]:
        down, across = self.action.axes
        counts = np.vstack([self.counts, self.counts.sum(axis=0)])
        names = ["Low ", *(f"{value:4}" for value in range(down.low, down.high + 1)), "High", "Sum "]
        heading = _row("    ", ["Low", *range(across.low, across.high + 1), "High", "Sum"])
        return [heading, *(_row(name, [*row, sum(row)]) for name, row in zip(names, counts.tolist(), strict=True)), ""]


def _places(values: Numbers, axis: Axis) -> Numbers:
    places = values - (axis.low - 1)
    return places.clip(0, axis.high - axis.low + 2, out=places)


def _row(name: str, entries: Iterable[object]) -> str:
    return name + "".join(f" {entry:>6}" for entry in entries)
