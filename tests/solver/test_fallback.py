"""Without the kernel."""

import json
import random

import pytest

from benchmarks.solver_positions import random_layouts, random_position
from bridge.model import BridgeError, Deal, Game, Seat, Strain, Trick
from bridge.solver import Limits, SolverTimeout, card_values, engine, has_kernel, solve_layouts, trick_table


@pytest.fixture
def drop_kernel(monkeypatch):
    def forget():
        engine._kernel.cache_clear()
        engine.engine.cache_clear()

    yield lambda: (monkeypatch.setenv("BRIDGE_SOLVER", "python"), forget())
    forget()


def test_the_answers_are_the_same_and_the_user_is_told_once(drop_kernel):
    rng = random.Random(1)
    position = random_position(rng, 16)
    problem = random_layouts(rng, position, 10), position.trump, position.trick

    def answers():
        return card_values(position), trick_table(position.hands), solve_layouts(*problem).values

    expected = answers()
    drop_kernel()
    assert not has_kernel()
    with pytest.warns(RuntimeWarning, match=r"install a C\+\+17 compiler") as notices:
        assert answers() == expected
    assert len(notices) == 1
    assert len(solve_layouts(*problem, budget=1).values) == 1


@pytest.mark.filterwarnings("ignore:the C.. kernel is missing")
def test_deadlines_and_checks_still_hold(drop_kernel):
    drop_kernel()
    with pytest.raises(SolverTimeout):
        trick_table(Deal.shuffled(random.Random(1)), limits=Limits(seconds=0.05))
    with pytest.raises(BridgeError, match="layout 1: South and West both hold C4"):
        solve_layouts([[1, 2, 4, 4]], Strain.NT, Trick(Seat.N))


def test_the_command_says_what_it_needs(cli, monkeypatch):
    monkeypatch.setenv("BRIDGE_SOLVER", "python")
    done = cli("solve", Deal.shuffled(random.Random(1)))
    assert done.returncode == 1
    assert done.stderr.count("install a C++17 compiler") == 1


def test_the_command_shows_the_notice_as_one_plain_line(cli, monkeypatch):
    monkeypatch.setenv("BRIDGE_SOLVER", "python")
    game = Game(Game.dealt(1, 0).deal, "1NT AP")
    while len(game.play.tricks) < 9:
        game = game.play_card(game.legal_cards[0])
    seen = {"hand": game.deal[game.decider], "dummy": game.deal["S"], "auction": game.auction}
    request = json.dumps({**seen, "played": " ".join(map(str, game.play.cards))}, default=str)
    done = cli("robot", stdin=f"{request}\n{request}\n")
    assert done.stdout.count('"card"') == 2
    [line] = done.stderr.splitlines()
    assert line.startswith("bridge: warning: the C++ kernel is missing")
