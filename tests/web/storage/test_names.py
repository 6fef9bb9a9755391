"""Names that some computers cannot store."""

import pytest

from tests.web.fixtures import KEEN, QUIET, TOP


def refusal(seat, path, **body):
    response = seat.client.post(f"/api/{path}", json=body)
    assert response.status_code == 400, response.text
    return response.json()["error"]


def test_a_system_gets_no_name_that_windows_or_macos_cannot_store(seat):
    seat.post("editor/save", files={TOP: QUIET}, name="mine")
    causes = dict.fromkeys(["CON", "aux", "Com1", "nul.2", "lpt3 .x"], "Windows cannot store")
    for name, cause in (causes | {"Keen": "cannot tell", "KEEN.yaml": "cannot tell"}).items():
        assert cause in refusal(seat, "editor/save", files={TOP: KEEN}, name=name, replace=True)
        assert cause in refusal(seat, "systems/mine/rename", to=name)
    assert "already 'mine'" in refusal(seat, "editor/save", files={TOP: KEEN}, name="Mine", replace=True)
    assert "by hand" in refusal(seat, "editor/save", files={TOP: KEEN}, name="keen.yaml", replace=True)
    assert seat.post("systems/mine/rename", to="Mine") == {"name": "Mine"}
    assert seat.post("systems/Mine/rename", to="Conrad") == {"name": "Conrad"}
    assert seat.get("systems/Conrad/files") == {TOP: QUIET}


def test_nor_does_a_file(seat):
    files = {TOP: QUIET, "chapters/a.yaml": ""}
    for file, cause in {
        "con.yaml": "Windows cannot store",
        "prn/b.yaml": "Windows cannot store",
        "old./b.yaml": "Windows cannot store",
        "System.yaml": "cannot tell",
        "Chapters/b.yaml": "cannot tell",
        "chapters/a.yaml/b.yaml": "both a file and a folder",
        "\U00020000" * 70 + ".yaml": "too long",
    }.items():
        assert cause in refusal(seat, "editor/new-file", files=files, file=file)
        assert cause in refusal(seat, "editor/save", files=files | {file: ""}, name="mine")
    assert seat.post("editor/new-file", files=files, file="A.yaml") == {"file": "A.yaml"}


def test_what_is_already_stored_under_such_a_name_still_opens_and_saves(seat, folder):
    home = folder / "systems" / "aux"
    files = {TOP: QUIET, "con.yaml": "# one\n", "CON.yaml": "# two\n", "de\u0301fense.yaml": "# three\n"}
    home.mkdir()
    for file, text in files.items():
        (home / file).write_text(text)
    if len(list(home.iterdir())) < len(files):
        pytest.skip("this file system cannot hold these names")
    assert seat.post("editor/save", files={TOP: KEEN}, name="aux", replace=True)["saved"]
    assert seat.get("systems/aux/files") == files | {TOP: KEEN}
