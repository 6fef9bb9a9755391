"""One suit's cards as 13 bits, the two lowest. The tables are indexed by such holdings, many at a time."""

from functools import lru_cache

import numpy as np

from bridge.model import Card, Strain
from bridge.model.cards import DECK
from bridge.model.masks import SUIT, Numbers

TOP: Numbers = np.array([1 << cards.bit_length() >> 1 for cards in range(SUIT + 1)])
"""The highest card."""


def bit(rank: int) -> int:
    return 1 << rank - 2


def card_of(suit: Strain, single: int) -> Card:
    return DECK[13 * suit + single.bit_length() - 1]


def cards_of(suit: Strain, cards: int) -> list[Card]:
    """The highest first."""
    return [card_of(suit, single) for single in tops(cards, cards.bit_count())]


def holding(mask: int, suit: Strain) -> int:
    return mask >> 13 * suit & SUIT


def over(rank: int) -> int:
    return SUIT >> rank - 1 << rank - 1


def under(rank: int) -> int:
    return bit(rank) - 1


def highest(cards: int) -> int:
    """0, if there is none."""
    return 1 << cards.bit_length() >> 1


def lowest(cards: int) -> int:
    return cards & -cards


def beating(cards: int, single: int) -> int:
    """Those of the cards that outrank this one. All of them outrank 0."""
    return cards & -(single << 1) if single else cards


def tops(cards: int, count: int) -> list[int]:
    """So many of the highest cards, one by one, and 0 for each that is lacking."""
    found = []
    for _ in range(count):
        found.append(highest(cards))
        cards ^= found[-1]
    return found


@lru_cache(256)
def subsets(cards: int) -> Numbers:
    every = np.arange(cards + 1)
    return every.compress(every & ~cards == 0)
