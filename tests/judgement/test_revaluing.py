"""Judgement may upgrade or downgrade a hand, and then makes the call that the rules have for it."""

import numpy as np
import pytest

from bridge import Auction, Bidder, Call, Game, Hand, Judge
from bridge.bidding import Hands, features_of, revaluing
from bridge.judgement import Departure
from bridge.model import CALLS
from bridge.sampling import Constraint

LIGHT, DYING = "AK62.A92.96.QT84", Auction.parse("1C X XX 1D P 2D P P")


def calls_by_points(bidder, hand, auction):
    found = revaluing.revaluations(bidder.turn(auction), features_of(Hand.parse(hand)))
    return {points: option.call for points, option in found}


def system_with(tmp_path, leeway):
    path = tmp_path / "mine.yaml"
    path.write_text(f"extends: sayc\nterms:\n  point_leeway: {leeway}\n", encoding="utf-8")
    return path


def test_a_point_more_or_less_crosses_the_rules_own_lines(rules):
    invites, game, stop = (Call.parse(name).index for name in ("2NT", "3NT", "P"))
    assert rules.call("K32.Q32.K432.J32", "1NT P").index == invites
    found = calls_by_points(rules, "K32.Q32.K432.J32", "1NT P")
    assert (found[2], found[-2]) == (game, stop)


def test_an_opening_is_never_revalued(rules):
    assert not calls_by_points(rules, "KQ32.AJ2.J432.32", "P")


def test_the_reason_says_how_the_hand_was_valued_and_gives_no_range(judge, rules):
    chosen = judge.choose(LIGHT, DYING)
    assert isinstance(chosen, Departure) and chosen.instead_of == rules.choose(LIGHT, DYING)
    assert (chosen.call, chosen.rule) == (Call.parse("X"), "balancing-double")
    assert chosen.reason.startswith("Upgrades the hand by a point. A balancing double") and "Shows" not in chosen.reason
    assert judge.explain(DYING.call("X"), LIGHT) == chosen
    assert "Upgrades" not in judge.explain(DYING.call("X")).reason


@pytest.mark.parametrize("number", range(1, 13))
def test_the_guarantee_takes_in_every_revalued_hand(judge, rules, number):
    game = rules.bid(Game.dealt(number, 3))
    for place, (seat, _) in enumerate(game.auction.turns()):
        before, hand = game.auction.upto(place), game.deal[seat]
        for call in set(calls_by_points(rules, str(hand), before).values()):
            shown = judge.knowledge(before.call(CALLS[call]), seat)
            assert Constraint(shown.cells).allows(Hands(np.array([hand.mask]))).all()


def test_a_system_can_do_without_it(tmp_path):
    path = system_with(tmp_path, 0)
    assert not calls_by_points(Bidder(path), LIGHT, DYING)
    assert Judge(path).choose(LIGHT, DYING).rule != "balancing-double"


def test_a_huge_leeway_is_cut_down(tmp_path):
    assert max(calls_by_points(Bidder(system_with(tmp_path, 40)), LIGHT, DYING)) == 5


@pytest.mark.parametrize(
    ("hand", "calls", "vul", "call", "rule"),
    [
        ("QT97632.JT8..J93", "1C", "NS", "3S", "judge-preempt"),
        ("854.QJ964..AKQJ8", "P 1C 1H 1NT 2D P", "EW", "2H", "judge-own-suit"),
        ("AK983.QT.Q765.A3", "1S P 2S P", "None", "P", "judge-pass"),
    ],
)
def test_a_listed_call_is_made_where_it_gains(judge, hand, calls, vul, call, rule):
    chosen = judge.choose(hand, Auction.parse(calls, vul=vul))
    assert (chosen.call, chosen.rule) == (Call.parse(call), rule)


def test_a_leeway_that_depends_on_the_hand_is_warned_of(tmp_path):
    with pytest.warns(UserWarning, match="revalues no hands, since point_leeway must be a number"):
        judge = Judge(system_with(tmp_path, "if hcp > 10 then 2 else 1"))
    assert not calls_by_points(judge, LIGHT, DYING)
    assert judge.choose(LIGHT, DYING).rule != "balancing-double"
