"""A robot does not count on the opponents to double just when the rules would."""

from collections import Counter

import numpy as np
import pytest

from bridge import Auction, Contract
from bridge.judgement import scoring
from bridge.judgement.doubles import scores_in_doubt

ROWS = [0, 1, 2, 3]


def shares(contract, tricks, auction):
    results = np.full((len(ROWS), scoring.RESULTS), tricks)
    scores = scores_in_doubt(Contract.parse(contract, "N"), results, ROWS, Auction.parse(auction))
    return {score: count / scores.size for score, count in Counter(scores.ravel().tolist()).items()}


@pytest.mark.parametrize(
    ("contract", "tricks", "expected"),
    [
        ("4SX", 8, {-300: 0.5, -100: 0.5}),
        ("4SX", 10, {590: 0.5, 420: 0.5}),
        ("4S", 7, {-500: 0.25, -150: 0.75}),
        ("4S", 8, {-100: 1}),
    ],
)
def test_a_double_that_is_still_to_come_is_in_doubt(contract, tricks, expected):
    assert shares(contract, tricks, "1S 2H 2S 4H") == expected


def test_a_double_that_has_been_made_stands():
    assert shares("2SX", 6, "1S 2H 2S X") == {-300: 1}
    assert shares("3SX", 6, "1S 2H 2S X") == {-500: 0.5, -150: 0.5}
