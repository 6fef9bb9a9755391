"""A pairs game and a club's session, in the browser."""

from playwright.sync_api import expect

from tests.formats.club import DEAL, usebio
from tests.web.browsing import button, fits, forgive, turn


def restart(server, page):
    server.kill()
    server.start()
    page.reload()
    forgive(page, "ERR_CONNECTION")


def test_a_pairs_game_has_a_traveller_after_each_board_and_lasts_through_a_restart(server, visit):
    page = visit("#/match")
    page.get_by_role("link", name="Pairs", exact=True).click()
    button(page, "Play 12 boards").click()
    expect(page.locator(".ribbon")).to_contain_text("Pairs, 1 of 12")
    turn(page)
    expect(page.locator(".traveller")).to_have_count(0)
    server.seat.concede()
    page.reload()
    expect(page.locator(".traveller tbody tr")).to_have_count(8)
    percentage = page.locator(".traveller .own td").last.inner_text()

    restart(server, page)
    expect(page.get_by_role("group", name="Pairs score")).to_contain_text(percentage)
    page.locator(".traveller tr:not(.own) a").first.click()
    expect(page.locator(".ribbon").first).to_contain_text("The other table")
    page.get_by_role("link", name="Score card").click()
    expect(page.get_by_role("heading", name=f"{percentage} after 1 of 12")).to_be_visible()
    button(page, "Play on").click()
    expect(page.locator(".ribbon")).to_contain_text("Pairs, 2 of 12")


def test_a_clubs_session_is_loaded_reviewed_and_played(server, visit, tmp_path):
    (tmp_path / "club.xml").write_text(usebio(has_cards=False, name="&lt;i&gt;Ash"), encoding="utf-8")
    (tmp_path / "hands.pbn").write_text(f'[Board "1"]\n[Deal "{DEAL}"]\n')
    page = visit("#/deals", size=(390, 800))
    page.locator("input[type=file]").set_input_files([tmp_path / "club.xml", tmp_path / "hands.pbn"])
    page.get_by_role("link", name="Review a pair's session").click()
    page.get_by_role("link", name="<i>Ash - Bo Birch").click()
    expect(page.get_by_role("heading", name="Board 1, North-South: 87.5%")).to_be_visible()

    restart(server, page)
    expect(page.locator(".session-chart .above")).to_be_visible()
    assert fits(page)
    button(page, "Play against the field").click()
    button(page, "1 board").click()
    turn(page)
    server.seat.concede()
    page.reload()
    expect(page.locator(".traveller tbody tr")).to_have_count(3)
    expect(page.locator(".result h2")).to_contain_text("You scored")
