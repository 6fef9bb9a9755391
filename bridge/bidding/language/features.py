"""The raw features of a hand: the only things about it that Python counts."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import NamedTuple

from bridge.bidding.language.expr import Expr, Text, make
from bridge.model import SUITS, Strain

HONOURS = {name: bit for bit, name in enumerate(("ten", "jack", "queen", "king", "ace"), 8)}
"""Each honour's bit in a holding."""
OF_SUIT = {"length": "", "hcp": "HCP in ", "top3": "of the top three honours in ", "top5": "of the five honours in "}
OF_SUIT |= {name: f"the {name} of " for name in HONOURS}
"""The words that take a suit, with what a reason says before the suit's name."""
_OF_HAND = {
    "hcp": "HCP",
    "longest": "cards in the longest suit",
    "second_longest": "cards in the second suit",
    "shortest": "cards in the shortest suit",
    "length_points": "length points",
    **{f"{name}s": f"{name}s" for name in HONOURS},
}


class Feature(NamedTuple):
    name: str
    say: Text
    suit: Strain | None = None
    shape: tuple[int, ...] = ()
    """For `shape`: the lengths, shortest first."""

    @property
    def is_truth(self) -> bool:
        return self.name == "shape" or self.name in HONOURS


@cache
def of_suit(word: str, suit: Strain) -> Expr:
    return make("feature", data=Feature("suit_hcp" if word == "hcp" else word, Text.of(OF_SUIT[word], suit), suit))


def length(suit: Strain) -> Expr:
    return of_suit("length", suit)


def shape(pattern: tuple[int, ...]) -> Expr:
    """Whether the suits have these lengths, in any order."""
    say = Text.of("-".join(map(str, sorted(pattern, reverse=True))) + " shape")
    return make("feature", data=Feature("shape", say, None, tuple(sorted(pattern))))


OF_HAND = {name: make("feature", data=Feature(name, Text.of(say))) for name, say in _OF_HAND.items()}
OF_HAND |= {suit.word: length(suit) for suit in SUITS}
HCP = OF_HAND["hcp"]


@lru_cache(1024)
def is_strength(measure: Expr) -> bool:
    """Whether the measure is a kind of point count."""
    return not measure.is_truth and (measure is HCP or any(map(is_strength, measure.args)))


@lru_cache(1024)
def mentions_hcp(measure: Expr) -> bool:
    return measure is HCP or any(map(mentions_hcp, measure.args))
