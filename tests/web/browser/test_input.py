"""The mouse, the finger and the keyboard at the live table."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import DOUBLE_TAP_MS, button, call, fits, move, overlapped, play_a_card, turn
from tests.web.fixtures import KEEN, pbn

PHONE = (390, 664)
_AIM = """async () => {
    await Promise.allSettled(document.getAnimations().map((each) => each.finished));
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((e) => [e, e.getBoundingClientRect()]);
    const isUnder = (x, y) => boxes(".trick .card").some(
        ([, box]) => box.left + 5 < x && x < box.right - 5 && box.top + 5 < y && y < box.bottom - 5);
    const points = boxes("button.card").flatMap(([card, {left, top, height}]) => [0.5, 0.25, 0.75].map((down) => {
        const [x, y] = [left + 8, top + down * height];
        return {card: card.dataset.card, x, y, covered: isUnder(x, y)};
    }));
    return points.find(({covered}) => covered) ?? points[0];
}"""
"""Once all is still: a point on a playable card, and if possible one over which the last trick was gathered."""


@pytest.mark.parametrize("touch", [False, True], ids=["mouse", "touch"])
def test_every_card_of_a_deal_at_normal_pace_is_played_at_the_first_try(server, visit, touch):
    server.seat.sit_at(pbn())
    server.seat.move("call", call="4S")
    server.seat.wait()
    server.seat.choose(pace="normal")
    page = visit(size=PHONE if touch else (1280, 720), touch=touch)
    points = []
    while turn(page) != "over":
        page.wait_for_timeout(DOUBLE_TAP_MS)
        points.append(point := page.evaluate(_AIM))
        # By position, as a person does it: a locator's click would look for a free spot.
        (page.touchscreen.tap if touch else page.mouse.click)(point["x"], point["y"])
        expect(page.locator(f".hand [data-card={point['card']}]")).to_have_count(0, timeout=15_000)
    assert len(points) == 26
    assert any(point["covered"] for point in points)


def test_the_opponents_alerts_are_read_by_touch_and_by_keyboard_with_explanations_off(server, visit, folder):
    (folder / "systems" / "keen.yaml").write_text(KEEN.replace("call: 3NT", "call: 3NT\n        alert: a gamble"))
    server.seat.choose(explain=False, their_system="keen")
    server.seat.sit_at(pbn(dealer="E"))
    page = visit(size=PHONE, touch=True)
    coach, alerted = page.get_by_role("region", name="Explanation"), button(page, "East: 3 notrump, alerted")
    expect(page.locator(".coach .alert")).to_be_in_viewport()
    call(page, "Pass")
    turn(page)
    expect(coach).to_be_hidden()
    expect(page.locator(".auction button")).to_have_count(1)
    alerted.tap()
    expect(coach).to_contain_text("Alert: a gamble.")
    expect(coach).not_to_contain_text("Bids game on anything")
    button(page, "Close").tap()
    expect(coach).to_be_hidden()
    alerted.press("Enter")
    expect(coach).to_contain_text("Alert: a gamble.")


def test_the_keyboard_leaves_the_last_explanation_in_view_and_a_held_enter_acts_once(server, visit):
    server.seat.choose(their_system="keen")
    server.seat.sit_at(pbn(dealer="E"))
    page = visit()
    turn(page)
    page.keyboard.press("Shift")
    with page.expect_response("**/meanings"):
        move(page, page.keyboard.type, "4c")
        turn(page)
        page.keyboard.press("u")
    expect(button(page.locator(".box"), "Pass")).to_be_focused()
    page.wait_for_timeout(300)
    expect(page.locator(".coach h3")).to_have_text("East")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".coach h3")).to_have_text("would mean")
    page.keyboard.press("ArrowLeft")
    move(page, page.keyboard.down, "Enter")
    expect(page.locator("button.card").first).to_be_focused()
    revision = server.seat.state["revision"]
    page.keyboard.down("Enter")
    page.wait_for_timeout(300)
    assert server.seat.state["revision"] == revision
    page.keyboard.up("Enter")
    move(page, page.keyboard.press, "Enter")


@pytest.mark.parametrize("size", [PHONE, (740, 360)], ids=["upright", "sideways"])
def test_a_phone_shows_the_latest_signal_and_leads_to_the_rest(server, visit, size):
    server.seat.sit_at(pbn())
    server.seat.move("call", call="4S")
    page = visit(size=size, touch=True)
    turn(page)
    cue = page.locator(".cue")
    expect(cue).to_contain_text("West.")
    hand = page.locator(".at-S .hand").bounding_box()
    play_a_card(page)
    turn(page)
    for part in (cue, page.locator(".tools")):
        expect(part).to_be_in_viewport(ratio=1)
    assert fits(page) and not overlapped(page, ".cue", ".card, .tool, .status")
    assert page.locator(".at-S .hand").bounding_box() == hand
    cue.tap()
    expect(page.locator(".signals")).to_be_in_viewport(ratio=1)
