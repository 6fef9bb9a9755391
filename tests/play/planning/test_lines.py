"""Declarer's line: how it is rehearsed, and how the robot keeps to it."""

from itertools import pairwise

import numpy as np
import pytest

from bridge.model import Card, Hand
from bridge.play.planning.rehearsing.moment import Moment
from bridge.play.planning.rehearsing.rehearsal import rehearsed
from bridge.play.planning.sample import balanced
from bridge.play.planning.standing import Course, standing
from tests.play.positions import bidder, choice, game, random_position

NOTRUMP = "1NT P 3NT AP"


def course_of(position):
    seen = position.view(position.contract.declarer)
    course = Course(position.contract, seen.auction, (seen.hand.mask, seen.dummy.mask), seen.play.cards, bidder())
    return course.at_trick(len(seen.play.tricks))


@pytest.mark.parametrize("is_quiet", [False, True])
@pytest.mark.parametrize("seed", range(6))
def test_a_rehearsal_plays_each_card_once_and_follows_suit(seed, is_quiet):
    course = course_of(random_position(seed, 1 + 4 * seed))
    position, line, _ = standing(course)
    for layout in course.sample(20):
        hands, records = list(layout), rehearsed(Moment.first(position, layout), line, is_quiet)
        for record in records:
            for seat, (suit, card) in record.cards.items():
                assert hands[seat] & card << 13 * suit and card.bit_count() == 1
                assert suit is record.suit or not Hand(hands[seat]).suit(record.suit)
                hands[seat] ^= card << 13 * suit
        assert not any(hands)
        for earlier, later in pairwise(records):
            assert later.leader == earlier.winner or (is_quiet and not earlier.is_won)


def test_a_line_is_the_same_when_it_is_made_afresh():
    course = course_of(random_position(0, 1))
    first = standing(course)
    standing.cache_clear()
    assert standing(course) == first


def test_a_small_sample_has_each_honour_on_each_side_as_often():
    rng, theirs = np.random.default_rng(0), np.array([1 << index for index in range(0, 52, 2)])
    hands = np.array([rng.choice(theirs, 13, replace=False).sum() for _ in range(300)])
    sample = hands[balanced(hands, np.full(300, 1 / 300), 40)]
    for card in (Card.parse(name) for name in ("CA", "CQ", "DK", "HA", "SK", "SJ")):
        assert (sample >> card.index & 1).mean() == pytest.approx((hands >> card.index & 1).mean(), abs=0.04)


def test_the_robot_keeps_to_its_plan_and_says_why_it_changes():
    position = game("N:873.97.KQT32.K86 J42.QJ84.A85.542 AKQ9.KT65.J6.A97 T65.A32.974.QJT3", NOTRUMP, "CQ")
    assert (str(choice(position).card), choice(position).rule) == ("C6", "keep-an-entry")
    deal = "N:543.K52.K42.AQJ5 T98.QJT9.QJT9.K8 AK2.A84.A83.7642 QJ76.763.765.T93"
    assert choice(game(deal, NOTRUMP, "SQ S3 S8 SA")).card.suit is Card.parse("C2").suit
    deal = "N:A43.K52.KJ4.AK65 T985.QJT9.9876.J K2.A84.A32.87432 QJ76.763.QT5.QT9"
    assert choice(game(deal, NOTRUMP, "SQ S3 S8 SK")).card.suit is Card.parse("C2").suit
    deal = "N:9.Q732.QT7.KT743 KQT62.8.J865.A85 87543.6.AK32.J96 AJ.AKJT954.94.Q2"
    played = "DA D4 D7 D5 DK D9 DT D6 C6 CQ CK CA S2 S3 SA S9 SJ C7 S6 S4"
    after_a_bad_break = choice(game(deal, "P 1H P 1S P 3H P 3S P 4S AP", played))
    assert after_a_bad_break.reason.startswith("North has shown out of spades, so the plan is now to play the hearts")
