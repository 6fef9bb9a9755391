"""`bridge connect`, against a manager on loopback."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from bridge import Bidder, BridgeError, Game, Seat, autoplay
from bridge.lab.table_manager import Address, Robot, Told, play_session
from bridge.model import Scoring
from bridge.play import Level
from tests.lab.table_manager import Manager

STAYMAN = "N:AQ32.KQ2.A32.J32 T98.JT9.JT98.T98 KJ54.A43.KQ4.654 76.8765.765.AKQ7"
FLAT = "N:A432.K32.Q32.J32 K65.Q654.J54.A54 Q87.J87.A876.K76 JT9.AT9.KT9.QT98"
VOIDS = "N:AKQJT98.5432.32. .AKQJT9.7654.432 765432..AKQ.AKQ5 .876.JT98.JT9876"
GAMES = [Game.board(number, deal) for number, deal in enumerate((STAYMAN, VOIDS, FLAT), 1)]


def sit(manager, *seats):
    robot = Robot("us", (Bidder("standard"),) * 2, Level.EASY, Scoring.IMPS, 0)
    play_session(Address.parse(manager.address), seats, robot, Told(lambda seat: None, lambda *board: None))


def as_others_write(line):
    line = re.sub(r"plays (\w)(\w)", r"plays \2\1", line).replace("cards :", "cards:").replace("-.", "-")
    return line.upper().replace(" ", "  ").removesuffix(".")


@pytest.mark.parametrize("spelling", [str, as_others_write])
def test_four_seats_bid_alert_and_play_as_they_do_at_our_own_table(spelling):
    manager = Manager(lambda manager: manager.play(GAMES), spelling)
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda seat: sit(manager, seat, seat.partner), (Seat.N, Seat.E)))
    manager.join()
    assert manager.failure is None
    assert manager.finished == [autoplay(game, "easy")[0] for game in GAMES]
    assert "Stayman" in manager.alerts[0]


def test_the_command_takes_a_pair_or_any_seat(cli):
    manager = Manager(lambda manager: manager.play(GAMES[:1]))
    with ThreadPoolExecutor() as threads:
        runs = list(threads.map(lambda _: cli("connect", manager.address, "--level", "easy"), range(4)))
    assert sorted(run.stdout.split(".")[0] for run in runs) == sorted(f"Seated {seat.word}" for seat in Seat)
    assert all("Board 1: 4♠ by North" in run.stdout and not run.returncode for run in runs)
    assert "not a seat or a pair" in cli("connect", manager.address, "--seat", "NE").stderr


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ([], "North, before the first board: the Table Manager dropped the line"),
        (["Hello\x1b"], r"sent 'Hello\\x1b' in place of the teams"),
        (
            ["Teams", "Start of board", "Board number 7. Dealer East. Both vulnerable.", "North's cards : S A."],
            "board 7",
        ),
        (["Teams", "Start of board", "Illegal bid"], "refused our last move"),
    ],
)
def test_a_dropped_line_or_a_strange_message_is_named(lines, message):
    def script(manager):
        seat = manager.seat_one()
        for line in lines:
            manager.send(seat, line)
        manager.expect(seat, "North ready for teams")
        while lines:
            manager.expect(seat, ".+")

    with pytest.raises(BridgeError, match=message):
        sit(Manager(script), None)


def test_an_address_is_checked():
    manager = Manager(lambda manager: None)
    manager.join()
    with pytest.raises(BridgeError, match="no Table Manager answers"):
        sit(manager, None)
    with pytest.raises(BridgeError, match="not a host and a port"):
        Address.parse("2000")
