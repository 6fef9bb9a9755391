"""What a suit needs of the defenders' cards, in a player's terms."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from bridge.model import Card, Seat, Strain
from bridge.model.cards import JACK
from bridge.play.bits import beating, bit, card_of, cards_of, highest
from bridge.play.english import listed, named
from bridge.play.explain.line.facts import Claim
from bridge.play.planning.holding import Holding, Way
from bridge.play.planning.odds import Lie, suit_odds

_CERTAIN = 0.88
"""A suit that fails only to a 4-0 or a 5-1 break is counted on."""
_ODDS = ((0.62, "on most lies of the suit"), (0.38, "on about half the lies of the suit"), (0, "if the suit lies well"))
"""What is said where no one thing is needed."""
_ENOUGH = 0.9
"""A hope must bring the tricks in this share of the lies that fulfil it."""
_MOST = 0.6
"""And it must account for this share of the suit's chance."""
_MOST_TO_DROP = 3
"""With more top cards than this, a player speaks of the break."""
_SIMPLER = 0.07
"""A simpler hope is preferred, unless another covers this much more."""


class _Hope(NamedTuple):
    words: str
    longest: int = 13
    """The most cards that a defender may have."""
    onside: int = 0
    """The cards that second hand must have: all of them, unless one is enough."""
    one_is_enough: bool = False
    falling: tuple[int, int] = (0, 13)
    """A card, and the most cards that the defender who has it may have."""

    def is_met(self, lie: Lie) -> bool:
        card, most = self.falling
        is_placed = bool(lie.second & self.onside) if self.one_is_enough else lie.second & self.onside == self.onside
        falls = (lie.second if lie.second & card else lie.fourth).bit_count() <= most
        return lie.longer <= self.longest and is_placed and falls


@lru_cache(1024)
def hope(cards: Holding, suit: Strain, leader: Seat, way: Way, claim: Claim, played: int) -> tuple[str, Card | None]:
    """For the claim: "if West has the ♣K", with that card. Empty if they are almost sure.

    `cards` are seen from the leader. A break counts the cards that each defender has `played` since the plan was made.
    """
    tricks, rounds = claim
    odds = suit_odds(cards, way, rounds)
    chance = odds.chance(tricks)
    if chance >= _CERTAIN:
        return "", None
    best, most = None, _MOST * chance
    for each in _hopes(cards, suit, leader.left.word, way, played):
        share = sum(lie.chance for lie in odds.lies if each.is_met(lie))
        if share > most and odds.chance(tricks, each.is_met) >= _ENOUGH:
            best, most = each, share + _SIMPLER
    if best is None:
        return next(words for least, words in _ODDS if chance >= least), None
    is_one_card = best.onside.bit_count() == 1 and best.longest > cards.missing
    return f"if {best.words}", card_of(suit, best.onside) if is_one_card else None


def _hopes(cards: Holding, suit: Strain, second: str, way: Way, played: int) -> Iterator[_Hope]:
    """The simpler ones first."""
    breaks, places = list(_breaks(cards, played)), list(_places(cards, suit, second, way))
    yield from places
    yield from breaks
    for place, split in product(places, breaks):
        yield place._replace(words=f"{place.words} and {split.words}", longest=split.longest)
    top = highest(cards.out)
    if places and cards.tops == 1 and not played:
        yield _Hope(f"{second} has the {card_of(suit, top).pretty} doubleton", onside=top, falling=(top, 2))
    if 0 < cards.tops <= _MOST_TO_DROP and top >= bit(JACK):
        yield _Hope(f"the {card_of(suit, top).pretty} falls", falling=(top, cards.tops))


def _breaks(cards: Holding, played: int) -> Iterator[_Hope]:
    even = (cards.missing + 1) // 2
    for longer in range(even, min(even + 2, cards.missing)):
        split = f"{longer + played}-{cards.missing - longer + played}"
        yield _Hope(f"the suit breaks {'no worse than ' * (longer > even)}{split}", longer)


def _places(cards: Holding, suit: Strain, second: str, way: Way) -> Iterator[_Hope]:
    plan = way.finesse(cards) if way.finesses else None
    honours = beating(cards.out, max(plan.led, plan.third)) if plan else 0
    names = cards_of(suit, honours)
    for card in reversed(names):
        yield _Hope(f"{second} has the {card.pretty}", onside=bit(card.rank))
    if len(names) == 2:
        either = listed([f"the {card.pretty}" for card in names], "or")
        yield _Hope(f"{second} has {either}", onside=honours, one_is_enough=True)
        yield _Hope(f"{second} has {named(names)}", onside=honours)
