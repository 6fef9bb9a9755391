"""The raw features of a hand: the only things about it that Python counts."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache

import attrs
import numpy as np

from bridge.bidding.cells import HCP, LENGTHS, Column
from bridge.bidding.language.expr import Expr, leaf
from bridge.model import SUITS, Hand, Strain

Limits = tuple[Column, Column]
"""The least and the most that a number can be in each cell."""

_NONE = HCP * 0
_MOST_HCP = np.array([0, 4, 7, 9, *[10] * 10], np.int32)


@attrs.frozen(eq=False)
class Features:
    """A hand made ready for conditions."""

    holdings: tuple[int, ...]
    lengths: tuple[int, ...]
    hcp: int
    memo: dict[Expr, int] = attrs.field(factory=dict)


@lru_cache(256)
def features_of(hand: Hand) -> Features:
    holdings = tuple(hand.holding(suit) for suit in SUITS)
    return Features(holdings, tuple(holding.bit_count() for holding in holdings), hand.hcp)


@attrs.frozen
class Feature:
    name: str
    say: str
    limits: Callable[[], Limits] = attrs.field(eq=False)


def _feature(name: str, say: str, value: Callable[..., int], limits: Callable[[], Limits], truth: bool = False) -> Expr:
    return leaf("feature", Feature(name, say, limits), value, truth)


def _exact(name: str, say: str, value: Callable[..., int], column: Callable[[], Column]) -> Expr:
    return _feature(name, say, value, lambda: (column(),) * 2)


@cache
def _sorted_lengths() -> Column:
    return np.sort(LENGTHS, axis=0)


@cache
def length(suit: Strain) -> Expr:
    return _exact("length", suit.word, lambda hand, _: hand.lengths[suit], lambda: LENGTHS[suit])


@cache
def _suit_hcp(suit: Strain) -> Expr:
    points = [sum(place + 1 for place in range(4) if top >> place & 1) for top in range(16)]
    return _feature(
        "suit_hcp",
        f"HCP in {suit.word}",
        lambda hand, _: points[hand.holdings[suit] >> 9],
        lambda: (_NONE, np.minimum(HCP, _MOST_HCP[LENGTHS[suit]])),
    )


def _honour(name: str, bit: int) -> Callable[[Strain], Expr]:
    return cache(
        lambda suit: _feature(
            name,
            f"the {name} of {suit.word}",
            lambda hand, _: hand.holdings[suit] >> bit & 1,
            lambda: (_NONE, ((LENGTHS[suit] > 0) & (bit - 8 <= HCP)).astype(np.int32)),
            truth=True,
        )
    )


def _top(count: int, word: str) -> Callable[[Strain], Expr]:
    return cache(
        lambda suit: _feature(
            f"top{count}",
            f"of the top {word} {suit.word}",
            lambda hand, _: (hand.holdings[suit] >> 13 - count).bit_count(),
            lambda: (_NONE, np.minimum(LENGTHS[suit], count)),
        )
    )


def _count(name: str, bit: int) -> Expr:
    return _feature(
        name,
        name,
        lambda hand, _: sum(holding >> bit & 1 for holding in hand.holdings),
        lambda: (_NONE, np.minimum(HCP // (bit - 8), 4) if bit > 8 else _NONE + 4),
    )


def shape(pattern: tuple[int, ...]) -> Expr:
    """Whether the suits have these lengths, in any order."""
    ascending = sorted(pattern)
    return _feature(
        "shape",
        "-".join(map(str, ascending[::-1])) + " shape",
        lambda hand, _: sorted(hand.lengths) == ascending,
        lambda: ((_sorted_lengths() == np.array(ascending)[:, None]).all(axis=0).astype(np.int32),) * 2,
        truth=True,
    )


HCP_FEATURE = _exact("hcp", "HCP", lambda hand, _: hand.hcp, lambda: HCP)

OF_HAND: dict[str, Expr] = {
    "hcp": HCP_FEATURE,
    **{suit.word: length(suit) for suit in SUITS},
    "longest": _exact(
        "longest", "cards in the longest suit", lambda hand, _: max(hand.lengths), lambda: _sorted_lengths()[3]
    ),
    "second_longest": _exact(
        "second_longest",
        "cards in the second suit",
        lambda hand, _: sorted(hand.lengths)[2],
        lambda: _sorted_lengths()[2],
    ),
    "shortest": _exact(
        "shortest", "cards in the shortest suit", lambda hand, _: min(hand.lengths), lambda: _sorted_lengths()[0]
    ),
    "length_points": _exact(
        "length_points",
        "length points",
        lambda hand, _: sum(cards - 4 for cards in hand.lengths if cards > 4),
        lambda: np.maximum(LENGTHS - 4, 0).sum(axis=0, dtype=np.int32),
    ),
    **{name: _count(name, bit) for bit, name in enumerate(("tens", "jacks", "queens", "kings", "aces"), 8)},
}

OF_SUIT: dict[str, Callable[[Strain], Expr]] = {
    "length": length,
    "hcp": _suit_hcp,
    "top3": _top(3, "three"),
    "top5": _top(5, "five"),
    **{name: _honour(name, bit) for bit, name in enumerate(("ten", "jack", "queen", "king", "ace"), 8)},
}
