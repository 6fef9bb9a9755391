import numpy as np
import pytest

from benchmarks.estimator import errors
from bridge import Auction, BridgeError, Call, Card, Hand, Seat, simulate_calls, simulate_leads
from bridge.judgement import weigh_call
from bridge.judgement.deals import imagined_deals
from bridge.judgement.estimator import WEIGHTS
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
        f"3NT makes in {worth.makes:.0%} of 60 deals that fit the auction, "
        f"and gains {worth.imps:.1f} IMPs over passing."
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


def test_opponents_are_doubted_and_partner_is_believed(rules):
    def outside(seat):
        deals = imagined_deals(rules, Hand.parse("J92.Q43.K8752.64"), Auction.parse("1NT"), seat, 0).draw(300)
        return np.mean([not 15 <= Hand(mask).hcp <= 17 for mask in deals[:, 0].tolist()])

    assert outside(Seat.S) == 0
    assert 0.05 < outside(Seat.E) < 0.4


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda rules: simulate_calls(STRONG, "1NT P", "1C", system=rules), "1C is not legal"),
        (lambda rules: simulate_calls(STRONG, "1NT P", system=rules, deals=10**6), "number of deals"),
        (lambda rules: simulate_calls(STRONG, "1NT P P P", system=rules), "is over"),
        (lambda rules: simulate_leads(STRONG, "P P P P", system=rules), "passed out"),
        (lambda rules: simulate_leads("AK.2..", "1NT P P P", system=rules), "3 cards"),
    ],
)
def test_bad_input_is_named(rules, ask, message):
    with pytest.raises(BridgeError, match=message):
        ask(rules)


def test_the_estimator_is_small_and_close_on_unseen_deals(data):
    assert np.mean(errors((data / "deals.tsv").read_text().splitlines()[:200]) ** 2) ** 0.5 < 0.6
    assert WEIGHTS.stat().st_size < 1_000_000
