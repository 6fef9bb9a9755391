"""What the browser tests do to the editor, and ask of it."""

from playwright.sync_api import expect

from tests.web.browsing import button
from tests.web.fixtures import WITH_CONVENTION

MINE = "conventions/mine.yaml"
# Only the lines near the screen are in the page, so the whole text has to come from CodeMirror.
_TEXT = """async (content) => {
    const { EditorView } = await import("/vendor/codemirror.js");
    return EditorView.findFromDOM(content).state.doc.toString();
}"""


def saved_system(server):
    """The editor's address for a saved system of two files."""
    server.seat.post("editor/save", files=WITH_CONVENTION, name="mine")
    return "#/system?system=mine"


def yaml(page):
    return page.get_by_label("The system's YAML")


def files(page):
    return page.get_by_label("File", exact=True)


def status(page):
    return page.locator("#editor-status")


def text_of(page):
    return yaml(page).evaluate(_TEXT)


def expect_text(page, text):
    expect(yaml(page).locator(".cm-line")).to_have_text(text.split("\n"))
    assert text_of(page) == text


def note_under(line):
    return line.evaluate("line => getComputedStyle(line, '::after').content")


def write(page, text):
    yaml(page).press("ControlOrMeta+a")
    page.keyboard.insert_text(text)


def append(page, text):
    yaml(page).press("ControlOrMeta+End")
    page.keyboard.insert_text(text)


def save(page):
    button(page, "Save…").click()
    button(page, "Save").dblclick()
    expect(status(page)).to_contain_text("Saved.")


def from_menu(page, item, name=None):
    button(page, "More").click()
    button(page, item).click()
    if name:
        page.get_by_role("textbox", name="Name").fill(name)
        page.keyboard.press("Enter")
