"""What one suit is worth, found by playing it out against every lie of the missing cards.

Declarer keeps to one way of playing it and has entries at will. The defenders see all the cards.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import groupby, product
from math import comb, prod
from typing import NamedTuple

Ranks = tuple[int, ...]
"""Highest first."""

FINESSED_CARDS = 2
"""A card with more above it is not worth leading towards."""
DEEP = 4
"""With fewer cards missing, the lower of two honours is likely to fall, so it is not finessed against."""
_HIDDEN_CARDS = 26
_CARDS_THAT_COUNT = 7
"""Below a suit's best few, their cards are all taken to beat ours. It seldom matters, and leaves far fewer lies."""


class Lie(NamedTuple):
    """The missing cards of the defender who plays second, and of the one who plays fourth."""

    second: Ranks
    fourth: Ranks
    chance: float


class Odds(NamedTuple):
    """The tricks that one way of playing takes against each lie."""

    lies: tuple[Lie, ...]
    tricks: tuple[int, ...]

    @property
    def mean(self) -> float:
        return sum(lie.chance * tricks for lie, tricks in zip(self.lies, self.tricks, strict=True))

    def chance(self, least: int, given: Callable[[Lie], bool] = lambda lie: True) -> float:
        """Of at least so many tricks, among the lies given. Zero if there is no such lie."""
        some = [(lie.chance, tricks) for lie, tricks in zip(self.lies, self.tricks, strict=True) if given(lie)]
        return sum(chance for chance, tricks in some if tricks >= least) / (sum(chance for chance, _ in some) or 1)


class _Way(IntEnum):
    FROM_THE_TOP = 0
    FINESSE = 1
    FINESSE_AGAIN = 2
    """By now it is known if the fourth hand is void."""


@lru_cache(4096)
def suit_odds(leader: Ranks, third: Ranks, out: Ranks, voids: tuple[bool, bool], finesses: bool, rounds: int) -> Odds:
    """Over so many rounds: leading towards the third hand if it `finesses`, and otherwise from the top.

    `voids` says whether the second and the fourth hand have shown out.
    """
    small = sorted(leader + third + out, reverse=True)[_CARDS_THAT_COUNT:]
    leader, third = (tuple(1 if card in small else card for card in hand) for hand in (leader, third))
    way = _Way.FROM_THE_TOP if not finesses else _Way.FINESSE_AGAIN if voids[1] else _Way.FINESSE
    lies = tuple(_lies(leader + third, out, voids))
    return Odds(lies, tuple(_won(*_packed(leader, third, lie.second, lie.fourth), way, rounds) for lie in lies))


def _lies(ours: Ranks, out: Ranks, voids: tuple[bool, bool]) -> Iterator[Lie]:
    """Cards that none of ours separates are alike, so only their number on each side counts."""
    if any(voids):
        yield Lie((), out, 1.0) if voids[0] else Lie(out, (), 1.0)
        return
    runs = [tuple(run) for _, run in groupby(out, lambda card: _above(ours, card))]
    for counts in product(*(range(len(run) + 1) for run in runs)):
        second = tuple(card for run, count in zip(runs, counts, strict=True) for card in run[:count])
        ways = prod(map(comb, map(len, runs), counts)) * comb(_HIDDEN_CARDS - len(out), 13 - len(second))
        yield Lie(second, tuple(card for card in out if card not in second), ways / comb(_HIDDEN_CARDS, 13))


def _packed(*hands: Ranks) -> tuple[Ranks, Ranks, Ranks, Ranks]:
    """Ours first. One side's touching cards get one rank, so that endings that play alike are worked out once."""
    ours, ranks, rank, last = hands[0] + hands[1], {}, 0, None
    for card in sorted(ours + hands[2] + hands[3]):
        rank += (card in ours) != last
        ranks[card], last = rank, card in ours
    one, two, three, four = (tuple([ranks[card] for card in hand]) for hand in hands)
    return one, two, three, four


def _above(cards: Ranks, card: int) -> int:
    return sum([other > card for other in cards])


def _without(cards: Ranks, card: int) -> Ranks:
    if not card:
        return cards
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


@lru_cache(100_000)
def _won(leader: Ranks, third: Ranks, second: Ranks, fourth: Ranks, way: _Way, rounds: int) -> int:
    """A card of 0 stands for showing out."""
    out = tuple(sorted(second + fourth, reverse=True))
    if not (out and rounds and (leader or third)):
        return min(rounds, max(len(leader), len(third)))
    tops = _above(leader + third, out[0])
    is_marked = way is _Way.FINESSE_AGAIN and not fourth
    is_solid = tops >= min(len(out), rounds, max(len(leader), len(third)))
    should_drop = is_solid or (honours_drop(tops, len(out)) and not is_marked)
    is_finesse = bool(way and leader and third) and not should_drop
    next_way = _Way.FINESSE_AGAIN if way else way
    if not is_finesse and (third[:1], -len(third)) > (leader[:1], -len(leader)):  # The short hand's honours first.
        return _won(third, leader, fourth, second, _Way.FROM_THE_TOP, rounds)
    led, results = _finesse_lead(leader, third, out) if is_finesse else leader[0], []
    for early in {*second[:1], *_replies(second, led)}:
        is_covered = early > led
        if is_finesse or is_covered:
            played = _third_hand(third, led, early, _without(out, early))
        else:
            played = third[-1] if third else 0
        for late in _replies(fourth, max(led, early, played)):
            hands = map(_without, (leader, third, second, fourth), (led, played, early, late))
            results.append((max(led, played) > max(early, late)) + _won(*_packed(*hands), next_way, rounds - 1))
    return min(results)


def honours_drop(tops: int, missing: int) -> bool:
    """Whether to play so many top cards rather than finesse: with nine cards missing the queen, but not with eight."""
    return tops > 1 and 2 * tops >= missing


def _replies(cards: Ranks, best: int) -> set[int]:
    """The lowest card, and the cheapest that beats the best so far."""
    return {cards[-1], *[card for card in cards if card > best][-1:]} if cards else {0}


def _to_try(cards: Ranks, out: Ranks) -> int:
    """The best card that is no sure winner, if it is worth finessing: the queen from AQ2. Otherwise 0.

    From KJ2 or AQT it is the lower honour, which keeps the other for a second try.
    """
    tries = [card for card in cards if 0 < _above(out, card) <= FINESSED_CARDS]
    if len(tries) > 1 and tries[0] in cards[:2] and len(out) >= DEEP:
        return tries[1]
    return tries[0] if tries else 0


def _finesse_lead(leader: Ranks, third: Ranks, out: Ranks) -> int:
    """The jack from JT2 towards A43, where a cover costs nothing; otherwise the lowest."""
    card = _to_try(leader, out)
    is_backed = (leader + third).count(card) > 1
    return card if card and is_backed and third[0] > card > _to_try(third, out) else leader[-1]


def _third_hand(cards: Ranks, led: int, early: int, out: Ranks) -> int:
    beaters = [card for card in cards if card > max(led, early)]
    if not beaters:
        return cards[-1] if cards else 0
    tried, sure = _to_try(cards, out), [card for card in beaters if not _above(out, card)]
    if led > early and led >= tried and _above(out, led) <= FINESSED_CARDS:
        return cards[-1]
    if tried in beaters and early:
        return tried
    return sure[-1] if sure else beaters[0]
