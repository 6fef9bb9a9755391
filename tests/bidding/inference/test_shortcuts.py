"""What is worked out by a short cut, held against the long way round."""

import pytest

from bridge.bidding import Bidder, Node, Place, Unbeaten, cells, limits
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.inference.measures import cut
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


@pytest.mark.parametrize(
    "choice",
    [
        "if spades >= 5 then 3 else 9",
        "if aces >= 2 then 4 else if hcp + fine(kings, 2) >= 12 then -2 else 7",
        "if balanced then 1 else hearts",
    ],
)
@pytest.mark.parametrize("factor", ["+", "- 2 *"])
def test_a_choice_cut_case_by_case_gives_the_sets_of_its_limits(bidders, choice, factor):
    text = f"hcp + kings {factor} ({choice})"
    measure = bidders["sayc"].systems[0].vocabulary.number(Node(text, Place("", 1), text), {})
    low, high = limits(measure)
    for threshold in range(-20, 50, 3):
        assert cut(measure, threshold) == (cells.pack(high >= threshold), cells.pack(low < threshold))
