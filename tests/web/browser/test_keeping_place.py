"""The player's score, match, file and place on a page are not lost on the way."""

from playwright.sync_api import expect

from bridge.model import SEATS, Game
from tests.web.browsing import button, call, move, turn
from tests.web.fixtures import pbn


def boards(count):
    deals = {number: Game.dealt(number, 1).deal for number in range(1, count + 1)}
    return "".join(pbn([str(deal[seat]) for seat in SEATS], board=number) for number, deal in deals.items())


def test_a_change_of_scoring_asks_during_the_first_deal(server, visit):
    server.seat.choose(our_system="quiet", their_system="keen", scoring="rubber")
    page = visit()
    call(page, "Pass")
    for detour in (None, "new-match"):
        if detour:
            server.seat.move(detour)
            page.reload()
        turn(page)
        button(page, "Settings").click()
        page.get_by_role("radio", name="Duplicate").click()
        expect(page.get_by_role("dialog", name="Start a new score?")).to_contain_text("this rubber is given up")
        button(page, "Cancel").click()
        expect(page.get_by_role("radio", name="Rubber")).to_be_checked()


def test_a_match_goes_on_after_a_board_is_played_again(server, visit):
    server.seat.choose(our_system="quiet")
    server.seat.move("new-match")
    server.seat.concede()
    page = visit()
    for _ in range(2):
        move(page, button(page, "Play again").click)
        expect(page.locator(".ribbon")).to_contain_text("Played again")
        call(page, "Pass")
    button(page, "Next board").click()
    expect(page.locator(".ribbon")).to_contain_text("Match, 2 of 8")


def test_a_files_played_board_is_skipped_and_a_half_played_one_resumed(server, visit):
    server.seat.choose(our_system="quiet")
    first, second, third = server.seat.upload(boards(3)).json()["loaded"]
    server.seat.move("again", deal=third)
    half_played = server.seat.move("call", call="1C")["id"]
    for deal in (second, first):
        server.seat.move("again", deal=deal)
        server.seat.concede()
    page = visit()
    move(page, button(page, "Next board").click)
    expect(button(page, "South: 1 club")).to_be_visible()
    assert server.seat.state["id"] == half_played

    server.seat.move("next")
    page.goto(f"{server.address}#/deals/files")
    expect(page.locator("li.loaded button")).to_have_text(["Play again", "Play again", "Resume"])
    page.get_by_label("A BBO link").fill(boards(3))
    button(page, "Load").click()
    expect(page.get_by_role("status")).to_contain_text("already in the list, as “club.pbn”")
    expect(page.locator("li.file")).to_have_count(1)
    button(page, "Resume").click()
    expect(button(page, "South: 1 club")).to_be_visible()


def test_back_returns_to_the_place_in_a_list(server, visit):
    server.seat.upload(boards(20))
    page = visit("#/deals/files")
    last = page.get_by_role("link", name="Review").nth(19)
    last.click()
    page.wait_for_selector(".stepper")
    page.go_back()
    expect(last).to_be_in_viewport()

    page.goto(f"{server.address}#/learn/bidding")
    page.locator("summary", has_text="2 rules").click()
    rule = page.get_by_role("link", name="Rule strong-notrump")
    expect(rule).to_be_visible()
    page.get_by_role("link", name="Match", exact=True).click()
    page.wait_for_selector(".intro")
    page.go_back()
    expect(rule).to_be_visible()


def test_a_slow_answer_does_not_pull_the_player_back_from_another_page(server, visit):
    page = visit("#/deals")

    def leave_during(path, action):
        held = []
        page.route(f"**/api/{path}*", lambda route: held.append(route))
        with page.expect_request(f"**/api/{path}*"):
            action()
        page.get_by_role("link", name="Learn").click()
        expect(page.locator(".lesson")).to_contain_text("Hearts and spades are the majors")
        with page.expect_response(f"**/api/{path}*"):
            held[0].continue_()
        page.wait_for_timeout(300)
        assert page.url.endswith("#/learn")

    page.get_by_label("A BBO link").fill(pbn())
    leave_during("deals/load", button(page, "Load").click)
    expect(page.locator("#toast")).to_contain_text("1 board loaded")
    page.goto(f"{server.address}#/deals/files")
    leave_during("table/again", button(page, "Play").click)
    page.get_by_role("link", name="How it plays").click()
    expect(page.locator(".lesson")).to_contain_text("Expert also bids with judgement")


def test_a_loaded_rubber_deal_has_its_part_score_and_a_pass_of_game_is_no_error(server, visit):
    auction = '[Auction "N"]\n1S Pass 2S Pass Pass Pass\n[Result "9"]\n'
    hands = "AKQ32.AK2.Q32.32", "T9.QJT9.AK4.J954", "J87.543.J765.KQ6", "654.876.T98.AT87"
    text = pbn(hands, dealer="N", more='[Scoring "Rubber"]\n[PartScore "NS 60 EW 0"]\n' + auction)
    server.seat.choose(our_system="standard")
    (deal,) = server.seat.upload(text).json()["loaded"]
    page = visit(f"#/review/{deal}?move=5")
    expect(page.locator(".ribbon")).to_contain_text("We have 60 on")
    expect(page.locator(".arithmetic tfoot")).to_have_text("We score90")
    expect(page.locator(".coach h3")).to_have_text("North")
    expect(page.locator(".coach .finding")).to_have_count(0)
