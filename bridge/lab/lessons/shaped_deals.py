"""Deals whose suits are of the kinds that `shapes.yaml` gives for a position."""

from __future__ import annotations

import random
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import yaml

from bridge.model import SEATS, SUITS, Card, Deal, Hand, Seat, Strain
from bridge.model.cards import DECK, RANKS, TEN

_AS_WRITTEN = Seat.S, Seat.N, Seat.W, Seat.E
_FOR_NOTRUMP, _FOR_A_MAJOR = range(25, 29), range(23, 29)
"""With fewer points a class would not bid game, and with more it would wonder about a slam."""
_QUIET = 10
"""With more points, a defender's silence would need explaining."""
_TAME = [3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5], [2, 2, 4, 5], [1, 3, 4, 5]
"""The same goes for any other shape."""
_TAMEST_WITH_A_VOID = [0, 4, 4, 5]
_FOR_A_SINGLETON = 2
"""The points that a class adds for one in dummy."""

Holdings = dict[Strain, str]
"""One seat's, as they are written."""


class Shaped(NamedTuple):
    deal: Deal
    suits: Mapping[str, Strain]
    """By their parts in the shape."""

    @property
    def strain(self) -> Strain:
        return self.suits.get("trumps", Strain.NT)


@cache
def _shapes() -> Any:
    return yaml.safe_load(files(__package__).joinpath("shapes.yaml").read_text("utf-8"))["themes"]


def shaped_deal(theme: str, position: str, declarer: Seat, rng: random.Random) -> Shaped:
    shape = rng.choice(_shapes()[theme][position])
    while True:
        suits = dict(zip(shape, rng.sample(SUITS, 4), strict=True))
        if "trumps" in suits and suits["trumps"].is_minor:
            continue
        written = {suit: f"{rng.choice(shape[part])} * *".split() for part, suit in suits.items()}
        holdings = {seat: {suit: written[suit][place] for suit in SUITS} for place, seat in enumerate(_AS_WRITTEN)}
        hands = _dealt(holdings, rng)
        if hands and _is_ordinary(hands, suits) and _are_quiet(hands, holdings):
            return Shaped(Deal(hands[seat.after(Seat.S - declarer)] for seat in SEATS), suits)


def _dealt(holdings: Mapping[Seat, Holdings], rng: random.Random) -> dict[Seat, Hand] | None:
    """None if the holdings do not make four hands."""
    named = {seat: _named(each) for seat, each in holdings.items()}
    taken = {card for cards in named.values() for card in cards}
    pack = [card for card in DECK if card not in taken]
    rng.shuffle(pack)
    hands = {}
    for seat in Seat.S, Seat.N, Seat.W:
        free = [card for card in pack if seat is Seat.W or card.rank < TEN]
        cards = _filled(named[seat], holdings[seat], free)
        if cards is None:
            return None
        hands[seat] = Hand.of(cards)
        pack = [card for card in pack if card not in cards]
        rng.shuffle(pack)  # Otherwise the suits that this hand passed over would be on top.
    return hands | {Seat.E: Hand.of(named[Seat.E] + pack)}


def _named(holdings: Holdings) -> list[Card]:
    return [DECK[13 * suit + RANKS.index(rank)] for suit, text in holdings.items() for rank in text if rank in RANKS]


def _filled(named: list[Card], holdings: Holdings, free: list[Card]) -> list[Card] | None:
    cards = list(named)
    for suit, text in holdings.items():
        spots = [card for card in free if card.suit is suit][: text.count("x")]
        if len(spots) < text.count("x"):
            return None
        cards += spots
    more = [card for card in free if "*" in holdings[card.suit] and card not in cards]
    return (cards + more)[:13] if len(cards) <= 13 <= len(cards) + len(more) else None


def _is_ordinary(hands: Mapping[Seat, Hand], suits: Mapping[str, Strain]) -> bool:
    """Nothing in it draws the eye from the theme: no wild hand, no bid missed, and no second suit to develop."""
    south, north = hands[Seat.S], hands[Seat.N]
    points = south.hcp + north.hcp + _FOR_A_SINGLETON * ("short" in suits)
    values = _FOR_A_MAJOR if "trumps" in suits else _FOR_NOTRUMP
    if points not in values or south.hcp <= north.hcp:
        return False
    if any(min(south.length(suit), north.length(suit)) < 2 for part, suit in suits.items() if part != "short"):
        return False
    may_be_long = {part for part, suit in suits.items() if part in ("work", "solid") and suit.is_minor} | {"trumps"}
    lengths = [(south.length(suit), north.length(suit)) for part, suit in suits.items() if part not in may_be_long]
    return all(max(pair) < 5 and sum(pair) < 8 for pair in lengths)


def _are_quiet(hands: Mapping[Seat, Hand], holdings: Mapping[Seat, Holdings]) -> bool:
    """Neither defender has a hand to bid on."""
    for seat in Seat.W, Seat.E:
        shapes = [_TAMEST_WITH_A_VOID] if "-" in holdings[seat].values() else _TAME
        if hands[seat].hcp > _QUIET or sorted(hands[seat].shape) not in shapes:
            return False
    return True
