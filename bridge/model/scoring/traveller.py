"""One board's results at every table."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import attrs

from bridge.model.calls import Contract
from bridge.model.cards import Card
from bridge.model.scoring.matchpoints import Scoring, cross_imps, percent_against
from bridge.model.seats import Side


class Awards(NamedTuple):
    """North-South's and East-West's. A director's need not add up."""

    ns: float
    ew: float


@attrs.frozen(kw_only=True)
class TableResult:
    section: str = ""
    pairs: tuple[str, str] = ("", "")
    """The numbers of North-South and of East-West, as text."""
    names: tuple[str, str] = ("", "")
    contract: Contract | None = None
    tricks: int | None = None
    lead: Card | None = None
    score: int | None = None
    """North-South's. None if the board was not played here, or the score was adjusted."""
    percents: Awards | None = None
    """Those that the director gave, or that the record states."""
    tables: int = 1
    """How many had this result."""


@attrs.frozen
class Traveller:
    results: tuple[TableResult, ...]

    @property
    def tables(self) -> int:
        """With an adjusted score too, as those tables should have played the board."""
        return sum(each.tables for each in self.results if each.score is not None or each.percents)

    def scores(self, apart_from: int | None = None) -> list[int]:
        """North-South's, one for each table. One table of the result at that place may be left out."""
        return list(self._scores(apart_from))

    def _scores(self, apart_from: int | None) -> Iterator[int]:
        for place, each in enumerate(self.results):
            if each.score is not None:
                yield from [each.score] * (each.tables - (place == apart_from))

    def worth(self, score: int, side: Side, place: int, scoring: Scoring, expected: int = 0) -> float | None:
        """What a side would earn, had North-South made this score at that place: a percentage, or cross-IMPs."""
        sign = 1 if side is Side.NS else -1
        others = [sign * other for other in self.scores(apart_from=place)]
        if scoring is Scoring.IMPS:
            return cross_imps(sign * score, others)
        return percent_against(sign * score, others, max(expected, self.tables))

    def earned(self, place: int, side: Side, scoring: Scoring, expected: int = 0) -> float | None:
        """What the side did earn. A percentage that the record states prevails, as scorers' methods differ."""
        result = self.results[place]
        if result.percents and scoring is Scoring.MATCHPOINTS:
            return result.percents[side]
        return None if result.score is None else self.worth(result.score, side, place, scoring, expected)
