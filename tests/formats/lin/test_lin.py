from urllib.parse import quote, quote_plus

import pytest

from bridge.formats import Note, parse_boards
from bridge.model import Seat
from tests.formats.samples import CARDS, DEAL, HANDS, LIN, PBN, bare, edited, messages, one

CLEAN = bare(one(PBN))
VIEWER = "https://www.bridgebase.com/tools/handviewer.html?"
QUERY = (
    "s=sakj105ha98dq74c93&w=s74hjt762dj65cj74&n=s9862hk53da32ca52&d=e&v=n&b=2&sn=So&wn=W%C3%A9&nn=No&en=Ea"
    f"&a=p1sp3s(Limit%20raise,%204+%20!S)p4sppp&p={CARDS.replace(' ', '')}&c=10"
)

SAME = {
    "plain": LIN,
    "four hands": edited(LIN, "CA52,", "CA52,SQ3HQ4DKT98CKQT86"),
    "no last comma": edited(LIN, "CA52,", "CA52"),
    "ranks upward, lower case": edited(LIN, "SAKJT5", "s5tjka", "pc|HQ", "pc|hQ", "mb|1S", "MB|1s"),
    "many lines": LIN.replace("|mb", "|\nmb").replace("|pc", "|\n\n pc"),
    "wrapped": edited(LIN, "HA98", "HA\n98", "Limit raise", "Limit\nraise"),
    "no last bar": LIN.rstrip("|\n"),
    "title": "My games | March\n\n" + LIN,
    "chat": edited(LIN, "mb|4S|", "mb|4S|nt|good luck|pg||"),
    "calls run together": edited(LIN, "mb|p|mb|1S|mb|p|", "mb|p1Sp|"),
    "headings in another order": "ah|Board 2|sv|n|" + edited(LIN, "ah|Board 2|sv|n|", ""),
    "link": VIEWER + "bbo=y&lin=" + quote(LIN.strip()),
    "link with plus": VIEWER + "lin=" + quote_plus(LIN.strip()) + "&v3b=web",
    "link as shown": VIEWER + "lin=" + LIN,
    "link in a sentence": f"Look at this: <{VIEWER}lin={quote(LIN.strip())}> and tell me",
    "link after a question": f"What would you bid? {VIEWER}lin={quote(LIN.strip())}#top",
    "link with a caption": f"Board 2\n{VIEWER}lin={quote(LIN.strip())}\nWell played, partner",
    "link in a row of cells": f"2,{VIEWER}lin={quote(LIN.strip())},620",
    "link as its own label": "[{0}]({0})".format(f"{VIEWER}lin={quote(LIN.strip())}"),
    "link wrapped by mail": f"https://mail.example/?url={quote(VIEWER + 'lin=' + quote(LIN.strip()), safe='')}&x=1",
    "link with bars and plus": VIEWER + "lin=" + quote_plus(LIN.strip(), safe="|"),
    "link with fields": VIEWER + QUERY,
}


@pytest.mark.parametrize("text", SAME.values(), ids=SAME)
def test_lin_and_links_read_as_the_pbn_does(text):
    assert bare(one(text)) == CLEAN
    assert not one(text).problems
    assert [bare(board) for board in parse_boards(f"{text}\n{text}\n{text}")] == [CLEAN] * 3


def test_boards_on_one_line_are_parted():
    assert parse_boards(LIN.strip() * 3) == [CLEAN] * 3


def test_hand_records_keep_their_own_headings():
    for form in ("qx|o{0}|md|{0}{1}|sv|{2}|", "md|{0}{1}|ah|Board {0}|sv|{2}|", "ah|Board {0}|sv|{2}|md|{0}{1}|"):
        boards = parse_boards("".join(form.format(number, HANDS, vul) for number, vul in enumerate("0neb", 1)))
        found = [f"{board.number} {board.dealer} {board.vul}" for board in boards]
        assert found == ["1 S None", "2 W NS", "3 N EW", "4 E All"]


def test_alerts():
    board = one(f"md|4{HANDS}|mb|1C!|mb|d!|an|!h and !S|mb|r|")
    assert (str(board.auction), board.contract) == ("1C X XX", None)
    assert board.call_notes == {0: Note(alert=True), 1: Note("♥ and ♠", alert=True)}


def test_vugraph_gives_both_rooms():
    opened, closed, passed = parse_boards(
        "vg|Cup,Final,I,2,3,Us,0,Them,0|\nrs|4SS=,3NNx-1,PASS,|\npn|a,b,c,d,e,f,g,h|pg||\n"
        f"qx|o2|st||md|4{HANDS}|sv|n|mb|p|mb|4S|nt|bold|pg||\nmb|p|mb|p|mb|p|pc|hJ|mc|10|pg||\n"
        "qx|c2|st||mb|p|mb|p|mb|p|mb|3N|mb|d|mb|p|mb|p|mb|p|pg||\n"
        f"qx|o3|st||md|1{HANDS}|sv|e|pg||"
    )
    assert (opened.players, closed.players) == (tuple("cdab"), tuple("ghef"))
    assert (opened.tag("Room"), closed.tag("Room"), closed.tag("VisitTeam")) == ("Open", "Closed", "Them")
    assert (opened.call_notes, [comment.text for comment in opened.comments]) == ({}, ["bold"])
    assert (str(closed.deal), closed.contract.declarer, closed.tricks, closed.score) == (DEAL, Seat.N, 8, -200)
    assert passed.passed_out
    assert not (opened.problems or closed.problems or passed.problems)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("SAKJT5", "SAKJT", "South has 12 cards"),
        ("mb|4S", "mb|9S", "'9S' is not a call"),
        ("pc|C2", "pc|CK", "North does not hold CK"),
        ("pc|D4|mc|10|", "pc|D", "breaks off after 'pc'"),
        ("pc|D4|mc|10|", "p", "'p' is not LIN"),
        ("mc|10", "mc|ten", "not a number of tricks"),
        ("pc|C2|", "pcC2|", "'pcC2' is not LIN"),
    ],
)
def test_damage_stays_in_its_board(old, new, cause):
    before, damaged, after = parse_boards(LIN + edited(LIN, old, new) + LIN)
    assert (before, after, before.problems, after.problems) == (CLEAN, CLEAN, (), ())
    assert damaged.is_damaged and cause in messages(damaged)
    assert {problem.line for problem in damaged.problems} == {2}


def test_a_bar_in_chat_loses_only_chat():
    board = one(edited(LIN, "mb|4S|", "mb|4S|nt|this|or that|"))
    assert bare(board) == CLEAN and not board.is_damaged and "'or that'" in messages(board)


def test_every_link_on_a_line_is_read():
    first, second = (VIEWER + "lin=" + quote(edited(LIN, "Board 2", f"Board {number}").strip()) for number in (1, 5))
    assert [board.number for board in parse_boards(f"See {first} and {second}, please")] == [1, 5]


def test_a_link_broken_over_lines_is_damage():
    link = VIEWER + "lin=" + quote(LIN.strip())
    cut = link.index("pc%7C")
    assert parse_boards(f"{link[:cut]}\n{link[cut:]}")[-1].is_damaged


def test_a_link_with_no_cards_says_so():
    board = one("https://tinyurl.com/abc")
    assert board.is_damaged and "never fetched" in messages(board)
