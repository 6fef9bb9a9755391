"""Deals in which every hand meets its wish.

The rarest hand is drawn first, and each other from the cards left. That alone would favour the first hand, so pairs
of hands are then pooled and dealt again under their wishes, which evens the odds.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import features_of
from bridge.lab.practice.drawing import SHAPES, TOTALS, Grid, Urn, grid_of, leaving
from bridge.lab.practice.wishes import Wish
from bridge.model import SEATS, SUITS, BridgeError, Deal, Hand, Seat
from bridge.model.hands import WHOLE_DECK

_DECK = Hand(WHOLE_DECK)
_DRAWS = 30
"""From one urn, before the search tries something else."""
_SWAPS = 600
_COUNTS_CARDS = {"suit_hcp", "top3", "top5", "ace", "king", "queen", "jack", "ten"}
_COUNTS_CARDS |= {"aces", "kings", "queens", "jacks", "tens"}
"""The features whose values in the four hands add up to their value in the deck."""


class ImpossibleDeal(BridgeError):
    """It is proved that no deal meets the wishes."""


class Dealer:
    """Takes a wish for each seat, North first."""

    def __init__(self, wishes: Sequence[Wish]) -> None:
        self._wishes = wishes
        for seat in SEATS:
            if wishes[seat].is_impossible:
                raise ImpossibleDeal(f"no hand of thirteen cards fits what is asked of {seat.word}")
        _check_honours(wishes)
        self._grids = _narrowed([grid_of(wish.cells) for wish in wishes])
        self._order = sorted(SEATS, key=lambda seat: (wishes[seat].is_free, Urn(_DECK, self._grids[seat]).size))
        self._first = Urn(_DECK, self._grids[self._order[0]])
        self._is_tangled = sum(not wish.is_free for wish in wishes) > 1
        self._last: list[Hand] | None = None

    def find(self, rng: random.Random, attempts: int) -> Deal | None:
        """Some deal, without evening the odds; None if this many attempts find none."""
        for attempt in range(attempts):
            if hands := self._attempt(rng, is_stubborn=attempt % 4 == 3):
                self._last = hands
                return Deal(hands)
        return None

    def deal(self, rng: random.Random, attempts: int = 100) -> Deal | None:
        """A random deal. When new ones are hard to come by, the last one is stirred instead."""
        is_fresh = self.find(rng, 4 if self._last else attempts) is not None
        if self._last is None:
            return None
        if self._is_tangled or not is_fresh:
            for pair in [*combinations(self._order, 2)] * (2 if is_fresh else 6):
                self._redeal(self._last, pair, rng)
        return Deal(self._last)

    def hands(self, seat: Seat, rng: random.Random) -> Iterator[Hand]:
        """An endless run of the seat's hands, after a deal has been found. Quick, but each is akin to the last."""
        assert self._last is not None
        others = [other for other in self._order if other is not seat]
        while True:
            for pair in combinations(others, 2):
                self._redeal(self._last, pair, rng)
                for other in others:
                    self._redeal(self._last, (other, seat), rng)
                    yield self._last[seat]

    def _attempt(self, rng: random.Random, is_stubborn: bool) -> list[Hand] | None:
        hands, pool = [Hand()] * 4, _DECK
        for place, seat in enumerate(self._order[:2]):
            wish = self._wishes[seat]
            if wish.is_free:
                hands[seat] = _any_hand(pool, rng)
            else:
                urn = Urn(pool, self._grids[seat]) if place else self._first
                if not urn.size:
                    return None
                hand = next(filter(wish.allows, (urn.draw(rng) for _ in range(_DRAWS))), None)
                if hand is None and is_stubborn:
                    hand = _mended(urn.draw(rng), pool, wish, Wish(), rng)
                if hand is None:
                    return None
                hands[seat] = hand
            pool = Hand(pool.mask ^ hands[seat].mask)
        third, fourth = self._order[2:]
        hands[third] = pool
        return hands if self._redeal(hands, (third, fourth), rng, is_stubborn) else None

    def _redeal(self, hands: list[Hand], pair: tuple[Seat, Seat], rng: random.Random, mend: bool = False) -> bool:
        """Pool two hands and deal them again. If no way is found, they stay as they were."""
        one, other = pair
        pool, first, second = Hand(hands[one].mask | hands[other].mask), self._wishes[one], self._wishes[other]

        def is_allowed(hand: Hand) -> bool:
            return first.allows(hand) and second.allows(Hand(pool.mask ^ hand.mask))

        found: Hand | None
        if first.is_free and second.is_free:
            found = _any_hand(pool, rng)
        else:
            urn = Urn(pool, self._grids[one] & leaving(self._grids[other], pool))
            found = next(filter(is_allowed, (urn.draw(rng) for _ in range(_DRAWS if urn.size else 0))), None)
            if found is None and mend and urn.size:
                found = _mended(urn.draw(rng), pool, first, second, rng)
        if found is not None:
            hands[one], hands[other] = found, Hand(pool.mask ^ found.mask)
        return found is not None


def hand_for(wish: Wish, rng: random.Random, draws: int = 60) -> Hand | None:
    """One hand, with no thought for the other three."""
    urn = Urn(_DECK, grid_of(wish.cells))
    if not urn.size:
        return None
    found = next(filter(wish.allows, (urn.draw(rng) for _ in range(draws))), None)
    return _mended(urn.draw(rng), _DECK, wish, Wish(), rng) if found is None else found


def _bits(mask: int) -> list[int]:
    return [1 << index for index in range(52) if mask >> index & 1]


def _any_hand(pool: Hand, rng: random.Random) -> Hand:
    return Hand(sum(rng.sample(_bits(pool.mask), 13)))


def _mended(hand: Hand, pool: Hand, wish: Wish, of_the_rest: Wish, rng: random.Random) -> Hand | None:
    """For honours that chance seldom brings together: swap cards with the pool while that does no harm."""

    def distance(mask: int) -> int:
        return wish.distance(Hand(mask)) + (0 if of_the_rest.is_free else of_the_rest.distance(Hand(pool.mask ^ mask)))

    held, spare, far = _bits(hand.mask), _bits(pool.mask ^ hand.mask), distance(hand.mask)
    for _ in range(_SWAPS):
        if not far:
            break
        out, into = rng.randrange(13), rng.randrange(len(spare))
        if (after := distance(sum(held) ^ held[out] ^ spare[into])) <= far:
            held[out], spare[into], far = spare[into], held[out], after
    return None if far else Hand(sum(held))


def _narrowed(grids: list[Grid]) -> list[Grid]:
    """Take from each hand what the other three rule out, until nothing changes."""
    columns = [(SHAPES[:, suit, None], 13, suit.word) for suit in SUITS] + [(TOTALS[None, :], 40, "HCP")]
    while True:
        before = sum(int(grid.sum()) for grid in grids)
        for column, whole, name in columns:
            held = [column[grid.any(axis=int(whole == 13), keepdims=True)] for grid in grids]
            if not all(each.size for each in held):
                raise ImpossibleDeal("the hands asked for do not fit into one deck")
            lows, highs = np.array([(each.min(), each.max()) for each in held]).T
            if lows.sum() > whole or highs.sum() < whole:
                need = f"at least {lows.sum()}" if lows.sum() > whole else f"at most {highs.sum()}"
                raise ImpossibleDeal(f"the four hands would hold {need} {name}, and the deck has {whole}")
            grids = [
                grid & (column >= whole - highs.sum() + high) & (column <= whole - lows.sum() + low)
                for grid, low, high in zip(grids, lows, highs, strict=True)
            ]
        if sum(int(grid.sum()) for grid in grids) == before:
            return grids


def _check_honours(wishes: Sequence[Wish]) -> None:
    needed: Counter[Expr] = Counter()
    for wish in wishes:
        floors: Counter[Expr] = Counter()
        for measure, low, _ in wish.promises():
            if measure.op == "feature" and measure.data.name in _COUNTS_CARDS:
                floors[measure] = max(floors[measure], low)
        needed += floors
    for measure, count in needed.items():
        if count > (whole := measure.value(features_of(_DECK), None)):
            if measure.is_truth:
                raise ImpossibleDeal(f"only one hand can hold {measure.data.say}")
            raise ImpossibleDeal(f"the hands would hold at least {count} {measure.data.say}, and the deck has {whole}")
