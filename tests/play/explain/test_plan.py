"""Declarer's plan."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.model import Card, Hand
from bridge.play import declarer_plan
from bridge.play.planning.odds import suit_odds
from tests.play.positions import bidder, choice, game, random_position, view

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
            "only one sure stopper",
        ),
        ("AK2.A84.A83.7642", "543.K52.K42.AQJ5", NOTRUMP, "SQ", (9, 7, None), "finesse against the ♣K", ""),
        ("AK2.A84.A83.J642", "543.K52.K4.AQT98", NOTRUMP, "SQ", (9, 7, None), "finesse against the ♣K", ""),
        ("AQ52.AJ83.AT83.A", "43.K5.42.KQJ7654", NOTRUMP, "D6", (9, 8, None), "play the clubs from the top", ""),
        ("AKQJT.A84.A83.42", "853.2.97642.J865", SPADES, "HK", (10, 7, 6), "ruff 2 hearts in dummy", ""),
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


def ranks(text):
    return tuple(Card.parse(f"S{rank}").rank for rank in text)


@pytest.mark.parametrize(
    ("leader", "third", "finesses", "tricks", "chance"),
    [
        ("432", "AQ5", True, 2, 0.5),
        ("A92", "Q83", True, 2, 0.5),
        ("432", "AJT", True, 2, 0.76),
        ("432", "AQT", True, 3, 0.24),
        ("432", "KJ5", True, 1, 0.76),
        ("J97", "AKT852", False, 6, 0.53),
        ("432", "AKQ5", False, 4, 0.36),
        ("AT", "KQ9763", False, 6, 0.73),
    ],
)
def test_a_suits_odds_are_the_textbooks(leader, third, finesses, tricks, chance):
    out = tuple(rank for rank in range(14, 1, -1) if rank not in ranks(leader + third))
    odds = suit_odds(ranks(leader), ranks(third), out, (False, False), finesses, 13)
    assert odds.chance(tricks) == pytest.approx(chance, abs=0.02)


@given(st.integers(0, 10_000), st.integers(1, 47))
def test_a_plans_arithmetic_holds(seed, cards):
    position = random_position(seed, cards)
    contract, play = position.contract, position.play
    plan, left = declarer_plan(position.view(contract.declarer)), 13 - len(play.tricks)
    assert plan.sure <= left and (plan.losers or 0) <= left
    for total, parts in re.findall(r"(\d+) (?:on top|losers?|top tricks?) \(([^)]*)\)", plan.text):
        assert int(total) == sum(map(int, re.findall(r"\d+", parts)))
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
    for count in re.findall(r"defenders(?: have|') (\d+) trumps", plan.text):
        assert 0 < int(count) == theirs.length(contract.strain)
    for name in re.findall("[♠♥♦♣]\\w+", plan.text):
        assert Card.parse(name) not in gone
    for name in re.findall(r"(?:finesse against|force out) the (\S\w+)", plan.text):
        assert Card.parse(name) in theirs


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "lead", "order"),
    [
        ("AKQJT.A84.A83.42", "853.2.97642.J865", SPADES, "HK", ["ruff 2 hearts", "draw trumps"]),
        ("KQJT9.A84.K3.842", "853.972.AQJ4.K65", SPADES, "HK", ["discard on", "draw trumps"]),
        ("AKQJT.A84.K3.842", "853.972.AQJ4.765", SPADES, "HK", ["draw trumps", "discard on"]),
        ("A72.KQ4.KQJ3.J42", "53.A52.T9842.AQ3", NOTRUMP, "S6", ["hold up the ♠A twice", "force out the ♦A"]),
        ("AKQ9.KT65.J6.A97", "873.97.KQT32.K86", NOTRUMP, "CQ", ["keeping the ♣K as the entry to dummy"]),
        ("AK32.A432.32.A32", "54.65.AKQ654.654", NOTRUMP, "SQ", ["ducking first"]),
    ],
)
def test_the_line_has_a_teachers_order_and_entries(hand, dummy, auction, lead, order):
    steps = declarer_plan(view(hand, auction, dummy, lead, "S")).steps
    assert all(words in step for words, step in zip(order, steps, strict=False)), steps


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "lead", "words"),
    [
        ("J86.AKJ4.AJ.AKQ9", "A75.93.T97652.T6", NOTRUMP, "H6", "finesse against the ♣J"),  # Diamonds lack an entry.
        ("632.AT5.KQ62.AQ8", "AQT4.863.93.JT76", "1NT AP", "DJ", "finesse against the ♠K and ♠J"),
        ("KQT4.A63.A87.Q93", "A87532.T4.Q632.T", SPADES, "HK", "lead towards the ♦Q from hand, and ruff the next"),
        ("A75.T87.943.AJ82", "K4.Q4.AKJT76.KQ5", NOTRUMP, "SQ", "length in hearts, and there is no sure stopper"),
        ("AJ7.AQJ92.AT7.A2", "Q3.86.K5.QJT9743", NOTRUMP, "D4", "keeping the ♦K as the entry to dummy"),
        ("A9.Q86.AQ86.AKT2", "K7642.AT74.4.J85", NOTRUMP, "C4", "If there is time, also finesse against the ♦K"),
        ("AKJT65.K53.AK.Q4", "874.T764.J5.A832", SPADES, "D7", "from the top, hoping that the ♠Q falls"),
        ("A85432..A9.AKJT5", "JT.AK432.8543.83", SPADES, "HT", "First discard on dummy's hearts, throwing a diamond"),
        ("KJ8763.AQ.Q9.A95", "QT5.KJ9.K875.T82", SPADES, "CK", "overtaking the ♥Q with the ♥K"),
        ("AKQT54.KQ.K93.Q4", "982.A74.A5.J9876", SPADES, "C3", "unblocking the ♥K and ♥Q, and crossing to the ♦A"),
    ],
)
def test_the_plan_sees_entries_second_chances_and_an_open_suit(hand, dummy, auction, lead, words):
    assert words in declarer_plan(view(hand, auction, dummy, lead, "S")).text


def test_no_loser_is_saved_by_leading_to_a_doubleton_queen_opposite_the_jack():
    plan = declarer_plan(view("AKQJT.J52.A83.42", SPADES, "8532.Q7.9764.J86", "DK", "S"))
    assert "♥Q" not in plan.text and "ruff a heart" in plan.text


def test_the_robot_keeps_to_its_plan_and_says_why_it_changes():
    position = game("N:873.97.KQT32.K86 J42.QJ84.A85.542 AKQ9.KT65.J6.A97 T65.A32.974.QJT3", NOTRUMP, "CQ")
    assert (str(choice(position).card), choice(position).rule) == ("C6", "keep-an-entry")
    deal = "N:543.K52.K42.AQJ5 T98.QJT9.QJT9.K8 AK2.A84.A83.7642 QJ76.763.765.T93"
    assert choice(game(deal, NOTRUMP, "SQ S3 S8 SA")).card.suit is Card.parse("C2").suit
    deal = "N:A43.K52.KJ4.AK65 T985.QJT9.9876.J K2.A84.A32.87432 QJ76.763.QT5.QT9"
    assert choice(game(deal, NOTRUMP, "SQ S3 S8 SK")).card.suit is Card.parse("C2").suit
    deal = "N:A4.K52.AQ4.A6543 T9853.QJT9.9876. K2.A843.532.K872 QJ76.76.KJT.QJT9"
    after_a_bad_break = choice(game(deal, NOTRUMP, "SQ SA S8 S2 C3 D6 CK C9"))
    assert after_a_bad_break.reason.startswith("East has shown out of clubs, so the plan is now to")
