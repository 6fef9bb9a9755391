"""What holds for every format: encodings, recognition, streaming and bad bytes."""

import csv
import io
import json
import random
import re
from contextlib import suppress

import pytest

from bridge.formats import Board, Note, format_boards, parse_boards, read_boards, write_boards
from bridge.model import BridgeError, Seat
from bridge.model.text import decode_blocks, plain_newlines
from tests.formats.lin.test_lin import QUERY, VIEWER
from tests.formats.samples import DEAL, LIN, PBN, bare, messages, one

JSON = json.dumps(json.loads(format_boards([one(PBN)], "json")), ensure_ascii=False).replace("♠", "\\u2660") + "\n"
TEXTS = {"pbn": PBN + "\n", "lin": LIN, "json": JSON}
each_format = pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)


def read(data):
    return list(read_boards(io.BytesIO(data)))


@each_format
@pytest.mark.parametrize("encoding", ["latin-1", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-16-le", "utf-32"])
def test_any_encoding_and_line_end(text, encoding):
    for ending in ("\n", "\r\n", "\r", "\r\r\n"):
        boards = read((text * 2).replace("\n", ending).encode(encoding))
        assert boards == [one(text)] * 2 and not boards[0].problems


@each_format
def test_files_joined_end_to_end(text):
    assert read(text.encode("utf-8-sig") * 2 + text.encode("cp1252") + b"\x1a") == [one(text)] * 3


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_names_are_read_wherever_a_block_ends(encoding):
    names = ["Müller", "Çelik", "É.É", "«x»", "12½", "O’Neil"] + ["♠♥♦♣", "Иванов", "上č😀"] * (encoding != "cp1252")
    data = "".join(f'[North "{name}"]\r\n' for name in names).encode(encoding)
    for cut in range(20, len(data)):
        blocks = decode_blocks(iter([data[:cut], data[cut:]]))
        assert re.findall('"(.*)"]\n', "".join(plain_newlines(blocks))) == names


@each_format
def test_an_open_text_file(text, tmp_path):
    (path := tmp_path / "boards").write_text(text, encoding="utf-8-sig", newline="\r\n")
    with path.open(encoding="utf-8", newline="") as file:
        assert list(read_boards(file)) == [one(text)]


def test_games_are_written_to_a_path_that_may_be_the_source(tmp_path):
    game, path = one(PBN).game, tmp_path / "games"
    write_boards([game, game], path)
    write_boards(read_boards(path), str(path), "lin")
    assert [(board.number, board.game) for board in read_boards(path)] == [(1, game), (2, game)]
    assert one(format_boards(game)).game == one(format_boards(one(PBN))).game == game


def test_a_board_is_built_from_text():
    board = Board(dealer="E", vul="NS", hands=DEAL, auction="P 1S")
    assert board == Board.of(board.game) and board.auction.turn is Seat.W


def closed():
    with io.StringIO() as stream:
        return stream


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda: read_boards(None), "a path or an open file"),
        (lambda: read_boards(PBN), "use parse_boards"),
        (lambda: read_boards("nowhere.pbn"), "no file 'nowhere.pbn'$"),
        (lambda: next(read_boards(closed())), "not open"),
        (lambda: next(read_boards(io.TextIOWrapper(io.BytesIO(PBN.encode("cp1252")), "utf-8"))), "the encoding"),
        (lambda: parse_boards(PBN.encode()), "takes a text"),
        (lambda: write_boards([], "pbn"), "then the format"),
        (lambda: write_boards([], io.BytesIO()), "an open text file"),
        (lambda: write_boards([], closed()), "an open text file"),
        (lambda: write_boards(io.StringIO(), []), "come first"),
        (lambda: format_boards([PBN]), "a Board or a Game"),
        (lambda: Board(dealer="Q"), "not a seat"),
        (lambda: Board.of(3), "expected a deal"),
        (lambda: format_boards([], ["pbn"]), "not a format"),
    ],
)
def test_a_slip_in_the_arguments_is_our_error(slip, cause):
    with pytest.raises(BridgeError, match=cause):
        slip()


def test_a_missing_file_is_the_usual_error_too():
    with pytest.raises(FileNotFoundError):
        read_boards("nowhere.pbn")


@each_format
@pytest.mark.parametrize("delimiter", ",;\t")
def test_saved_by_a_spreadsheet(text, delimiter):
    saved = io.StringIO()
    csv.writer(saved, delimiter=delimiter).writerows([line, "", ""] for line in (text * 2).splitlines())
    boards = parse_boards(saved.getvalue())
    assert boards == [one(text)] * 2 and not boards[1].problems


@each_format
def test_pasted_from_a_markdown_fence(text):
    board = one(f"```bridge\n{text.strip()}\n```\n")
    assert bare(board) == bare(one(text)) and not board.problems


def test_json_lists_and_indented_objects():
    fields = json.loads(JSON)
    for text in (
        json.dumps([fields] * 2),
        json.dumps([fields] * 2, indent=2),
        (json.dumps(fields, indent=1) + "\n") * 2,
    ):
        assert parse_boards(text) == [one(PBN)] * 2


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (JSON[:50], "is not JSON"),
        ('{"name": 1}', "is not a board"),
        ('{"board": 1, "deal": {}}', "deal should be text"),
        ('{"board": 1, "tags": [1]}', "tags is not in the form"),
        ('{"board": 1, "call_notes": [{"index": "x"}]}', "call_notes is not in the form"),
        ('{"board": 1, "version": 2}', "version '2'"),
        ("[" * 5000, "is not JSON"),
    ],
)
def test_a_bad_json_line_is_one_damaged_board(line, cause):
    first, bad, last = parse_boards(f"{JSON}{line}\n{JSON}")
    assert first == last == one(PBN)
    assert bad.is_damaged and bad.line == 2 and cause in messages(bad)


def test_json_typed_by_hand():
    board = one(json.dumps({"dealer": "E", "auction": "P-1S, P", "vulnerable": "NS", "score": 1}))
    assert str(board.auction) == "P 1S P"
    assert messages(board) == "the field 'vulnerable' is not read: is it meant to be 'vul'?"


@pytest.mark.parametrize("text", [PBN + LIN, LIN + PBN, LIN * 300 + PBN], ids=range(3))
def test_formats_mixed_in_one_file_are_damage(text):
    assert any(board.is_damaged for board in parse_boards(text))


def test_deals_typed_one_to_a_line():
    boards = parse_boards(f"Practice\n{DEAL}\n\n{DEAL[2:].lower()}\n{DEAL[:-1]}\n")
    assert [board.deal and str(board.deal) for board in boards] == [DEAL, DEAL, None]
    assert "12 cards" in messages(boards[2])


@pytest.mark.parametrize(
    "data",
    [b"", b" \n", b"Dear partner,\n", b"% PBN 2.1\n", b"\x89PNG\r\n\x1a\n\0\0", b"\xff\xfe\0", b"{\\rtf1\n[Deal]"],
)
def test_what_holds_no_board_is_refused(data):
    with pytest.raises(BridgeError, match="no board found"):
        read(data)


class Endless(io.RawIOBase):
    def __init__(self, text):
        self.data, self.sent = text.encode(), 0

    def readinto(self, buffer):
        start = self.sent % len(self.data)
        piece = (self.data[start:] + self.data * (len(buffer) // len(self.data)))[: len(buffer)]
        buffer[: len(piece)] = piece
        self.sent += len(piece)
        assert self.sent < 5_000_000, "the reader is not streaming"
        return len(piece)


@pytest.mark.parametrize("text", [PBN + "\n", PBN, LIN, LIN.strip(), JSON], ids=range(5))
def test_boards_come_before_the_file_ends(text):
    boards = read_boards(Endless(text))
    assert [next(boards) for _ in range(20)] == [one(text)] * 20


@pytest.mark.parametrize("text", ["x", "words\n", '[Note "1:x"]\n', "md||" + "pg||" * 200_000], ids=range(4))
def test_endless_nonsense_is_refused(text):
    with pytest.raises(BridgeError):
        list(read_boards(Endless(text)))


def mutated(text, rng):
    pieces = re.findall(r"\w+|.", text, re.DOTALL)
    odd = [
        *'[]{}"|;%#=$^*+-\\\n\0,:?!',
        "²",
        "٣",
        "ß",
        "9" * 5000,
        "AP",
        "XX",
        "null",
        "\\ud800",
        "qx|c1|",
        "rs|7NN+9|",
    ]
    for _ in range(rng.choice([1, 1, 2, 5, 20])):
        at = rng.randrange(len(pieces) + 1)
        pieces[at : at + rng.choice([0, 1, 1, 3, 30])] = rng.choice(
            [[], [rng.choice(odd)], rng.sample(pieces + odd, 1)]
        )
    return "".join(pieces)


PLAIN = f"1. {DEAL}\nE N-S P 1S\nn {DEAL[2:18]}\n{DEAL[2:]}:{'7' * 20}\nA K  2  -  3\n"


@pytest.mark.parametrize("text", [*TEXTS.values(), VIEWER + QUERY, PLAIN], ids=[*TEXTS, "link", "deals"])
def test_fuzzing_gives_only_our_error_and_boards_that_can_be_written(text):
    rng, count = random.Random(5), 0
    for _ in range(300):
        boards = []
        with suppress(BridgeError):
            boards = parse_boards(mutated(text, rng))
        for board in boards:
            count += 1
            for format in ("pbn", "lin", "json"):
                again = one(format_boards([board], format))
                assert (again.deal, again.played, again.contract) == (board.deal, board.played, board.contract)
    assert count > 100


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-16-le"])
def test_an_emoji_may_stand_anywhere_in_utf_16(encoding):
    for before in range(120, 132):
        title = ("Club night, pairs. " * 8)[:before] + "😀"
        [board] = read(f"%{title}\n{PBN}".encode(encoding))
        assert (board.comments[0].text, bare(board)) == (title, bare(one(PBN)))


def test_json_as_a_data_frame_writes_it():
    notes = [{"index": 1.0, "text": None, "alert": True}, {"index": "0", "text": "Weak", "marks": None}]
    fields = {"board": 2.0, "deal": DEAL, "dealer": "E", "auction": "P 1S", "call_notes": notes}
    fields |= {"partscore": {"NS": 60.0, "EW": 0.0}, "players": {"N": None}}
    board = one(json.dumps(fields | dict.fromkeys(("tricks", "contract", "tags"), float("nan"))))
    assert (board.number, board.partscore, board.tricks, board.problems) == (2, (60, 0), None, ())
    assert board.call_notes == {0: Note("Weak"), 1: Note(alert=True)}
