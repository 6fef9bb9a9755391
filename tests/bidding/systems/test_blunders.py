"""The kinds of blunder that users report of other robots, on random hands."""

import random

import pytest

from benchmarks.expected_calls import misses
from bridge.model import PASS, SUITS, Auction, Deal, Strain
from bridge.sampling import Constraint

SYSTEMS = ("standard", "sayc", "acol")


def calls_made(bidder, calls, fits=lambda hand: True, count=40):
    rng, auction, made = random.Random(calls), Auction.parse(calls), {}
    for _ in range(20_000):
        for hand in filter(fits, Deal.shuffled(rng).hands):
            made[hand] = bidder.call(hand, auction)
        if len(made) >= count:
            return made
    pytest.fail(f"too few hands fit after {calls}")


def passers(made):
    return [hand for hand, call in made.items() if call == PASS]


@pytest.mark.parametrize("name", SYSTEMS)
@pytest.mark.parametrize(
    "calls",
    ["1S P", "1C P", "1NT P", "2NT P", "1D P 1H P 1S P", "1H P 1S P 2H P", "1S 1NT P", "1H X P", "1D P 1S P 1NT P"],
)
def test_game_values_do_not_pass_partner_in_a_part_score(bidders, name, calls):
    made = calls_made(
        bidders[name], calls, lambda hand: hand.hcp >= 14 and (hand.length(Strain.H) < 5 or "X" not in calls)
    )
    assert not passers(made)


@pytest.mark.parametrize("name", SYSTEMS)
@pytest.mark.parametrize("calls", ["1D", "1S", "2H", "3C", "1NT", "1H P P", "1C P 1H", "1H P 2H", "2S P 3S"])
def test_a_very_strong_hand_is_not_silent(bidders, name, calls):
    assert not passers(calls_made(bidders[name], calls, lambda hand: hand.hcp >= 20, 25))


@pytest.mark.parametrize("name", SYSTEMS)
@pytest.mark.parametrize(
    "calls",
    [
        "2C P",
        "1NT P 2C P 2D P",
        "1NT P 2C X P P",
        "1H 3D P 4NT P",
        "1S P 4NT P",
        "1H P 2D P 2H P 4H P 4NT P",
        "1H 2H P",
        "1H 2NT P",
        "4S 4NT P",
        "1S P 4D P",
        "1S P 4NT P 5D P 5NT P",
        "1S 2S X P P",
        "1H P 1NT 2S 3S P",
        "1D P 1S P 3C P",
        "1D P 1H P 2D P 3C P",
        "1C 2H P 3C X P P",
    ],
)
def test_forcing_and_artificial_calls_are_never_passed(bidders, name, calls):
    assert not passers(calls_made(bidders[name], calls))


@pytest.mark.parametrize("name", SYSTEMS)
@pytest.mark.parametrize(
    "calls", ["1S P", "1C P 1D P", "1D P 1S P", "1S P 2C P", "1C P 1S P 2H P", "1C 1S P", "1H P 1S P 3D P", "1S P 4D P"]
)
def test_partner_is_not_raised_on_a_singleton(bidders, name, calls):
    suit = Auction.parse(calls).calls[-2].strain
    made = calls_made(bidders[name], calls, lambda hand: hand.length(suit) <= 1 and hand.hcp >= 8)
    assert not [hand for hand, call in made.items() if call.is_bid and call.strain is suit]


@pytest.mark.parametrize("name", SYSTEMS)
@pytest.mark.parametrize("calls", ["1D P 6NT P", "1S P 6S P", "1S P 2S P 4S P", "1C P 1H P 1NT P 4H P"])
def test_partners_final_contract_stands(bidders, name, calls):
    auction = Auction.parse(calls)
    earlier = Constraint.of_calls(bidders[name], auction, auction.turn)

    def is_ordinary(hand):
        return hand.hcp <= 15 and min(map(hand.length, SUITS)) >= 2 and hand in earlier

    made = calls_made(bidders[name], calls, is_ordinary, 15)
    assert set(made.values()) == {PASS}


@pytest.mark.parametrize(
    ("calls", "suit"), [("1S 1NT P 2D", Strain.H), ("1NT P 2H", Strain.S), ("1S P 2H X P", Strain.H)]
)
def test_their_suit_is_not_bid_naturally(bidders, calls, suit):
    made = calls_made(bidders["sayc"], calls, lambda hand: hand.length(suit) >= 5 and hand.hcp < 12)
    assert not [hand for hand, call in made.items() if call.is_bid and call.strain is suit]


def test_sayc_avoids_the_reported_blunders(data):
    lines = (data / "reported_calls.jsonl").read_text().splitlines()
    assert misses("sayc", lines) == []
