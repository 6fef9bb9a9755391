"""Checking and saving systems."""

import pytest

from bridge.bidding import frozen, load_system
from tests.web.fixtures import KEEN, PASSING, QUIET, SOUTH, SPADES, TOP, pbn


def check(seat, files, **trial):
    return seat.post("editor/check", files=files, trial={"hand": SOUTH, **trial})


def test_the_call_follows_the_edit(seat):
    assert check(seat, {TOP: SPADES})["choice"]["call"] == "4S"
    answer = check(seat, {TOP: SPADES.replace("strong: 20", "strong: 27")})
    assert (answer["choice"]["call"], answer["rules"][answer["choice"]["rule"]]) == ("2NT", [TOP, 12])


def test_a_fault_comes_with_its_file_and_line(seat):
    files = {TOP: "include: [chapters/mine]\n", "chapters/mine.yaml": SPADES.replace("spades >= 5", "spdes >= 5")}
    fault = check(seat, files)["fault"]
    assert (fault["file"], fault["line"]) == ("chapters/mine.yaml", 10)
    assert "spades" in fault["cause"]


def test_a_mistyped_hand_or_auction_is_named(seat):
    problems = check(seat, {TOP: SPADES}, hand="AKQ.2.3.4", auction="1S 1C")["problems"]
    assert "6 cards" in problems["hand"]
    assert "call 2" in problems["auction"]


def test_an_example_fits_its_rule(seat):
    trial = seat.post("editor/example", files={TOP: SPADES}, rule="strong-notrump")
    assert check(seat, {TOP: SPADES}, **trial)["choice"]["rule"] == "strong-notrump"


@pytest.mark.parametrize("name", ["two-over-one", "precision"])  # between them they draw in every chapter
def test_an_edit_to_any_file_of_a_built_in_system_is_saved_and_used(seat, name):
    files = {file: f"{text}# edited\n" for file, text in seat.get(f"systems/{name}/files").items()}
    del files[frozen.MANIFEST]
    saved = load_system(seat.post("editor/save", files=files, name="My own")["path"])
    assert all(text.endswith("# edited\n") for text in saved.sources.values())
    assert [rule.id for rule in saved.rules] == [rule.id for rule in load_system(name).rules]
    assert seat.get("systems/My own/files") == files


def test_a_built_in_file_that_a_draft_draws_in_is_offered_for_editing(seat):
    answer = check(seat, {TOP: "extends: standard\n"})
    assert {TOP, *answer["added"]} == set(answer["used"])
    assert "standard.yaml" in answer["added"]


def test_a_saved_system_is_played_from_the_next_deal(seat, restart):
    seat.post("editor/save", files={TOP: SPADES}, name="mine")
    seat.choose(our_system="mine")
    seat.sit_at(pbn())
    assert seat.post("editor/save", files={TOP: KEEN}, name="mine") == {"saved": False, "taken": True}
    assert seat.post("editor/save", files={TOP: KEEN}, name="mine", replace=True)["saved"]
    assert restart().move("hint")["call"] == "4S"
    seat.sit_at(pbn())
    assert seat.move("hint")["call"] == "3NT"


def test_a_broken_edit_never_replaces_a_working_system(seat, folder):
    seat.post("editor/save", files={TOP: SPADES}, name="mine")
    answer = seat.post("editor/save", files={TOP: SPADES + "  oops"}, name="mine", replace=True)
    assert (answer["saved"], answer["fault"]["file"]) == (False, TOP)
    assert seat.get("systems/mine/files") == {TOP: SPADES}

    (folder / "systems" / "mine" / TOP).write_text("situations: [")
    seat.choose(our_system="mine")
    assert "last version of 'mine' that worked" in seat.sit_at(pbn())["warning"]
    assert seat.move("hint")["call"] == "4S"
    assert seat.get("systems/mine/files") == {TOP: "situations: ["}


def test_a_system_that_cannot_always_call_is_not_saved(seat):
    answer = seat.post("editor/save", files={TOP: SPADES.replace(PASSING, "")}, name="mine")
    assert not answer["saved"]
    assert "has no rule" in answer["fault"]["cause"]


def test_a_save_that_was_cut_off_leaves_the_old_system(seat, folder, restart):
    seat.post("editor/save", files={TOP: SPADES}, name="mine")
    (folder / "systems" / "mine").rename(folder / "systems" / ".mine.previous")
    (folder / "systems" / ".draft" / "half-written").mkdir()
    assert restart().get("systems/mine/files") == {TOP: SPADES}


@pytest.mark.parametrize("key", ["extends: {}", "include: ['{}']", "conventions: {{'{}': on}}"])
def test_a_draft_includes_nothing_outside_the_systems_folders(seat, folder, key):
    (folder / "outside.yaml").write_text(QUIET)
    (folder / "systems" / "link.yaml").symlink_to(folder / "outside.yaml")
    for name in (folder / "outside", "../../outside", "../../../outside", "../link"):
        assert "there is no file" in check(seat, {TOP: key.format(name)})["fault"]["cause"]
    assert check(seat, {TOP: key.format(folder / "systems" / "quiet")})["fault"] is None


@pytest.mark.parametrize(
    ("name", "file"),
    [(name, TOP) for name in ("../up", "a/b", ".hidden", "", "Standard", "quiet", "x" * 41)]
    + [("mine", file) for file in ("../up.yaml", "/root.yaml", "a/../../up.yaml", "notes.txt", "a\\b.yaml")],
)
def test_a_bad_name_writes_nothing(seat, folder, name, file):
    before = set(folder.parent.rglob("*"))
    response = seat.client.post("/api/editor/save", json={"name": name, "files": {TOP: QUIET, file: QUIET}})
    assert response.status_code == 400
    assert set(folder.parent.rglob("*")) == before


def test_the_notes_are_written_from_the_system(seat):
    rule = seat.get("systems/spades/notes?examples=true")["sections"][0]["rules"][0]
    assert (rule["id"], rule["call"], rule["why"]) == ("strong-spades", "4♠", "A strong hand with long spades.")
    assert "20+ HCP" in rule["shows"]
