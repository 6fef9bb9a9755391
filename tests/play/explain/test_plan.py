"""Declarer's plan."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bridge.model import Card, Hand
from bridge.model.masks import SUIT
from bridge.play import declarer_plan
from bridge.play.bits import bit
from bridge.play.planning.holding import Way, holding_of
from bridge.play.planning.odds import suit_odds
from bridge.play.planning.rehearsing.rehearsal import Rehearsal
from bridge.play.planning.standing import Course, standing
from tests.play.positions import bidder, choice, game, random_position, view

NOTRUMP, SPADES = "1NT P 3NT AP", "1S P 2S P 4S AP"


def plan_of(hand, dummy, auction, lead):
    return declarer_plan(view(hand, auction, dummy, lead, "S"), bidder())


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "lead", "count", "source", "danger"),
    [
        ("A72.KQ4.KQJ3.J42", "53.A52.T9842.AQ3", NOTRUMP, "S6", (9, 5, None), "force out the ♦A", "the spades"),
        ("AK2.A84.A83.J642", "543.K52.K4.AQT98", NOTRUMP, "SQ", (9, 7, None), "finesse against the ♣K", ""),
        ("A75.T87.943.AJ82", "K4.Q4.AKJT76.KQ5", NOTRUMP, "SQ", (9, 8, None), "diamonds", "hearts have no sure"),
        ("AKQJT.A84.A83.42", "853.2.97642.J865", SPADES, "HK", (10, 7, 6), "ruff 2 hearts in dummy", ""),
    ],
)
def test_the_plan_counts_and_names_a_source_and_the_danger(hand, dummy, auction, lead, count, source, danger):
    plan = plan_of(hand, dummy, auction, lead)
    assert (plan.needed, plan.sure, plan.losers) == count
    assert source in plan.sources[0] and danger in plan.danger and plan.danger in str(plan)


def test_a_blocked_suit_with_no_entry_is_not_counted(quick_plans):
    assert plan_of("A752.A843.A83.AK", "643.52.742.QJT98", NOTRUMP, "SQ").sure == 5
    assert plan_of("A98.KJ852.T.AK96", "JT76.Q.AKQJ3.T75", NOTRUMP, "S2").sure == 7  # The ten is overtaken.


@pytest.mark.parametrize("cards", range(0, 53, 5))
def test_only_declarer_has_a_plan_and_it_counts_the_tricks_left(cards, quick_plans):
    position = random_position(cards, cards)
    declarer = position.contract.declarer
    assert declarer_plan(position.view(declarer.left), bidder()) is None
    plan = declarer_plan(position.view(declarer), bidder())
    assert (plan is None) == (cards in (0, 52))
    assert plan is None or plan.needed == max(0, position.contract.target - position.tricks)


def bits(text):
    return sum(bit(Card.parse(f"S{rank}").rank) for rank in text)


@pytest.mark.parametrize(
    ("leader", "third", "way", "tricks", "chance"),
    [
        ("432", "AQ5", Way(True), 2, 0.5),
        ("A92", "Q83", Way(True), 2, 0.5),
        ("432", "AJT", Way(True), 2, 0.76),
        ("432", "AQT", Way(True, is_deep=True), 3, 0.24),
        ("432", "KJ5", Way(True, is_deep=True), 1, 0.76),
        ("J97", "AKT852", Way(), 6, 0.58),
        ("432", "AKQ5", Way(), 4, 0.36),
        ("AT", "KQ9763", Way(), 6, 0.73),
    ],
)
def test_a_suits_odds_are_the_textbooks(leader, third, way, tricks, chance):
    odds = suit_odds(holding_of(bits(leader), bits(third), SUIT ^ bits(leader + third)), way)
    assert odds.chance(tricks) == pytest.approx(chance, abs=0.02)


@settings(max_examples=20)
@given(seed=st.integers(0, 10_000), cards=st.integers(1, 47))
def test_a_plans_arithmetic_holds(quick_plans, seed, cards):
    position = random_position(seed, cards)
    contract, play = position.contract, position.play
    plan, left = declarer_plan(position.view(contract.declarer)), 13 - len(play.tricks)
    assert plan.sure <= left and (plan.losers or 0) <= left
    for total, parts in re.findall(r"(\d+) (?:on top|losers?|tricks?) \(([^)]*)\)", plan.text):
        assert "if " in parts or int(total) == sum(map(int, re.findall(r"\d+", parts)))
    if spare := re.search(r"can lose (\d+)", plan.text):
        assert int(spare[1]) == left - plan.needed
    if too_many := re.search(r"(\d+) too many", plan.text):
        assert int(too_many[1]) == plan.losers - (left - plan.needed)
    if missing := re.search(r"so (\d+) must be found", plan.text):
        assert int(missing[1]) == plan.needed - plan.sure
    gone = Hand.of(card for trick in play.tricks for card in trick.cards)
    theirs = Hand(
        (position.deal[contract.declarer.left].mask | position.deal[contract.declarer.right].mask) & ~gone.mask
    )
    for name in re.findall("[♠♥♦♣]\\w+", plan.text):
        assert Card.parse(name) not in gone
    for name in re.findall(r"(?:finesse against|force out) the (\S\w+)", plan.text):
        assert Card.parse(name) in theirs


@pytest.mark.parametrize("seed", range(6))
def test_a_rehearsal_is_legal_and_the_line_repeats(seed, quick_plans):
    position = random_position(seed, 1 + 4 * seed)
    seen = position.view(position.contract.declarer)
    course = Course(position.contract, seen.auction, (seen.hand.mask, seen.dummy.mask), seen.play.cards, bidder())
    course = course.at_trick(seed)
    now = standing(course)
    for layout in course.sample().layouts:
        hands = list(layout)
        for record in Rehearsal(now.position, layout, now.line).records:
            for seat, (suit, card) in record.cards.items():
                assert hands[seat] & card << 13 * suit and card.bit_count() == 1
                assert suit is record.suit or not Hand(hands[seat]).suit(record.suit)
                hands[seat] ^= card << 13 * suit
        assert not any(hands)
    standing.cache_clear()
    assert standing(course) == now


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "lead", "order"),
    [
        ("KQJT9.A84.K3.842", "853.972.AQJ4.K65", SPADES, "HK", ["throwing a heart", "draw trumps", "towards the ♣K"]),
        ("AKQJT.A84.K3.842", "853.972.AQJ4.765", SPADES, "HK", ["draw trumps", "2 hearts from hand on the diamonds"]),
        ("AKQJT.J52.A83.42", "8532.Q7.9764.J86", SPADES, "DK", ["ruff a heart in dummy"]),
        ("QJT5.42.AQJ843.2", "A72.97.KT72.QJ85", "1D P 3D AP", "H3", ["draw trumps, ending in hand", "run the ♠Q"]),
        ("A72.KQ4.KQJ3.J42", "53.A52.T9842.AQ3", NOTRUMP, "SK", ["Hold up in spades", "force out the ♦A"]),
        ("AKQ9.KT65.J6.A97", "873.97.KQT32.K86", NOTRUMP, "CQ", ["with the ♣A", "keeping the ♣K as the entry"]),
        ("AJ7.AQJ92.AT7.A2", "Q3.86.K5.QJT9743", NOTRUMP, "D4", ["without risking the finesse", "keeping the ♦K"]),
        ("AK32.A432.32.A32", "54.65.AKQ654.654", NOTRUMP, "SQ", ["ducking the first round"]),
        ("J86.AKJ4.AJ.AKQ9", "A75.93.T97652.T6", NOTRUMP, "H6", ["3 heart tricks", "with the ♠A", "East has the ♣J"]),
    ],
)
def test_the_line_has_a_teachers_order_and_entries(hand, dummy, auction, lead, order):
    text = plan_of(hand, dummy, auction, lead).text
    assert re.search(".*".join(order), text), text


def test_the_robot_keeps_to_its_plan_and_says_why_it_changes():
    position = game("N:873.97.KQT32.K86 J42.QJ84.A85.542 AKQ9.KT65.J6.A97 T65.A32.974.QJT3", NOTRUMP, "CQ")
    assert (str(choice(position).card), choice(position).rule) == ("C6", "keep-an-entry")
    deal = "N:543.K52.K42.AQJ5 T98.QJT9.QJT9.K8 AK2.A84.A83.7642 QJ76.763.765.T93"
    assert choice(game(deal, NOTRUMP, "SQ S3 S8 SA")).card.suit is Card.parse("C2").suit
    deal = "N:A43.K52.KJ4.AK65 T985.QJT9.9876.J K2.A84.A32.87432 QJ76.763.QT5.QT9"
    assert choice(game(deal, NOTRUMP, "SQ S3 S8 SK")).card.suit is Card.parse("C2").suit
    deal = "N:T742.KQJ953.J.KQ AQJ95.T2.87.T873 .A8764.Q95.J9642 K863..AKT6432.A5"
    after_a_bad_break = choice(game(deal, "1H 1S 4H 4S AP", "HA S3 H3 H2 SK S2 S5 C2", dealer="N"))
    assert after_a_bad_break.reason.startswith("South has shown out of spades, so the plan is now to")
