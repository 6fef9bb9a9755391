"""A saved system's frozen copies of the built-in files."""

from pathlib import Path

import pytest

from bridge.bidding import Bidder, frozen, load_system
from tests.web.editor.zips import zipped
from tests.web.fixtures import TOP

DRURY = (Path(__file__).parents[2] / "release/first/systems/conventions/drury.yaml").read_text(encoding="utf-8")
WITH_DRURY = {TOP: "extends: two-over-one\nconventions: {drury: on}\n", "conventions/drury.yaml": DRURY}


@pytest.mark.parametrize("way", ["save", "upload"])
def test_a_users_rule_still_wins_its_id_from_a_frozen_one(seat, folder, way):
    if way == "save":
        assert seat.post("editor/save", files=WITH_DRURY, name="mine")["saved"]
    else:
        headers = {"content-type": "application/octet-stream"}
        seat.client.post("/api/systems/upload?name=mine.zip", content=zipped(WITH_DRURY), headers=headers)
    checked = seat.post("editor/check", files=seat.get("systems/mine/files"))
    assert checked["fault"] is None
    assert checked["rules"]["drury"][0] == "conventions/drury.yaml"
    assert "conventions/reverse-drury.yaml" in checked["frozen"] and not checked["outdated"]
    saved = load_system(folder / "systems" / "mine" / TOP)
    assert Bidder(saved).choose("K92.A43.K8752.64", "P P 1S P").rule == "drury"


def test_an_older_copy_bids_as_it_did_until_it_is_brought_up_to_date(seat, outdated):
    files, fourteen = seat.get("systems/older/files"), {"hand": "KQ2.AQ3.K875.864"}
    before = seat.post("editor/check", files=files, trial=fourteen)
    assert (before["outdated"], before["choice"]["call"]) == (True, "1NT")
    changed = seat.post("editor/upgrade", files=files)["files"]
    assert TOP not in changed and changed["standard.yaml"] == frozen.built_in_text("standard.yaml")
    after = seat.post("editor/check", files=files | changed, trial=fourteen)
    assert (after["outdated"], after["choice"]["call"]) == (False, "1D")


def test_an_edited_copy_is_the_users_and_is_not_replaced(seat, outdated):
    files = seat.get("systems/older/files")
    files["standard.yaml"] += "# mine\n"
    assert "standard.yaml" not in seat.post("editor/upgrade", files=files)["files"]
