"""Downloads and uploads of whole systems."""

import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

from bridge.model import BridgeError
from bridge.web.editor.archives import unpacked
from tests.web.editor.zips import upload, zipped
from tests.web.fixtures import KEEN, QUIET, TOP, WITH_CONVENTION

WHOLE = zipped(WITH_CONVENTION)
JOINED, APART = "d\u00e9fense", "de\u0301fense"


def test_a_download_uploads_again_and_replaces_nothing(seat, folder):
    content = seat.client.post("/api/editor/download", json={"files": WITH_CONVENTION}).content
    hidden = {"club/._x.yaml": "", "club/.github/ci.yml": ""}
    in_a_folder = zipped({f"club/{name}": text for name, text in WITH_CONVENTION.items()} | hidden)
    assert [upload(seat, each, "club.zip")["name"] for each in (content, in_a_folder)] == ["club", "club (2)"]
    assert seat.get("systems/club/files") == seat.get("systems/club (2)/files") == WITH_CONVENTION
    assert upload(seat, "extends: standard\r\n".encode("utf-16"), "Standard.yaml") == {"name": "Standard (2)"}
    home = folder / "systems" / "Standard (2)"
    assert all((home / name).is_file() for name in seat.get("systems/Standard (2)/files"))
    assert (home / "chapters" / "game.yaml").is_file()


def test_uploads_at_one_moment_get_a_name_each(seat):
    with ThreadPoolExecutor(4) as pool:
        names = {each["name"] for each in pool.map(lambda _: upload(seat, WHOLE, "club.zip"), range(4))}
    assert names == {"club", "club (2)", "club (3)", "club (4)"}


@pytest.mark.parametrize(
    ("file", "name"),
    [("CON.zip", "my CON"), ("aux.2.zip", "my aux.2"), ("QUIET.zip", "QUIET (2)"), ("keen.yaml.zip", "keen.yaml (2)")],
)
def test_an_upload_gets_a_name_that_any_computer_can_store(seat, file, name):
    assert upload(seat, WHOLE, file) == {"name": name}


@pytest.mark.parametrize("is_marked_as_utf8", [True, False])
def test_an_accent_that_a_mac_stores_apart_from_its_letter_is_found(seat, is_marked_as_utf8):
    top = f"include: [{JOINED}]\n"
    stand_in = APART if is_marked_as_utf8 else "x" * len(APART.encode())
    content = zipped({TOP: top, f"{stand_in}.yaml": KEEN}).replace(stand_in.encode(), APART.encode())
    assert upload(seat, content, f"{APART}.zip") == {"name": JOINED}
    files = seat.get(f"systems/{JOINED}/files")
    assert files == {TOP: top, f"{JOINED}.yaml": KEEN}
    assert "always-game" in seat.post("editor/check", files=files)["rules"]


BAD = {
    "broken": (b"PK not a zip", "cannot be read"),
    "cut short": (WHOLE[:-30], "cannot be read"),
    "middle lost": (WHOLE[:40] + WHOLE[200:], "cannot be read"),
    "corrupt member": (WHOLE[:60] + bytes(20) + WHOLE[80:], "cannot be read"),
    "two tops": (zipped({"a.yaml": QUIET, "b.yaml": QUIET}), "needs one system.yaml"),
    "outside": (zipped({TOP: QUIET, "../up.yaml": QUIET}), "not the name of a file"),
    "file and folder": (zipped({TOP: QUIET, "a.yaml": "", "a.yaml/b.yaml": ""}), "'a.yaml' cannot be both"),
    "case": (zipped({TOP: QUIET, "a.yaml": "", "A.yaml": ""}), "cannot tell"),
    "device": (zipped({TOP: QUIET, "chapters/aux.yaml": ""}), "Windows cannot store"),
    "twice": (zipped({TOP: QUIET, f"{JOINED}.yaml": "", f"{APART}.yaml": ""}), "twice"),
    "large": (zipped({TOP: " " * 3_000_000}), "too large"),
    "other": (b"%PDF", "a .yaml file"),
    "empty": (zipped({TOP: "\n"}), "is empty"),
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_upload_writes_nothing(seat, folder, kind):
    content, cause = BAD[kind]
    before = set(folder.parent.rglob("*"))
    assert cause in upload(seat, content, "club.zip")["error"]
    assert set(folder.parent.rglob("*")) == before


@pytest.mark.parametrize("compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2])
def test_a_zip_that_is_damaged_at_any_byte_is_refused_or_read_right(compression):
    whole = zipped({TOP: QUIET}, compression)
    for at in range(len(b"PK"), len(whole)):
        with pytest.raises(BridgeError):
            unpacked(whole[:at])
        with suppress(BridgeError):
            assert unpacked(whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]) == {TOP: QUIET}


def test_a_convention_card_is_uploaded_as_a_system(seat):
    answer = upload(seat, b"System type = 1\r\nLandy = 1\r\nGhestem = 1\r\n", "club.bbsa")
    assert answer == {"name": "club", "unfollowed": ["Ghestem: we do not have it"]}
    assert "landy: on" in seat.get("systems/club/files")[TOP]
