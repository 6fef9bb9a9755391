"""Takes the boards of a file into the store, and out again."""

import io
from itertools import islice
from typing import Any

from bridge.formats import Board, format_boards, read_boards
from bridge.formats.travellers import has_traveller, scoring_of, traveller_of, with_cards_from
from bridge.lab.review import wording
from bridge.model import BridgeError, printable
from bridge.web.storage.records import Outcome, Record, timestamp
from bridge.web.storage.settings import Scoring
from bridge.web.storage.store import Store
from bridge.web.table.loaded_files import earlier_load
from bridge.web.table.moves import Table

MOST_BOARDS = 1000
_WARNINGS_SHOWN = 20


def load_file(table: Table, name: str, content: bytes, deals: bytes = b"") -> dict[str, Any]:
    """Store each board that has four whole hands, unless the file is `already` loaded, under that name.

    Travellers take any cards that they lack from `deals`. Every loss is reported, and comes before the mere warnings.
    """
    boards = with_cards_from(_boards(content), _boards(deals)) if deals else _boards(content)
    if any(map(has_traveller, boards)) and not any(board.deal for board in boards):
        raise BridgeError("it has travellers but no cards. Choose the file of its deals together with it")
    records, dropped, damage, warnings, label, now = [], [], [], [], printable(name), timestamp()
    for board in boards:
        problems = _problems(board)
        if board.deal is None:
            dropped += [text for _, text in problems]
            if board.number is not None or not problems:
                dropped.append(f"Line {board.line}: {wording.title(board)} is left out, as it lacks four whole hands")
            continue
        damage += [text for is_damage, text in problems if is_damage]
        warnings += [text for is_damage, text in problems if not is_damage]
        fields: dict[str, Any] = {"number": board.number, "outcome": Outcome.of(board), "pbn": format_boards([board])}
        fields |= {"problems": [text for _, text in problems], "damaged": board.is_damaged, "scoring": _scoring(board)}
        start = board.start.scored_by(scoring_of(board) or board.start.scoring)
        records.append(Record.starting(board.deal, start, kind="file", label=label, created=now, **fields))
    records, already = _stored(table.store, records)
    if (unsaid := len(warnings) - _WARNINGS_SHOWN) > 0:
        warnings[_WARNINGS_SHOWN:] = [f"... and {unsaid} more"]
    return {
        "loaded": [record.id for record in records],
        "already": already,
        "boards": len({(record.deal, record.number) for record in records}),
        "left_out": len(boards) - len(records),
        "damaged": sum(record.damaged for record in records),
        "problems": [*dropped, *damage, *warnings],
        "warnings": len(warnings),
    }


def _boards(content: bytes) -> list[Board]:
    boards = list(islice(read_boards(io.BytesIO(content)), MOST_BOARDS + 1))
    if len(boards) > MOST_BOARDS:
        raise BridgeError(f"that file has more than {MOST_BOARDS:,} boards. Split it first")
    return boards


def _problems(board: Board) -> list[tuple[bool, str]]:
    """Each with whether it lost anything."""
    problems = [(problem.damage, f"Line {problem.line}: {problem.message}") for problem in board.problems]
    try:
        traveller_of(board)
    except BridgeError as error:
        problems.append((True, f"Line {board.line}: the traveller of {wording.title(board)} is left out: {error}"))
    return problems


def _scoring(board: Board) -> Scoring:
    return "rubber" if (board.tag("Scoring") or "").lower().startswith("rubber") else "duplicate"


def _stored(store: Store, records: list[Record]) -> tuple[list[Record], str | None]:
    """The records as they are stored, and the file's name if that was done before."""
    with store.transaction():
        if earlier := earlier_load(store, records):
            return earlier, earlier[0].label
        for record in reversed(records):  # The list has the newest first, and so shows the file in its own order.
            store.save(record)
    return records, None


def remove_file(table: Table, deal: int) -> dict[str, int]:
    """Forget every board that was loaded with this one. The player's own games on those boards stay."""
    store = table.store
    with store.transaction():
        if store.record(deal).kind != "file":
            raise BridgeError("only boards loaded from a file can be removed")
        deals = [each for tables in store.loaded_boards(deal) for each in tables]
        with table.changing(store.standing().revision, by_robot=True):  # It may lose its next board.
            for each in deals:
                store.delete(each)
    return {"removed": len(deals)}
