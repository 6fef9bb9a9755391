import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.bidding import Tally, with_a_random_seat
from bridge.bidding import Bidder, built_in_systems, cells, features_of
from bridge.model import SEATS, Auction, Deal, Game, Hand, Seat, Vul
from bridge.sampling import Constraint

SYSTEMS = ("standard", "sayc", "acol")


def shows(bidder, calls):
    return bidder.explain(Auction.parse(calls)).shows


def test_the_cells_are_all_the_hands():
    assert (cells.CERTAIN.bit_count(), cells.chance(cells.CERTAIN)) == (15_152, pytest.approx(1))


def test_a_raise_shows_its_range_and_support(bidders):
    raised = shows(bidders["standard"], "1S P 2S")
    assert (raised["points"], raised["S"][0]) == ((6, 9), 3)


def test_calls_deny_what_an_earlier_rule_would_have_bid(bidders):
    assert shows(bidders["standard"], "P")["hcp"][1] == 11
    assert shows(bidders["standard"], "1S P 1NT")["S"][1] == 2
    assert shows(bidders["standard"], "1C P 1H P 2NT")["hcp"] == (18, 19)


def test_an_artificial_bid_shows_nothing_in_its_suit(bidders):
    transfer = shows(bidders["sayc"], "1NT P 2D")
    assert (transfer["D"][0], transfer["H"][0]) == (0, 5)


def test_the_answer_to_blackwood_counts_even_in_the_trump_suit(bidders):
    hand = Hand.parse("A.AKJ652.KQ3.Q52")
    auctions = [Auction.parse(f"1H P 3H P 4NT P {answer} P") for answer in ("5C", "5H")]
    assert [str(bidders["standard"].call(hand, auction)) for auction in auctions] == ["5H", "6H"]


def test_each_side_is_read_by_its_own_system(bidders):
    table = Bidder(bidders["standard"].systems[0], bidders["acol"].systems[0])
    assert (shows(table, "1NT")["hcp"], shows(table, "P 1NT")["hcp"]) == ((15, 17), (12, 14))


def test_a_call_outside_the_system_is_marked_and_read_naturally(bidders):
    explained = bidders["standard"].explain(Auction.parse("1S P 5D"))
    assert explained.off_system
    assert explained.shows["D"][0] >= 5


def test_a_contradiction_keeps_the_newer_call(bidders):
    explained = bidders["standard"].explain(Auction.parse("P P 1NT P 6NT"))
    assert explained.off_system
    assert explained.shows["hcp"][0] >= 15


@given(st.randoms(use_true_random=True), st.sampled_from(SYSTEMS), st.sampled_from(SYSTEMS))
def test_inference_is_sound(bidders, rng, ours, theirs):
    bidder = Bidder(bidders[ours].systems[0], bidders[theirs].systems[0])
    partscore = (rng.choice([0, 0, 40, 60]), rng.choice([0, 0, 90]))
    game = bidder.bid(Game(Deal.shuffled(rng), Auction(rng.choice(SEATS), rng.choice(list(Vul)), (), partscore)))
    for seat in Seat:
        assert bidder.knowledge(game.auction, seat).allows(features_of(game.deal[seat]))
        assert game.deal[seat] in Constraint.of_calls(bidder, game.auction, seat)


@pytest.mark.parametrize("name", SYSTEMS)
def test_self_play_is_truthful(bidders, name):
    tally = Tally()
    for number in range(1, 301):
        tally.add(bidders[name], Game.dealt(number, 7))
    assert not tally.examples
    assert tally.inside_likely >= 0.95 * tally.actions
    assert tally.likely_span <= 10 * tally.actions


@pytest.mark.parametrize("name", SYSTEMS)
def test_every_call_has_a_reason_opposite_a_random_caller(bidders, name):
    rng = random.Random(3)
    for number in range(1, 101):
        auction = with_a_random_seat(bidders[name], Game.dealt(number, 8), rng)
        for count in range(1, len(auction.calls) + 1):
            assert bidders[name].explain(auction.upto(count)).rule


def test_the_longest_legal_auction_can_be_read(bidders):
    bids = [f"{level}{strain}" for level in range(1, 8) for strain in ("C", "D", "H", "S", "NT")]
    auction = Auction.parse("P P P " + " ".join(f"{bid} P P X P P XX P P" for bid in bids))
    assert str(bidders["sayc"].call(Hand.parse("AKJ32.Q5.T987.K4"), auction)) == "P"


@pytest.mark.parametrize("name", built_in_systems())
@pytest.mark.parametrize("calls", ["1C P", "1D P", "1H P", "1S P", "P P 1C P", "P P 1D P", "P P 1H P", "P P 1S P"])
def test_the_responses_to_one_of_a_suit_cover_every_hand(bidders, name, calls):
    turn = bidders[name].turn(Auction.parse(calls))
    left = turn.unmet(turn.options)
    assert not [(cells.HCP[place], cells.LENGTHS[::-1, place].tolist()) for place in cells.members(left)]
