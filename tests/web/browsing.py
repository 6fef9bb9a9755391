"""What the browser tests do to a page, and ask of it."""

CORNER = {"x": 8, "y": 20}
DOUBLE_TAP_MS = 600  # a second tap on one spot within this time is a double tap, which plays only one card


def turn(page):
    """Wait for the player's turn or the end of the deal, and say which phase that is."""
    return page.wait_for_selector(".page-table:is([data-yours=true], [data-phase=over])").get_attribute("data-phase")


def move(page, action, *arguments, **options):
    """Do something that changes the table, and wait until it has."""
    revision = page.get_attribute(".page-table", "data-revision")
    action(*arguments, **options)
    page.wait_for_selector(f'.page-table:not([data-revision="{revision}"])')


def call(page, name):
    turn(page)
    move(page, button(page.locator(".box"), name).click)


def play_a_card(page):
    move(page, page.locator("button.card").first.click, position=CORNER)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def claim(page, tricks):
    page.get_by_role("radio", name=str(tricks), exact=True).check()
    page.locator("dialog .primary").click()


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= document.documentElement.clientWidth")


def overlapped(page, by, among):
    """The classes of the elements `among` that the element `by` lies on."""
    script = """(others, by) => {
        const a = document.querySelector(by).getBoundingClientRect();
        const meets = (b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
        return others.filter((other) => meets(other.getBoundingClientRect())).map((other) => other.className);
    }"""
    return page.eval_on_selector_all(among, script, by)


def forgive(page, text):
    """Take the errors that the test has brought about out of the console's."""
    page.errors[:] = [error for error in page.errors if text not in error]
