"""The editor and its workbench, in a real browser."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.web.browser.editing import (
    MINE,
    append,
    expect_text,
    files,
    from_menu,
    note_under,
    save,
    saved_system,
    status,
    text_of,
    write,
    yaml,
)
from tests.web.browsing import button, forgive
from tests.web.fixtures import MARKUP, QUIET, SPADES, TOP, WITH_CONVENTION, pbn


@pytest.fixture
def mine(server):
    return saved_system(server)


def test_editing_a_rule_changes_the_call_and_the_next_deal(server, visit):
    server.seat.sit_at(pbn())
    page = visit()
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("link", name="Rule strong-spades").click()
    answer = page.get_by_role("region", name="The system's call")
    expect(page.locator(".matched")).to_contain_text("id: strong-spades")
    expect(answer.locator(".call")).to_have_attribute("aria-label", "4 spades")

    write(page, SPADES.replace("hcp >= strong", "hcp >= strng"))
    expect(page.locator(".at-fault")).to_contain_text("hcp >= strng")
    expect(page.locator("#editor-status")).to_contain_text("line 10")
    expect(page.get_by_role("button", name="Save…")).to_be_disabled()

    edited = SPADES.replace("strong: 20", "strong: 27").replace("A strong hand.", f"Says {MARKUP}.")
    write(page, edited)
    expect(answer.locator(".call")).to_have_attribute("aria-label", "2 notrump")
    expect(answer).to_contain_text(MARKUP)
    page.reload()
    expect_text(page, edited)

    page.get_by_role("button", name="Save…").click()
    page.get_by_role("textbox", name="Name").fill("my spades")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Saved as")
    assert server.seat.sit_at(pbn())["systems"] == ["my spades", "quiet"]
    assert server.seat.move("hint")["call"] == "2NT"


def test_a_rule_in_a_chapter_of_a_built_in_system_opens_and_can_be_edited(visit):
    page = visit("#/system?system=standard&rule=stayman")
    answer = page.get_by_role("region", name="The system's call")
    expect(answer.get_by_role("button", name="Rule stayman", exact=True)).to_be_visible()
    expect(files(page)).to_have_value("conventions/stayman.yaml")
    write(page, text_of(page).replace("id: stayman\n", "id: renamed\n"))
    expect(answer.get_by_role("button", name="Rule renamed")).to_be_visible()


def test_a_convention_is_added_edited_and_switched_off_and_on_without_loss(server, visit, mine):
    page = visit(mine)
    page.get_by_role("radio", name="Conventions").check()
    from_menu(page, "Add a file…", "Stayman")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("would hide the built-in file")
    forgive(page, "400")
    page.get_by_role("textbox", name="Name").fill("Drury")
    page.keyboard.press("Enter")
    expect(files(page)).to_have_value("conventions/drury.yaml")
    own = text_of(page).replace("\n#  ", "\n  ")
    write(page, own)
    expect(status(page)).to_contain_text("No faults in 5 rules")
    save(page)
    switch = page.get_by_role("switch", name="Drury", exact=True)
    switch.uncheck()
    expect(status(page)).to_contain_text("No faults in 4 rules")
    save(page)
    page.reload()
    page.get_by_role("radio", name="Conventions").check()
    switch.check()
    page.get_by_role("switch", name="Gerber", exact=True).click()
    expect(page.get_by_text("'gerber' cannot be switched on")).to_be_visible()
    expect(page.get_by_role("switch", name="Gerber", exact=True)).not_to_be_checked()
    page.get_by_role("radio", name="Ranges").check()
    page.get_by_role("textbox", name="Strong").fill("22")
    page.keyboard.press("Enter")
    expect(page.locator(".found")).to_have_text("  strong: 22")
    expect(page.get_by_label("System", exact=True)).to_contain_text("• mine (unsaved)")
    files(page).select_option("conventions/drury.yaml")
    expect_text(page, own)
    files(page).select_option(TOP)
    yaml(page).press("ControlOrMeta+z")
    assert re.search("drury: on.*strong: 20", text_of(page), re.DOTALL)


def test_two_tabs_and_the_disk_lose_nothing(server, visit, mine, folder):
    one, two, elsewhere = visit(mine), visit(mine), visit(mine, apart=True)
    files(two).select_option(MINE)
    append(one, "# one\n")
    # The browser takes a moment to pass an edit on, though less than a person takes to change tabs.
    expect(files(two)).to_contain_text(f"• {TOP}")
    append(two, "# two\n")
    expect(files(one)).to_contain_text(f"• {MINE}")
    one.reload()
    expect_text(one, WITH_CONVENTION[TOP] + "# one\n")
    append(elsewhere, "# elsewhere\n")
    save(one)
    saved = {TOP: WITH_CONVENTION[TOP] + "# one\n", MINE: WITH_CONVENTION[MINE] + "# two\n"}
    assert server.seat.get("systems/mine/files") == saved
    expect(button(two, "Discard")).to_be_disabled()

    button(elsewhere, "Save…").click()
    button(elsewhere, "Save").click()
    button(elsewhere, "Keep both").click()
    expect(elsewhere.get_by_label("System", exact=True)).to_have_value("mine (2)")
    assert server.seat.get("systems/mine (2)/files")[TOP].endswith("# elsewhere\n")

    append(one, "# again\n")
    (folder / "systems" / "mine" / MINE).write_text(saved[MINE] + "# on disk\n")
    save(one)
    assert server.seat.get("systems/mine/files") == {TOP: saved[TOP] + "# again\n", MINE: saved[MINE] + "# on disk\n"}


def test_saving_keeps_the_deal_and_offers_its_cards_again(server, visit, mine):
    server.seat.choose(our_system="mine", their_system="mine")
    before = server.seat.wait()
    page = visit(mine)
    files(page).select_option(MINE)
    write(page, WITH_CONVENTION[MINE].replace("3NT", "1C"))
    button(page, "Save…").click()
    expect(page.get_by_role("switch", name="We play it")).to_be_checked()
    page.get_by_role("switch", name="They play it").uncheck()
    button(page, "Save").click()
    button(page, "Bid the same cards again").click()
    expect(button(page, "North: 1 club")).to_be_visible()
    after = server.seat.state
    assert (after["hands"], after["counts"], after["systems"]) == (before["hands"], True, ["mine", "standard"])


def test_a_fault_is_marked_where_it_was_typed_and_stops_no_search(server, visit, mine):
    page = visit(mine)
    expect(status(page)).to_contain_text("No faults")
    write(page, WITH_CONVENTION[TOP].replace("strong: 20", "mighty: 20"))
    expect(page.locator(".at-fault")).to_have_text("  mighty: 20")
    page.get_by_label("Find a rule").fill("always")
    page.keyboard.press("Enter")
    expect(page.locator(".found")).to_contain_text("id: always-game")
    page.goto(f"{server.address}{mine}&rule=strong-notrump")
    expect(page.locator(".found")).to_contain_text("id: strong-notrump")
    server.kill()
    write(page, WITH_CONVENTION[TOP].replace("A strong hand.", "Our #1 bid."))
    expect(status(page)).to_contain_text("not answering")
    server.start()
    expect(status(page)).to_contain_text("Warning at system.yaml")
    expect(page.locator(".remarked")).to_contain_text("Our #1 bid")
    forgive(page, "net::ERR_")


def test_a_system_is_downloaded_renamed_uploaded_and_deleted(server, visit, mine):
    page = visit(mine)
    append(page, "# unsaved\n")
    with page.expect_download() as download:
        from_menu(page, "Download")
    from_menu(page, "Rename…", "Ann's 12–14")
    expect(page.get_by_label("System", exact=True)).to_contain_text("• Ann's 12–14 (unsaved)")
    from_menu(page, "Delete…")
    button(page, "Delete").click()
    expect(page.get_by_label("System", exact=True)).to_have_value("standard")
    button(page, "More").click()
    file = {"name": download.value.suggested_filename, "mimeType": "application/zip"}
    page.locator("input[type=file]").set_input_files(file | {"buffer": Path(download.value.path()).read_bytes()})
    expect_text(page, WITH_CONVENTION[TOP] + "# unsaved\n")
    assert [each["name"] for each in server.seat.get("systems") if not each["built_in"]] == [
        "keen",
        "mine",
        "quiet",
        "spades",
    ]


def test_an_edit_is_compared_checked_and_played_while_the_table_goes_on(server, visit):
    page = visit("#/system?system=quiet")
    opening = "      - id: game\n        call: 3NT\n        when: hcp >= 20\n        why: Bids game.\n"
    dead = "      - id: dead\n        call: 1C\n        when: hcp > 40\n        why: Cannot be.\n"
    write(page, QUIET.replace("    rules:\n", "    rules:\n" + opening + dead))
    page.get_by_role("radio", name="Test").check()
    edit, checker, match = (page.get_by_role("region", name=name) for name in ("Your edit", "The checker", "A match"))
    button(page, "What does my edit change?").click()
    expect(edit.locator(".version").first).to_contain_text("Bids game.")
    expect(edit.locator(".version").nth(1)).to_contain_text("Has nothing to say.")
    button(page, "Check the system").click()
    checker.locator("li", has_text="Dead rule").get_by_role("button").first.click()
    expect(page.locator(".remarked.found")).to_contain_text(re.compile("dead|hcp > 40"))
    assert "dead" in note_under(page.locator(".remarked.found"))

    page.get_by_label("Boards").evaluate("list => list.selectedOptions[0].value = 100000")  # too many to finish
    button(page, "Play a match").click()
    expect(match).to_contain_text("IMPs a board")
    page.get_by_role("link", name="Table", exact=True).click()
    expect(page.locator(".status")).to_have_text("Your call")
    page.go_back()
    button(match, "Cancel").click()
    expect(match).to_contain_text("Cancelled")
    page.get_by_label("Boards").select_option("200")
    button(page, "Play a match").click()
    expect(match).to_contain_text("200 boards, scored double dummy")
    button(edit, "Try it").first.click()
    expect(page.locator(".answer .call")).to_have_attribute("aria-label", "3 notrump")
