import json

import pytest

from bridge import Auction, Deal, Game
from bridge.lab.match import entrant, play_match
from bridge.solver import has_kernel

HUGE, SIGN_OFF = "AQJT543.A92..AJ7", "1S P 2C P 3S P 3NT P"


def test_simulate_takes_a_link_with_one_hand(cli):
    link = "https://www.bridgebase.com/tools/handviewer.html?s=sAQ4hKJ3dQ982cJ95&d=n&a=1np"
    found = json.loads(cli("simulate", link, "--json", "-n", 20, "--calls", "6NT").stdout)
    assert (found["deals"], found["call"]) == (20, "3NT")
    assert found["estimated"] is found["fits_auction"] is True
    assert {"3NT", "P", "6NT"} <= {each["call"] for each in found["calls"]}
    assert all(each["interval"][0] <= each["imps"] <= each["interval"][1] for each in found["calls"])


@pytest.mark.skipif(not has_kernel(), reason="whole deals need the solver's kernel")
def test_simulate_lists_the_leads_after_a_finished_auction(cli):
    lines = cli("simulate", "AKQJT.432.432.32", "--auction", "1NT P 3NT P P P", "-n", 10).stdout.splitlines()
    assert lines[0].startswith("East holds")
    assert any(line.split()[:2] == ["♠A", "100%"] for line in lines)


def test_simulate_says_when_no_deal_fits(cli):
    shown = cli("simulate", "AKQJT98765432...", "--auction", "1S P", "-n", 10).stdout
    assert "No deal was found that fits both the hand and the auction" in shown
    assert "hand and the auction, each" not in shown


def test_why_adds_the_evidence(cli):
    done = cli("why", "1NT P 3NT", "--hand", "AQ4.KJ3.Q982.J95", "--not", "P", "--judgement", "--json")
    evidence = json.loads(done.stdout.splitlines()[-1])["evidence"]
    assert (evidence["call"], evidence["against"], evidence["deals"]) == ("3NT", "P", 400)
    assert evidence["imps"] > 4
    assert evidence["estimated"]
    assert "tricks estimated" in evidence["text"]


def test_the_robot_departs_when_asked(cli):
    request = json.dumps({"hand": HUGE, "auction": SIGN_OFF})
    answer = json.loads(cli("robot", "--system", "sayc", "--judgement", stdin=request).stdout)
    assert (answer["call"], answer["system_call"]) == ("6S", "4S")


def test_a_program_cannot_be_given_judgement(cli):
    done = cli("match", "standard", "python -V", "--judgement", "b")
    assert done.returncode
    assert "judgement is for a system" in done.stderr


@pytest.mark.skipif(not has_kernel(), reason="whole deals need the solver's kernel")
def test_a_match_gives_judgement_to_one_side(rules):
    system = rules.systems[0]
    deal = Deal.parse("N:K94.KQ543.874.64 Q6.J.AJ52.AQT983 J87.8762.Q963.J5 AT532.AT9.KT.K72")
    result = play_match(entrant(system, judgement=True), entrant(system), [(1, Game(deal, Auction()))], jobs=1)
    assert result.names == (f"{system.name} with judgement", system.name)
    assert result.total.mean > 0
