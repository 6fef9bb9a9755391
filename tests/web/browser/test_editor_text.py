"""The editor's text, in a real browser: keys, undo, colours and scrolling."""

import pytest
from playwright.sync_api import expect

from tests.web.browser.editing import MINE, append, expect_text, files, note_under, saved_system, status, text_of, yaml
from tests.web.browsing import button, fits
from tests.web.fixtures import SPADES, TOP, WITH_CONVENTION

LONG = "# A line that is long enough to wrap on the narrow screen of a phone.\n" * 500 + SPADES


@pytest.fixture
def long(server):
    server.seat.post("editor/save", files={TOP: LONG, MINE: WITH_CONVENTION[MINE]}, name="long")
    return "#/system?system=long"


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_a_rule_is_found_edited_and_saved_by_keyboard(server, visit):
    page = visit(saved_system(server))
    expect(status(page)).to_contain_text("No faults")
    page.get_by_label("Find a rule").fill("strong-notrump")
    keys(page, "Enter", "Tab", "Tab", "Tab")
    expect(yaml(page)).to_be_focused()
    expect(button(page, "Deal a hand for strong-notrump")).to_be_enabled()
    keys(page, "End", "Enter")
    page.keyboard.type("alert: Our #1 bid")
    expect(page.locator(".remarked")).to_have_text("        alert: Our #1 bid")
    assert "#" in note_under(page.locator(".remarked"))
    keys(page, "ArrowDown")
    assert note_under(page.locator(".remarked")) == "none"
    keys(page, "ArrowUp", "ControlOrMeta+/", "Tab")
    expect(yaml(page)).not_to_be_focused()
    keys(page, "ControlOrMeta+s", "Enter")
    expect(status(page)).to_contain_text("Saved.")
    assert "id: strong-notrump\n        # alert: Our #1 bid\n" in server.seat.get("systems/mine/files")[TOP]


def test_each_file_has_its_own_undo_and_discarding_can_be_undone(server, visit):
    page = visit(saved_system(server))
    append(page, "# top")
    files(page).select_option(MINE)
    append(page, "# mine")
    keys(page, "ControlOrMeta+z", "ControlOrMeta+z")
    expect_text(page, WITH_CONVENTION[MINE])
    files(page).select_option(TOP)
    button(page, "Discard").click()
    button(page.get_by_role("dialog"), "Discard").click()
    expect_text(page, WITH_CONVENTION[TOP])
    yaml(page).press("ControlOrMeta+z")
    expect_text(page, WITH_CONVENTION[TOP] + "# top")
    files(page).select_option(MINE)
    yaml(page).press("ControlOrMeta+Shift+Z")
    page.reload()
    expect_text(page, WITH_CONVENTION[TOP] + "# top")
    files(page).select_option(MINE)
    expect_text(page, WITH_CONVENTION[MINE] + "# mine")


def test_a_long_file_is_searched_keeps_its_place_and_is_coloured_light_and_dark(visit, long):
    page = visit(long)
    yaml(page).press("ControlOrMeta+f")
    page.keyboard.type("spades >=")
    keys(page, "Enter", "Escape")
    line = page.locator(".cm-line", has_text="spades >= 5")
    expect(line).to_be_in_viewport()
    files(page).select_option(MINE)
    expect(page.locator(".cm-line").first).to_be_in_viewport()
    files(page).select_option(TOP)
    expect(line).to_be_in_viewport()
    yaml(page).press("x")
    assert "when: hcp >= strong and x 5" in text_of(page)

    colours = set()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        for kind, text in {"key": "when", "word": "and", "name": "4S", "prose": "A strong hand."}.items():
            token = page.locator(f".cm-line .{kind}", has_text=text).first
            colours.add(token.evaluate("token => getComputedStyle(token).color"))
    assert len(colours) == 8


def test_on_a_phone_a_rule_is_brought_into_view_and_the_card_leaves_the_page_where_it_is(visit, long):
    page = visit(f"{long}&rule=strong-notrump", size=(360, 640), touch=True)
    expect(page.locator(".found")).to_be_in_viewport()
    assert fits(page)
    page.get_by_role("radio", name="Ranges").check()
    field = page.get_by_role("textbox", name="Strong")
    field.fill("22")
    scrolled = page.evaluate("scrollTo(0, 9999), scrollY")
    assert scrolled > 0
    field.press("Enter")
    expect(page.locator(".found")).to_have_text("  strong: 22")
    expect(status(page)).to_contain_text("not saved yet")
    assert page.evaluate("scrollY") == scrolled
