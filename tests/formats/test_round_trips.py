"""What we write, we and endplay read back."""

import io
import re

import attrs
import pytest
from endplay.parsers import lin, pbn
from hypothesis import given
from hypothesis import strategies as st

from bridge.formats import Board, Comment, Note, Tag, format_boards, parse_boards, read_boards, write_boards
from bridge.model import Call, Card, Contract, Deal, Seat
from tests.formats.samples import PBN, boards, one

PLAIN = st.text("abcXY 12+;♠♥é中", max_size=12).map(str.strip).filter(lambda text: not re.search("[♠♥][a-z]{2}", text))
NAMES = PLAIN.filter(lambda text: not set(text) & set("♠♥"))
AWKWARD = st.lists(st.sampled_from([*'"\\[]{}%;|,#=\n\r\t\0\x1b', "pn", "md|", '"]', "x", " "]), max_size=8).map(
    "".join
)


@pytest.mark.parametrize("format", ["pbn", "lin", "json"])
@given(several=st.lists(boards(NAMES), min_size=1, max_size=3))
def test_round_trip(format, several):
    again = parse_boards(format_boards(several, format))
    assert again == several
    assert not any(board.problems for board in again)


@pytest.mark.parametrize("format", ["pbn", "lin", "json"])
@given(board=boards(AWKWARD), text=AWKWARD)
def test_no_text_breaks_out_of_its_place(format, board, text):
    board = attrs.evolve(board, tags=(Tag("Event", text),), comments=(Comment(text, "Deal"),))
    written = format_boards([board, board], format)
    plain = attrs.evolve(board, players=(), call_notes={}, tags=(), comments=())
    for again in parse_boards(written):
        assert attrs.evolve(again, players=(), call_notes={}, tags=(), comments=()) == plain
        assert not again.problems
    if format != "json":
        assert_endplay_agrees([board, board], format)


@given(text=PLAIN.filter(bool), quoted=st.text('"\\]x', min_size=1))
def test_reasons_become_notes(text, quoted):
    board = Board.of(one(PBN).game).explained(["", text, quoted], cards=[quoted, text], alerts=[1])
    again = one(format_boards([board], "pbn"))
    assert again.call_notes == {1: Note(text, alert=True), 2: Note(quoted)}
    assert again.card_notes == {0: Note(quoted), 1: Note(text)}
    assert one(format_boards([board], "lin")).call_notes == again.call_notes


def test_lin_holds_a_contract_with_no_auction_and_names_what_it_cannot_hold():
    board = attrs.evolve(one(PBN), auction=None, call_notes={}, card_notes={0: Note("Fourth best")})
    stream = io.StringIO()
    assert write_boards([board] * 2, stream, "lin") == ["Event", "notes on cards"]
    assert parse_boards(stream.getvalue()) == [attrs.evolve(board, tags=(), card_notes={})] * 2


def assert_endplay_agrees(ours, format):
    # endplay fails on any LIN that stops in mid-trick without a claim.
    if format == "lin" and not (ours := [b for b in ours if b.tricks is not None or len(b.played) % 4 == 0]):
        return
    theirs = {"pbn": pbn, "lin": lin}[format].load(io.StringIO(format_boards(ours, format)))
    assert len(theirs) == len(ours)
    for board, other in zip(ours, theirs, strict=True):
        assert Deal.parse(other.deal.to_pbn()) == board.deal
        assert (other.board_num, other.dealer.abbr) == (board.number, board.dealer.name)
        assert other.vul.name.replace("both", "all") == board.vul.name.lower()
        assert tuple(Call.parse(str(call)) for call in other.auction) == (board.auction or board.start).calls
        assert tuple(Card.parse(str(card)) for card in other.play) == board.played
        if board.contract:
            found = other.contract
            name = f"{found.level}{found.denom.name[0]}{found.penalty.abbr}"
            assert Contract.parse(name, Seat[found.declarer.abbr]) == board.contract
            assert board.tricks in (None, found.level + 6 + found.result)


@pytest.mark.parametrize("format", ["pbn", "lin"])
@given(several=st.lists(boards(NAMES), min_size=1, max_size=2))
def test_endplay_reads_what_we_write(format, several):
    assert_endplay_agrees(several, format)


def stated_results(path):
    """Each record's contract, declarer and tricks, taken from the text without our reader."""
    text = path.read_text(encoding="utf-8")
    if path.suffix == ".pbn":
        columns = (re.findall(rf'\[{name} "(.*)"\]', text) for name in ("Contract", "Declarer", "Result"))
        return [
            tuple(value.strip("?").replace("NT", "N").replace("x", "X") for value in row)
            for row in zip(*columns, strict=True)
        ]
    entries = re.findall(r"([1-7])([NSHDC])([NESW])(x*)(=|[+-]\d+)", "".join(re.findall(r"rs\|(.*?)\|", text)))
    return [
        (f"{level}{strain}{risk.upper()}", seat, str(int(level) + 6 + int(over.replace("=", "0"))))
        for level, strain, seat, risk, over in entries
    ]


def test_real_files_agree_with_their_own_results_and_survive_writing(data):
    paths = sorted((data / "files").iterdir())
    assert paths
    for path in paths:
        found = list(read_boards(path))
        assert all(board.deal and not board.is_damaged for board in found), path.name
        results = [
            (
                "Pass" if board.passed_out else str(board.contract or "").replace("NT", "N"),
                board.contract.declarer.name if board.contract else "",
                "" if board.tricks is None else str(board.tricks),
            )
            for board in found
        ]
        if stated := stated_results(path):
            assert results == stated, path.name
        else:
            assert len(found) == path.read_text().count("md|")
            assert all(len(board.played) == 52 or board.tricks for board in found)
        assert parse_boards(format_boards(found, "json")) == found
        for board, again in zip(found, parse_boards(format_boards(found, "pbn")), strict=True):
            assert attrs.evolve(again, tags=board.tags, comments=board.comments) == board
            assert set(again.tags) == set(board.tags) and len(again.comments) == len(board.comments)
        for format in ("pbn", "lin"):
            assert_endplay_agrees(found, format)
