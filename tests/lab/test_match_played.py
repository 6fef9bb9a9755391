"""Matches whose contracts are played out."""

import json
import shlex
import sys

import attrs
import pytest

from bridge import Bidder, BridgeError, Game, autoplay
from bridge.lab.match import entrant, play_match, swing_boards

BOARDS = [(number, Game.dealt(number, 3)) for number in range(1, 9)]


def program(*words):
    return attrs.evolve(entrant(shlex.join([sys.executable, *words])), plays=True)


def test_a_carding_agreement_alone_can_make_a_swing(tmp_path):
    (path := tmp_path / "leads.yaml").write_text("extends: standard\ncarding: {from_length: third and fifth}\n")
    sides = entrant(path), entrant("standard")
    assert not play_match(*sides, BOARDS, jobs=1).swings
    result = play_match(*sides, BOARDS, jobs=1, play="easy")
    swing = result.swings[0]
    assert (result.different_auctions, result.different_contracts, swing.parting) == (0, 0, None)
    assert swing.tables[0].tricks == autoplay(swing.game, "easy", bidder=Bidder(path, "standard"))[0].tricks
    assert len(next(swing_boards(result)).played) == 52


def test_a_program_plays_its_own_cards():
    robot = program("-m", "bridge", "robot", "--level", "easy")
    assert play_match(entrant("standard"), robot, BOARDS[:2], jobs=1, play="easy").by_imps == {0: 2}
    answer = json.dumps({"call": "P", "card": "SA"})
    stubborn = program("-c", f"import sys\nfor _ in sys.stdin: print({answer!r}, flush=True)")
    with pytest.raises(BridgeError, match="played the illegal card SA"):
        play_match(entrant("standard"), stubborn, BOARDS[:2], jobs=1, play="easy")


def test_the_command_plays_out_a_scripts_deals(cli, tmp_path):
    (script := tmp_path / "a.dl").write_text("hcp(north) == 13 && shape(north, 4333)")
    done = cli("match", "standard", "acol", "--script", script, "-n", 2, "--play", "easy", "--no-cache", "--jobs", 1)
    assert "2 boards, played out at the easy level" in done.stdout
    assert "--own-cards is for an outside program" in cli("match", "standard", "acol", "--own-cards").stderr
