"""Declarer's plan."""

import pytest

from bridge.play import declarer_plan
from tests.play.positions import bidder, random_position, view

NOTRUMP, SPADES = "1NT P 3NT AP", "1S P 2S P 4S AP"


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "lead", "count", "source", "danger"),
    [
        (
            "A72.KQ4.KQJ3.J42",
            "53.A52.T9842.AQ3",
            NOTRUMP,
            "S6",
            (9, 5, None),
            "force out the ♦A",
            "only one stopper",
        ),
        ("AK2.A84.A83.7642", "543.K52.K42.AQJ5", NOTRUMP, "SQ", (9, 7, None), "finesse against the ♣K", "tricks first"),
        ("AK2.A84.A83.J642", "543.K52.K4.AQT98", NOTRUMP, "SQ", (9, 7, None), "finesse against the ♣K", "tricks first"),
        ("AQ52.AJ83.AT83.A", "43.K5.42.KQJ7654", NOTRUMP, "S8", (9, 8, None), "run the clubs if they break", "blocked"),
        ("AKQJT.A84.A83.42", "853.2.97642.J865", SPADES, "HK", (10, 7, 6), "ruff 2 hearts in dummy", "trumps"),
        ("KQJT9.A84.K3.842", "853.972.AQJ4.K65", SPADES, "HK", (10, 5, 6), "discard on dummy's diamonds", ""),
    ],
)
def test_the_plan_counts_and_names_a_source_and_the_danger(hand, dummy, auction, lead, count, source, danger):
    plan = declarer_plan(view(hand, auction, dummy, lead, "S"), bidder())
    assert (plan.needed, plan.sure, plan.losers) == count
    assert plan.sources[0] == source and danger in plan.danger
    assert source in str(plan) and plan.danger in str(plan)


@pytest.mark.parametrize("cards", range(0, 53, 3))
def test_only_declarer_has_a_plan_and_it_counts_the_tricks_left(cards):
    position = random_position(cards, cards)
    declarer = position.contract.declarer
    assert declarer_plan(position.view(declarer.left), bidder()) is None
    plan = declarer_plan(position.view(declarer), bidder())
    assert (plan is None) == (cards in (0, 52))
    assert plan is None or plan.needed == max(0, position.contract.target - position.tricks)
