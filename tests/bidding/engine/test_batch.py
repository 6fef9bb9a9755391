import random
from itertools import islice

import numpy as np
import pytest

from bridge.bidding import Hands, features_of
from bridge.bidding.inference.evaluator import value
from bridge.bidding.language.features import OF_HAND, OF_SUIT, of_suit, shape
from bridge.lab.practice.positions import self_play
from bridge.model import SUITS, Auction
from bridge.sampling import Constraint


def sample(bidder, count):
    """Hands, many of them strong or shapely, and the positions of their auctions."""
    played = list(islice(self_play(bidder, random.Random(0)), count))
    hands = [hand for deal, _ in played for hand in deal.hands]
    return hands, Hands(np.array([hand.mask for hand in hands])), [each for _, auctions in played for each in auctions]


def test_every_feature_is_counted_as_for_one_hand(bidders):
    hands, batch, _ = sample(bidders["standard"], 20)
    turn = bidders["standard"].turn(Auction())
    for feature in (
        *OF_HAND.values(),
        *(of_suit(word, suit) for word in OF_SUIT for suit in SUITS),
        shape((4, 4, 3, 2)),
    ):
        assert batch.value(feature, turn).tolist() == [value(feature, features_of(hand)) for hand in hands]


@pytest.mark.parametrize("name", ["standard", "sayc"])
def test_tests_calls_and_constraints_agree_with_one_hand_at_a_time(bidders, name):
    bidder = bidders[name]
    hands, batch, auctions = sample(bidder, 16)
    features = list(map(features_of, hands))
    for auction in auctions:
        turn = bidder.turn(auction)
        for option in turn.options:
            assert batch.passes(option.test, turn).tolist() == [option.test.holds(hand, turn) for hand in features]
        calls = batch.calls(turn)
        assert calls.tolist() == [turn.choice(hand).call for hand in features]
        is_possible = Constraint(bidder.knowledge(auction, auction.turn).cells).allows(batch)
        for call in set(calls.tolist()):
            making = Constraint.choosing(turn, lambda option, call=call: option.call == call)
            assert (making.allows(batch) == is_possible & (calls == call)).all()
