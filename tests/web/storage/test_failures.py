"""When a write fails, nothing is lost and what is reported is what happened."""

import errno
import re
import shutil
from pathlib import Path

import pytest

from bridge.web.storage.schema import STEPS
from tests.web.fixtures import KEEN, SOUTH, SPADES, TOP, pbn
from tests.web.storage.faults import FillingDatabase, disk_full


@pytest.fixture
def database(monkeypatch):
    return FillingDatabase(monkeypatch)


@pytest.fixture
def seat(database, restart):
    seat = restart()
    seat.post("editor/save", files={TOP: SPADES}, name="mine")
    return seat


def error(seat, path, **body):
    return seat.client.post(f"/api/{path}", json=body).json()["error"]


@pytest.mark.parametrize("failing", [{1}, {2}, {2, 3}], ids=["first", "second", "second and its undoing"])
def test_a_save_whose_rename_fails_leaves_the_old_system(seat, restart, monkeypatch, failing):
    renamed, rename = [], Path.rename

    def rename_or_fail(source, target):
        renamed.append(source)
        if len(renamed) in failing:
            raise PermissionError(errno.EACCES, "Access is denied")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", rename_or_fail)
    assert "in use by another program" in error(seat, "editor/save", files={TOP: KEEN}, name="mine", replace=True)
    if 3 not in failing:
        assert seat.get("systems/mine/files") == {TOP: SPADES}
    assert restart().get("systems/mine/files") == {TOP: SPADES}


@pytest.mark.parametrize(("owner", "step"), [(shutil, "copyfile"), (Path, "write_text"), (Path, "mkdir")])
def test_a_save_on_a_full_disk_says_so(seat, folder, monkeypatch, owner, step):
    before = set(folder.rglob("*"))
    monkeypatch.setattr(owner, step, disk_full)
    assert "is full" in error(seat, "editor/save", files={TOP: KEEN}, name="mine", replace=True)
    assert seat.get("systems/mine/files") == {TOP: SPADES}
    assert set(folder.rglob("*")) == before


@pytest.mark.parametrize("action", ["rename", "delete"])
@pytest.mark.parametrize("full", ["database", "folder"])
def test_a_rename_or_deletion_that_is_reported_as_unsaved_has_not_happened(seat, database, monkeypatch, action, full):
    seat.post("editor/save", files={TOP: KEEN}, name="mine", replace=True)
    seat.choose(our_system="mine")
    database.is_full = full == "database"
    if full == "folder":
        monkeypatch.setattr(Path, "mkdir", disk_full)
    assert "is full" in error(seat, f"systems/mine/{action}", to="ours")
    assert seat.get("systems/mine/files") == {TOP: KEEN}
    assert "ours" not in [each["name"] for each in seat.get("systems")]
    assert seat.state["settings"]["our_system"] == "mine"


def test_a_save_that_has_happened_is_reported_as_saved(seat, database):
    database.is_full = True
    assert seat.post("editor/save", files={TOP: KEEN}, name="mine", replace=True)["saved"]


def test_reading_goes_on_when_the_disk_is_full(seat, database):
    seat.sit_at(pbn())
    played = seat.concede()["id"]
    database.is_full = True
    assert seat.get(f"ask?hand={SOUTH}&ns=keen&ew=quiet")["choice"]["call"] == "3NT"
    assert seat.get("systems/keen/notes")["name"] == "Keen"
    assert seat.get(f"deals/{played}/review")["id"] == played


def test_a_system_first_read_on_a_full_disk_is_stored_with_its_first_deal(seat, database, restart, folder):
    database.is_full = True
    seat.get("systems/keen/notes")
    database.is_full = False
    seat.choose(our_system="keen")
    seat.sit_at(pbn())
    (folder / "systems" / "keen.yaml").unlink()
    assert restart().move("hint")["call"] == "3NT"


def test_the_migration_needs_no_iif_which_came_with_sqlite_3_32():
    assert not re.search(r"\biif\(", " ".join(statement for step in STEPS for statement in step), re.IGNORECASE)
