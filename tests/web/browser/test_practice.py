"""The Practice page."""

from playwright.sync_api import expect

from tests.web.browsing import button, call, forgive, move, turn
from tests.web.fixtures import WITH_A_DEAD_TOPIC


def test_a_topic_that_cannot_be_dealt_is_not_offered_and_the_page_keeps_its_system_and_marks_a_hint(visit, folder):
    (folder / "systems" / "mine.yaml").write_text(WITH_A_DEAD_TOPIC)
    page = visit("#/practice")
    page.get_by_label("System").select_option("mine")
    never = page.locator(".topics li", has_text="Never")
    expect(never).to_contain_text("No deal found")
    expect(never.get_by_role("button")).to_have_count(0)
    button(page, "Practise Opening").click()
    turn(page)
    button(page, "Hint").click()
    move(page, page.locator(".box .hinted").click)
    expect(page.locator(".ribbon")).to_contain_text("with a hint")
    page.get_by_role("link", name="Practice").click()
    expect(page.get_by_label("System")).to_have_value("mine")
    expect(never).to_have_count(0)
    page.get_by_role("link", name="0/1").click()
    expect(page.locator(".attempt")).to_contain_text("With a hint")


def test_a_convention_is_found_as_players_spell_it(visit):
    page = visit()
    page.route("**/practice/survey", lambda route: route.fulfill(json={"ready": [], "impossible": [], "waiting": 0}))
    page.goto(page.url + "#/practice?system=two-over-one")
    wanted = dict.fromkeys(["keycard", "RKCB", "rkc", "Key card"], "Roman key-card Blackwood")
    for typed, title in (wanted | {"nmf": "New minor forcing", "4SF": "Fourth.suit forcing"}).items():
        page.get_by_label("Find").fill(typed)
        expect(page.locator(f".topics b:text-matches('^{title}$')")).to_be_visible()
        expect(page.locator(".topics b:text-is('Stayman')")).to_have_count(0)


def test_the_table_goes_on_during_a_search_for_a_deal_which_can_be_cancelled(server, visit, endless_search):
    server.seat.wait()
    server.seat.choose(their_system="keen")
    page = visit()
    turn(page)
    button(page, "2 notrump").hover()
    page.evaluate("import('./js/game.js').then(({deal}) => void deal('practise', {rule: 'strong-notrump'}))")
    expect(page.locator("#toast")).to_contain_text("Looking for a deal")
    call(page, "Pass")
    with page.expect_response("**/table/practise") as answer:
        button(page, "Cancel").click()
    assert "cancelled" in answer.value.json()["error"]
    expect(page.locator("#toast")).to_be_empty()
    forgive(page, "status of 400")
