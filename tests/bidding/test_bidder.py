"""`Bidder` as a program uses it."""

import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

from bridge.bidding import Amount, Bidder, Cause, length
from bridge.bidding.explain.english import sentences
from bridge.model import Auction, BridgeError, Call, Game, Hand, Seat, Strain

RAISER = "K92.Q43.K8752.64"


@pytest.fixture
def standard(bidders):
    return bidders["standard"]


def test_text_stands_for_a_hand_an_auction_and_a_call(standard):
    assert standard.choose(RAISER, "1S P") == standard.choose(Hand.parse(RAISER), Auction.parse("1S P"))
    assert standard.call(RAISER, "1S P") == standard.explain("1S P 2S", RAISER).call == Call.parse("2S")
    assert standard.why_not("1S P", "3S", RAISER).objection.call == Call.parse("3S")
    game = Game.dealt(1, 1)
    assert standard.bid(str(game.deal)).auction == standard.bid(game).auction


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        (lambda bidder: bidder.choose("K92.Q43.K8752.6", "1S P"), "12 cards"),
        (lambda bidder: bidder.explain("1S", Hand(7)), "3 cards"),
        (lambda bidder: bidder.choose("1S P", RAISER), "not a call"),
        (lambda bidder: bidder.choose(RAISER, "1S P P P"), "is over"),
        (lambda bidder: bidder.explain(""), "no call to explain"),
        (lambda bidder: bidder.shown("1S", "Q"), "seat"),
        (lambda bidder: bidder.meets(RAISER, "hpc > 3"), "character 1: unknown word 'hpc'"),
        (lambda bidder: bidder.meets(RAISER, 3), "must be a text"),
        (lambda bidder: Bidder(3), "a built-in name or a path"),
    ],
)
def test_a_slip_is_named(standard, slip, cause):
    with pytest.raises(BridgeError, match=cause):
        slip(standard)


def test_what_a_seat_has_shown(standard):
    opener, raiser = standard.shown("1S P 2S", "N"), standard.shown("1S P 2S", Seat.S)
    assert (opener.spades[0], raiser.points, raiser.spades[0], raiser.hearts[0]) == (5, (6, 9), 3, 0)


def test_a_hand_is_tested_in_the_systems_words(standard):
    assert standard.meets(RAISER, "balanced and points == 9")
    assert [standard.meets(RAISER, "support(S)", calls) for calls in ("1S P", "1H P")] == [True, False]


def test_a_reason_and_a_why_not_are_data(standard):
    raised = standard.choose(RAISER, "1S P")
    assert Amount(length(Strain.S), 3, 13) in raised.senses[0].demands
    assert (raised.force, standard.explain("1S P 2C").force) == ("", "round")
    answer = standard.why_not("1S P", "3S", RAISER)
    assert answer.objection.cause is Cause.LACKS and json.loads(json.dumps(answer)) == answer
    assert sentences.why_not(answer.objection, Seat.S) == answer.replace("you have", "South has") != answer


def test_results_pickle(standard):
    raised, answer = standard.choose(RAISER, "1S P"), standard.why_not("1S P", "3S", RAISER)
    assert pickle.loads(pickle.dumps(raised)) == raised
    assert pickle.loads(pickle.dumps(answer)).objection == answer.objection


def test_a_bidder_works_in_other_processes(bidders):
    bidder = Bidder(bidders["acol"].systems[0], bidders["standard"].systems[0])
    games = [Game.dealt(number, 3) for number in range(1, 9)]
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        assert list(pool.map(bidder.bid, games)) == list(map(bidder.bid, games))
