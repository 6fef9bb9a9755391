import json

import pytest

from bridge import Auction, Bidder
from bridge.judgement import simulate_calls
from bridge.solver import has_kernel

needs_kernel = pytest.mark.skipif(not has_kernel(), reason="whole deals need the solver's kernel")
BY_SCORING = """\
situations:
  - title: Opening
    rules:
      - {id: pairs, call: 1NT, if: we.matchpoints, why: Opens at pairs.}
      - {id: pass, call: P, why: Passes.}
"""


@pytest.fixture
def by_scoring(tmp_path):
    (tmp_path / "pairs.yaml").write_text(BY_SCORING)
    return tmp_path / "pairs.yaml"


def test_a_rule_can_ask_for_the_form_of_scoring(by_scoring):
    bidder = Bidder(by_scoring)
    calls = [bidder.call("AQ4.KJ3.Q982.J95", Auction().scored_by(each)) for each in ("imps", "matchpoints", "imps")]
    assert list(map(str, calls)) == ["P", "1NT", "P"]


def test_at_matchpoints_calls_are_ranked_by_how_often_they_gain(rules):
    auction = Auction.parse("1NT P").scored_by("matchpoints")
    found = simulate_calls("A42.K3.AQJ976.42", auction, system=rules, calls=["5D"], deals=100)
    percents = {str(each.call): each.percent.mean for each in found.calls}
    assert list(percents.values()) == sorted(percents.values(), reverse=True)
    assert percents[str(found.call)] == 50
    assert percents["5D"] < 40


@needs_kernel
def test_at_matchpoints_leads_are_ranked_by_percentage(cli):
    asked = "AKQJT.432.432.32", "--auction", "1NT P 3NT P P P", "-n", 10, "--json", "--scoring", "matchpoints"
    percents = [each["percent"] for each in json.loads(cli("simulate", *asked).stdout)["leads"]]
    assert percents == sorted(percents, reverse=True)
    assert percents[0] > 50 > percents[-1]


@needs_kernel
def test_a_match_is_scored_board_a_match_and_each_side_may_aim_at_the_other_scoring(cli, by_scoring):
    match = "match", by_scoring, by_scoring, "-n", 6, "--seed", 1, "--jobs", 1, "--scoring", "matchpoints"
    assert "50.0% at board-a-match" in cli(*match).stdout
    assert "The auctions differed on 6" in " ".join(cli(*match, "--b-aims", "imps").stdout.split())
