"""The defenders following suit in a rehearsal. They see every card, but keep to plain rules, which are quick."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from bridge.model import SUITS, Strain
from bridge.play.bits import beating, highest, lowest

Hands = Sequence[Sequence[int]]
"""By seat and then by strain."""


def second_hand(own: int, led: int, third: int, meant: int, partner: int, is_urgent: bool) -> int:
    """Low, unless that gives a cheap trick. `meant` is third hand's card if this one is low.

    It `is_urgent` to win if the trick may not come back, as when the card led is a singleton.
    """
    best = max(led, meant)
    beaters = beating(own, best)
    if not beaters or partner > best:
        return lowest(own)
    winners = beating(beaters, highest(third))
    if winners:
        is_on_air = meant > led and meant == highest(third) and own != beaters and beaters.bit_count() == 1
        return lowest(own if is_on_air and not is_urgent else winners)
    outlasts = own.bit_count() > third.bit_count()
    covers = led > meant and not outlasts
    return lowest(beaters if covers or beaters.bit_count() > 1 else own)


def third_hand(own: int, led: int, second: int, fourth: int, partner: int) -> int:
    """High, but no higher than does the job, and not the king into the ace-queen. A doubleton honour is unblocked."""
    beaters = beating(own, max(led, second))
    if not beaters:
        return lowest(own)
    forced = highest(fourth & highest(own) - 1)
    if led > second and led > forced:
        is_in_the_way = own.bit_count() == 2 < partner.bit_count() and partner ^ led > forced
        return highest(own) if is_in_the_way else lowest(own)
    if fourth > own and forced > partner and beating(own, forced).bit_count() == 1:
        return lowest(own) if led > second else lowest(beaters)
    return lowest(beating(beaters, forced))


def fourth_hand(own: int, best: int) -> int:
    return lowest(beating(own, best) or own)


def discard(hands: Hands, seat: int, trump: Strain) -> tuple[Strain, int]:
    own, left, right = hands[seat], hands[(seat + 1) % 4], hands[seat - 1]
    best, least = trump, 1000.0
    for suit in SUITS:
        if own[suit] and suit is not trump:
            worth = _worth(own[suit], hands[seat ^ 2][suit], left[suit], right[suit], trump is Strain.NT)
            if worth < least:
                best, least = suit, worth
    return best, lowest(own[best])


@lru_cache(20_000)
def _worth(own: int, partner: int, left: int, right: int, is_notrump: bool) -> float:
    """Of the lowest card: most if it guards one of declarer's suits, and then if it is a long card at notrump."""
    rounds, held = max(left.bit_count(), right.bit_count()), own.bit_count()
    guard = stops(own, left | right, rounds) - stops(own ^ lowest(own), left | right, rounds)
    is_shared = stops(partner, left | right, rounds) >= stops(own, left | right, rounds)
    worth = guard * (0.4 if is_shared else 1) + 0.5 * (lowest(own) > left | right and held <= max(rounds, 3))
    if is_notrump and held > rounds and held >= partner.bit_count():
        worth += 0.6 if own | partner > left | right else 0.3
    is_the_link = is_notrump and held == 1 and partner.bit_count() > rounds
    return worth + 0.35 * is_the_link - 0.02 * held


def stops(own: int, theirs: int, rounds: int) -> int:
    """The tricks that this holding wins, if declarer leads so many rounds from the top."""
    won = 0
    for _ in range(rounds):
        card = highest(theirs)
        winner = lowest(beating(own, card))
        own, theirs, won = own ^ (winner or lowest(own)), theirs ^ card, won + bool(winner)
    return won
