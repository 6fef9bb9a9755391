"""The Ask page: links, addresses as people type them, and a server that fails."""

import re
import time

from playwright.sync_api import expect

from bridge.model import BridgeError
from bridge.web import ask
from tests.web.browsing import button, forgive
from tests.web.fixtures import EAST, SOUTH, WEST, endless_task
from tests.web.test_ask import LINK

VIEWER = "bridgebase.com/tools/handviewer.html"


def test_each_seat_keeps_its_own_cards_and_the_review_is_a_step_away(server, visit):
    (deal,) = server.seat.upload(LINK).json()["loaded"]
    page = visit(f"#/review/{deal}?move=1")
    page.get_by_role("link", name="Ask about this auction").click()
    hand, holder = page.get_by_label("Hand", exact=True), page.get_by_label("Who holds it")
    expect(hand).to_have_value(SOUTH)
    holder.select_option("E")
    expect(hand).to_have_value(EAST)
    page.reload()
    holder.select_option("")
    expect(hand).to_have_value(WEST)
    page.get_by_role("link", name="Back to the review").click()
    expect(page.get_by_role("slider")).to_have_value("1")


def test_links_and_addresses_are_read_as_people_write_them(server, visit):
    page = visit("#/ask?auction=2NT&dealer=s&vul=Both&ns_score=10")
    auction, hand = page.get_by_label("Auction, or a BBO link"), page.get_by_label("Hand", exact=True)
    expect(button(page, "South: 2 notrump")).to_be_visible()
    expect(page.get_by_label("Vulnerable")).to_have_value("All")
    expect(page.get_by_label("N-S part-score")).to_have_value("10")
    page.goto(f"{server.address}#/ask?auction=2NT&dealer=w&vul=e-w")
    expect(page.get_by_label("Vulnerable")).to_have_value("EW")
    page.goto(f"{server.address}#/ask?auction=2NT&dealer=q")
    expect(page.locator(".problem").first).to_contain_text("'q' is not a seat")

    auction.fill(f"{VIEWER}?s=sAKQJThAKQdAK2c32&d=s&a=4sp")
    expect(hand).to_have_value(SOUTH)
    page.get_by_label("Who holds it").select_option("E")
    expect(hand).to_have_value("")
    auction.fill(f"www.{VIEWER}?d=e&v=n&a=1np3n")
    expect(button(page, "West: 3 notrump")).to_be_visible()


def test_a_server_that_is_down_leaves_no_stale_answer_and_can_be_tried_again(visit):
    page = visit("#/ask?auction=2NT")
    expect(page.locator(".made")).to_contain_text("A strong hand")
    page.route("**/api/ask?*", lambda route: route.abort(), times=1)
    page.get_by_label("Auction, or a BBO link").fill("4S")
    expect(page.locator(".answers")).to_contain_text("not answering")
    expect(page.locator(".made")).to_have_count(0)
    button(page, "Try again").click()
    expect(page.locator(".made")).to_contain_text("long spades")
    forgive(page, "net::ERR_")


def test_a_failed_simulation_is_tried_again_and_none_outlives_its_page(server, visit, monkeypatch):
    def refuse(systems, question):
        raise BridgeError("no luck")

    monkeypatch.setattr(ask, "simulation", refuse)
    page = visit(f"#/ask?hand={SOUTH}&simulate=1")
    expect(page.get_by_role("region", name="Simulation")).to_contain_text("No luck.")
    forgive(page, "status of 400")
    monkeypatch.setattr(ask, "simulation", lambda systems, question: endless_task)
    with page.expect_response("**/simulations/*") as polled:
        button(page, "Try again").click()
    for leave in (page.reload, page.get_by_role("link", name="Learn").click):
        job = f"ask/simulations/{polled.value.json()['id']}"
        assert server.seat.get(job)["state"] == "running"
        leave()
        deadline = time.monotonic() + 30  # The server itself gives a job up only after longer than this.
        while server.seat.get(job)["state"] != "cancelled":
            assert time.monotonic() < deadline
            page.wait_for_timeout(100)
        if leave == page.reload:
            with page.expect_response("**/simulations/*") as polled:
                expect(button(page, "Cancel")).to_be_visible()


def test_a_simulation_says_when_no_deal_fits_the_auction(visit):
    page = visit("#/ask?auction=4S+P&hand=AKQJT98765432...&simulate=1")
    chart = page.get_by_role("region", name="Simulation")
    expect(chart).to_contain_text("No deal was found that fits")
    expect(chart).not_to_contain_text("deals that fit the auction")


def test_what_is_known_of_another_hand_is_checked_and_shapes_the_simulation(visit):
    page = visit("#/ask?auction=1NT+P&hand=K2.Q9753.Q82.J93&ns=standard&ew=standard")
    page.get_by_text("What you know of another hand").click()
    known = page.get_by_label("Its cards, or a condition")
    known.fill("hpc == 17")
    expect(page.locator("details .problem").first).to_contain_text("Did you mean 'hcp'")
    known.fill("AQ3.AKJ4.K43.T42")  # With three small clubs, 3NT is hopeless.
    expect(page.locator("details .problem").first).to_be_empty()
    page.goto(f"{page.url}&simulate=1")
    expect(page.locator(".simulation")).to_contain_text(re.compile("3NT by North, making [12]?\\d%"))
