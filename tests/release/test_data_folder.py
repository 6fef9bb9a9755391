"""A data folder made by each release, at other paths than here, with that release's answers in `expected.json`.

Each holds duplicate boards, practice, a loaded file, a rubber in progress, a system written by hand (`club`) and those
in `SAVED`. Three deals are unfinished. The second has a match and a practice record too: see `record/data_folder.py`.
"""

import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tarfile
from contextlib import closing

import attrs
import pytest

from bridge.bidding import Bidder
from bridge.formats import parse_boards
from bridge.model import Auction, Deal, Game, Seat, Vul
from bridge.web.app import create_app
from bridge.web.storage.schema import STEPS
from tests.release.releases import HERE, RELEASES
from tests.web import fixtures
from tests.web.in_process import client_of

SAVED = {"first": ["my sayc"], "second": ["Zoë's two-over-one", "my precision"]}
"""By the editor."""
PAGES = {
    "table": "table",
    "played": "deals",
    "files": "deals?files=true",
    "boards": "deals/boards",
    "matches": "matches",
    "practice": "practice/1",
}


@pytest.fixture(params=RELEASES)
def release(request):
    return request.param


@pytest.fixture
def folder(release, tmp_path):
    with tarfile.open(HERE / release / "data_folder.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    return tmp_path / "data"


@pytest.fixture
def expected(folder):
    return json.loads((folder.parent / "expected.json").read_text(encoding="utf-8"))


@pytest.fixture
def seat(folder):
    with client_of(create_app(folder, seed=7)) as client:
        yield fixtures.Seat(client)


def part_like(now, then):
    """Of an answer, the fields that the release had."""
    if isinstance(then, dict):
        return {key: part_like(now[key], then[key]) for key in then}
    if isinstance(then, list) and len(now) == len(then):
        return list(map(part_like, now, then))
    return now


def boards_in(pbn):
    """What the file says, whatever its order of tags and spelling of marks. Releases wrote no part-score."""
    boards = parse_boards(re.sub(r"\[PartScore .*\n", "", pbn))
    return [attrs.evolve(board, tags=set(board.tags)) for board in boards]


def finish_the_auction(seat):
    while (state := seat.state)["phase"] == "bidding":
        seat.move("call", call=seat.move("hint")["call"]) if state["yours"] else seat.move("step")
    return state


def test_it_opens_whole(release, seat, expected):
    for name in PAGES.keys() & expected.keys():
        assert part_like(seat.get(PAGES[name]), expected[name]) == expected[name]
    for deal, text in expected["pbn"].items():
        assert boards_in(seat.client.get(f"/api/deals/{deal}/pbn").text) == boards_in(text)
    by_kind = {(deal["kind"], deal["rubber"]): deal for deal in expected["played"]["deals"] if deal["finished"]}
    for deal in (each["id"] for each in by_kind.values()):
        assert not seat.get(f"deals/{deal}/review").get("warning")
    assert {each["name"] for each in seat.get("systems") if not each["built_in"]} == {"club", *SAVED[release]}


KILLED = """
import os, pathlib, sqlite3, sys
from bridge.web.storage.store import Store

def connect(*given, real=sqlite3.connect, **named):
    db = real(*given, **named)
    db.execute("PRAGMA cache_size = 1")  # so that half-done work reaches the disk
    db.set_trace_callback(lambda statement: statement == sys.argv[2] and os._exit(9))
    return db

sqlite3.connect = connect
Store(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize("release", ["first"])
def test_a_migration_that_is_killed_changes_nothing_and_is_made_next_time(folder, expected):
    def contents():
        with closing(sqlite3.connect(folder / "table.sqlite3")) as db:
            return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())

    before = contents()
    for statement in (STEPS[1][-1], "COMMIT"):
        assert subprocess.run([sys.executable, "-c", KILLED, folder, statement]).returncode == 9
        assert contents() == before
    with client_of(create_app(folder)) as client:
        assert part_like(client.get("/api/table").json(), expected["table"]) == expected["table"]


def test_a_later_convention_switches_on_in_a_saved_copy_or_says_why_not(release, seat):
    files = seat.get(f"systems/{SAVED[release][-1]}/files")
    off = [each["name"] for each in seat.post("editor/check", files=files)["card"]["conventions"] if not each["on"]]
    assert off
    for name in off[:: len(off) // 3]:
        answer = seat.post("editor/card", files=files, name=name, value=True)
        assert f"{name}: on" in answer.get("text", "") or f"'{name}' cannot be switched on" in answer["refusal"]


def test_its_unfinished_deals_go_on_with_the_systems_that_they_began_with(release, seat, expected, folder):
    for name in SAVED[release]:
        shutil.rmtree(folder / "systems" / name)
    assert len(expected["auctions"]) == 3
    for deal, auction in expected["auctions"].items():
        assert seat.move("resume", deal=int(deal))["warning"] == ""
        assert [[made["call"], made["rule"]] for made in finish_the_auction(seat)["calls"]] == auction
    assert seat.finish()["result"]


@pytest.mark.parametrize(("release", "name"), [(release, name) for release in SAVED for name in SAVED[release]])
def test_a_system_saved_by_the_editor_bids_as_it_did(folder, expected, name):
    bidder = Bidder(folder / "systems" / name / "system.yaml")
    assert bidder.systems[0].warnings == []
    assert len(expected[name]) >= 120
    for deal, dealer, vul, auction in expected[name]:
        assert str(bidder.bid(Game(Deal.parse(deal), Auction(Seat[dealer], Vul(vul)))).auction) == auction, deal


@pytest.mark.parametrize("release", ["first"])
def test_the_user_is_told_when_a_stored_system_no_longer_loads(folder, expected):
    with closing(sqlite3.connect(folder / "table.sqlite3")) as db, db:
        db.execute("UPDATE systems SET sources = replace(sources, 'name: SAYC', 'nme: SAYC')")
    rubber = next(deal for deal in expected["played"]["deals"] if deal["rubber"] and deal["finished"])
    with client_of(create_app(folder)) as client:
        seat = fixtures.Seat(client)
        for answer in (seat.get(f"deals/{rubber['id']}/review"), finish_the_auction(seat)):
            assert "'my sayc' that this deal began with no longer loads, so Standard stands in" in answer["warning"]
