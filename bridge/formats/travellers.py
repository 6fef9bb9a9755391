"""A board's traveller, from the PBN `ScoreTable` in which every format's is kept."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

import attrs

from bridge.formats.board import Board, Tag
from bridge.model import BridgeError, Card, Contract, Scoring, Vul, north_south_score, quoted
from bridge.model.scoring.traveller import Awards, TableResult, Traveller

MOST_TABLES = 10_000
_COLUMN = re.compile(r"\s*[+-]?(\w+)(?:\\+(\d+))?")
_CELL = re.compile(r'\s*(?:"([^"]*)"|(\S+))')
_NUMBER = re.compile(r"[+-]?\d{1,6}(?:[.,]\d{1,9})?")
_BLANK = ("", "-", "?")
_PASSED_OUT = ("PASS", "P", "AP")
_AVERAGES = {
    "A": 50,
    "AVE": 50,
    "AVG": 50,
    "A=": 50,
    "A+": 60,
    "AVE+": 60,
    "AVG+": 60,
    "A-": 40,
    "AVE-": 40,
    "AVG-": 40,
}

Row = dict[str, str]


class _Column(NamedTuple):
    name: str
    width: int


def traveller_of(board: Board) -> Traveller | None:
    """BridgeError names a row that cannot be read."""
    rows = list(table_rows(board, "ScoreTable"))
    if not rows:
        return None
    results = [_result(row, board.start.vul) for row in rows]
    if sum(each.tables for each in results) > MOST_TABLES:
        raise BridgeError(f"a traveller may hold at most {MOST_TABLES:,} tables")
    top = _top(rows, results)
    stated = [_stated(row, result, top) for row, result in zip(rows, results, strict=True)]
    return Traveller(tuple(attrs.evolve(each, percents=given) for each, given in zip(results, stated, strict=True)))


def has_traveller(board: Board) -> bool:
    table = _table(board, "ScoreTable")
    return bool(table and table.rows)


def with_cards_from(boards: Iterable[Board], deals: Iterable[Board]) -> list[Board]:
    """A board with no cards takes those of the deal with its number."""
    dealt = {board.number: board for board in deals if board.deal}
    return [board if board.deal else _dealt_as(board, dealt.get(board.number)) for board in boards]


def _dealt_as(board: Board, other: Board | None) -> Board:
    return attrs.evolve(board, hands=other.hands, dealer=other.dealer, vul=other.vul) if other else board


def scoring_of(board: Board) -> Scoring | None:
    """What the record says. A traveller is taken for matchpoints, unless it speaks of IMPs."""
    said = (board.tag("Scoring") or "").upper()
    if re.search("IMP|BUTLER|CROSS", said):
        return Scoring.IMPS
    if re.match(r"\s*(MP|MATCH|BAM)", said):
        return Scoring.MATCHPOINTS
    heading = _table(board, "ScoreTable")
    if heading is None:
        return None
    return Scoring.IMPS if "IMP" in heading.value.upper() else Scoring.MATCHPOINTS


def _table(board: Board, name: str) -> Tag | None:
    return next((tag for tag in board.tags if tag.name.lower() == name.lower()), None)


def table_rows(board: Board, name: str) -> Iterator[Row]:
    """By the columns' names in lower case, without the cells that are blank."""
    if table := _table(board, name):
        found = filter(None, map(_COLUMN.match, table.value.split(";")))
        columns = [_Column(each[1].lower(), int(each[2][:4]) if each[2] else 0) for each in found]
        for text in filter(str.strip, table.rows):
            yield {key: cell for key, cell in _cells(text, columns) if cell not in _BLANK}


def _cells(text: str, columns: list[_Column]) -> Iterator[tuple[str, str]]:
    """Names may have spaces and no quotes. They then run to their column's width, or as the last to the row's end."""
    for column in columns:
        cell = _CELL.match(text)
        if cell is None:
            return
        value, end = cell[1] if cell[2] is None else cell[2], cell.end()
        if column.name.startswith("names") and cell[2] not in (None, *_BLANK):
            space = text.find(" ", cell.start(2) + max(column.width, len(value)))
            end = len(text) if column is columns[-1] or space < 0 else space
            value = text[:end]
        yield column.name, value.strip()
        text = text[end:]


def _number(row: Row, key: str) -> float | None:
    text = row.get(key, "").removeprefix("^").removesuffix("%")
    return float(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None


def _result(row: Row, vul: Vul) -> TableResult:
    contract, tricks = _contract(row), _number(row, "result")
    if tricks is not None and not 0 <= tricks <= 13:
        raise BridgeError(f"the traveller gives declarer {quoted(row['result'])} tricks")
    lead = None
    with suppress(BridgeError):
        lead = Card.parse(row.get("lead", ""))
    taken = None if tricks is None or contract is None else int(tricks)
    return TableResult(
        section=row.get("section", ""),
        pairs=(row.get("pairid_ns", ""), row.get("pairid_ew", "")),
        names=(row.get("names_ns", ""), row.get("names_ew", "")),
        contract=contract,
        tricks=taken,
        lead=lead,
        score=_score(row, None if contract is None or taken is None else north_south_score(contract, taken, vul)),
        tables=max(int(_number(row, "multiplicity") or 1), 1),
    )


def _contract(row: Row) -> Contract | None:
    """None for a word in its place, as scorers write for a board that was not played."""
    text = row.get("contract", "").removeprefix("^")
    if not text[:1].isdigit() or "declarer" not in row or "%" in text:
        return None
    try:
        return Contract.parse(text, row["declarer"])
    except BridgeError as error:
        raise BridgeError(f"in the traveller, {error}") from None


def _score(row: Row, by_contract: int | None) -> int | None:
    """North-South's, if the board was played."""
    words = [row.get(key, "").upper() for key in ("contract", "score_ns", "score_ew")]
    if any(word in _PASSED_OUT for word in words):
        return 0
    if any(_award(word) is not None for word in words[1:]):
        return None
    ns, ew = _number(row, "score_ns"), _number(row, "score_ew")
    if ns or ew:
        return int(ns or -(ew or 0))
    return by_contract


def _award(word: str) -> float | None:
    """A director's percentage, written in place of a score."""
    if found := re.fullmatch(r"(\d{1,3})%|%(\d{1,3})", word):
        return float(found[1] or found[2])
    return _AVERAGES.get(word.upper())


def _top(rows: list[Row], results: list[TableResult]) -> float:
    """In the record's own matchpoints, which may be one or two for each pair beaten; 0 if it has none."""
    played = (row for row, result in zip(rows, results, strict=True) if result.score is not None)
    return max((sum(_both(row, "mp") or ()) for row in played), default=0)


def _both(row: Row, column: str) -> Awards | None:
    ns, ew = _number(row, f"{column}_ns"), _number(row, f"{column}_ew")
    return None if ns is None or ew is None else Awards(ns, ew)


def _stated(row: Row, result: TableResult, top: float) -> Awards | None:
    if percents := _both(row, "percentage"):
        return percents
    if top and (matchpoints := _both(row, "mp")) and (result.score is not None or any(matchpoints)):
        return Awards(100 * matchpoints.ns / top, 100 * matchpoints.ew / top)
    ns, ew = (_award(row.get(key, "")) for key in ("score_ns", "score_ew"))
    if ns is None:
        return None if ew is None else Awards(100 - ew, ew)
    return Awards(ns, 100 - ns if ew is None else ew)
