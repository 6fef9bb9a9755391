import numpy as np
import pytest

from benchmarks.estimator import errors
from bridge import Auction, BridgeError, Call, Card, Deal, Hand, Seat, simulate_calls, simulate_leads
from bridge.judgement import simulation, trial, weigh_call
from bridge.judgement.deals import ImaginedDeals
from bridge.judgement.estimator import WEIGHTS
from bridge.judgement.top_tricks import trick_bounds
from bridge.solver import has_kernel

needs_kernel = pytest.mark.skipif(not has_kernel(), reason="whole deals need the solver's kernel")
STRONG, PASS = "AQ4.KJ3.Q982.J95", Call.parse("P")


def imps_of(call, found):
    return next(worth.imps for worth in found.calls if worth.call == Call.parse(call))


def test_missing_a_sure_game_costs_more_when_vulnerable(rules):
    white, red = (
        simulate_calls(STRONG, Auction.parse("1NT P", vul=vul), system=rules, deals=60) for vul in ("None", "NS")
    )
    assert white.call == white.calls[0].call == Call.parse("3NT")
    assert white.calls[0].imps == 0
    assert imps_of("P", red) + 2 < imps_of("P", white) < -4
    assert all(worth.interval[0] <= worth.imps <= worth.interval[1] for worth in white.calls)
    assert all(sum(each.share for each in worth.outcomes) == pytest.approx(1) for worth in white.calls)


def test_with_a_part_score_there_is_no_need_to_bid_game(rules):
    auction = Auction.parse("1NT P", partscore=(60, 0))
    assert weigh_call(STRONG, auction, "P", "3NT", system=rules, deals=60).worth.imps > 0


def test_the_same_seed_gives_the_same_answer(rules):
    first, again, other = (simulate_calls(STRONG, "1NT P", system=rules, deals=20, seed=seed) for seed in (1, 1, 2))
    assert first == again != other


def test_the_evidence_in_words(rules):
    evidence = weigh_call(STRONG, "1NT P", "3NT", "P", system=rules, deals=60)
    worth = evidence.worth
    assert str(evidence) == (
        "Game is likely to make, so 1NT is not enough. "
        f"3NT makes in {worth.makes:.0%} of 60 deals that fit the auction, "
        f"and gains {worth.imps:.1f} IMPs over passing (tricks estimated)."
    )
    assert worth.makes > 0.8
    assert "makes in" not in str(weigh_call(STRONG, "1NT P", "2C", system=rules, deals=20))


@needs_kernel
def test_the_solver_agrees_with_the_estimate(rules):
    exact, estimated = (
        simulate_calls("AKQJ32.A2.AK2.32", "1S P 4S P", "P 7S", system=rules, deals=20, exact=each)
        for each in (True, False)
    )
    assert imps_of("7S", exact) == pytest.approx(imps_of("7S", estimated), abs=3)


@needs_kernel
def test_five_top_tricks_always_beat_three_notrump(rules):
    found = simulate_leads("AKQJT.432.432.32", "1NT P 3NT P P P", system=rules, deals=12)
    assert (found.leads[0].card, found.leads[0].beats) == (Card.parse("SA"), 1)
    assert found.leads[0].interval[0] < 1
    assert found.leads[-1].beats < 0.8
    assert len(found.leads) == 13


@pytest.mark.parametrize("kernel", [False, pytest.param(True, marks=needs_kernel)])
@pytest.mark.parametrize(
    ("hand", "call", "least", "most"),
    [
        ("AKQJT98765.A.A.A", "7S", 0.95, 1),
        ("AKQJT98765.A.A.A", "7NT", 1, 1),
        ("AKQJT98765432...", "7S", 1, 1),
        ("...AKQJT98765432", "7C", 1, 1),
        ("AKQJ.AKQ.AKQ.AKQ", "7NT", 1, 1),
        ("KQJT98765.AK.A.A", "6S", 0.9, 1),
        ("AKQJT98.AKQJT9..", "6S", 0.9, 1),
    ],
)
def test_a_freak_hand_takes_its_top_tricks(rules, monkeypatch, kernel, hand, call, least, most):
    monkeypatch.setattr(simulation, "has_kernel", lambda: kernel)
    worth = weigh_call(hand, "", call, "7D", system=rules, deals=40).worth
    assert least <= worth.makes <= most
    assert worth.estimated is not kernel


def test_no_grand_slam_makes_against_the_ace_of_trumps(rules):
    assert weigh_call("A32.432.5432.432", "1S P 7S", "X", "P", system=rules, deals=40).worth.makes == 0


@pytest.mark.parametrize(("hand", "auction"), [("AKQJT98765432...", "1S P"), ("AKQJT9876.2.32.2", "1S")])
def test_it_says_when_no_deal_fits_the_auction(rules, hand, auction):
    evidence = weigh_call(hand, auction, "4S", "7S", system=rules, deals=10)
    assert "deals that fit" not in str(evidence)
    assert "No deal was found that fits" in str(evidence)
    assert evidence.to_json()["fits_auction"] is False


@needs_kernel
def test_leads_say_when_no_deal_fits_the_auction(rules):
    assert not simulate_leads("AKQJT98765432...", "1S P P P", system=rules, deals=10).fits_auction


def test_many_deals_are_held_a_lot_at_a_time(rules, monkeypatch):
    sizes, new_lot = [], trial.Lot
    monkeypatch.setattr(trial, "_LARGEST_LOT", 20)
    monkeypatch.setattr(trial, "Lot", lambda deals, exact: sizes.append(len(deals)) or new_lot(deals, exact))
    assert weigh_call(STRONG, "1NT P", "3NT", "P", system=rules, deals=50).worth.deals == 50
    assert sizes == [20, 20, 10]


def test_one_call_needs_no_list(rules):
    slam = Call.parse("7C")
    assert slam in [worth.call for worth in simulate_calls(STRONG, "1NT P", slam, system=rules, deals=10).calls]


def test_opponents_are_doubted_and_partner_is_believed(rules):
    def outside(seat):
        deals = ImaginedDeals(rules, Hand.parse("J92.Q43.K8752.64"), Auction.parse("1NT"), seat, 0).draw(300)
        return np.mean([not 15 <= Hand(mask).hcp <= 17 for mask in deals[:, 0].tolist()])

    assert outside(Seat.S) == 0
    assert 0.05 < outside(Seat.E) < 0.4


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda rules: simulate_calls(STRONG, "1NT P", "1C", system=rules), "1C is not legal"),
        (lambda rules: simulate_calls(STRONG, "1NT P", system=rules, deals=10**6), "number of deals"),
        (lambda rules: simulate_calls(STRONG, "1NT P", 3, system=rules), "a call or a list of calls"),
        (lambda rules: simulate_calls(STRONG, "1NT P", None, system=rules), "a call or a list of calls"),
        (lambda rules: simulate_calls(STRONG, "1NT P", [3], system=rules), "expected a call"),
        (lambda rules: simulate_calls(STRONG, "1NT P P P", system=rules), "is over"),
        (lambda rules: simulate_leads(STRONG, "P P P P", system=rules), "passed out"),
        (lambda rules: simulate_leads("AK.2..", "1NT P P P", system=rules), "3 cards"),
    ],
)
def test_bad_input_is_named(rules, ask, message):
    with pytest.raises(BridgeError, match=message):
        ask(rules)


def test_top_tricks_bound_the_solved_ones(data):
    rows = [line.split("\t") for line in (data / "deals.tsv").read_text().splitlines()]
    least, most = trick_bounds(np.array([[hand.mask for hand in Deal.parse(row[2])] for row in rows]))
    solved = np.array([[int(digit, 16) for digit in row[3][:5]] for row in rows])
    assert np.mean((solved < least) | (solved > most)) < 0.001
    assert np.mean(solved == most) > 0.03


def test_the_estimator_is_small_and_close_on_unseen_deals(data):
    assert np.mean(errors((data / "deals.tsv").read_text().splitlines()[:200]) ** 2) ** 0.5 < 0.6
    assert WEIGHTS.stat().st_size < 1_000_000
