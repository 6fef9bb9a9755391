"""What is worked out by a short cut, held against the long way round."""

from bridge.bidding import Bidder, Unbeaten, cells
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.memo import Memo
from bridge.model import Game


def turns(bidder: Bidder, count: int):
    for number in range(1, count + 1):
        game = Game.dealt(number, seed=8)
        auction = game.auction
        while not auction.is_over:
            yield bidder.turn(auction)
            auction = auction.call(bidder.choose(game.deal[auction.turn], auction).call)


def test_a_memo_works_each_key_out_once_and_stays_bounded():
    asked = []
    memo = Memo(lambda key: asked.append(key) or -key, 3)
    assert [memo[key] for key in (1, 2, 1, 3, 2)] == [-1, -2, -1, -3, -2]
    assert asked == [1, 2, 3]
    assert all(memo[key] == -key and len(memo) <= 3 for key in range(10))


def test_bounds_that_start_from_the_last_calls_are_those_found_afresh(bidders):
    for turn in turns(bidders["sayc"], 30):
        known = turn.rho.knowledge
        afresh = Knowledge(known.cells, known.honours)
        assert {measure: afresh.bounds[measure] for measure in known.bounds} == known.bounds


def test_the_hands_that_fail_an_option_are_those_in_its_set(bidders):
    kinds = set()
    for turn in turns(bidders["sayc"], 30):
        for _, _, test in turn.options:
            kinds.add(type(test))
            for hands in (turn.me.knowledge.cells, cells.EVERYTHING):
                assert test.failing(hands) == hands & test.may_fail()
    assert Unbeaten in kinds
