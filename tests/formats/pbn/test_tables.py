"""Tags with rows under them: a heading that stands twice, and the padding of a table."""

import pytest

from bridge.formats import format_boards, parse_boards
from tests.formats.samples import PBN, edited, messages, one

TABLE = r'[ScoreTable "PairId_NS\2R;Contract\3L;Score_NS\4R;Names"]'
ROWS = (' 1 4S   420 "Ash - Birch"', '12 3NT  -50 "Fir - Lime"', " 3 4S     - -")


@pytest.mark.parametrize(
    "headings",
    [
        '[Auction "E"]',
        '[Auction "N"]\n+',
        '[Play "W"]\n- - - -\n*',
        '[Auction "East"]\n[Play "W"]\n[Contract ""]\n[Result "?"]',
        TABLE,
    ],
)
def test_a_heading_with_no_rows_gives_way_to_one_that_has_them(headings):
    whole = PBN + "\n".join([TABLE, *ROWS]) + "\n"
    for text in (edited(whole, "[Declarer", f"{headings}\n[Declarer"), whole + headings.split("\n")[0] + "\n"):
        boards = parse_boards(f"{text}\n{text}")
        assert boards == [one(whole)] * 2 and not boards[0].problems


def test_a_second_auction_is_not_lost():
    board = one(PBN + '[Auction "E"]\nPass 1S Pass 4S\nAP\n')
    assert (board.auction, "kept as a comment" in messages(board)) == (one(PBN).auction, True)
    assert "Pass 1S Pass 4S\nAP}" in format_boards(board)


@pytest.mark.parametrize(
    ("heading", "rows"),
    [(TABLE, ROWS), (r'[TotalScoreTable "Rank\2R;Club\6L"]', (" 1 Leeds ", "10 Ely   ", ' 2 "Rye" '))],
)
def test_a_table_keeps_its_padding(heading, rows):
    table = "\n".join([heading, *rows]) + "\n"
    board = one(PBN + table)
    assert board.tags[-1].rows == rows
    assert table in format_boards(one(format_boards(board, "json")))


def test_spaces_that_no_column_asks_for_are_dropped():
    assert one(PBN + " \t\n".join([TABLE, *ROWS, ""])).tags[-1].rows == ROWS
