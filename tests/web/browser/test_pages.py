"""Deals, Ask, matches, practice and the lessons, in a real browser."""

from playwright.sync_api import expect

from bridge.formats import read_boards
from bridge.solver import has_kernel
from tests.web.browsing import button, call, claim, fits, forgive, move, turn
from tests.web.fixtures import BOLD, EAST, MARKUP, NORTH, SOUTH, SPADES, WEST, pbn
from tests.web.test_ask import LINK
from tests.web.test_files import table


def test_a_file_is_loaded_reviewed_downloaded_and_played_and_its_names_stay_text(visit):
    auction = f'[South "{MARKUP}"]\n[Auction "S"]\n4S =1= Pass Pass Pass\n[Note "1:{MARKUP}"]\n'
    auction = '[North "Robot"]\n[East "Robot"]\n' + auction
    page = visit("#/deals")
    page.get_by_label("A BBO link").fill("shopping list")
    page.get_by_role("button", name="Load", exact=True).click()
    expect(page.get_by_role("status")).to_contain_text("No board found")
    expect(page.get_by_label("A BBO link")).to_have_value("shopping list")
    file = {"name": "<b>club.pbn", "mimeType": "text/plain", "buffer": pbn(more=auction).encode()}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.get_by_text("<b>club.pbn: 1 board loaded.")).to_be_visible()
    expect(page.locator(".table .which")).to_contain_text(MARKUP)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as PBN").click()
    assert next(read_boards(download.value.path())).players[2] == MARKUP
    page.get_by_role("link", name="Review").click()
    page.get_by_role("button", name="Forward").click()
    expect(page.locator(".note")).to_contain_text(f"At the table: {MARKUP}")
    expect(page.locator(".plate .name")).to_have_text(["North", "East", MARKUP, "West"])
    expect(page.locator("main img")).to_have_count(0)
    page.get_by_role("button", name="Play this board").click()
    expect(page.locator(".status")).to_have_text("Your call")

    page.go_back()
    page.go_back()
    page.get_by_role("link", name="Download as PBN").click()
    expect(page.locator("#toast")).to_contain_text("on the table now")
    forgive(page, "status of 400")
    page.get_by_role("button", name="Remove <b>club.pbn").click()
    page.locator("dialog .primary").click()
    expect(page.get_by_text("No boards yet")).to_be_visible()


def test_the_lessons_lead_to_practice(visit):
    page = visit("#/learn")
    lessons = {"Scoring": "Rubber", "Tips": "In defence", "How it plays": "It never peeks", "Controls": "Keyboard"}
    for tab, heading in (lessons | {"How it bids": "The convention card"}).items():
        page.get_by_role("link", name=tab).click()
        expect(page.get_by_role("heading", name=heading)).to_be_visible()
    page.locator("summary", has_text="2 rules").click()
    rule = page.locator(".rule", has_text="long spades")
    expect(rule).to_contain_text("For example")
    rule.get_by_role("button", name="Practise this rule").click()
    expect(page.locator(".ribbon")).to_contain_text("Practising strong-spades")
    page.get_by_role("button", name="4 spades").click()
    expect(page.locator(".ribbon")).to_contain_text("is right!")
    page.locator(".ribbon").get_by_role("button", name="Another").click()
    expect(page.locator(".ribbon")).to_contain_text("Practising strong-spades")
    page.get_by_role("button", name="Back to the game").click()
    expect(page.get_by_role("heading", name="Board 1")).to_be_visible()


def test_any_auction_is_explained_from_the_box_a_link_or_a_review(server, visit):
    page = visit("#/ask")
    expect(page.get_by_label("What each call would mean")).to_contain_text("A strong hand with long spades")
    page.get_by_label("Hand", exact=True).fill(NORTH)
    button(page, "2 notrump").click()
    expect(page.locator(".made")).to_contain_text("With this hand the system calls Pass")
    button(page, "North: 2 notrump").click()
    page.locator(".made").get_by_label("Why not").select_option("4S")
    said = page.locator(".why-not .finding").text_content()
    page.reload()
    expect(page.locator(".why-not .finding")).to_have_text(said)
    page.get_by_label("Auction, or a BBO link").fill("1S 1C")
    expect(page.locator(".problem").first).to_contain_text("Call 2")
    page.get_by_label("Auction, or a BBO link").fill(LINK)
    expect(page.get_by_label("Hand", exact=True)).to_have_value(SOUTH)
    expect(page.locator(".made > li")).to_have_count(4)

    (deal,) = server.seat.upload(LINK).json()["loaded"]
    page.goto(f"{server.address}#/review/{deal}")
    button(page, "Forward").click()
    page.get_by_role("link", name="Ask about this auction").click()
    expect(page.locator(".made > .picked")).to_contain_text("the system calls 4♠")
    page.go_back()
    page.get_by_role("link", name="Rule strong-notrump").click()
    page.wait_for_selector(".answer .note")
    page.go_back()
    expect(page.get_by_role("slider")).to_have_value("1")
    page.goto(f"{server.address}#/review/seven")
    expect(page.get_by_text("There is no such deal")).to_be_visible()


def test_a_match_against_robots_and_one_against_a_file(server, visit):
    server.seat.choose(our_system="quiet", their_system="keen")
    page = visit("#/match")
    button(page, "Play 8 boards").click()
    expect(page.locator(".ribbon")).to_contain_text("Match, 1 of 8")
    server.seat.concede()
    page.reload()
    expect(page.locator(".result tfoot")).to_contain_text("IMP")
    page.locator(".score-card td:nth-child(3) a").click()
    button(page, "Last move").click()
    expect(page.locator(".note")).to_contain_text("trick 13")
    page.get_by_role("link", name="Score card").click()
    button(page, "Play on").click()
    expect(page.locator(".ribbon")).to_contain_text("Match, 2 of 8")

    page.get_by_role("link", name="Deals").click()
    page.get_by_label("A BBO link").fill(table(1, "Open", 9) + table(1, "Closed"))
    button(page, "Load").dblclick()
    expect(page.locator("li.table strong")).to_have_text(["Open room", "Closed room"])
    assert server.seat.get("deals?files=true")["total"] == 2
    button(page, "Play as a match").click()
    button(page, "1 board").click()
    call(page, "4 spades")
    turn(page)
    button(page, "Claim").click()
    claim(page, 10)
    expect(page.locator(".result h2")).to_have_text("We win by 10 IMPs")
    page.goto(f"{server.address}#/deals/files")
    expect(page.get_by_text("You have played it")).to_be_visible()


def test_a_practice_set_gives_reasons_and_keeps_a_record(server, visit, folder):
    (folder / "systems" / "spades.yaml").write_text(
        SPADES.replace("after: start", "after: start\n    if: we.partscore >= 60")
    )
    page = visit("#/practice")
    button(page, "Practise Opening").click()
    expect(page.locator(".ribbon").first).to_contain_text("Opening, 1 of 8")
    expect(page.locator(".ribbon.partscore")).to_contain_text("We have")
    call(page, "7 clubs")
    expect(page.locator(".ribbon.warning")).to_contain_text("The system calls")
    expect(page.locator(".coach")).to_contain_text("A strong hand")
    turn(page)
    move(page, button(page, "Next deal").click)
    expect(page.locator(".ribbon").first).to_contain_text("Opening, 2 of 8")
    page.get_by_role("link", name="Practice").click()
    page.get_by_role("link", name="0/1").click()
    page.get_by_role("link", name="Why?").click()
    expect(page.locator(".answers")).to_contain_text("is the system's call")
    expect(page.locator(".why-not .finding")).to_be_visible()


def test_calls_and_leads_are_simulated_while_the_table_goes_on(server, visit):
    page = visit(f"#/ask?auction=2NT+P+P+P&dealer=S&hand={SOUTH}&seat=S", size=(360, 740))
    expect(page.get_by_text("Give West's hand")).to_be_visible()
    button(page, "Simulate this turn").click()
    assert server.seat.wait()["yours"]
    chart = page.get_by_role("region", name="Simulation")
    expect(chart.locator("li", has_text="The system's call").get_by_role("img")).to_have_accessible_name("4 spades")
    expect(chart.get_by_role("img", name="2 notrump")).to_be_visible()
    expect(chart).to_contain_text("Tricks are estimated")
    assert "simulate=1" in page.url and fits(page)
    page.get_by_label("Who holds it").select_option("W")
    page.get_by_label("Hand", exact=True).fill(WEST)
    expect(page.locator(".hand-preview")).to_contain_text("West, 1 HCP")
    button(page, "Simulate the leads").click()
    if has_kernel():
        expect(chart).to_contain_text("How often each lead beats 2NT")
        button(page, "Cancel").click()
        expect(button(page, "Simulate the leads")).to_be_visible()
    else:
        expect(chart).to_contain_text("kernel")


def test_a_robots_judgement_is_explained_after_the_deal(server, visit, folder):
    (folder / "systems" / "bold.yaml").write_text(BOLD)
    server.seat.choose(our_system="bold")
    page = visit()
    button(page, "Settings").click()
    page.get_by_role("radiogroup", name="Robots' judgement").get_by_label("On", exact=True).check()
    expect(page.get_by_text("North bids with judgement")).to_be_visible()
    page.goto(server.address + "#/learn")
    server.seat.sit_at(pbn((SOUTH, WEST, NORTH, EAST), dealer="N"))
    page.goto(f"{server.address}#/review/{server.seat.concede()['id']}")
    page.locator(".findings button", has_text="sound judgement").click()
    expect(page.locator(".coach")).to_contain_text("IMPs over passing")
