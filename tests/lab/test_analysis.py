"""`analyse`, and the cards and conditions that it shares with `simulate` and `deal`."""

import csv
import io
import json
from math import comb

import pytest

from bridge import BridgeError, Deal, Seat, analyse, sample_deals, simulate_calls, simulate_leads, trick_table
from bridge.lab.analysis import report
from bridge.lab.practice import practice_deals

DEAL = Deal.parse("N:AKQ42.K32.K32.43 JT.JT98.JT9.JT98 9653.AQ4.AQ54.76 87.765.876.AKQ52")
WHOLE = dict(zip("NESW", DEAL, strict=True))
NOTRUMP = {"N": "balanced and hcp in 15..17", "S": "K2.AJ9753.Q82.93"}


def figure(analysis, subject, measure, group=None):
    (found,) = [f for f in analysis.figures if (f.subject, f.group) == (subject, group) and measure in f.measure]
    return found


def test_contracts_are_solved_and_compared_for_their_own_side():
    asked = {"contracts": ["4S by N", "3nt-n", "5CX by West"], "vul": "NS", "deals": 2}
    found, clubs = analyse(WHOLE, **asked), trick_table(DEAL)["W", "C"]
    assert figure(found, "4♠ by North", "Score").value == 650
    assert figure(found, "3NT by North", "Makes").value == 0
    assert figure(found, "3NT by North", "IMPs").value == -13
    assert (clubs, figure(found, "5♣ doubled by West", "IMPs").value) == (5, -13)
    assert figure(analyse(WHOLE, **asked, scoring="matchpoints"), "3NT by North", "Matchpoint").value == 0


def test_leads_are_tried_from_the_leaders_cards():
    found = analyse(WHOLE, leads="3NT by S", deals=2)
    assert figure(found, "♣A", "Beats it").value == 1
    assert figure(found, "♠8", "Beats it").value == 0
    assert figure(found, "♣A", "IMPs behind").value == 0


def test_frequencies_hold_the_true_odds_in_their_intervals():
    found = analyse(frequencies="north.spades", averages=["north.hcp + east.hcp", "west.ace(S)"], deals=20_000)
    for spades in range(1, 7):
        low, high = figure(found, str(spades), "Share").interval
        assert low - 0.003 < comb(13, spades) * comb(39, 13 - spades) / comb(52, 13) < high + 0.003
    assert figure(found, "north.hcp + east.hcp", "Average").value == pytest.approx(20, abs=0.15)
    assert figure(found, "west.ace(S)", "Average").is_share


def test_a_condition_spans_hands_and_a_split_adds_up():
    where = ["north.hcp + south.hcp == 33", "some(s where north.length(s) + south.length(s) >= 9)"]
    found = analyse({"N": "hcp in 15..17"}, where=where, averages="south.hcp", by="north.hcp", deals=300)
    groups = {each.group: each for each in found.figures if each.group is not None}
    assert {group: each.value for group, each in groups.items()} == {15: 18, 16: 17, 17: 16}
    assert sum(each.deals for each in groups.values()) == 300


def test_calls_and_conventions_are_counted_after_the_auction():
    hands = {"S": "spades == 4 and hearts == 4 and hcp in 10..12"}
    found = analyse(hands, auction="1NT P", calls=["2C by S", "2C by EW"], conventions="stayman", deals=30)
    assert [each.value for each in found.figures] == [1, 0, 1]


def test_the_result_does_not_depend_on_the_workers():
    distributed = pytest.importorskip("distributed")
    asked = {"contracts": "4H by N", "averages": "north.tricks(H)", "calls": "4H", "deals": 24, "seed": 5}
    here = analyse(NOTRUMP, **asked)
    assert figure(here, "4♥ by North", "Tricks").value == figure(here, "north.tricks(H)", "Average").value
    assert analyse(NOTRUMP, **asked, jobs=1) == here
    with distributed.LocalCluster(
        n_workers=2, processes=False, protocol="tcp", host="127.0.0.1", dashboard_address=None
    ) as cluster:
        assert analyse(NOTRUMP, **asked, scheduler=cluster.scheduler_address) == here
    estimated = analyse(NOTRUMP, **asked, estimate=True)
    assert figure(estimated, "4♥ by North", "Tricks").value == pytest.approx(here.figures[1].value, abs=0.5)


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({}, "nothing is asked"),
        ({"contracts": "4S"}, "with its declarer"),
        ({"leads": "3NT by S"}, "all of West's cards"),
        ({"averages": "hcp"}, "say whose hand .* north.hcp"),
        ({"averages": "north.hpc"}, "Did you mean 'hcp'"),
        ({"averages": "1", "where": "north.hcp"}, "not true or false"),
        ({"averages": "1", "where": "north.hcp + south.hcp > 40"}, "no such deal"),
        ({"averages": "1", "hands": {"N": "AK...", "S": "A..."}}, "North and South are both given SA"),
        ({"averages": "1", "hands": {"N": [DEAL[0], "hcp < 5"]}}, "not true of North's hand"),
        ({"averages": "1", "hands": WHOLE, "where": "north.hcp < 5"}, "no such deal"),
        ({"averages": "1", "by": "north.hcp * 20 + south.hcp"}, "more than 60 values"),
        ({"conventions": "staymen"}, "Did you mean"),
    ],
)
def test_a_slip_is_named(asked, message):
    with pytest.raises(BridgeError, match=message):
        analyse(**asked)


def test_text_stays_text_in_a_spreadsheet_and_on_a_page():
    found = analyse(averages=["-north.hcp", "north.hcp<south.hcp"], deals=5)
    assert next(csv.DictReader(io.StringIO(report.as_csv(found))))["subject"] == "'-north.hcp"
    assert "north.hcp&lt;south.hcp" in report.as_page(found)


def test_the_command_takes_a_script_and_writes_each_format(cli, tmp_path):
    (script := tmp_path / "a.dl").write_text("predeal north SAKQ\nspades(north) == 3")
    asked = "analyse", "--script", script, "--average", "north.hcp(S)", "-n", 20
    assert "9.00 (9.00 to 9.00)" in cli(*asked).stdout
    assert json.loads(cli(*asked, "--json").stdout)["figures"][0]["interval"] == [9, 9]
    cli(*asked, "-o", tmp_path / "a.csv")
    assert (tmp_path / "a.csv").read_text().endswith(",20,9.0,9.0,9.0\n")


def test_simulations_and_deals_take_the_same_cards_and_conditions():
    slam = simulate_calls(DEAL[Seat.S], "1NT P", "6NT", conditions={"N": "AKQ.KJ2.K32.A543"}, deals=20)
    assert next(each for each in slam.calls if str(each.call) == "6NT").outcomes[0].makes > 0.1
    leads = simulate_leads(DEAL[Seat.W], "P P 1NT P 3NT AP", where="east.clubs >= 4 and south.clubs <= 2", deals=10)
    assert leads.leads[0].beats == 1
    assert all("SA" in deal[Seat.E] for deal in sample_deals(DEAL[Seat.S], count=5, conditions={"E": "A..."}))
    deal = next(practice_deals(hands={"S": DEAL[Seat.S]}, where="north.spades + south.spades == 10")).game.deal
    assert (deal[Seat.S], deal[Seat.N].length("S")) == (DEAL[Seat.S], 6)


def test_simulate_says_when_a_call_is_not_the_contract(cli):
    done = cli("simulate", NOTRUMP["S"], "--auction", "1NT P", "--calls", "4D", "--system", "two-over-one", "-n", 20)
    assert 'bridge analyse --contract "4D by S"' in done.stdout
