"""The editor, the list of deals and the lessons, in a real browser."""

from playwright.sync_api import expect

from bridge.formats import read_boards
from tests.web.fixtures import SPADES, pbn

MARKUP = "<img src=x onerror=alert(1)>"


def test_editing_a_rule_changes_the_call_and_the_next_deal(server, visit):
    server.seat.sit_at(pbn())
    page = visit()
    page.get_by_role("button", name="Hint").click()
    page.get_by_role("link", name="Rule strong-spades").click()
    answer, text = page.get_by_role("region", name="The system's call"), page.get_by_label("The system's YAML")
    expect(page.locator(".matched")).to_contain_text("id: strong-spades")
    expect(answer.locator(".call")).to_have_attribute("aria-label", "4 spades")

    text.fill(SPADES.replace("hcp >= strong", "hcp >= strng"))
    expect(page.locator(".at-fault")).to_contain_text("hcp >= strng")
    expect(page.locator("#editor-status")).to_contain_text("line 10")
    expect(page.get_by_role("button", name="Save…")).to_be_disabled()

    edited = SPADES.replace("strong: 20", "strong: 27").replace("A strong hand.", f"Says {MARKUP}.")
    text.fill(edited)
    expect(answer.locator(".call")).to_have_attribute("aria-label", "2 notrump")
    expect(answer).to_contain_text(MARKUP)
    page.reload()
    expect(text).to_have_value(edited)

    page.get_by_role("button", name="Save…").click()
    page.get_by_label("Name").fill("my spades")
    page.keyboard.press("Enter")
    expect(page.locator("#toast")).to_contain_text("Saved as")
    assert server.seat.sit_at(pbn())["systems"] == ["my spades", "quiet"]
    assert server.seat.move("hint")["call"] == "2NT"


def test_a_rule_in_a_chapter_of_a_built_in_system_opens_and_can_be_edited(visit):
    page = visit("#/system?system=standard&rule=stayman")
    answer = page.get_by_role("region", name="The system's call")
    expect(answer.get_by_role("button", name="Rule stayman", exact=True)).to_be_visible()
    expect(page.get_by_label("File")).to_have_value("conventions/stayman.yaml")
    text = page.get_by_label("The system's YAML")
    text.fill(text.input_value().replace("id: stayman\n", "id: renamed\n"))
    expect(answer.get_by_role("button", name="Rule renamed")).to_be_visible()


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
    expect(page.locator(".which")).to_contain_text(MARKUP)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as PBN").click()
    assert next(read_boards(download.value.path())).partner == MARKUP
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
    page.errors[:] = [error for error in page.errors if "status of 400" not in error]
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
