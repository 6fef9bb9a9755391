"""The convention card, the long tasks, and the care of saved systems."""

import time

import pytest

from bridge.bidding import built_in_systems
from bridge.web.editor.yaml_text import entries, with_entry
from tests.web.fixtures import QUIET, SPADES, TOP, WITH_CONVENTION, pbn

MINE = "conventions/mine.yaml"


def finished(seat, kind, **body):
    job = seat.post(f"editor/jobs/{kind}", **body)
    while job["state"] == "running":
        time.sleep(0.1)
        job = seat.get(f"editor/jobs/{job['id']}")
    assert job["state"] == "finished", job
    return job["result"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("# ♠ é 🂡\nvalues:\n  a: 1   # why\n  b: 2\n", "# ♠ é 🂡\nvalues:\n  a: 9   # why\n  b: 2\n"),
        ("values:  # ours\n    b: 2\n", "values:  # ours\n    a: 9\n    b: 2\n"),
        ("values:\nname: x", "values:\n  a: 9\nname: x"),
        ("values: {b: 2}\n", "values: {a: 9, b: 2}\n"),
        ("values:\n  a: >\n    1\n  b: 2\n", "values:\n  a: 9\n  b: 2\n"),
        ("name: x  # mine", "name: x  # mine\n\nvalues:\n  a: 9\n"),
    ],
)
def test_setting_an_entry_leaves_the_rest_of_the_text(before, after):
    assert with_entry(before, "values", "a", "9") == after
    assert entries(after, "values")["a"].value == "9"


def test_the_card_lists_every_convention_and_edits_the_text(seat):
    files = seat.get("systems/acol/files")
    card = seat.post("editor/check", files=files)["card"]
    assert all(each["description"] for each in card["conventions"])
    switches = {each["name"]: each["on"] for each in card["conventions"]}
    assert (switches["stayman"], switches["gerber"]) == (True, False)
    assert {each["name"]: each["value"] for each in card["values"]}["one_notrump"] == "12..14"
    lines = set(files[TOP].splitlines())
    for name, value in (("gerber", True), ("small_slam", "32")):
        files[TOP] = seat.post("editor/card", files=files, name=name, value=value)["text"]
    assert set(files[TOP].splitlines()) ^ lines == {"  gerber: on", "  small_slam: 32"}
    for name, value, cause in (("one_notrump", "14..12", "backwards"), ("game", "1\nx: 2", "a number or a range")):
        assert cause in seat.post("editor/card", files=files, name=name, value=value)["refusal"]


def test_a_convention_that_is_switched_off_keeps_the_users_text(seat):
    files = {TOP: "conventions: {stayman: on}\n" + QUIET, "conventions/stayman.yaml": WITH_CONVENTION[MINE]}
    assert seat.post("editor/save", files=files, name="mine")["saved"]
    for switch in ("off", "on"):
        seat.post("editor/save", files={TOP: files[TOP].replace("on}", switch + "}")}, name="mine", replace=True)
        assert seat.get("systems/mine/files")["conventions/stayman.yaml"] == WITH_CONVENTION[MINE]


def test_a_save_takes_in_changes_to_other_files_and_never_undoes_one(seat, folder):
    def save(file, text):
        files, bases = WITH_CONVENTION | {file: text}, {file: WITH_CONVENTION[file]}
        return seat.post("editor/save", files=files, name="mine", replace=True, bases=bases)

    seat.post("editor/save", files=WITH_CONVENTION, name="mine")
    on_disk = WITH_CONVENTION[MINE] + "# on disk\n"
    (folder / "systems" / "mine" / MINE).write_text(on_disk)
    assert save(TOP, WITH_CONVENTION[TOP] + "# first\n")["saved"]
    for file in (TOP, MINE):
        assert save(file, "# second\n" + WITH_CONVENTION[file]) == {
            "saved": False,
            "conflict": [file],
            "free_name": "mine (2)",
        }
    assert seat.get("systems/mine/files") == {TOP: WITH_CONVENTION[TOP] + "# first\n", MINE: on_disk}
    seat.post("editor/save", files={TOP: QUIET}, name="mine", replace=True, bases=seat.get("systems/mine/files"))
    assert seat.get("systems/mine/files") == {TOP: QUIET}


@pytest.mark.parametrize("name", ["Ann's 2.1", "12–14 (weak)", "Jones’", "club.yaml"])
def test_a_system_is_renamed_and_deleted_and_the_table_follows(seat, folder, name):
    seat.post("editor/save", files={TOP: SPADES}, name="mine")
    seat.choose(our_system="mine")
    assert "already" in seat.client.post("/api/systems/mine/rename", json={"to": "quiet"}).json()["error"]
    seat.post("systems/mine/rename", to=name)
    assert seat.sit_at(pbn())["systems"] == [name, "quiet"]
    kept = seat.post(f"systems/{name}/delete")["path"]
    assert (folder / kept / TOP).read_text() == SPADES
    assert {each["name"] for each in seat.get("systems")} == {*built_in_systems(), "keen", "quiet", "spades"}
    assert (seat.state["settings"]["our_system"], seat.move("hint")["call"]) == ("standard", "4S")
    assert "built-in" in seat.client.post("/api/systems/standard/delete", json={}).json()["error"]


def test_an_edit_too_rare_for_random_deals_is_still_shown(seat):
    rare = "      - id: rare\n        call: 7C\n        when: clubs >= 10\n        why: Long clubs.\n"
    edited = SPADES.replace("    rules:\n", "    rules:\n" + rare, 1).replace("A strong hand.", "A big hand.")
    result = finished(seat, "compare", files={TOP: edited}, against="spades")
    found = {each["calls"][0]["rule"]: each["same_call"] for each in result["examples"]}
    assert (result["changed"], found["rare"], found["strong-notrump"]) == (0, False, True)


def test_a_convention_may_remove_a_rule_that_the_system_changes(seat):
    files = {
        TOP: SPADES + "changes: [{replace: strong-notrump, when: hcp >= 21}]\n",
        MINE: "name: No 2NT\nchanges: [{remove: strong-notrump}]\n",
    }
    text = seat.post("editor/card", files=files, name="mine", value=True)["text"]
    checked = seat.post("editor/check", files=files | {TOP: text})
    assert "strong-notrump" not in checked["rules"] and "'mine' removes" in checked["warnings"][0]["cause"]
    assert [each["title"] for each in checked["card"]["conventions"] if each["on"]] == ["No 2NT"]


def test_an_older_copy_says_why_it_cannot_take_a_convention(seat):
    files = {TOP: "include: [chapters/hand-valuation]\n" + QUIET, "chapters/hand-valuation.yaml": "values: {old: 1}\n"}
    refusal = seat.post("editor/card", files=files, name="bergen-raises", value=True)["refusal"]
    assert "its own copy of the chapters" in refusal and "Did you mean" not in refusal


def test_a_clash_is_refused_without_saying_that_either_is_played(seat):
    files = {TOP: "extends: sayc\nconventions:\n  dont: on\n"}
    refusal = seat.post("editor/card", files=files, name="landy", value=True)["refusal"]
    assert refusal.endswith("use the same calls. Switch one of them off")
    rows = {each["name"]: each for each in seat.post("editor/check", files=files)["card"]["conventions"]}
    assert rows["new-minor-forcing"]["title"] in rows["xyz"]["excludes"]
