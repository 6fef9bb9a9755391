import json
import os
import pickle
import shlex
import signal
import subprocess
import sys
from statistics import mean, stdev

import pytest

from bridge.bidding import load_system
from bridge.formats import read_boards
from bridge.lab.match import entrant, match_page, play_match
from bridge.lab.match.scoring import Scorer
from bridge.lab.match.tables import BoardResult
from bridge.model import BridgeError, Game, imps, north_south_score
from bridge.solver import declarer_tricks, has_kernel

pytestmark = pytest.mark.skipif(not has_kernel(), reason="whole deals need the solver's kernel")


def boards(count):
    return ((number, Game.dealt(number, 1)) for number in range(1, count + 1))


@pytest.fixture
def sides(small):
    """Two quick systems that differ now and then."""
    return entrant(small()), entrant(small(("15..17", "14..16"), ("hcp >= 9", "hcp >= 13"), name="other.yaml"))


def program(write, body, timeout=20):
    """An outside program that runs `body` for each request."""
    script = write("robot.py", f"import json, sys, time\nfor count, line in enumerate(sys.stdin):\n    {body}\n")
    return entrant(shlex.join([sys.executable, "-u", str(script)]), timeout=timeout)


def test_a_system_against_itself_scores_exactly_nothing():
    seen = []
    result = play_match(entrant("standard"), entrant("standard"), boards(40), jobs=1, on_progress=seen.append)
    assert (result.total.boards, result.total.imps, result.interval, result.swings) == (40, 0, (0, 0), ())
    assert seen[-1].solved == 0
    assert "the same contract on every board" in match_page(result)


def test_a_system_beats_a_copy_that_never_bids_game(write):
    vetoes = [f"  - {{id: no-{n}, call: any {n}, if: level >= game_level({n}), why: Timid.}}\n" for n in ("x", "NT")]
    timid = write("timid.yaml", "extends: standard\nnever:\n" + "".join(vetoes))
    result = play_match(entrant("standard"), entrant(timid), boards(120), jobs=1)
    assert result.interval[0] > 0


def test_the_score_is_that_of_the_two_tables(sides):
    result = play_match(*sides, boards(60), jobs=1, swings=60)
    assert result.swings and sum(swing.imps for swing in result.swings) == result.total.imps
    for swing in result.swings:
        contracts = [table.auction.contract for table in swing.tables]
        tricks = [declarer_tricks(swing.game, each.strain, each.declarer) for each in contracts]
        one, two = (north_south_score(*pair, swing.game.auction.vul) for pair in zip(contracts, tricks, strict=True))
        assert swing.imps == imps(one - two)
    each = [swing.imps for swing in result.swings] + [0] * (60 - len(result.swings))
    assert result.interval[1] == pytest.approx(mean(each) + 2.001 * stdev(each) / 60**0.5, abs=0.002)
    assert [sum(rule.imps for rule in rules) for rules in result.rules] == [result.total.imps, -result.total.imps]
    assert play_match(*sides[::-1], boards(60), jobs=1).total.imps == -result.total.imps


def test_each_side_is_credited_with_its_own_rule(small):
    bold = entrant(small(("id: respond-game", "id: bold"), ("hcp >= 6", "hcp >= 0"), name="bold.yaml"))
    result = play_match(bold, entrant(small()), boards(40), jobs=1, rule="bold")
    assert [[each.rule for each in rules] for rules in result.rules] == [["bold"], ["pass"]]
    with pytest.raises(BridgeError, match="Did you mean 'bold'"):
        play_match(bold, bold, boards(1), rule="bald")


def test_the_result_is_the_same_for_any_number_of_workers(sides):
    assert play_match(*sides, boards(70), jobs=2).to_json() == play_match(*sides, boards(70), jobs=1).to_json()


def test_a_match_resumes_and_solves_nothing_twice(sides, tmp_path):
    def interrupt(progress):
        if progress.total.boards == 40:
            raise KeyboardInterrupt

    def run(on_progress):
        return play_match(*sides, boards(60), jobs=1, cache=tmp_path, on_progress=on_progress).to_json()

    with pytest.raises(KeyboardInterrupt):
        run(interrupt)
    resumed, again, fresh = [], [], []
    whole = play_match(*sides, boards(60), jobs=1, on_progress=fresh.append).to_json()
    assert run(resumed.append) == run(again.append) == whole
    assert (resumed[-1].resumed, again[-1].resumed, again[-1].solved) == (40, 0, 0)
    assert resumed[-1].solved < fresh[-1].solved


def test_an_edited_system_does_not_resume(sides, small, tmp_path):
    with pytest.raises(ZeroDivisionError):
        play_match(*sides, boards(40), jobs=1, cache=tmp_path, on_progress=lambda progress: 1 / 0)
    edited = entrant(small(name="other.yaml"))
    assert play_match(sides[0], edited, boards(40), jobs=1, cache=tmp_path).different_auctions == 0


def test_a_damaged_cache_costs_only_a_warning(sides, write, tmp_path):
    write("cache/matches-1.sqlite", "not a database" * 100)
    warnings = []
    result = play_match(*sides, boards(20), jobs=1, cache=tmp_path / "cache", warn=warnings.append)
    assert result.total.boards == 20 and len(warnings) == 1


def test_the_scorer_keeps_no_more_for_a_long_match(sides):
    scorer, game = Scorer(sides, swings=0), Game.dealt(1, 1)
    for number in range(20_000):
        scorer.add(number, game, BoardResult(("", ""), number % 3))
    result = scorer.result()
    assert len(result.running) <= 400 and result.running[-1].imps == 19_999


def test_a_systems_text_is_enough_to_load_it(small, write):
    paths = small(), write("child.yaml", "name: Child\nextends: small\nconventions: {}\n")
    pickled = pickle.dumps(load_system(paths[1]))
    for path in paths:
        path.unlink()
    system = pickle.loads(pickled)
    assert (system.name, len(system.rules)) == ("Child", 10)


def test_our_own_robot_draws_with_its_system(small):
    robot = entrant(shlex.join([sys.executable, "-m", "bridge", "robot", "--system", str(small())]))
    assert play_match(entrant(small()), robot, boards(20), jobs=1).different_auctions == 0


def test_a_programs_reasons_are_reported_as_text(sides, write):
    passer = program(write, """print(json.dumps({"call": "pass", "rule": "meek", "reason": "<b>No</b>"}))""")
    result = play_match(passer, sides[0], boards(5), jobs=1)
    assert [each.rule for each in result.rules[0]] == ["meek"]
    assert "&lt;b&gt;No" in match_page(result) and "<b>" not in match_page(result)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("time.sleep(600)", "did not answer within 1 seconds"),
        ("sys.exit('out of cheese')", "ended with exit status 1. Its last message was 'out of cheese'"),
        ("""print('{"call": "XX"}')""", "made the illegal call XX: .* It was asked: .*hand"),
        ("""print('{"call": "8NT"}')""", "'8NT', which is not a call"),
        ("""print('{"error": "no idea"}')""", "the error 'no idea'"),
        ("print('hello')", "answered 'hello'"),
    ],
)
def test_a_program_that_fails_ends_the_match(sides, write, body, message):
    with pytest.raises(BridgeError, match=f"the program .*{message}"):
        play_match(sides[0], program(write, body, timeout=1 if "sleep" in body else 20), boards(5), jobs=1)


def test_a_name_that_is_nothing():
    with pytest.raises(BridgeError, match="Did you mean 'standard'"):
        entrant("standrad")


def test_the_command_writes_json_html_and_pbn(sides, cli, tmp_path):
    page, record = tmp_path / "match.html", tmp_path / "swings.pbn"
    arguments = "match", sides[0].name, sides[1].name, "-n", 40, "--jobs", 1, "--cache", tmp_path
    result = json.loads(cli(*arguments, "--json", "--html", page, "--pbn", record).stdout)
    assert result["boards"] == 40 and "<polyline" in page.read_text(encoding="utf-8")
    rooms = list(read_boards(record))
    swings = [imps(one.score - two.score) for one, two in zip(rooms[::2], rooms[1::2], strict=True)]
    assert swings == [swing["imps"] for swing in result["swings"]] != []
    text = cli(*arguments[:3], "--deals", record, "--jobs", 1, "--cache", tmp_path).stdout
    assert f"{sum(swings) / len(swings):+.2f} IMPs a board" in text and "The tables part here" in text


@pytest.mark.skipif(os.name != "posix", reason="signals")
def test_ctrl_c_ends_the_workers_and_their_programs(sides, write, tmp_path):
    alive = tmp_path / "alive"
    os.mkfifo(alive)
    hanging = program(write, f"held = open({str(alive)!r}, 'w'); time.sleep(60); held.write('outlived')")
    command = [sys.executable, "-m", "bridge", "match", sides[0].name, hanging.name, "--jobs", "2", "--no-cache"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as match:
        with alive.open() as held:
            os.killpg(match.pid, signal.SIGINT)
            assert held.read() == ""
        assert (match.stderr.read(), match.wait()) == ("", 130)
