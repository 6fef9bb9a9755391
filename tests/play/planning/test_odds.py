"""What one suit is worth."""

import pytest

from bridge.model import Card
from bridge.model.masks import SUIT
from bridge.play.bits import bit
from bridge.play.planning.holding import Way, holding_of
from bridge.play.planning.odds import suit_odds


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
        ("QJT53", "A86", Way(True), 5, 0.34),
        ("5", "KJT983", Way(True, is_deep=True), 4, 0.98),
        ("J97", "AKT852", Way(), 6, 0.58),
        ("432", "AKQ5", Way(), 4, 0.36),
        ("AT", "KQ9763", Way(), 6, 0.73),
    ],
)
def test_a_suits_odds_are_the_textbooks(leader, third, way, tricks, chance):
    odds = suit_odds(holding_of(bits(leader), bits(third), SUIT ^ bits(leader + third)), way)
    assert odds.chance(tricks) == pytest.approx(chance, abs=0.02)


def test_touching_honours_are_told_apart_when_asked():
    cards = holding_of(bits("54"), bits("AJ832"), SUIT ^ bits("54AJ832"))
    odds = suit_odds(cards, Way(True), 2, apart=bits("KQ"))
    assert odds.chance(2, lambda lie: lie.second & bits("KQ") == bits("K")) == 0
    assert sum(lie.chance for lie in odds.lies if lie.second & bits("K")) == pytest.approx(0.5)
