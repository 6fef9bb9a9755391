"""What one suit is worth, found by playing it out against every lie of the missing cards, with entries at will."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import groupby, product
from math import comb, prod
from typing import NamedTuple

from bridge.play.bits import beating, highest, lowest, tops
from bridge.play.planning.holding import Holding, Round, Way, holding_of

_HIDDEN_CARDS = 26
_CARDS_THAT_COUNT = 7


class Lie(NamedTuple):
    """The missing cards of the defender who plays second, and of the one who plays fourth."""

    second: int
    fourth: int
    chance: float

    @property
    def longer(self) -> int:
        return max(self.second.bit_count(), self.fourth.bit_count())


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


@lru_cache(1024)
def suit_odds(cards: Holding, way: Way, rounds: int = 13, apart: int = 0) -> Odds:
    """Over so many rounds. A finesse is led from the hand that sees the cards.

    The lies say who has a card only if it is among those to be kept `apart`.
    """
    here, there, out, _ = _simplified(cards.here, cards.there, cards.out, 0)
    simple = holding_of(here, there, out)
    lies = tuple(_lies(simple, apart))
    return Odds(lies, tuple(_won(simple, lie.second, way, min(rounds, cards.length)) for lie in lies))


@lru_cache(20_000)
def tricks_against(cards: Holding, second: int, way: Way) -> int:
    """What the suit gives if these are the cards of the defender who plays second."""
    here, there, second, fourth = _simplified(cards.here, cards.there, second, cards.out ^ second)
    return _won(holding_of(here, there, second | fourth), second, way, cards.length)


def _simplified(*hands: int) -> list[int]:
    """Ours first. Below a suit's best few, their cards are all taken to beat ours, which leaves far fewer lies."""
    high, found, used = sum(tops(sum(hands), _CARDS_THAT_COUNT)), [], 0
    for hand in hands:
        small = (hand & ~high).bit_count()
        found.append(hand & high | (1 << small) - 1 << used)
        used += small
    return found


def _lies(cards: Holding, apart: int) -> Iterator[Lie]:
    """Cards that none of ours separates are alike, so only their number on each side counts."""
    singles = [1 << place for place in range(13) if cards.out >> place & 1]
    runs = [tuple(run) for _, run in groupby(singles, lambda card: (beating(cards.ours, card), card & apart))]
    for counts in product(*(range(len(run) + 1) for run in runs)):
        second = sum(card for run, count in zip(runs, counts, strict=True) for card in run[:count])
        ways = prod(map(comb, map(len, runs), counts)) * comb(_HIDDEN_CARDS - cards.missing, 13 - sum(counts))
        yield Lie(second, cards.out ^ second, ways / comb(_HIDDEN_CARDS, 13))


@lru_cache(40_000)
def _won(cards: Holding, second: int, way: Way, rounds: int, has_shown_out: bool = False) -> int:
    """The defenders see all the cards, and do their best."""
    if cards.sure >= rounds:
        return rounds
    fourth = cards.out ^ second
    plan = _next_round(cards, way, bool(second) if has_shown_out else None)
    if plan is None:
        return _won(cards.turned, fourth, way, rounds, has_shown_out)
    tricks = _after(cards, second, plan, way, rounds)
    is_from_either_hand = not (way.finesses or has_shown_out or cards.tops) and cards.there
    if is_from_either_hand:  # Without a finesse, no entry is counted on.
        return min(tricks, _after(cards.turned, fourth, cards.turned.plainly, way, rounds))
    return tricks


def _after(cards: Holding, second: int, plan: Round, way: Way, rounds: int) -> int:
    """The tricks from this round on."""
    fourth = cards.out ^ second
    results, later = [], way._replace(cashes_first=False) if way.cashes_first and not cards.may_cash_again else way
    for early in {highest(second), *_replies(second, plan.best)}:
        third = cards.third_hand(plan, early)
        best = max(plan.led, third)
        for late in _replies(fourth, max(best, early)):
            after = holding_of(cards.here ^ plan.led, cards.there ^ third, cards.out ^ early ^ late)
            results.append((best > early | late) + _won(after, second ^ early, later, rounds - 1, not (early and late)))
    return min(results)


def _next_round(cards: Holding, way: Way, is_marked: bool | None) -> Round | None:
    """None if it is to be led from the other hand. Once a defender has shown out, `is_marked` is for this side."""
    if not cards.here:
        return None
    if is_marked is not None:
        if is_marked:
            return cards.finesse or cards.plainly
        return None if cards.turned.finesse else cards.plainly
    if cards.should_fall:
        return cards.plainly
    if way.finesses and cards.missing > 1 and (plan := way.finesse(cards)):
        return (way.cashes_first and cards.before_a_finesse) or plan
    return None if way.finesses and cards.missing > 1 and cards.has_a_finesse_back else cards.plainly


def _replies(cards: int, best: int) -> set[int]:
    """The lowest card, and the cheapest that beats the best so far."""
    return {lowest(cards), lowest(beating(cards, best) or cards)}
