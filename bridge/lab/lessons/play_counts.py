"""Declarer's count of the two hands as they were dealt, suit by suit as a class is taught it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from math import comb

from bridge.lab.lessons.play_scene import Scene
from bridge.model import SUITS, Card, Strain
from bridge.model.cards import ACE, KING, QUEEN
from bridge.play.english import listed, percent

_NUMBERS = "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"


def number(count: int) -> str:
    return _NUMBERS[count]


def top_tricks(scene: Scene) -> dict[Strain, int]:
    return {suit: _top_tricks(scene, suit) for suit in SUITS}


def _top_tricks(scene: Scene, suit: Strain) -> int:
    """Small cards count too, if only a void could stop them."""
    deal, contract = scene.game.deal, scene.contract
    length = max(deal[contract.declarer].length(suit), deal[contract.dummy].length(suit))
    tops = len(scene.tops(suit))
    return length if tops >= sum(scene.defenders_lengths(suit)) - 1 else min(tops, length)


def losers(scene: Scene) -> dict[Strain, int]:
    """In declarer's own hand: the top honours that the defenders have, as far as it must follow to them."""
    deal, declarer = scene.game.deal, scene.contract.declarer
    honours = {suit: [Card(suit, rank) for rank in (ACE, KING, QUEEN)][: deal[declarer].length(suit)] for suit in SUITS}
    return {suit: sum(deal.holder(card).side is not declarer.side for card in honours[suit]) for suit in SUITS}


def short_by(scene: Scene) -> int:
    return scene.contract.target - sum(top_tricks(scene).values())


def winners_counted(scene: Scene) -> str:
    return f"You start with {spelled_out(top_tricks(scene), 'top tricks')}, and need {number(scene.contract.target)}."


def spelled_out(counts: Mapping[Strain, int], things: str) -> str:
    parts = [of_suit(counts[suit], suit) for suit in SUITS[::-1] if counts[suit]]
    return f"{number(sum(counts.values()))} {things} ({listed(parts)})"


def of_suit(count: int, suit: Strain) -> str:
    return f"{number(count)} {suit.word[:-1] if count == 1 else suit.word}"


def any_of(cards: Sequence[Card]) -> str:
    return f"the {listed([card.pretty for card in cards], 'or')}"


def breaks(more: int, fewer: int) -> str:
    """How often so many missing cards lie like this, either way round."""
    missing = more + fewer
    ways = comb(missing, more) * comb(26 - missing, 13 - more) * (1 if more == fewer else 2)
    return percent(ways / comb(26, 13))
