"""A hand made ready for conditions."""

from collections.abc import Callable
from functools import lru_cache
from typing import Self

import attrs

from bridge.model import SUITS, Hand


@attrs.define(eq=False)
class Features:
    holdings: tuple[int, ...]
    lengths: tuple[int, ...]
    hcp: int
    memo: dict[object, int] = attrs.field(factory=dict, init=False)

    def once(self, function: Callable[[Self, None], int]) -> int:
        """What a function of the hand alone comes to."""
        found = self.memo.get(function)
        if found is None:
            found = self.memo[function] = function(self, None)
        return found


@lru_cache(256)
def features_of(hand: Hand) -> Features:
    holdings = tuple([hand.holding(suit) for suit in SUITS])
    return Features(holdings, tuple(map(int.bit_count, holdings)), hand.hcp)
