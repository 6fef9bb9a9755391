"""Lessons: made in Practice, and opened with no server."""

from playwright.sync_api import expect

from tests.web.browsing import button, forgive

SLOW = 60_000


def test_a_play_theme_is_practised_from_the_browser(visit):
    page = visit("#/practice?system=standard")
    button(page, "A ruff by signal").wait_for()
    page.get_by_text("Make a lesson or a quiz").click()
    page.get_by_label("Subject").select_option("theme:hold-up")
    page.get_by_label("Boards").fill("1")
    button(page, "Make it").click()
    with page.expect_popup(timeout=SLOW) as opened:
        page.get_by_role("link", name="Open").click(timeout=SLOW)
    lesson = opened.value
    lesson.locator(".choosing button:enabled").first.click()
    expect(lesson.locator(".verdict")).to_contain_text("the defenders can beat the contract")
    button(lesson, "See your score").click()
    expect(lesson.locator("main")).to_contain_text("You got 0 of 1 right")
    lesson.close()


def test_a_pasted_script_makes_a_file_that_works_on_a_phone_with_no_server(visit, tmp_path):
    page = visit("#/practice?system=standard", size=(360, 640))
    page.get_by_text("Make a lesson or a quiz").click()
    page.get_by_label("Subject").select_option("script:")
    script = page.get_by_label("Dealer script", exact=True)
    script.fill("dealer south\nhpc(south) == 16")
    button(page, "Make it").click()
    expect(page.get_by_role("dialog")).to_contain_text("line 2: unknown word 'hpc'")
    forgive(page, "400")
    page.keyboard.press("Escape")
    script.fill("dealer south\nhcp(south) == 16 && shape(south, 3334)")
    button(page, "Make it").click()
    with page.expect_download(timeout=SLOW) as download:
        button(page, "Download").click(timeout=SLOW)
    download.value.save_as(path := tmp_path / "lesson.html")

    page.goto(path.as_uri())
    expect(page.locator(".hand")).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    button(page, "1NT").click()
    expect(page.locator(".verdict")).to_contain_text("Right: 1NT")
    page.reload()
    button(page, "Pass").click()
    expect(page.locator(".verdict")).to_contain_text("Not Pass. The call is 1NT")
    expect(page.locator("#score")).to_have_text("Score: 0 of 1.")
