"""Whole deals in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import (
    CORNER,
    DOUBLE_TAP_MS,
    button,
    call,
    claim,
    fits,
    forgive,
    move,
    overlapped,
    play_a_card,
    turn,
)
from tests.web.fixtures import NORTH_IS_STRONG, PASSING, SPADES, pbn


def test_a_whole_deal_as_declarer_and_its_replay(server, visit):
    server.seat.sit_at(pbn())
    page = visit(size=(1024, 650))
    coach = page.get_by_role("region", name="Explanation")
    expect(button(page, "Double")).to_be_disabled()
    button(page, "4 spades").hover()
    expect(coach).to_contain_text("A strong hand with long spades")
    assert page.eval_on_selector_all(".plate .name", "names => names.every((n) => n.scrollWidth <= n.clientWidth)")
    call(page, "2 notrump")
    turn(page)
    button(page, "South: 2 notrump").click()
    expect(coach).to_contain_text("A strong hand.")
    expect(coach).not_to_contain_text("You have")
    expect(page.locator(".shown tr", has_text="You")).to_contain_text("20–")
    cards = 0
    while turn(page) != "over":
        play_a_card(page)
        cards += 1
    assert cards == 26
    expect(page.locator(".result")).to_contain_text("2NT by South")
    expect(page.locator(".hand .card")).to_have_count(52)
    assert not overlapped(page, ".result", ".card, .plate")
    expect(page.locator("table.tricks tr", has_text="South").locator("td").nth(3)).to_have_text("10")
    button(page, "South: 2 notrump").click()
    expect(coach).to_contain_text("You have 26 HCP")

    page.get_by_role("link", name="Review").click()
    page.locator(".findings button", has_text="the system").click()
    expect(coach).to_contain_text("deals that fit what South could know")
    for _ in range(4):
        page.keyboard.press("ArrowRight")
    expect(page.locator(".trick .card")).to_have_count(1)
    button(page, "Last move").click()
    expect(page.locator(".hand .card")).to_have_count(0)


def test_a_whole_deal_as_defender_by_touch_on_a_phone(server, visit):
    server.seat.choose(their_system="keen")
    server.seat.sit_at(pbn(dealer="E"))
    page = visit(size=(360, 700), touch=True, color_scheme="dark")
    turn(page)
    button(page, "East: 3 notrump").tap()
    expect(page.get_by_text("Bids game on anything")).to_be_in_viewport()
    place = button(page, "Pass").bounding_box()
    button(page, "Pass").tap()
    expect(page.get_by_text("Has nothing to say")).to_be_in_viewport()
    assert button(page, "Pass").bounding_box() == place
    assert not overlapped(page, ".coach", ".top, .rail, .auction, .box, .card")
    assert len(server.seat.state["calls"]) == 1
    move(page, button(page, "Pass").tap)
    turn(page)
    button(page, "Hint").tap()
    expect(page.locator(".card.hinted")).to_be_in_viewport()
    expect(page.locator(".coach")).to_be_in_viewport(ratio=1)
    assert not overlapped(page, ".coach", ".top, .rail, .card")
    cards = 0
    while turn(page) != "over":
        assert fits(page)
        expect(page.locator("button.card").first).to_be_in_viewport(ratio=1)
        page.wait_for_timeout(DOUBLE_TAP_MS)
        move(page, page.locator("button.card").first.tap, position=CORNER)
        cards += 1
    assert cards == 13
    expect(page.locator(".result")).to_contain_text("Contract defeated")
    pages = {"review/3": ".stepper", "deals": ".deals", "system": ".answer p", "learn/scoring": ".lesson table"}
    pages |= {"match": ".intro", "practice": ".topics", "ask?auction=2NT": ".meanings"}
    for path, content in pages.items():
        page.goto(f"{server.address}#/{path}")
        page.wait_for_selector(content)
        assert fits(page), path


def test_a_whole_deal_by_keyboard_with_the_built_in_system(server, visit):
    server.seat.choose(our_system="standard", their_system="sayc", take_over=True)
    server.seat.sit_at(pbn())
    page = visit()
    turn(page)
    move(page, page.keyboard.type, "1s")
    while (phase := turn(page)) != "over":
        if phase == "bidding":
            page.keyboard.press("?")
            expect(page.locator(".box .hinted")).to_be_focused()
        else:
            expect(page.locator("button.card").first).to_be_focused()
            page.keyboard.press("ArrowRight")
        move(page, page.keyboard.press, "Enter")
    expect(page.locator("#spoken")).to_contain_text("wins the trick")
    move(page, page.keyboard.press, "Enter")
    expect(page.get_by_role("heading", name="Board 1")).to_be_visible()


def test_hint_undo_and_claims_with_the_cards_in_motion(server, visit):
    server.seat.choose(pace="fast")
    server.seat.sit_at(pbn())
    page = visit()
    button(page, "Hint").click()
    expect(page.locator(".box .hinted")).to_have_attribute("data-call", "4S")
    call(page, "7 clubs")
    move(page, button(page, "Undo").click)
    call(page, "4 spades")
    turn(page)
    expect(page.locator(".at-N .card").first).to_have_attribute("data-card", "S9")
    expect(page.locator(".signals")).to_contain_text("West.")
    button(page, "Hint").click()
    expect(page.locator(".coach")).to_contain_text("Declarer's plan")
    move(page, page.locator(".card.hinted").dblclick, position=CORNER)
    turn(page)
    expect(page.locator(".trick .card")).to_have_count(3)
    move(page, button(page, "Undo").click)
    expect(page.locator(".trick .card")).to_have_count(1)
    button(page, "Claim").click()
    claim(page, 13)
    expect(page.locator("dialog")).to_contain_text("only 10 more tricks")
    page.get_by_role("radio", name="10", exact=True).check()
    page.locator("dialog .primary").press("Enter")
    expect(page.locator(".result tfoot")).to_have_text("We score420")
    expect(button(page, "Next deal")).to_be_focused()


def test_a_reason_outlasts_the_mouse_crossing_the_box_and_a_robot_with_no_call_says_why(server, visit, folder):
    (folder / "systems" / "gap.yaml").write_text(SPADES.replace(PASSING, ""))
    server.seat.choose(their_system="gap")
    server.seat.sit_at(pbn(dealer="W"))
    page = visit()
    expect(page.locator(".status")).to_have_text("West cannot go on")
    expect(page.locator(".ribbon.warning")).to_contain_text("no rule for West's hand")
    forgive(page, "status of 400")

    server.seat.choose(their_system="quiet")
    server.seat.sit_at(pbn(dealer="E"))
    page.reload()
    button(page, "East: Pass").click()
    button(page, "4 spades").hover()
    expect(page.locator(".coach h3")).to_have_text("would mean")
    page.locator(".shown").hover()
    expect(page.locator(".coach h3")).to_have_text("East")


def test_the_last_trick_is_seen_before_the_result(server, visit):
    server.seat.sit_at(pbn())
    server.seat.move("call", call="4S")
    while sum((state := server.seat.wait())["play"]["held"][seat] for seat in "NS") > 1:
        server.seat.move("card", card=state["play"]["legal"][0])
    server.seat.choose(pace="slow")
    page = visit()
    page.locator("button.card").click()
    page.wait_for_selector(".trick .winner", state="attached")
    expect(page.locator(".result")).to_contain_text("4♠\ufe0e by South")


def test_a_rubber_to_its_end(visit):
    page = visit()
    button(page, "Settings").click()
    move(page, page.get_by_label("Our system").select_option, "quiet")
    page.get_by_label("Their system").select_option("keen")
    page.get_by_role("radio", name="Rubber").check()
    expect(page.get_by_text("We play quiet; they play keen.")).to_be_visible()
    expect(page.locator(".rubber")).to_be_visible()
    button(page, "Done").click()
    for onward in ("Next deal", "New rubber"):
        call(page, "Pass")
        turn(page)
        if button(page, "Claim").is_disabled():
            play_a_card(page)
            turn(page)
        button(page, "Claim").click()
        claim(page, 0)
        expect(button(page, onward)).to_be_visible()
        if onward == "Next deal":
            move(page, button(page, onward).click)
            expect(page.get_by_text("They are vul")).to_be_visible()
    expect(page.locator(".result h2")).to_contain_text("They win the rubber")
    expect(page.locator(".rubber .below b")).to_have_text(["100", "100"])
    expect(page.locator(".rubber .above b").first).to_have_text("700")


def test_a_pass_out_is_dealt_again_and_dummy_watches(server, visit):
    first = server.seat.choose(our_system="quiet")
    page = visit()
    call(page, "Pass")
    expect(page.locator(".result")).to_contain_text("Thrown in")
    page.wait_for_selector("[data-phase=bidding][data-yours=true]")
    assert server.seat.state["hands"] != first["hands"]

    server.seat.choose(our_system="spades")
    server.seat.sit_at(NORTH_IS_STRONG)
    page.reload()
    call(page, "Pass")
    call(page, "Pass")
    assert turn(page) == "over"
    expect(page.locator(".result")).to_contain_text("4♠\ufe0e by North")


@pytest.mark.parametrize("server", ["command"], indirect=True)
def test_the_game_resumes_after_a_reload_and_after_the_server_is_killed(server, visit):
    server.seat.sit_at(pbn())
    page = visit()
    call(page, "4 spades")
    for _ in range(3):
        turn(page)
        play_a_card(page)
    turn(page)
    before, cards = server.seat.state, page.locator(".hand .card").count()
    server.kill()
    page.locator("button.card").first.click(position=CORNER)
    expect(page.locator("#toast")).to_contain_text("Your game is saved")
    server.start()
    expect(page.locator("#toast")).to_be_empty()
    forgive(page, "net::ERR_")  # The browser's own, while it was down.
    assert server.seat.state == before
    page.reload()
    expect(page.locator(".hand .card")).to_have_count(cards)
    play_a_card(page)


def test_a_second_tab_follows_the_first_and_cannot_play_twice(server, visit):
    server.seat.sit_at(pbn())
    page, tab, stale = visit(), visit(), visit(apart=True)
    turn(tab)
    turn(stale)
    call(page, "4 spades")
    expect(tab.locator(".contract")).to_contain_text("by South")
    call(stale, "1 club")
    expect(stale.locator(".contract")).to_contain_text("by South")
    assert [made["call"] for made in server.seat.state["calls"]] == ["4S", "P", "P", "P"]
    assert ["409" in error for error in page.errors] == [True]
    page.errors.clear()


def test_slips_of_the_hand_do_no_harm(server, visit):
    server.seat.sit_at(pbn())
    page = visit()
    turn(page)
    move(page, page.keyboard.type, "s4s")
    turn(page)
    play_a_card(page)
    turn(page)
    card = page.locator("button.card").first.get_attribute("data-card")
    page.keyboard.press(card[0])
    page.wait_for_timeout(1600)
    page.keyboard.press(card[1])
    assert len(server.seat.state["play"]["trick"]["cards"]) == 3
    move(page, page.keyboard.type, card)
    turn(page)
    move(page, button(page, "Undo").dblclick, delay=150)
    assert len(server.seat.state["play"]["trick"]["cards"]) == 3

    server.seat.choose(pace="fast")
    server.seat.sit_at(pbn())
    page.reload()
    call(page, "4 spades")
    button(page, "South: 4 spades").click(delay=800)
    expect(page.get_by_role("button", name="South: 4 spades", pressed=True)).to_be_visible()


def test_settings_ask_before_ending_a_rubber_and_show_only_what_was_saved(server, visit, folder):
    server.seat.choose(our_system="quiet", their_system="keen", scoring="rubber")
    server.seat.concede()
    server.seat.move("next")
    page = visit()
    button(page, "Settings").click()
    page.get_by_role("radio", name="Duplicate").click()
    button(page, "Cancel").click()
    expect(page.get_by_role("radio", name="Rubber")).to_be_checked()
    assert server.seat.state["score"]["games"] == [1]
    (folder / "systems" / "spades.yaml").unlink()
    page.get_by_label("Our system").select_option("spades")
    expect(page.get_by_label("Our system")).to_have_value("quiet")
    forgive(page, "status of 404")
    page.goto(f"{server.address}#/review/{server.seat.state['id'] - 1}")
    expect(page.get_by_text("by duplicate scoring")).to_be_visible()


def test_a_phone_held_sideways_shows_both_hands_and_own_alerts_go_unexplained(server, visit, folder):
    (folder / "systems" / "spades.yaml").write_text(SPADES.replace("call: 4S", "call: 4S\n        alert: a secret"))
    server.seat.choose(explain=False)
    server.seat.sit_at(pbn())
    page = visit(size=(740, 360), touch=True)
    expect(page.locator(".at-S .card").first).to_be_in_viewport(ratio=1)
    call(page, "4 spades")
    turn(page)
    for part in (".at-N .hand", ".at-S .hand", ".trick", ".tools"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    assert not overlapped(page, ".trick", ".hand")
    assert "a secret" not in page.content()
