import codecs
import json
import select
import subprocess
import sys

import pytest

from bridge.model import Auction

DEAL = "N:AQ542.K32.K32.43 JT.JT98.JT9.JT98 K93.Q54.Q654.765 876.A76.A87.AKQ2"


def records(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_bid_prints_a_diagram_the_auction_and_reasons(cli):
    out = " ".join(cli("bid", DEAL).stdout.split())
    assert "♠ AQ542" in out
    assert "South 2♠ Raises partner's spades" in out
    assert "Contract: " in out


@pytest.mark.parametrize("command", [("bid",), ("autoplay", "--level", "easy")])
def test_a_silent_sides_passes_are_folded_unless_asked_for(cli, command):
    folded, whole = (" ".join(cli(*command, DEAL, *flags).stdout.split()) for flags in ((), ("--passes",)))
    assert "East-West only pass" in folded and "East Pass" not in folded and "North Pass" in folded
    assert "East Pass Too weak to come in." in whole


def test_bid_reads_a_file_and_keeps_its_dealer(cli, tmp_path):
    (path := tmp_path / "deals.pbn").write_text(f'[Board "3"]\n[Dealer "S"]\n[Vulnerable "EW"]\n[Deal "{DEAL}"]\n')
    (board,) = records(cli("bid", path, "--json"))
    assert (board["deal"], board["dealer"], board["vul"]) == (DEAL, "S", "EW")
    assert board["auction"].split() == [call["call"] for call in board["calls"]]
    assert board["contract"] == str(Auction.parse(board["auction"]).contract)


def test_random_boards_follow_the_seed(cli):
    first, again, other = (records(cli("bid", "-n", 2, "--seed", seed, "--json")) for seed in (1, 1, 2))
    assert len(first) == 2
    assert first == again != other


@pytest.mark.parametrize(("hand", "call"), [("♠k92 ♥q43 ♦k10752 ♣64", "2S"), ("- 5432 65432 5432", "P")])
def test_bid_takes_one_hand_as_people_type_it(cli, hand, call):
    (answer,) = records(cli("bid", hand, "--auction", "1s-pass", "--json"))
    assert answer["call"] == call


@pytest.mark.parametrize("form", ["pbn", "lin"])
def test_bid_writes_its_reasons_into_a_file(cli, form):
    written = cli("bid", DEAL, "--to", form).stdout
    assert "Raises partner's spades" in written
    assert records(cli("convert", "-", "--to", "json", stdin=written))[0]["auction"].startswith("1S P 2S")


def test_bid_keeps_the_event_of_a_hand_record(cli):
    assert '[Event "Club"]' in cli("bid", "-", "--to", "pbn", stdin=f'[Event "Club"]\n[Deal "{DEAL}"]').stdout


def test_why_explains_the_hand_and_the_call_not_made(cli):
    out = " ".join(cli("why", "1S P 2S", "--hand", "K92.Q43.K8752.64", "--not", "3S").stdout.split())
    for part in (
        "Rule simple-raise, systems/standard.yaml:",
        "9 points. Partner has 12-21, so we have 21-30",
        "3♠ needs 10-12 points",
    ):
        assert part in out


def test_why_says_when_the_hand_does_not_fit_the_call(cli):
    last = records(cli("why", "1S", "P", "3S", "--hand", "K92.Q43.K8752.64", "--json"))[-1]
    assert "the system calls 2♠" in last["instead"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["why", "1S 1H"], "East cannot call 1H"),
        (["why", "1S", "--hand", "KK2.Q43.K8752.64"], "SK twice"),
        (["why", "1S", "--system", "acool"], "Did you mean 'acol'"),
        (["bid", "K92.Q43.K8752.6"], "12 cards"),
        (["bid", "--json", "--to", "pbn"], "choose one"),
        (["play", "--data", __file__], "names a folder"),
        (["bid", "missing.pbn"], "missing.pbn"),
    ],
)
def test_bad_input_gets_one_message(cli, arguments, cause):
    done = cli(*arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert cause in done.stderr


def test_the_robot_answers_every_line_even_after_nonsense(cli):
    ask = {"hand": "K92.Q43.K8752.64", "dealer": "N", "vul": "None", "auction": "1S P"}
    lines = ["nonsense", json.dumps({**ask, "partscore": 3}), "[" * 100_000, json.dumps(ask)]
    *errors, answer = records(cli("robot", stdin="\n".join(lines) + "\n"))
    assert [list(error) for error in errors] == [["error"]] * 3
    assert (answer["call"], answer["rule"], answer["shows"]["points"]) == ("2S", "simple-raise", [6, 9])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_robot_answers_at_once_whatever_ends_the_line(encoding):
    ask = json.dumps({"hand": "♠K92 ♥Q43 ♦K8752 ♣64", "auction": "1S P"}, ensure_ascii=False)
    encoder = codecs.getincrementalencoder(encoding)()
    command = [sys.executable, "-m", "bridge", "robot"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as robot:
        for line in (f"{ask}\r", f"{ask}\r", f"\n{ask}\r\n", f"{ask}\n"):
            robot.stdin.write(encoder.encode(line))
            assert select.select([robot.stdout], [], [], 120)[0]
            assert json.loads(robot.stdout.readline())["call"] == "2S"
        assert robot.communicate(timeout=120)[0] == b""


def test_the_robot_plays_its_system_in_any_seat(cli):
    asks = [{"hand": "AQ2.KJ3.Q432.432", "auction": calls} for calls in ("", "P")]
    answers = records(
        cli("robot", "--system", "acol", "--opponents", "standard", stdin="\n".join(map(json.dumps, asks)))
    )
    assert [answer["call"] for answer in answers] == ["1NT", "1NT"]


def test_importing_the_library_loads_no_command_line_or_web_library():
    code = "import sys, bridge; [getattr(bridge, name) for name in bridge.__all__]; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "bridge.bidding" in loaded
    assert not {"typer", "rich", "fastapi", "starlette", "uvicorn"} & set(loaded)
