"""A hand made ready for conditions."""

from functools import lru_cache

import attrs

from bridge.bidding.evaluator import Memo
from bridge.model import SUITS, Hand


@attrs.define(eq=False)
class Features:
    holdings: tuple[int, ...]
    lengths: tuple[int, ...]
    hcp: int
    memo: Memo = attrs.field(default=attrs.Factory(Memo, takes_self=True), init=False)


@lru_cache(256)
def features_of(hand: Hand) -> Features:
    holdings = tuple([hand.holding(suit) for suit in SUITS])
    return Features(holdings, tuple(map(int.bit_count, holdings)), hand.hcp)
