import json

import pytest

from bridge.cli._input import Boards
from bridge.cli._output import output
from bridge.formats import read_boards
from tests.formats.lin.test_lin import QUERY, VIEWER
from tests.formats.samples import CALLS, CARDS, DEAL, LIN, PBN, bare, edited, one

DAMAGED = edited(PBN, "A32.A52", "A32.A5") + "\n" + PBN


@pytest.mark.parametrize(
    ("source", "stdin"), [("-", PBN), ("-", LIN), (VIEWER + QUERY, "")], ids=["pbn", "lin", "link"]
)
def test_json_has_the_fixed_fields(cli, source, stdin):
    done = cli("convert", source, "--to", "json", stdin=stdin)
    assert (done.returncode, done.stderr) == (0, "")
    fixed = {"board": 2, "dealer": "E", "vul": "NS", "deal": DEAL, "auction": CALLS, "played": CARDS}
    assert json.loads(done.stdout).items() >= (fixed | {"contract": "4S", "declarer": "S", "tricks": 10}).items()


@pytest.mark.parametrize("format", ["pbn", "lin"])
def test_the_reasons_of_bid_go_out_as_notes(cli, format):
    bid = cli("bid", DEAL, "--json").stdout
    board = one(cli("convert", "--to", format, stdin=bid).stdout)
    assert [note.text for note in board.call_notes.values()] == [call["reason"] for call in json.loads(bid)["calls"]]
    assert str(board.auction) == json.loads(bid)["auction"]


def test_a_typed_deal_has_nulls(cli):
    fields = json.loads(cli("convert", DEAL, "--to", "JSON").stdout)
    assert fields.pop("deal") == DEAL and fields.pop("version") == 1
    assert list(fields.values()) == [None] * 8


def test_content_decides_the_format_and_a_file_can_replace_itself(cli, tmp_path):
    path = tmp_path / "game.pbn"
    path.write_text(LIN, encoding="utf-16")
    assert cli("convert", path, "-o", path).returncode == 0
    assert path.read_text(encoding="utf-8").startswith("% PBN 2.1")
    assert list(read_boards(path)) == [bare(one(PBN))]
    assert list(tmp_path.iterdir()) == [path]


def test_damage_is_reported_and_replaces_nothing(cli, tmp_path):
    path = tmp_path / "club.pbn"
    path.write_text(DAMAGED, encoding="utf-8")
    done = cli("convert", path, "-o", path)
    assert done.returncode == 1
    assert f"{path}, line 9, board 2: Deal: North has 12 cards, not 13" in done.stderr
    assert path.read_text(encoding="utf-8") == DAMAGED
    assert [board.tricks for board in read_boards(tmp_path / "club.partial.pbn")] == [10, 10]


def test_a_warning_is_not_a_failure(cli):
    done = cli("convert", "--to", "lin", stdin=edited(PBN, "Pass 1S", "1S", '"2"', '"2\x1b[2J"'))
    assert done.returncode == 0 and "warning: the first call shown" in done.stderr
    assert "\x1b" not in done.stderr + done.stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["nowhere.pbn", "--to", "pbn"], "nowhere.pbn: No such file"),
        (["a.b.2024.01.02.pm.pbn", "--to", "pbn"], "pm.pbn: No such file"),
        (["-", "--to", "pbn"], "standard input: no board found: it is empty"),
        ([DEAL], "say which format"),
        ([DEAL, "-o", "nowhere/out.pbn"], "nowhere/out.pbn: No such file"),
    ],
)
def test_bad_input_gets_one_line(cli, arguments, cause):
    done = cli("convert", *arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_an_interrupted_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "old.pbn"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt), output(path) as stream:
        stream.write("new")
        raise KeyboardInterrupt
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.parametrize(("other", "fails"), [('[Board "Intro"][Deal ""]', False), ('[Board "3"][Deal "?"]', True)])
def test_a_board_with_no_deal_is_never_skipped_in_silence(capsys, other, fails):
    boards = Boards(f"{other}\n\n{PBN}")
    assert [str(deal) for _, deal in boards.deals()] == [DEAL]
    assert boards.failed == fails
    assert "skipped" in capsys.readouterr().err
