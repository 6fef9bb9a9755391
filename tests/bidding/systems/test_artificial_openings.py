"""A system defends against an artificial opening that it does not play itself."""

from pathlib import Path

import pytest

from bridge.bidding import Bidder

MULTI = Path(__file__).parents[2] / "auctions" / "systems" / "multi.yaml"


@pytest.fixture(scope="module")
def tables():
    return {"multi": Bidder(MULTI, "standard"), "precision": Bidder("precision", "standard")}


@pytest.mark.parametrize(
    ("opener", "auction", "hand", "call"),
    [
        ("multi", "2D", "AK8.AKJ.KQ87.K75", "X"),
        ("multi", "2D", "A8.K5.AQJ872.875", "3D"),
        ("multi", "2D P 2H P P", "AQ85.5.KJ87.K753", "X"),
        ("precision", "1C", "AQ85.KJ52.K873.5", "P"),
        ("precision", "1C", "85.K5.A87.AQJ753", "2C"),
        ("precision", "2C", "AQ85.KJ52.K873.5", "X"),
        ("precision", "2D", "AK8.AKJ.KQ87.K75", "X"),
    ],
)
def test_standard_goes_by_what_the_opening_shows(tables, opener, auction, hand, call):
    assert str(tables[opener].call(hand, auction)) == call


def test_the_multi_does_not_give_away_its_suit(tables):
    hearts, spades = (tables["multi"].choose(hand, "") for hand in ("63.KQT852.984.92", "KQT852.63.984.92"))
    assert (str(hearts.call), hearts.reason) == ("2D", spades.reason)
