"""The editor's help with words and conventions, and saved systems from an earlier release."""

import re

from playwright.sync_api import expect

from tests.web.browser.editing import MINE, append, files, from_menu, save, saved_system, status, text_of, write, yaml
from tests.web.browsing import button
from tests.web.fixtures import TOP

RULE = """extends: standard
changes:
  - replace: open-1nt
    when: """


def test_a_word_is_completed_explained_and_found(visit):
    page = visit("#/system?system=quiet")
    write(page, RULE + "balanced")
    expect(status(page)).to_contain_text(re.compile(r"No faults in \d{3} rules"))
    page.keyboard.type(" and semi_b", delay=30)
    page.get_by_role("option", name="semi_balanced").click()
    assert text_of(page).endswith("balanced and semi_balanced")
    line = yaml(page).locator(".cm-line").last
    end = line.evaluate(
        "line => { const r = new Range(); r.selectNodeContents(line); return r.getBoundingClientRect() }"
    )
    page.mouse.move(end["right"] - 20, end["top"] + 8, steps=3)
    expect(page.locator(".word-help")).to_contain_text("No singleton or void")
    page.locator(".word-help button").click()
    expect(files(page)).to_have_value("chapters/hand-valuation.yaml")
    expect(page.locator(".found")).to_contain_text("semi_balanced:")


def test_the_card_is_searched_by_other_names_and_shows_what_excludes_what(visit):
    page = visit("#/system?system=sayc")
    page.get_by_role("radio", name="Conventions").check()
    page.get_by_label("Find a convention").fill("feature ask")
    rows = page.locator(".card-rows:visible li")
    expect(rows.first).to_have_text("Openings")
    expect(rows.last).to_contain_text("Not with Ogust")
    expect(page.get_by_role("switch", name="Stayman", exact=True)).to_have_count(0)


def test_removing_a_conventions_file_takes_its_switch_out(server, visit):
    page = visit(saved_system(server))
    files(page).select_option(MINE)
    from_menu(page, "Remove this file…")
    button(page, "Remove").click()
    expect(files(page)).to_have_value(TOP)
    expect(status(page)).to_contain_text("No faults")
    assert "mine: on" not in text_of(page)


def test_a_second_tab_does_not_replace_the_first_ones_save(server, visit):
    tabs = [visit("#/system?system=quiet", apart=apart) for apart in (False, True)]
    for number, tab in enumerate(tabs):
        append(tab, f"# tab {number}\n")
    for tab in tabs:
        save(tab)
    assert server.seat.get("systems/my quiet/files")[TOP].endswith("# tab 0\n")
    assert server.seat.get("systems/my quiet 2/files")[TOP].endswith("# tab 1\n")


def test_an_older_saved_system_is_brought_up_to_date(server, visit, outdated):
    page = visit("#/system?system=older")
    button(page, "Bring up to date").click()
    expect(page.get_by_role("region", name="Your edit")).to_contain_text("random deals")
    assert "one_notrump: 14..16" in server.seat.get("systems/older/files")["standard.yaml"]
    save(page)
    expect(button(page, "Bring up to date")).to_have_count(0)
    assert "one_notrump: 15..17" in server.seat.get("systems/older/files")["standard.yaml"]
