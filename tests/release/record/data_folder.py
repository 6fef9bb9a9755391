"""A data folder as a player leaves it, packed with what the release answered about it."""

import json
import shutil
import sqlite3
import tarfile
import tempfile
from contextlib import closing
from pathlib import Path

import bridge
from bridge import Bidder, Game
from bridge.web.app import create_app
from tests.release.releases import INPUTS
from tests.release.routes import BOARD
from tests.web.fixtures import Seat
from tests.web.in_process import client_of

SEED = 7
AUCTIONS = 120
"""For each saved system."""


def _save_systems(seat, release, data):
    """One copy is edited on the card. The other brings five conventions of the user's own."""
    (data / "systems" / "club.yaml").write_text("name: Club\nextends: acol\nvalues:\n  one_notrump: 11..14\n")
    files = seat.get("systems/precision/files")
    for name, value in (("one_notrump", "14..15"), ("ogust", True), ("smolen", False)):
        files["system.yaml"] = seat.post("editor/card", files=files, name=name, value=value)["text"]
        files |= seat.post("editor/check", files=files)["added"]
    assert seat.post("editor/save", files=files, name="my precision")["saved"]
    own = release / "systems"
    files = {f"conventions/{path.name}": path.read_text("utf-8") for path in (own / "conventions").iterdir()}
    files["system.yaml"] = (own / "own-conventions.yaml").read_text("utf-8")
    assert seat.post("editor/save", files=files, name="Zoë's two-over-one")["saved"]
    return ["my precision", "Zoë's two-over-one"]


def _call_once(seat):
    seat.wait()
    return seat.move("call", call=seat.move("hint")["call"])


def _begin(seat, move, **body):
    """Take the next deal by this move, and leave it in the middle of its auction."""
    seat.move(move, **body)
    if seat.wait()["phase"] == "bidding" and (state := _call_once(seat))["phase"] == "bidding":
        return state["id"]
    seat.finish()
    return _begin(seat, move, **body)


def _play(seat, saved):
    """Returns the unfinished deals."""
    seat.choose(level="easy", partner_level="easy", judgement="off", our_system="sayc", their_system="club")
    seat.get(f"deals/{seat.finish()['id']}/review")
    unfinished = [_begin(seat, "next")]

    played = (INPUTS / "boards.pbn").read_text("utf-8").replace("Sue", "Zoë")
    seat.move("again", deal=seat.upload(f"{played}\n\n{BOARD}").json()["loaded"][1])
    seat.finish()

    number = seat.move("new-set", topic={"system": "sayc", "name": "stayman"})["practice_set"]["id"]
    _call_once(seat)
    seat.move("set", practice_set=number)
    seat.wait()
    seat.move("call", call="P")

    seat.choose(our_system=saved[0], their_system="two-over-one")
    match = seat.move("new-match", boards=8)["match"]["id"]
    seat.finish()
    unfinished.append(_begin(seat, "match", match=match))
    seat.post(f"matches/{match}/other-table")

    seat.choose(our_system=saved[1], their_system="acol", scoring="rubber", theme="dark")
    state = seat.move("next", new_session=True)
    while not any(state["partscore"]):
        seat.finish()
        state = seat.move("next")
    seat.finish()
    return [*unfinished, _begin(seat, "next")]


def _answers(seat):
    paths = {"table": "table", "played": "deals", "files": "deals?files=true", "boards": "deals/boards"}
    paths |= {"matches": "matches", "practice": "practice/1"}
    found = {name: seat.get(path) for name, path in paths.items()}
    finished = [deal["id"] for deal in found["played"]["deals"] if deal["finished"]]
    return found | {"pbn": {deal: seat.client.get(f"/api/deals/{deal}/pbn").text for deal in finished}}


def _auction(seat, deal):
    state = seat.move("resume", deal=deal)
    while state["phase"] == "bidding":
        state = seat.move("call", call=seat.move("hint")["call"]) if state["yours"] else seat.move("step")
    return [[made["call"], made["rule"]] for made in state["calls"]]


def _auctions_of(path):
    bidder = Bidder(path)
    games = [bidder.bid(Game.dealt(number, SEED)) for number in range(1, AUCTIONS + 1)]
    return [[str(game.deal), game.auction.dealer.name, str(game.auction.vul), str(game.auction)] for game in games]


def _anonymous(member):
    return member.replace(uid=0, gid=0, uname="", gname="", mtime=0, deep=False)


def make(release):
    with tempfile.TemporaryDirectory() as scratch:
        data, copy = Path(scratch, "data"), Path(scratch, "copy")
        with client_of(create_app(data, SEED)) as client:
            saved = _save_systems(Seat(client), release, data)
            unfinished = _play(Seat(client), saved)
        with closing(sqlite3.connect(data / "table.sqlite3", isolation_level=None)) as db:
            for ours, theirs in ((scratch, "/home/player"), (str(Path(bridge.__file__).parents[1]), "/opt/bridge")):
                db.execute("UPDATE systems SET sources = replace(sources, ?, ?)", [ours, theirs])
            db.execute("VACUUM")
        with client_of(create_app(shutil.copytree(data, copy), SEED)) as client:
            expected = _answers(Seat(client))
            expected["auctions"] = {deal: _auction(Seat(client), deal) for deal in unfinished}
        expected |= {name: _auctions_of(data / "systems" / name / "system.yaml") for name in saved}
        Path(scratch, "expected.json").write_text(json.dumps(expected), encoding="utf-8")
        with tarfile.open(release / "data_folder.tar.xz", "w:xz") as archive:
            for name in ("data", "expected.json"):
                archive.add(Path(scratch, name), name, filter=_anonymous)
