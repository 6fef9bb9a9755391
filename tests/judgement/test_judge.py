import pickle
import random
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from benchmarks.bidding import Tally
from bridge import Auction, Bidder, BridgeError, Call, Deal, Game, Hand, Judge, Seat
from bridge.judgement import Departure
from bridge.model import DECK, Side
from bridge.sampling import matrix_product

HUGE, SIGN_OFF = "AQJT543.A92..AJ7", "1S P 2C P 3S P 3NT P"


def test_a_departure_names_both_calls_and_the_evidence(judge, rules):
    own, chosen = rules.choose(HUGE, SIGN_OFF), judge.choose(HUGE, SIGN_OFF)
    assert (own.call.level, chosen.call.level) == (4, 6)
    assert isinstance(chosen, Departure)
    assert chosen.instead_of == own
    assert chosen.evidence.worth.interval[0] > 0
    assert f"The system would bid {own.call.pretty}" in chosen.reason
    assert f"{chosen.call.pretty} makes in {chosen.evidence.worth.makes:.0%} of 128 deals" in chosen.reason
    assert chosen.to_json()["system_call"] == str(own.call)


def test_without_the_hand_a_departure_gives_no_evidence_and_stays_true(judge):
    auction = Auction.parse(SIGN_OFF).call(judge.call(HUGE, SIGN_OFF))
    public = judge.explain(auction)
    assert "IMP" not in str(public.to_json())
    assert public.shows == judge.choose(HUGE, SIGN_OFF).shows
    assert public.shows["hcp"][0] <= Hand.parse(HUGE).hcp <= public.shows["hcp"][1]
    assert judge.explain(auction, HUGE) == judge.choose(HUGE, SIGN_OFF)


def test_the_guarantee_widens_and_the_estimate_stays(judge, rules):
    stretched, written = (each.explain("1NT P 3NT") for each in (judge, rules))
    assert stretched.shows["hcp"][0] < written.shows["hcp"][0]
    assert stretched.likely == written.likely


@pytest.mark.parametrize(
    ("hand", "calls"), [("T4.8.AKQJ87.AK97", "P 1D P 1H P 3C P 6NT P"), ("A2.A832.AKT93.A9", "1D P 1H P 4H P 6H P")]
)
def test_partners_leap_to_a_small_slam_is_not_raised(judge, hand, calls):
    assert judge.call(hand, calls) == Call.parse("P")


def test_only_the_seats_named_use_judgement(judge, rules):
    others = Judge(judge.systems[0], seats="EW")
    assert others.choose(HUGE, SIGN_OFF) == rules.choose(HUGE, SIGN_OFF)
    assert others.explain("1NT P 3NT") == rules.explain("1NT P 3NT")


@pytest.mark.parametrize(
    ("seats", "meant"),
    [(Seat.N, "N"), (Side.EW, "EW"), ("North", "N"), ("N, S", "NS"), ("north-south", "NS"), (["E", Seat.S], "ES")],
)
def test_seats_are_named_in_any_usual_way(judge, seats, meant):
    assert Judge(judge.systems[0], seats=seats).seats == set(map(Seat.parse, meant))


@pytest.mark.parametrize("slip", [{"seats": None}, {"seats": 1.5}, {"seats": "NQ"}, {"seed": 1.5}])
def test_a_slip_is_named_at_once(judge, slip):
    with pytest.raises(BridgeError):
        Judge(judge.systems[0], **slip)


def test_threads_share_a_judge_and_keep_their_products_to_themselves(judge, monkeypatch):
    """OpenBLAS would hand a product of more than 2**18 multiplications to its own threads."""
    sizes, matmul = [], np.matmul
    monkeypatch.setattr(np, "matmul", lambda a, b: sizes.append(a.shape[-2] * b.size) or matmul(a, b))
    shared = Judge(judge.systems[0])
    with ThreadPoolExecutor(3) as pool:
        chosen = set(pool.map(lambda _: shared.choose(HUGE, SIGN_OFF).reason, range(3)))
    assert chosen == {judge.choose(HUGE, SIGN_OFF).reason}
    assert 0 < max(sizes) <= 2**18


@pytest.mark.parametrize("rows", [0, 1, 16, 100])
def test_a_product_in_blocks_is_the_whole_product(rows):
    left, right = np.arange(rows * 128).reshape(rows, 128), np.arange(128 * 128).reshape(128, 128)
    assert np.array_equal(matrix_product(left, right), left @ right)


@pytest.mark.parametrize(
    ("hand", "auction"),
    [
        ("AK653.A8..AKQJ73", "1S P 2NT P 3C P 3D P 4NT P"),
        ("AK.K2.AKQ32.5432", "1NT P 2D P"),
        ("AQ5.KJ4.KQ32.J42", "1NT P 2C P"),
        ("5432.5432.432.32", "2C P"),
        ("J832.AK5.J83.AQT", "P 1D 3H"),
    ],
)
def test_a_convention_is_answered_by_the_rules(judge, rules, hand, auction):
    assert judge.call(hand, auction) == rules.call(hand, auction)


def test_a_force_is_not_passed_though_a_pass_would_score_best(judge):
    assert judge.call("J65432.5.5432.32", "2C P 2D P 2S P") != Call.parse("P")


def test_a_partner_whose_calls_contradict_the_rules_is_still_imagined():
    auction = Auction.parse("P 1C 1D 1S 2D P P X P 2H P P 3D 4C P P 4D P P", dealer="S")
    assert Judge("two-over-one").call("KQ975.Q84.83.K42", auction) in auction.legal_calls


def test_self_play_is_true(judge):
    tally = Tally()
    for number in range(1, 9):
        tally.add(judge, Game.dealt(number, 14))
    assert not tally.faults, tally.examples


def test_reshuffling_the_unseen_cards_changes_no_call(judge):
    hand, auction, rng = Hand.parse(HUGE), Auction.parse(SIGN_OFF), random.Random(1)
    unseen = [card for card in DECK if card not in hand]
    calls = set()
    for fresh in (judge, pickle.loads(pickle.dumps(judge))):
        rng.shuffle(unseen)
        deal = Deal([hand, *(Hand.of(unseen[start::3]) for start in range(3))])
        calls.add(fresh.bid(Game(deal, auction)).auction.calls[len(auction.calls)])
    assert calls == {judge.call(hand, auction)}


def test_the_yaml_says_which_calls_are_weighed(tmp_path, rules):
    path = tmp_path / "timid.yaml"
    terms = "terms:\n  free_to_judge: partner.opened and me.opened\n  point_leeway: 0\n"
    path.write_text(f"extends: sayc\n{terms}", encoding="utf-8")
    assert Judge(path, seats=[Seat.N]).call(HUGE, SIGN_OFF) == rules.call(HUGE, SIGN_OFF)


def test_a_system_that_lists_nothing_is_warned_of(tmp_path):
    path = tmp_path / "bare.yaml"
    path.write_text(
        "name: Bare\nsituations:\n  - title: All\n    rules:\n      - {id: pass, call: P, why: Passes.}\n", "utf-8"
    )
    with pytest.warns(UserWarning, match="Bare lists no calls for judgement"):
        Judge(path)


def test_a_bidder_keeps_to_the_rules():
    assert Bidder("sayc").call(HUGE, SIGN_OFF) == Call.parse("4S")
