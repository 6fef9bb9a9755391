"""What the player has done with the boards of loaded files."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from bridge.web.errors import Damaged
from bridge.web.storage.records import Record
from bridge.web.storage.store import Store


def place_in_file(record: Record, store: Store) -> dict[str, Any]:
    """The file's next board that the player has not finished, and the game on it to resume, if there is one."""
    later = _boards_after(record, store)
    unplayed = (board for board in _readable(store, later or ()) if store.your_game(board.deal) is None)
    board = next(unplayed, None)
    return {
        "next_board": board.id if board else None,
        "next_unfinished": unfinished_game(store, board) if board else None,
        "ends_file": later == [],
    }


def unfinished_game(store: Store, board: Record) -> int | None:
    """The id of the player's latest game on this board, if that is not finished. A match keeps its own."""
    games = [copy for copy in _readable(store, store.copies(board)) if copy.kind == "again"]
    latest = max(games, key=lambda game: game.id, default=None)
    return latest.id if latest and latest.outcome is None else None


def earlier_load(store: Store, records: list[Record]) -> list[Record]:
    """The records of a loaded file that has just these boards, in its order; or none."""
    copies = _readable(store, store.copies(records[0]) if records else ())
    one_of_each_file = {copy.created: copy.id for copy in copies if copy.kind == "file"}
    for deal in one_of_each_file.values():
        deals = [each for tables in store.loaded_boards(deal) for each in tables]
        loaded = list(_readable(store, sorted(deals, reverse=True)))
        if [each.pbn for each in loaded] == [each.pbn for each in records]:
            return loaded
    return []


def _boards_after(record: Record, store: Store) -> list[int] | None:
    """The first table of each later board in the file; None if the record is of no loaded board."""
    boards = store.loaded_boards(record.in_file) if record.in_file else []
    copies = store.copies(record) if boards else []
    firsts = [tables[0] for tables in boards]
    return next((firsts[place + 1 :] for place, first in enumerate(firsts) if first in copies), None)


def _readable(store: Store, deals: Iterable[int]) -> Iterator[Record]:
    for deal in deals:
        with suppress(Damaged):
            yield store.record(deal)
