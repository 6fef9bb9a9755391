"""A rubber deal keeps its part-score."""

import io
import json

import attrs
import pytest

from bridge.formats import Board, Tag, format_boards, write_boards
from bridge.model import Auction, Game
from tests.formats.samples import DEAL, PBN, edited, messages, one


@pytest.mark.parametrize("format", ["pbn", "json"])
@pytest.mark.parametrize("calls", ["", "P 1S", "P 1S P 2S AP"])
def test_it_is_written_and_read(format, calls):
    game = Game(DEAL, Auction.parse(calls, "E", "NS", partscore=(60, 30)))
    written = attrs.evolve(Board.of(game, 2), tags=(Tag("Scoring", "Rubber"),))
    board = one(format_boards(written, format))
    assert (board, board.game, board.problems) == (written, game, ())
    assert (board.partscore, board.start.partscore, board.tag("Scoring")) == ((60, 30), (60, 30), "Rubber")


def test_its_spellings():
    board = Board(hands=DEAL, auction="1S", partscore=(0, 40))
    assert '\n[PartScore "NS 0 EW 40"]\n' in format_boards(board)
    assert json.loads(format_boards(board, "json"))["partscore"] == {"NS": 0, "EW": 40}
    assert write_boards(board, io.StringIO(), "lin") == ["the part-score"]
    assert "partscore" not in (format_boards(one(PBN)) + format_boards(one(PBN), "json")).lower()


def with_tag(tag):
    return one(edited(PBN, "[Declarer", f"{tag}\n[Declarer"))


@pytest.mark.parametrize("text", ["EW 40", "e-w: 40, n-s: 0", "NS 0  EW 40"])
def test_as_people_type_it(text):
    board = with_tag(f'[Partscore "{text}"]')
    assert (board.auction.partscore, board.problems) == ((0, 40), ())


@pytest.mark.parametrize("text", ["60", "NS 120", "NS 20 NS 40", "NS -30"])
def test_one_that_cannot_be_read_is_reported_and_kept(text):
    board = with_tag(f'[PartScore "{text}"]')
    assert (board.partscore, board.tag("PartScore")) == ((0, 0), text)
    assert "should look like NS 60 EW 0" in messages(board)
    assert one(json.dumps({"deal": DEAL, "partscore": {"NS": text + "0"}})).is_damaged


def test_it_counts_in_the_bidding_but_not_in_a_match(cli, tmp_path):
    (tmp_path / "rubber.pbn").write_text(format_boards(Board(hands=DEAL, partscore=(60, 0))))
    rules = "[{id: game, call: game S, if: seat == 1 and me.turns == 0, why: Game.}, {id: pass, call: P, why: No.}]"
    (system := tmp_path / "game.yaml").write_text(f"situations: [{{title: All, rules: {rules}}}]")
    (quiet := tmp_path / "quiet.yaml").write_text("extends: game\nchanges: [{remove: game}]")
    done = cli("bid", tmp_path / "rubber.pbn", "--system", system, "--json")
    assert json.loads(done.stdout)["auction"] == "2S P P P"
    done = cli("match", system, quiet, "--deals", tmp_path / "rubber.pbn", "--jobs", 1, "--no-cache", "--json")
    assert json.loads(done.stdout)["swings"][0]["tables"][0]["auction"] == "4S P P P"
