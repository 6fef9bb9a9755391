import attrs
import pytest

from bridge import Auction, Call, Contract
from bridge.judgement import CallWorth, Evidence, Outcome
from bridge.judgement.point import bridge_point
from bridge.model import PASS


def worth(auction, call, makes):
    """Of a call that ends the auction."""
    call = Call.parse(call)
    standing = auction.call(call).contract
    return CallWorth(call, 2, (1, 3), 128, (Outcome(standing, 1, makes),), None if call == PASS else standing, makes)


@pytest.mark.parametrize(
    ("calls", "better", "worse", "words"),
    [
        ("1S 2D 4S", ("5D", 0.09), ("P", 0.9), "A sacrifice: going down in 5♦ should cost less than their 4♠."),
        ("1S 2D 4S", ("5D", 0.4), ("P", 0.9), "A two-way shot: 5♦ may make"),
        ("1S 2D 4S", ("5D", 0.7), ("P", 0.3), "Better to declare than to defend 4♠"),
        ("1S 2D 2S", ("3D", 0.2), ("P", 0.9), "Fights for the part-score"),
        ("1S 2D 4S", ("X", 0.2), ("P", 0.2), "They will probably not make 4♠."),
        ("1S 2D 4S", ("P", 0.8), ("X", 0.8), "They make 4♠ too often for a double to pay."),
        ("1S 2D 4S", ("P", 0.2), ("5D", 0.1), "Better to defend: they will probably not make 4♠."),
        ("1S 2D 4S", ("P", 0.8), ("5D", 0.0), "Better to defend: bidding 5♦ would cost more"),
        ("1S P 3S P", ("P", 0.8), ("4S", 0.3), "High enough: 4♠ would probably fail."),
        ("1S P 2NT P", ("4S", 0.8), ("3NT", 0.5), "A better game: 4♠ is safer than 3NT."),
        ("1S P 3S P", ("6S", 0.8), ("4S", 1), "A slam is likely to make, so 4♠ is not enough."),
        ("1S P 2NT P", ("3S", 0.8), ("4S", 0.3), "Stays low: 4♠ is too much of a risk."),
        ("1S P 2NT P", ("4S", 0.1), ("3NT", 0.0), "The lesser evil"),
        ("2H P P X P P", ("2S", 0.2), ("P", 0.1), "Runs from the double"),
    ],
)
def test_the_point_follows_from_where_the_calls_lead(calls, better, worse, words):
    auction = Auction.parse(calls)
    assert bridge_point(worth(auction, *better), worth(auction, *worse), auction).startswith(words)


def leading_to(auction, call, contract, declarer, makes):
    """Of a call after which the auction goes on."""
    return attrs.evolve(worth(auction, call, makes), outcomes=(Outcome(Contract.parse(contract, declarer), 1, makes),))


def test_a_contract_that_they_have_yet_to_bid_is_not_called_theirs():
    auction = Auction.parse("1S 2D 2S")
    their_game = leading_to(auction, "P", "4S", "N", 0.9)
    assert bridge_point(worth(auction, "5D", 0.1), their_game, auction) == (
        "Takes away their room: left alone, they may reach 4♠ and make it."
    )
    assert "4♠" not in bridge_point(their_game, worth(auction, "3D", 0.1), auction)


def test_only_a_jump_takes_away_room():
    auction = Auction.parse("3H")
    their_game = leading_to(auction, "P", "4H", "N", 0.9)
    assert bridge_point(worth(auction, "3S", 0.4), their_game, auction).startswith("Competes while it is cheap")
    assert bridge_point(worth(auction, "4S", 0.2), their_game, auction).startswith("Takes away their room")


def test_a_pass_of_our_own_contract_is_not_called_defence():
    auction = Auction.parse("1H 1S X")
    they_bid_on = leading_to(auction, "P", "2H", "N", 0.4)
    assert bridge_point(they_bid_on, worth(auction, "1NT", 0.4), auction) == "Waits, as they will probably bid again."


def test_a_game_is_not_called_safer_than_a_higher_one_that_nobody_proposed():
    auction = Auction.parse("1C 1H 2D 2H P")
    slowly = leading_to(auction, "3H", "5H", "E", 0.2)
    assert bridge_point(worth(auction, "4H", 0.45), slowly, auction) == (
        "Bids 4♥ at once, as a slower auction may end in 5♥."
    )


def test_a_game_try_is_judged_by_where_it_leads():
    auction = Auction.parse("1S P 2S P")
    assert bridge_point(worth(auction, "P", 0.9), leading_to(auction, "3H", "4S", "N", 0.3), auction) == (
        "High enough: 3♥ may lead to 4♠, which would probably fail."
    )


def test_a_sacrifice_is_not_said_to_gain_by_making():
    auction = Auction.parse("1S 2D 4S")
    evidence = Evidence(worth(auction, "5D", 0.09), Call.parse("P"), "A sacrifice.")
    assert str(evidence) == (
        "A sacrifice. On 128 deals that fit the auction, 5♦ gains 2.0 IMPs over passing (tricks estimated)."
    )
