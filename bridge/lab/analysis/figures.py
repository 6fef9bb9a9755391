"""The figures of an analysis, and the running sums behind them, which take the same room for any number of deals."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any, NamedTuple

import attrs
import numpy as np

from bridge.judgement.intervals import margin_of_mean, wilson_interval
from bridge.model import BridgeError
from bridge.model.masks import Numbers

_MOST_GROUPS = 60
"""More than there are totals of HCP. A longer table could not be read."""
_MOST_FIGURES = 1000


class Heading(NamedTuple):
    """What a figure is of: the question is a table, the subject a row, and the measure a column."""

    question: str
    subject: str | int
    measure: str
    is_share: bool = False
    """It counts the deals on which something is so."""


Column = tuple[Heading, Any]
"""With a whole number or a flag for each deal."""


@attrs.frozen
class Figure:
    """A mean, with its 95% interval. A share is from 0 to 1."""

    question: str
    subject: str
    measure: str
    value: float
    interval: tuple[float, float] | None
    """None for the mean of a single deal."""
    is_share: bool
    deals: int
    group: int | None = None
    """The value of the expression that the deals are split by. None for all the deals."""

    def to_json(self) -> dict[str, Any]:
        rounded = {"value": round(self.value, 6), "interval": self.interval and [round(e, 6) for e in self.interval]}
        return attrs.asdict(self) | rounded


@attrs.frozen
class Analysis:
    deals: int
    figures: tuple[Figure, ...]
    by: str | None = None
    remarks: tuple[str, ...] = ()
    """What was given, and how the figures were found."""

    def to_json(self) -> dict[str, Any]:
        figures = [figure.to_json() for figure in self.figures]
        return {"format": 1, "deals": self.deals, "by": self.by, "remarks": list(self.remarks), "figures": figures}


@attrs.define
class _Sums:
    deals: int = 0
    totals: Counter[Heading] = attrs.field(factory=Counter)
    squares: Counter[Heading] = attrs.field(factory=Counter)

    def add(self, columns: Iterable[Column], rows: Numbers) -> None:
        self.deals += len(rows)
        for heading, values in columns:
            numbers = values[rows].astype(float)
            self.totals[heading] += int(numbers.sum())
            self.squares[heading] += int(np.square(numbers).sum())

    def figure(self, heading: Heading, group: int | None) -> Figure:
        mean = self.totals[heading] / self.deals
        margin = margin_of_mean(self.deals, self.totals[heading], self.squares[heading])
        interval = None if margin is None else (mean - margin, mean + margin)
        if heading.is_share:
            interval = wilson_interval(mean, self.deals)
        question, subject, measure, is_share = heading
        return Figure(question, str(subject), measure, mean, interval, is_share, self.deals, group)


class Tally:
    """Whole numbers are summed, so the result does not depend on how the deals are batched."""

    def __init__(self) -> None:
        self._whole, self._groups = _Sums(), defaultdict[int, _Sums](_Sums)

    def add(self, count: int, columns: list[Column], groups: Numbers | None) -> None:
        self._whole.add(columns, np.arange(count))
        if len(self._whole.totals) > _MOST_FIGURES:
            raise BridgeError(f"that asks for more than {_MOST_FIGURES:,} figures. Divide an expression to group them")
        for group in [] if groups is None else np.unique(groups).tolist():
            self._groups[group].add(columns, np.flatnonzero(groups == group))
            if len(self._groups) > _MOST_GROUPS:
                raise BridgeError(f"the split has more than {_MOST_GROUPS} values. Divide its expression to group them")

    def figures(self, questions: list[str]) -> tuple[Figure, ...]:
        """In the order of the questions. A frequency's values go upward."""

        def place(heading: Heading) -> tuple[int, int]:
            return questions.index(heading.question), heading.subject if isinstance(heading.subject, int) else 0

        headings = sorted(self._whole.totals, key=place)
        sums: list[tuple[int | None, _Sums]] = [(None, self._whole), *sorted(self._groups.items())]
        return tuple(each.figure(heading, group) for group, each in sums for heading in headings)
