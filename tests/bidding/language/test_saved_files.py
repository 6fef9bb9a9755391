"""System files as editors save them and as people type them."""

import csv
import io
import re

import pytest

from bridge.bidding import Bidder, SystemFileError, load_system
from bridge.model import Auction, BridgeError, Hand

SOUND = """\
name: "Ours: the first"
values:
  opening: 12

situations:
  - title: Openings
    # The majors first
    after: start
    rules:
      - id: open
        call: 1M
        when: hcp >= opening and length(M) >= 5
        why: Opens {M}, the longest suit; a major.
"""


def indented(spaces, tab="\t"):
    return re.sub(r"(?m)^ +", lambda indent: indent[0].replace(" " * spaces, tab), SOUND)


def from_spreadsheet(delimiter, cells):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows(map(cells, SOUND.splitlines()))
    return saved.getvalue()


SAME = {
    "plain": SOUND,
    "a tab a level": indented(2),
    "tabs of four": indented(4),
    "a tab after the dash": indented(2).replace("- ", "-\t"),
    "trailing tabs": SOUND.replace("\n", " \t\n"),
    "a tab before a comment": SOUND.replace("    #", "\t#"),
    "curly quotes": SOUND.replace(' "', " “").replace('"', "”"),
    "unseen characters": SOUND.replace("values:", "values:\u200b").replace("situations", "\ufeffsituations") + "\x1a",
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_it_reads_the_same(tmp_path, text):
    (path := tmp_path / "mine.yaml").write_bytes(text.encode())
    loaded = load_system(path)
    answer = Bidder(loaded).choose(Hand.parse("AKJ32.Q5.T987.K4"), Auction())
    assert (loaded.name, answer.place.line) == ("Ours: the first", 10)
    assert answer.reason.startswith("Opens spades, the longest suit; a major. Shows 12+")


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (indented(8), 11, "a tab indents this line"),  # at four wide, the call would belong to the situation
        (indented(8).replace('first"', "first"), 1, "not closed"),
        (SOUND.replace("opening: 12", "opening:12"), 3, "a space after this ':'"),
        (SOUND.replace("opening: 12", "opening:12\n  game: 25"), 3, "a space after this ':'"),
        (SOUND.replace("call: ", "call:"), 11, "a space after this ':'"),
        (SOUND.replace("- id", "-id"), 10, "a space after this '-'"),
        (SOUND.replace("- id", "• id"), 10, "a plain '-'"),
        (SOUND.replace("Opens {M}", '"Natural" {M}'), 13, "quotes round the whole"),
        (from_spreadsheet(",", lambda line: [line]), 1, "a spreadsheet saved this file"),
        (from_spreadsheet(",", lambda line: [*line.split(","), ""][:2]), 1, "a spreadsheet saved this file"),
        (from_spreadsheet(";", lambda line: [line, "", ""]), 1, "a spreadsheet saved this file"),
        ("{\\rtf1\\ansi\n" + SOUND, 1, "Save it as plain text"),
    ],
    ids=range(12),
)
def test_a_slip_is_named_at_its_own_line(system, text, line, cause):
    with pytest.raises(SystemFileError, match=cause) as raised:
        system(text)
    assert raised.value.place.line == line


def test_a_file_is_found_without_its_suffix(tmp_path):
    (tmp_path / "base.yml").write_text(SOUND)
    (tmp_path / "child.yaml").write_text("name: Child\nextends: base")
    (tmp_path / "notepad.yaml.txt").write_text(SOUND)
    assert [rule.id for rule in load_system(tmp_path / "child").rules] == ["open"]
    with pytest.raises(BridgeError, match=r"Did you mean .*notepad\.yaml\.txt"):
        load_system(tmp_path / "notepad.yaml")


@pytest.mark.parametrize("name", ["notes.bml", "NOTES.BML", "notes.txt"])
def test_notes_in_bml_are_named_as_such(tmp_path, name):
    (tmp_path / name).write_text("* Our openings\n\n1N = 15--17\n  2C = Stayman\n    2D = No major\n")
    with pytest.raises(SystemFileError, match="this is BML, which is not read"):
        load_system(tmp_path / name)
