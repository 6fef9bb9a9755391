"""Takes the boards of a PBN or LIN file into the store, and out again."""

import io
from itertools import islice
from typing import Any

from bridge.formats import Board, format_boards, read_boards
from bridge.lab.review import wording
from bridge.model import BridgeError, printable
from bridge.web.storage.records import Outcome, Record, timestamp
from bridge.web.storage.settings import Scoring
from bridge.web.storage.store import Store
from bridge.web.table.loaded_files import earlier_load
from bridge.web.table.moves import Table

MOST_BOARDS = 1000
_WARNINGS_SHOWN = 20


def load_file(table: Table, name: str, content: bytes) -> dict[str, Any]:
    """Store each board that has four whole hands, unless the file is `already` loaded, under that name.

    Every loss is reported, and comes before the mere warnings.
    """
    boards = list(islice(read_boards(io.BytesIO(content)), MOST_BOARDS + 1))
    if len(boards) > MOST_BOARDS:
        raise BridgeError(f"that file has more than {MOST_BOARDS:,} boards. Split it first")
    records, dropped, damage, warnings, label, now = [], [], [], [], printable(name), timestamp()
    for board in boards:
        problems = [(problem.damage, f"Line {problem.line}: {problem.message}") for problem in board.problems]
        if board.deal is None:
            dropped += [text for _, text in problems]
            if board.number is not None or not problems:
                dropped.append(f"Line {board.line}: {wording.title(board)} is left out, as it lacks four whole hands")
            continue
        damage += [text for is_damage, text in problems if is_damage]
        warnings += [text for is_damage, text in problems if not is_damage]
        fields: dict[str, Any] = {"number": board.number, "outcome": Outcome.of(board), "pbn": format_boards([board])}
        fields |= {"problems": [text for _, text in problems], "damaged": board.is_damaged, "scoring": _scoring(board)}
        records.append(Record.starting(board.deal, board.start, kind="file", label=label, created=now, **fields))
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
