"""A hand made ready for conditions."""

from functools import lru_cache

import attrs

from bridge.model import SUITS, Hand


@attrs.define(eq=False)
class Features:
    holdings: tuple[int, ...]
    lengths: tuple[int, ...]
    hcp: int
    memo: dict[object, int] = attrs.field(factory=dict, init=False)
    """What generated functions have worked out about the hand."""


@lru_cache(256)
def features_of(hand: Hand) -> Features:
    holdings = tuple([hand.holding(suit) for suit in SUITS])
    return Features(holdings, tuple(map(int.bit_count, holdings)), hand.hcp)
