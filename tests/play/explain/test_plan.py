"""Declarer's plan."""

import re
from functools import cache
from itertools import count

import pytest

from bridge.model import Game, View
from bridge.play import declarer_plan
from tests.play.explain.plan_reader import read
from tests.play.positions import bidder, choice, random_position, view

SEEDS = range(20)
NOTRUMP, SPADES = "1NT P 3NT AP", "1S P 2S P 4S AP"


def plan_of(hand, dummy, auction, lead):
    return declarer_plan(view(hand, auction, dummy, lead, "S"), bidder())


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "lead", "counts", "source", "danger"),
    [
        ("A72.KQ4.KQJ3.J42", "53.A52.T9842.AQ3", NOTRUMP, "S6", (9, 5, None), "set up the diamonds", "the spades"),
        ("AK2.A84.A83.J642", "543.K52.K4.AQT98", NOTRUMP, "SQ", (9, 7, None), "finesse in clubs", ""),
        ("A75.T87.943.AJ82", "K4.Q4.AKJT76.KQ5", NOTRUMP, "SQ", (9, 8, None), "diamonds", "switch to hearts"),
        ("AKQJT.A84.A83.42", "853.2.97642.J865", SPADES, "HK", (10, 7, 6), "ruff hearts", ""),
    ],
)
def test_the_plan_counts_and_names_a_source_and_the_danger(hand, dummy, auction, lead, counts, source, danger):
    plan = plan_of(hand, dummy, auction, lead)
    assert (plan.needed, plan.sure, plan.losers) == counts
    assert source in plan.sources[0] and danger in plan.danger and plan.danger in str(plan)


def test_a_blocked_suit_with_no_entry_is_not_counted():
    assert plan_of("A752.A843.A83.AK", "643.52.742.QJT98", NOTRUMP, "SQ").sure == 5
    assert plan_of("A98.KJ852.T.AK96", "JT76.Q.AKQJ3.T75", NOTRUMP, "S2").sure == 7  # The ten is overtaken.


@pytest.mark.parametrize("cards", range(0, 53, 13))
def test_only_declarer_has_a_plan_and_it_counts_the_tricks_left(cards):
    position = random_position(cards, cards)
    declarer = position.contract.declarer
    assert declarer_plan(position.view(declarer.left), bidder()) is None
    plan = declarer_plan(position.view(declarer), bidder())
    assert (plan is None) == (cards in (0, 52))
    assert plan is None or plan.needed == max(0, position.contract.target - position.tricks)


def test_a_plan_tells_of_no_winners_where_there_are_none():
    position = random_position(413, 36)
    plan = declarer_plan(position.view(position.contract.declarer), bidder())
    assert (plan.sure, plan.steps) == (0, ()) and "No trick is in sight." in plan.text


@cache
def sample_plan(seed):
    """At the first trick of a contract that was bid, or for an odd seed, later in a random one."""
    if seed % 2:
        position = random_position(seed, 1 + 5 * seed % 47)
    else:
        position = next(each for number in count(1) if (each := bidder().bid(Game.dealt(number, seed))).contract)
        position = position.play_card(choice(position).card)
    return position, declarer_plan(position.view(position.contract.declarer), bidder())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_plans_arithmetic_holds(seed):
    position, plan = sample_plan(seed)
    left = 13 - len(position.play.tricks)
    assert plan.sure <= left and (plan.losers or 0) <= left
    sums = re.findall(r"(\d+) (?:on top[a-z ]*|top tricks?) \(([^)]*)\)", plan.text)
    for total, parts in sums + re.findall(r"(\d+) tricks?: ([^.;]*)", plan.text):
        assert left >= int(total) == sum(map(int, re.findall(r"\d+", parts)))
    if missing := re.search(r"so (\d+) must be found", plan.text):
        assert int(missing[1]) == plan.needed - plan.sure
    if total := re.search(r"(makes?|makes? at least|plays for) (\d+) trick", plan.text):
        assert (int(total[2]) < plan.needed) == ("plays" in total[1])
    if trumps := re.search(r"(\d+) trump tricks?(?! \(ruffs)\b", plan.text.partition("winners")[2]):
        hands = (position.deal[position.contract.declarer], position.deal[position.contract.dummy])
        assert int(trumps[1]) <= max(hand.length(position.contract.strain) for hand in hands) + plan.text.count("uff ")


def test_a_pupil_can_play_every_step_as_it_is_told():
    assert sum(read(*sample_plan(seed)) for seed in SEEDS) > len(SEEDS)


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_defenders_cards_never_change_a_plan(seed):
    position, plan = sample_plan(seed)
    declarer = position.contract.declarer
    hand, dummy, played = position.deal[declarer], position.deal[declarer.partner], position.play.cards
    assert declarer_plan(View.after(declarer, hand, position.auction, dummy, played), bidder()) == plan


@pytest.mark.parametrize(
    ("hand", "dummy", "auction", "lead", "order"),
    [
        ("KQJT9.A84.K3.842", "853.972.AQJ4.K65", SPADES, "HK", ["throwing a heart", "draw trumps", "towards the ♣K"]),
        ("AKQJT.A84.K3.842", "853.972.AQJ4.765", SPADES, "HK", ["draw trumps", "diamonds, throwing two hearts"]),
        ("AKQJT.J52.A83.42", "8532.Q7.9764.J86", SPADES, "DK", ["ruff a heart in dummy"]),
        ("QJT5.42.AQJ843.2", "A72.97.KT72.QJ85", "1D P 3D AP", "H3", ["draw trumps, ending in hand", "run the ♠Q"]),
        ("A72.KQ4.KQJ3.J42", "53.A52.T9842.AQ3", NOTRUMP, "S6", ["Hold up in spades", "force out the ♦A"]),
        ("AKQ9.KT65.J6.A97", "873.97.KQT32.K86", NOTRUMP, "CQ", ["♣A, keeping the ♣K as an entry", "with the ♦J"]),
        ("AJ7.AQJ92.AT7.A2", "Q3.86.K5.QJT9743", NOTRUMP, "D4", ["keeping the ♦K", "cash the ♣A, and force out"]),
        ("AK32.A432.32.A32", "54.65.AKQ654.654", NOTRUMP, "SQ", ["duck a diamond"]),
        ("J86.AKJ4.AJ.AKQ9", "A75.93.T97652.T6", NOTRUMP, "H6", ["give 3 tricks", "with the ♠A", "East has the ♣J"]),
    ],
)
def test_the_line_has_a_teachers_order_and_entries(hand, dummy, auction, lead, order):
    text = plan_of(hand, dummy, auction, lead).text
    assert re.search(".*".join(order), text), text
