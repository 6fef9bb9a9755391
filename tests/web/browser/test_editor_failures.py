"""What the editor says when a name, a file or the disk will not do, and what it leaves running."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.web.browser.editing import append, from_menu, save, saved_system
from tests.web.browsing import button, forgive
from tests.web.editor.zips import zipped
from tests.web.fixtures import SOUTH, TOP, WITH_CONVENTION
from tests.web.storage.faults import FillingDatabase, disk_full


@pytest.fixture(autouse=True)
def database(monkeypatch):
    return FillingDatabase(monkeypatch)


def refused(page, cause):
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text(cause)
    button(page, "Cancel").click()


def test_a_bad_name_or_zip_is_refused_with_its_cause(server, visit):
    page = visit(saved_system(server))
    from_menu(page, "Add a file…", "aux")
    refused(page, "Windows cannot store")
    from_menu(page, "Rename…", "Keen")
    refused(page, "already 'keen'")
    button(page, "More").click()
    file = {"name": "club.zip", "mimeType": "application/zip", "buffer": zipped(WITH_CONVENTION)[:-30]}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator("#toast")).to_contain_text("zip file cannot be read")
    forgive(page, "status of 400")


def test_a_full_disk_loses_no_edit_and_stops_no_question(server, visit, database, monkeypatch):
    page = visit(saved_system(server))
    append(page, "# kept\n")
    database.is_full = True
    from_menu(page, "Rename…", "ours")
    refused(page, "is full")
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copyfile", disk_full)
        button(page, "Save…").click()
        button(page, "Save").click()
        refused(page, "is full")
    save(page)
    assert server.seat.get("systems/mine/files")[TOP].endswith("# kept\n")
    page.goto(f"{server.address}#/ask?hand={SOUTH}&ns=keen&ew=quiet")
    expect(page.get_by_text("Bids game on anything.").first).to_be_visible()
    forgive(page, "status of 500")


def test_a_match_goes_on_at_the_table_and_through_a_reload(server, visit):
    page = visit("#/system?system=quiet")
    page.get_by_role("radio", name="Test").check()
    page.get_by_label("Boards").evaluate("list => list.selectedOptions[0].value = 100000")  # too many to finish
    with page.expect_response("**/jobs/match") as started:
        button(page, "Play a match").click()
    job = f"editor/jobs/{started.value.json()['id']}"
    page.get_by_role("link", name="Learn", exact=True).click()
    for _ in range(3):  # The page still asks, and so the server keeps the job.
        page.wait_for_event("request", lambda request: request.url.endswith(job))
    assert server.seat.get(job)["state"] == "running"
    page.goto(f"{server.address}#/system?system=quiet")
    page.reload()
    page.get_by_role("radio", name="Test").check()
    match = page.get_by_role("region", name="A match")
    expect(match).to_contain_text("against quiet over")
    button(match, "Cancel").click()
    expect(match).to_contain_text("Cancelled")
