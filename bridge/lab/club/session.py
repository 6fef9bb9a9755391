"""The boards of a pairs event with their travellers, and the pairs that played them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from statistics import mean
from typing import Any, NamedTuple

import attrs

from bridge.bidding import suggestion
from bridge.formats import Board
from bridge.formats.travellers import table_rows
from bridge.model import BridgeError, Scoring, Side, quoted
from bridge.model.scoring.traveller import TableResult, Traveller

_AVERAGE_MINUS, _AVERAGE_PLUS = 40, 60
_PAIRS_LISTED = 12


class Pair(NamedTuple):
    section: str
    number: str
    direction: str
    """`NS` or `EW` where a number is used in both, and otherwise nothing."""

    @property
    def label(self) -> str:
        return f"{self.section}{self.number} {self.direction}".strip()


class Sitting(NamedTuple):
    """One pair at one board."""

    board: Board
    traveller: Traveller
    place: int
    side: Side

    @property
    def result(self) -> TableResult:
        return self.traveller.results[self.place]


@attrs.frozen(slots=False)
class Session:
    travellers: Sequence[tuple[Board, Traveller]]
    scoring: Scoring

    @cached_property
    def expected(self) -> int:
        """The most tables at any board, to which the others are factored up."""
        return max((traveller.tables for _, traveller in self.travellers), default=0)

    @cached_property
    def sittings(self) -> dict[Pair, list[Sitting]]:
        found: dict[Pair, list[Sitting]] = {}
        is_two_fields = self._numbers_go_both_ways()
        for each in self._all_sittings():
            if number := each.result.pairs[each.side]:
                direction = each.side.name if is_two_fields else ""
                found.setdefault(Pair(each.result.section, number, direction), []).append(each)
        return found

    def _all_sittings(self) -> Iterator[Sitting]:
        for board, traveller in self.travellers:
            yield from (Sitting(board, traveller, at, side) for at in range(len(traveller.results)) for side in Side)

    def _numbers_go_both_ways(self) -> bool:
        """As in a Mitchell, where North-South 3 and East-West 3 both play one board."""
        for _, traveller in self.travellers:
            ns, ew = ({(each.section, each.pairs[side]) for each in traveller.results} for side in Side)
            if any(number for _, number in ns & ew):
                return True
        return False

    @cached_property
    def names(self) -> dict[Pair, str]:
        """From the travellers, or else from the table of totals."""
        totals = [row for board, _ in self.travellers for row in table_rows(board, "TotalScoreTable")]
        found = {}
        for pair, sittings in self.sittings.items():
            own = (each.result.names[each.side] for each in sittings)
            listed = (row.get("names", "") for row in totals if _is_of(row, pair))
            found[pair] = next(filter(None, own), "") or next(listed, "")
        return found

    def title(self, pair: Pair) -> str:
        return f"{self.names[pair]} (pair {pair.label})" if self.names[pair] else f"Pair {pair.label}"

    def pair_called(self, typed: str) -> Pair:
        """By its number, or by a name or part of one."""
        plain = _plain(typed)
        by_number = [pair for pair in self.sittings if plain in _spellings(pair)]
        by_word = [pair for pair, name in self.names.items() if _words(typed) <= _words(name)]
        by_part = [pair for pair, name in self.names.items() if plain in _plain(name)]
        found = plain and (by_number or by_word or by_part)
        if found and len(found) == 1:
            return found[0]
        if found:
            raise BridgeError(f"{quoted(typed)} could be {self._listed(found)}. Give the pair's number as shown")
        hint = suggestion(typed, [word for name in self.names.values() for word in re.findall(r"\w+", name)])
        known = f" The pairs are {self._listed(list(self.sittings))}." if self.sittings else " They name no pairs."
        raise BridgeError(f"no pair called {quoted(typed)} is on these travellers.{hint or known}")

    def _listed(self, pairs: list[Pair]) -> str:
        more = f" and {len(pairs) - _PAIRS_LISTED} more" if len(pairs) > _PAIRS_LISTED else ""
        return ", ".join(map(self.title, pairs[:_PAIRS_LISTED])) + more

    def earned(self, sitting: Sitting) -> float | None:
        return sitting.traveller.earned(sitting.place, sitting.side, self.scoring, self.expected)

    def worth(self, sitting: Sitting, score: int) -> float | None:
        """What the pair would have earned, had North-South made this score at its table."""
        return sitting.traveller.worth(score, sitting.side, sitting.place, self.scoring, self.expected)

    def average(self, sittings: Sequence[Sitting]) -> float | None:
        """Average-plus rises to the pair's figure on its played boards, and average-minus falls to it."""
        earned = [(each, worth) for each in sittings if (worth := self.earned(each)) is not None]
        played = [worth for each, worth in earned if each.result.score is not None]
        awarded = [worth for each, worth in earned if each.result.score is None]
        if played:
            awarded = [_at_own_level(worth, mean(played)) for worth in awarded]
        return mean([*played, *awarded]) if earned else None

    def field_json(self, traveller: Traveller) -> list[dict[str, Any]]:
        """A row for each table."""
        rows = []
        for place, result in enumerate(traveller.results):
            percent = traveller.earned(place, Side.NS, Scoring.MATCHPOINTS, self.expected)
            figures = {"percent": None if percent is None else round(percent, 2)}
            if self.scoring is Scoring.IMPS:
                cross_imps = traveller.earned(place, Side.NS, Scoring.IMPS)
                figures["cross_imps"] = None if cross_imps is None else round(cross_imps, 2)
            rows += [_result_json(result) | figures] * result.tables
        return rows


def _at_own_level(award: float, own: float) -> float:
    if award == _AVERAGE_PLUS:
        return max(award, own)
    return min(award, own) if award == _AVERAGE_MINUS else award


def _result_json(result: TableResult) -> dict[str, Any]:
    contract = result.contract
    return {
        "section": result.section or None,
        "ns": result.pairs[Side.NS] or None,
        "ew": result.pairs[Side.EW] or None,
        "contract": str(contract) if contract else "Pass" if result.score == 0 else None,
        "declarer": contract.declarer.name if contract else None,
        "tricks": result.tricks,
        "score": result.score,
    }


def _is_of(row: dict[str, str], pair: Pair) -> bool:
    direction = _plain(row.get("direction", pair.direction))
    is_same_field = not pair.direction or direction == pair.direction.lower()
    return row.get("pairid") == pair.number and row.get("section", pair.section) == pair.section and is_same_field


def _plain(text: str) -> str:
    return re.sub(r"\W", "", text).casefold()


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.casefold()))


def _spellings(pair: Pair) -> set[str]:
    numbers = (pair.number, pair.section + pair.number)
    return {_plain(text) for each in numbers for text in (each, each + pair.direction, pair.direction + each)}
