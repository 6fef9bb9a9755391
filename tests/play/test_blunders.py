"""Blunders that people reported of another robot, and their kinds."""

import numpy as np
import pytest

from bridge.model import parse_cards
from bridge.play import Choice, Level
from bridge.play.levels import effort
from bridge.play.search.calculation import natural
from bridge.play.search.trials import Trials
from tests.play.positions import choice, game, random_position, state_of, view

# Reported at github.com/TricksterCards/TricksterBots, as its numbers 129, 171 and 120. The verdicts are model-labelled.
REPORTED = {
    "discards the setting ace": (
        (
            "N:A732.Q543.KQ2.T7 KQ95.T82.JT97.QJ J84.KJ6.A854.964 T6.A97.63.AK8532",
            "P P 1C P 1S P 2C P 3C P P P",
            "DK D7 D4 D3 H3 H2 HJ HA C2 C7 CJ C4 CQ C6 C3 CT H8 H6 H7 HQ H4 HT HK H9 DA D6 D2 D9 D5 C5 DQ DT CA",
            "E",
            "None",
        ),
        "SA",
    ),
    "discards a master card while holding idle low ones": (
        (
            "N:8732.A.AK84.9843 K6.T97.Q9732.J72 QJ54.J864.T65.QT AT9.KQ532.J.AK65",
            "P P 1H X 2H 2S P P P",
            "DJ DK D2 D5 HA H7 H4 H2 DA D3 D6 S9 SA S2 S6 S4 ST S3 SK S5 HT H6 H3 S7 D4 D7 DT H5 H8 HQ S8 H9 D8 D9 SJ",
            "E",
            "EW",
        ),
        "HK",
    ),
    "leads a trump honour into declarer": (
        (
            "N:8.Q53.KQ84.T7643 KT75.K7642.63.Q2 AQJ43.T98.7.AJ98 962.AJ.AJT952.K5",
            "P P 1S 2D P P P",
            "S8 S5 SJ S2 SA S6 H3 S7 S4 S9 D4 ST",
            "N",
            "NS",
        ),
        "DK DQ",
    ),
}


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
@pytest.mark.parametrize("kind", REPORTED)
def test_a_reported_blunder_is_avoided(kind, level):
    position, blunders = REPORTED[kind]
    assert str(choice(game(*position), level).card) not in blunders.split()


def discards_by_defenders():
    """Positions from random deals, played by the rules of thumb, in which a defender cannot follow suit."""
    for seed in range(100):
        position = random_position(seed, 0)
        while len(position.play.tricks) < 7:
            seen, found = state_of(position), choice(position)
            if not seen.declaring and seen.place > 1 and not seen.hand[seen.led]:
                yield seen, found.card
            position = position.play_card(found.card)


def guards_dummys_suit(seen, card):
    dummys = seen.dummy[card.suit]
    return bool(dummys) and card.rank > dummys[0].rank


def test_a_winner_is_not_thrown_while_a_worthless_card_is_held(monkeypatch):
    monkeypatch.setattr("bridge.play.player.planned", lambda state, ranked: None)  # Only the defenders are on trial.
    chances = 0
    for seen, card in discards_by_defenders():
        suits = [seen.hand[suit] for suit in seen.side_suits if seen.hand[suit]]
        small = [cards for cards in suits if len(cards) < 4 and cards[0].rank < 10]
        worthless = [cards for cards in small if not guards_dummys_suit(seen, cards[0])]
        if any(not seen.is_master(cards[0]) for cards in worthless) and any(seen.masters(cards) for cards in suits):
            chances += 1
            assert card.suit is seen.trump or not seen.is_master(card)
    assert chances > 10


@pytest.mark.parametrize("trumps", ["KQ8", "K8", "Q8", "Q84", "K", "KJ8"])
def test_a_trump_honour_is_not_led_into_declarer(trumps):
    hand = f"{trumps}.A2.8643.{'T76432'[: 7 - len(trumps)]}"
    seen = view(hand, "1S P 2S P 4S AP", "765.KJ43.KJ2.Q98", "HA H3 H5 H6")
    card = choice(seen, "hard").card
    assert card.suit is not seen.play.trump or card.rank < 10


@pytest.mark.parametrize("hand", ["K.A7432.532.A532", "KQ2.A74.5432.A53", "Q.A7432.532.A532"])
def test_a_trump_honour_is_not_led_to_cut_down_ruffs(hand):
    seen = view(hand, "1S P 2S P 4S AP", "J853.KQJT8..KT64", "CJ C4 CA C7", seat="E")
    card = choice(seen, "hard").card
    assert card.suit is not seen.play.trump or card.rank < 10


@pytest.mark.parametrize("level", ["easy", "hard", "expert"])
def test_a_short_ace_king_is_kept_as_entries_to_a_long_suit(level):
    assert choice(view("AK2.AKT75.84.J63", "1NT AP"), level).card.suit.word == "hearts"


def trials_where_the_second_card_gains_in(count):
    tricks = np.array([[3, 4]] * count + [[4, 4]] * (100 - count))
    table = np.subtract.outer(np.arange(5.0), np.arange(5.0))
    return Trials(parse_cards("HQ HA"), [[]] * 100, np.ones(100), tricks, table, is_complete=True)


@pytest.mark.parametrize(("layouts", "card"), [(2, "HQ"), (10, "HA")])
def test_the_natural_card_is_overruled_only_for_a_clear_gain(layouts, card):
    trials = trials_where_the_second_card_gains_in(layouts)
    advice = [Choice(trials.cards[0], "", "win-cheaply"), Choice(trials.cards[1], "", "lowest-card")]
    assert str(natural(trials, advice, effort(Level.HARD).margin).card) == card
