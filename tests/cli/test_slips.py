"""A slip at the command line loses nothing, and is never answered as if it were another question."""

import json
import select
import subprocess
import sys
from pathlib import Path

import pytest

from bridge.cli._misspellings import check_keys
from bridge.cli._output import output
from bridge.cli._problems import AuctionOptions, read_problem
from bridge.model import BridgeError
from bridge.solver import has_kernel
from tests.formats.samples import DEAL, PBN

BRIDGE = [sys.executable, "-m", "bridge"]
ONE_HAND = "https://www.bridgebase.com/tools/handviewer.html?s=sk92hq43dk8752c64"
SYSTEM = """\
name: "Mine\\e[2J"
situations:
  - title: "Openings\\e[2J"
    after: start
    rules:
      - {id: open, call: 1S, when: hcp >= 12, why: Opens.}
  - title: The rest
    rules:
      - {id: rest, call: P, why: Passes.}
"""


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("match mine.txt mine.txt --deals a.pbn --pbn a.pbn", "inputs"),
        ("match mine.txt mine.txt --deals - --html a.pbn", "inputs"),
        ("match mine.txt mine.txt --pbn mine.txt", "inputs"),
        ("review a.pbn --system mine.txt --html link", "inputs"),
        ("notes mine.txt --card -o mine.txt", "inputs"),
        ("convert a.pbn --to lin -o a.pbn", "the name says PBN, but the output is LIN"),
    ],
)
def test_no_input_is_replaced_and_no_name_misleads(tmp_path, arguments, cause):
    files = {"a.pbn": PBN, "mine.txt": SYSTEM, "link": PBN}
    for name in ("a.pbn", "mine.txt"):
        (tmp_path / name).write_text(files[name], encoding="utf-8")
    (tmp_path / "link").hardlink_to(tmp_path / "a.pbn")
    with (tmp_path / "a.pbn").open("rb") as stdin:
        done = subprocess.run([*BRIDGE, *arguments.split()], stdin=stdin, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and cause in done.stderr
    assert {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == files


@pytest.mark.parametrize(("name", "format"), [("a.html", "pbn"), ("a.PBN", "html"), ("a.csv", "json")])
def test_a_name_agrees_with_the_format(tmp_path, name, format):
    with pytest.raises(BridgeError, match=name), output(tmp_path / name, format):
        pass


def test_a_file_is_not_converted_onto_itself_at_a_loss(cli, tmp_path):
    (path := tmp_path / "boards.txt").write_text(PBN, encoding="utf-8")
    assert "is left as it was" in cli("convert", path, "--to", "lin", "-o", path).stderr
    assert path.read_text(encoding="utf-8") == PBN


def test_a_page_holds_no_escape_codes(cli, tmp_path):
    (path := tmp_path / "mine.yaml").write_text(SYSTEM)
    boards = PBN.replace("Wé", "W\x1b[2J").replace("pairs", "\x1b[2J")
    for page in (cli("notes", path, "--to", "html"), cli("review", "--system", path, "--html", "-", stdin=boards)):
        assert "\\x1b[2J" in page.stdout and "\x1b" not in page.stdout


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a Unix shell and /dev/full")
@pytest.mark.parametrize(
    ("redirection", "cause"),
    [(">&-", "standard output is closed"), (">/dev/full", "No space left"), (">>a.pbn", "also the standard output")],
)
def test_an_output_that_cannot_be_used_gets_one_line(tmp_path, redirection, cause):
    (tmp_path / "a.pbn").write_text(PBN, encoding="utf-8")
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *BRIDGE, "convert", "a.pbn", "--to", "json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1) and cause in done.stderr


@pytest.mark.skipif(not has_kernel(), reason="needs the C++ kernel")
def test_solve_answers_before_its_input_ends():
    with subprocess.Popen([*BRIDGE, "solve", "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        solver.stdin.write(f"{PBN}\n".encode() * 3)
        solver.stdin.flush()
        assert select.select([solver.stdout], [], [], 120)[0]
        solver.stdin.close()
        assert [json.loads(line)["deal"] for line in solver.stdout] == [DEAL] * 3


KEYS = ("hand", "auction", "dealer", "vul", "partscore", "played", "dummy", "seat")


@pytest.mark.parametrize(
    ("key", "value", "meant"),
    [
        ("calls", "1S P", "auction"),
        ("auctoin", "1S P", "auction"),
        ("Auction", "1S", "auction"),
        ("action", "1S P", "auction"),
        ("vulnerable", "NS", "vul"),
        ("delaer", "S", "dealer"),
        ("part_score", {"NS": 60}, "partscore"),
        ("play", ["S4", "S2"], "played"),
    ],
)
def test_a_likely_slip_for_a_missing_key_is_refused(key, value, meant):
    with pytest.raises(BridgeError, match=f"'{key}' but no \"{meant}\""):
        check_keys({key: value}, KEYS)
    check_keys({key: value, meant: ""}, KEYS)


def test_the_robot_refuses_slips_and_allows_other_keys(cli):
    extras = {"id": 1, "deal": 7, "player": "Ann", "action": "bid", "seed": 2, "board": 3, "leader": "W"}
    check_keys(extras, KEYS)
    asks = ({"hand": "K92.Q43.K8752.64", **more} for more in ({"calls": "1S P"}, {"auction": "1S P", **extras}))
    refused, answered = map(json.loads, cli("robot", stdin="\n".join(map(json.dumps, asks))).stdout.splitlines())
    assert "'calls'" in refused["error"] and answered["call"] == "2S"


@pytest.mark.parametrize(
    ("query", "calls", "auction"), [("&a=1sp?", "", "1S P"), ("", "", "P P"), ("&d=w&a=1cpp", "P 1H P", "P 1H P")]
)
def test_a_link_with_one_hand_is_a_bidding_problem(query, calls, auction):
    problem = read_problem(ONE_HAND + query, AuctionOptions(calls))
    assert (str(problem.hand), str(problem.auction)) == ("K92.Q43.K8752.64", auction)


@pytest.mark.parametrize(("query", "cause"), [("&a=1s", "it is East's turn"), ("&a=1sppp", "the auction is over")])
def test_a_problem_is_for_the_hand_shown(query, cause):
    with pytest.raises(BridgeError, match=cause):
        read_problem(ONE_HAND + query, AuctionOptions())


@pytest.mark.parametrize(("command", "calls"), [("bid", "1sp?"), ("why", "1sp?"), ("why", "1sp2s")])
def test_bid_and_why_take_such_a_link(cli, command, calls):
    last = json.loads(cli(command, f"{ONE_HAND}&a={calls}", "--json").stdout.splitlines()[-1])
    assert last["call"] == "2S" and "hand" in last
