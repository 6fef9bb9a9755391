"""What the table hears of a convention's call, where several rules could have made it."""

import pytest


@pytest.mark.parametrize(
    ("system", "auction", "point"),
    [
        ("sayc", "1H 3C", "A weak jump overcall"),
        ("sayc", "1NT P 2C P 2S P 4S", "Stayman has found a fit in spades"),
        ("sayc", "1NT P 2H P 2S P 3S", "Invites game in spades"),
        ("sayc", "1D 1S X", "looks for a fit in hearts"),
        ("sayc", "1H 1S X", "offers the minors"),
        ("sayc", "1D 1S X P 2D", "Answers the double by repeating the suit"),
        ("two-over-one", "1NT P 2C", "Stayman, which asks for a four-card major"),
        ("two-over-one", "1S P 1NT", "The forcing notrump"),
        ("two-over-one", "1S P 2C", "A two-over-one response"),
        ("two-over-one", "1NT 2S 2NT", "Lebensohl"),
        ("two-over-one", "1S P 3S P 4NT P 5H", "denies the queen of spades"),
        ("precision", "1H P 4H", "to make it or to shut the opponents out"),
        ("acol", "1S P 2S", "three trumps may do"),
    ],
)
def test_the_table_hears_the_point_of_the_convention(bidders, system, auction, point):
    assert point in bidders[system].explain(auction).reason
