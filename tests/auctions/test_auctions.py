"""Runs every file of expected auctions in this folder. To add a test, add an auction to one of them."""

from functools import cache
from pathlib import Path

import pytest

from bridge.bidding import Bidder
from bridge.lab.expected import read_expected

FILES = [read_expected(path) for path in sorted(Path(__file__).parent.glob("*.yaml"))]
CASES = [
    pytest.param(file.system, auction, id=f"{file.path.stem}: {auction.title}")
    for file in FILES
    for auction in file.auctions
]
bidder_for = cache(Bidder)


@pytest.mark.parametrize(("system", "auction"), CASES)
def test_expected_auction(system, auction):
    mismatches = auction.run(bidder_for(system)).mismatches
    if mismatches:
        pytest.fail("\n".join(map(str, mismatches)), pytrace=False)
