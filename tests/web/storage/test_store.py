"""The database: damage, a folder that cannot be written, and long sessions."""

import errno
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bridge.model import BridgeError
from bridge.web.app import create_app
from bridge.web.storage.store import FILE_NAME, Store
from tests.web.fixtures import QUIET, Seat, pbn
from tests.web.in_process import client_of


@pytest.fixture
def connections(monkeypatch):
    """The connections to the database, as they are made."""
    made, connect = [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: made.append(connect(*given, **named)) or made[-1])
    return made


@pytest.mark.parametrize("damage", ["'{'", "'{}'", "x'ff00'", "replace(json, '3NT', '9NT')"])
def test_a_damaged_row_is_named_and_the_rest_are_shown(seat, folder, damage):
    seat.choose(our_system="quiet", their_system="keen")
    first = seat.concede()["id"]
    seat.move("next")
    second = seat.concede()["id"]
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        db.execute(f"UPDATE deals SET json = {damage} WHERE id = ?", [second])
    now = seat.state
    page = seat.get("deals")
    assert (page["unreadable"], [row["id"] for row in page["deals"]]) == ([second], [now["id"], first])
    assert seat.client.get(f"/api/deals/{second}/review").status_code == 400
    assert now["score"]["boards"] == 2


@pytest.mark.parametrize(("pragma", "cause"), [("max_page_count = 1", "is full"), ("query_only = 1", "is read-only")])
def test_a_database_that_cannot_be_written_says_why(connections, restart, pragma, cause):
    seat = restart()
    connections[-1].execute(f"PRAGMA {pragma}")
    assert cause in seat.upload(pbn() * 50).json()["error"]
    assert restart().get("deals?files=true")["total"] == 0


@pytest.mark.parametrize(("number", "cause"), [(errno.ENOSPC, "is full"), (errno.EROFS, "is read-only")])
def test_a_folder_that_cannot_be_written_says_why(seat, folder, monkeypatch, number, cause):
    def refuse(*_, **__):
        raise OSError(number, "no")

    monkeypatch.setattr(Path, "mkdir", refuse)
    response = seat.client.post("/api/editor/save", json={"name": "mine", "files": {"system.yaml": QUIET}})
    assert cause in response.json()["error"]
    with pytest.raises(BridgeError, match=cause):
        create_app(folder)


def test_a_move_takes_the_database_no_more_work_in_a_long_session(connections, folder, seat):
    def steps():
        counted = []
        with client_of(create_app(folder)) as client:
            connections[-1].set_progress_handler(lambda: counted.append(1), 1)
            boards = Seat(client).move("next")["score"]["boards"]
        return boards, len(counted)

    seat.choose(our_system="quiet", their_system="keen")
    with closing(Store(folder)) as store:
        record = store.record(seat.concede()["id"])
        steps()
        _, short = steps()
        with store.transaction():
            for _ in range(500):
                store.save(record.model_copy(update={"id": 0}))
    boards, long = steps()
    assert boards == 501
    assert long < short * 1.1
