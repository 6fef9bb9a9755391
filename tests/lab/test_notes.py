import random
import re

import pytest

from bridge.bidding import Bidder, features_of
from bridge.lab.notes import calls_after, menu_page, notes_page, system_notes
from bridge.lab.notes.examples import hand_for
from bridge.model import Auction, BridgeError
from bridge.sampling import Constraint


def test_every_rule_has_an_example_that_it_bids(small):
    bidder = Bidder(path := small())
    entries = [entry for section in system_notes(path).sections for entry in section.rules]
    assert sorted(entry.id for entry in entries) == sorted(rule.id for rule in bidder.systems[0].rules)
    for entry in entries:
        answer = bidder.choose(entry.example.hand, entry.example.auction)
        assert (answer.rule, answer.call.pretty) == (entry.id, entry.call)
        assert entry.example.hand in Constraint.of_calls(bidder, entry.example.auction, entry.example.auction.turn)


def test_the_card_follows_the_values(write):
    weak = system_notes(write("weak.yaml", "extends: standard\nvalues: {one_notrump: 12..14}\n"), examples=False)
    openings = {line.head: line.text for line in weak.card[0].lines}
    assert "12-14 HCP" in openings["1NT"]
    card = notes_page(weak, "markdown", card_only=True)
    assert "Stayman" in card and "Full notes" not in card


def test_the_card_does_not_stretch_a_range_for_freak_hands(small):
    freak = "      - {id: big, call: 2C, when: hcp >= 22 or hcp >= 10 and clubs >= 11, why: Strong.}\n"
    notes = system_notes(small(("      - id: open-1nt\n", freak + "      - id: open-1nt\n")), examples=False)
    openings = {line.head: line.text for line in notes.card[0].lines}
    assert openings["2♣"].startswith("usually 22-") and openings["1NT"].startswith("15-17 HCP")


def test_an_authors_text_stays_text(small):
    notes = system_notes(small(("Enough for game.", "Bids <b>game</b> | *now*"), ("name: Small", "name: A <i> & B")))
    html, markdown = notes_page(notes, "html"), notes_page(notes, "markdown")
    assert "&lt;b&gt;game" in html and "<b>" not in html and "<i>" not in html
    assert r"Bids \<b\>game\</b\> \| \*now\*" in markdown


def test_frequencies_are_those_of_dealt_hands(small):
    """4.86% of hands are balanced with 15-17 HCP, and 65.2% have 11 or fewer."""
    menu = calls_after(Bidder(small()), Auction())
    shares = {str(choice.meaning.call): choice.frequency for choice in menu.choices}
    assert list(shares) == ["P", "1C", "1D", "1H", "1S", "1NT"]
    assert sum(shares.values()) == pytest.approx(1)
    assert shares["1NT"] == pytest.approx(0.0486, abs=0.018)
    assert shares["P"] == pytest.approx(0.652, abs=0.04)


def test_a_call_too_rare_for_the_sample_is_still_listed(small):
    slam = "      - {id: grand, call: 7NT, when: hcp >= 23, why: All of it.}\n      - id: ask\n"
    menu = calls_after(Bidder(small(("      - id: ask\n", slam))), Auction.parse("1NT P"), samples=100)
    assert (str(menu.choices[-1].meaning.call), menu.choices[-1].percent) == ("7NT", "<0.1%")
    assert menu.choices[-1].example.hcp >= 23
    assert "&lt;0.1%" in menu_page(menu, "html")


def test_no_call_comes_after_the_end(small):
    with pytest.raises(BridgeError, match="is over"):
        calls_after(Bidder(small()), Auction.parse("1NT AP"))


def test_the_command(small, cli, tmp_path):
    assert cli("notes", small(), "-o", tmp_path / "notes.html").returncode == 0
    assert (tmp_path / "notes.html").read_text(encoding="utf-8").startswith("<!doctype html>")
    for name, cause in (("small.yaml", "a system file's name"), ("notes.pdf", "printed from a browser")):
        assert cause in cli("notes", small(), "--card", "-o", tmp_path / name).stderr
    assert (tmp_path / "small.yaml").read_text().count("name: Small") == 1
    rows = cli("notes", small(), "--after", "1NT P").stdout.splitlines()
    assert any(row.startswith("| 2♣ |") and "Looks for a 4-4 fit" in row and "%" in row for row in rows)
    assert not any("raise-notrump" in row for row in rows)
    assert "`2C, when hcp >= 8" in cli("notes", small(), "--source").stdout


def test_a_convention_that_adds_to_a_call_does_not_hide_its_main_meaning(write):
    path = write("mine.yaml", "extends: standard\nconventions: {garbage-stayman: on}\n")
    panels = {panel.title: panel for panel in system_notes(path, examples=False).card}
    usual, garbage = next(line.text for line in panels["Responses to 1NT"].lines if line.head == "2♣").split("; or ")
    assert "short clubs" in garbage and "short clubs" not in usual and re.search(r"\d\+ ", usual)
    assert "Garbage Stayman" in panels["Conventions"].lines[0].text
    assert not any(line.head.startswith(("6", "7")) for line in panels["Opening bids"].lines)
    stayman = calls_after(Bidder(path), Auction.parse("1NT P"), samples=300).choices[1]
    assert stayman.example.hcp >= 8 and [meaning.rule for meaning, _ in stayman.also] == ["garbage-stayman"]


def test_an_artificial_opening_has_its_responses_on_the_card(small):
    club = "      - {id: big, call: 1C, when: hcp >= 18, alert: strong, why: Strong.}\n      - id: open-1nt\n"
    for edits, is_there in (((), False), ((("      - id: open-1nt\n", club),), True)):
        titles = [panel.title for panel in system_notes(small(*edits), examples=False).card]
        assert ("Responses to 1♣" in titles) is is_there


@pytest.mark.parametrize("examples", [True, False])
def test_notes_show_calls_and_no_patterns(small, examples):
    path = small(("        call: 4M\n", "        call: cheapest M\n"))
    page = notes_page(system_notes(path, examples), "markdown")
    assert not re.search(r"\b(\d[xMm]|cheapest)\b", page)
    assert ("**2♠** Has four spades" if examples else "**The lowest bid in spades** Has four spades") in page
    assert ("For example after 1NT (P) 2♣ (P)." in page) is ("Likewise 2♥." in page) is examples


def test_a_handout_leaves_out_a_call_that_is_left_to_freak_hands(small):
    rules = """\
      - {id: ordinary, call: 2NT, when: hcp >= 8 and clubs <= 7, why: Invites.}
      - {id: left-over, call: 6NT, when: hcp >= 8, why: Hopes.}
      - {id: long, call: 5C, when: clubs >= 8, why: Long clubs.}
      - id: ask
"""
    menu = calls_after(Bidder(small(("      - id: ask\n", rules))), Auction.parse("1NT P"), samples=200)
    assert [str(choice.meaning.call) for choice in menu.choices] == ["P", "2NT", "5C"]


def test_a_hand_is_found_for_an_option_that_the_bidder_has_since_made_anew(small):
    bidder, start = Bidder(small()), Auction()
    turn = bidder.turn(start)
    hand = hand_for(bidder, start, turn.options[0]._replace(), random.Random(0))
    assert turn.choice(features_of(hand)) == turn.options[0]
