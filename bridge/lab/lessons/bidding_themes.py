"""The subjects that teachers name, such as overcalls: plain hands first, then near misses on both sides of the line.

A theme only says which position to look at. The system says what is called there.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import count, permutations
from typing import NamedTuple

import attrs
import numpy as np

from bridge.bidding import Bidder, Explanation, Hands
from bridge.lab.lessons.exercise import Exercise, why_not
from bridge.lab.lessons.selection import Selection, positions
from bridge.lab.practice import Practice
from bridge.lab.practice.requests import Request
from bridge.model import CALLS, DECK, DOUBLE, PASS, Auction, BridgeError, Call, Game, Hand, Seat

_SUITS = "CDHS"
_PLAIN_BOARDS = 2
_NEAR, _FAR = 0.1, 0.4
"""A hand is near a call if changing one card leads to it so often, and plain if none comes as often as the second."""
_LONGEST_USUAL_SUIT = 6
_PICKY_TRIES, _MOST_TRIES = 80, 3000
"""For so long, a board waits for a rule that the set has not had."""


class BiddingTheme(NamedTuple):
    title: str
    auctions: Sequence[str]
    """From the opening bid to the call in question."""
    is_its_call: Callable[[Call], bool] | None = None
    """The line that it teaches is between these calls and the others. Without it, any line will do."""


BIDDING_THEMES = {
    "opening-bids": BiddingTheme("Opening bids", [""], lambda call: call.level == 1),
    "preempts": BiddingTheme("Pre-empts", [""], lambda call: call.level > 1 and str(call) not in ("2C", "2NT", "3NT")),
    "responding": BiddingTheme("Responding to one of a suit", [f"1{suit} P" for suit in _SUITS]),
    "responding-to-1nt": BiddingTheme("Responding to 1NT", ["1NT P"]),
    "rebids": BiddingTheme("Opener's rebid", [f"1{a} P 1{b} P" for a, b in permutations(_SUITS, 2) if a < b]),
    "overcalls": BiddingTheme("Overcalls", [f"1{suit}" for suit in _SUITS], lambda call: call.is_bid),
    "takeout-doubles": BiddingTheme("Takeout doubles", [f"1{suit}" for suit in _SUITS], lambda call: call == DOUBLE),
    "advancing": BiddingTheme("Advancing an overcall", [f"1{a} 1{b} P" for a, b in permutations(_SUITS, 2) if a < b]),
    "answering-doubles": BiddingTheme("Answering a takeout double", [f"1{suit} X P" for suit in _SUITS]),
}


class _Judged(NamedTuple):
    practice: Practice
    choice: Explanation
    others: dict[Call, float]
    """The calls that changing one card leads to, each with how often, the commonest first."""


class BiddingSet:
    def __init__(
        self, request: Request, theme: BiddingTheme, selection: Selection, seats: Sequence[Seat], seed: int
    ) -> None:
        self._theme, self._selection, self._seats, self._bidder = theme, selection, seats, selection.bidder
        self._rng, self._rules = random.Random(seed), Counter[str | None]()
        self._supply = cache(lambda position: request.at(position, ()))

    def exercises(self) -> Iterator[Exercise]:
        return map(self._exercise, count(1))

    def _exercise(self, number: int) -> Exercise:
        for tries in range(_MOST_TRIES):
            found = self._judged(number)
            is_fresh = not self._rules[found.choice.rule] or tries >= _PICKY_TRIES
            if not (is_fresh and self._suits_the_board(found, number)):
                continue
            deal, lead_in = found.practice.game.deal, found.practice.lead_in
            game = self._bidder.bid(Game(deal, lead_in))
            if self._selection.allows(game) and self._selection.is_sound(game):
                self._rules[found.choice.rule] += 1
                rival = self._rival(found) if number > _PLAIN_BOARDS else None
                remark = "" if rival is None else why_not(self._bidder, lead_in, rival, deal[lead_in.turn])
                return Exercise(attrs.evolve(found.practice, topic=self._theme.title), remark=remark)
        raise BridgeError(f"no deal was found for {self._theme.title.lower()} in this system, as asked")

    def _suits_the_board(self, found: _Judged, number: int) -> bool:
        """After the plain boards, hands just inside the line and just outside it take turns."""
        call, is_its_call = found.choice.call, self._theme.is_its_call
        is_inside = is_its_call(call) if is_its_call else call != PASS
        if number <= _PLAIN_BOARDS:
            shape = found.practice.game.deal[found.practice.lead_in.turn].shape
            is_usual = min(shape) > 0 and max(shape) <= _LONGEST_USUAL_SUIT + (call.level > 2)
            return (
                is_inside and is_usual and max(found.others.values(), default=0) < _FAR and not found.choice.artificial
            )
        return self._rival(found) is not None and (is_its_call is None or is_inside == (number % 2 == 0))

    def _rival(self, found: _Judged) -> Call | None:
        """The call on the other side of the line, if the hand is near one."""
        call, is_its_call = found.choice.call, self._theme.is_its_call
        across = (other for other in found.others if not is_its_call or is_its_call(other) != is_its_call(call))
        return next((other for other in across if found.others[other] >= _NEAR), None)

    def _judged(self, number: int) -> _Judged:
        """The seat is the one that has had the fewest passes before it."""
        for calls in self._rng.sample(self._theme.auctions, len(self._theme.auctions)):
            choices = positions(tuple(calls.split()), self._selection.start(number), *self._seats)
            position = min(choices, key=lambda position: len(position.calls))
            if _is_natural(self._bidder, position) and (practice := next(self._supply(position), None)):
                hand = practice.game.deal[position.turn]
                choice = self._bidder.choose(hand, position)
                return _Judged(practice, choice, _calls_nearby(self._bidder, position, hand, choice.call))
        raise BridgeError(f"{self._theme.title.lower()} cannot come up in this system, as asked")


def _is_natural(bidder: Bidder, position: Auction) -> bool:
    bids = [place for place, call in enumerate(position.calls, 1) if call.is_bid]
    return not any(bidder.turn(position.upto(place)).rho.meaning.alert for place in bids)


def _calls_nearby(bidder: Bidder, position: Auction, hand: Hand, own: Call) -> dict[Call, float]:
    held = np.array([1 << card.index for card in hand])
    others = np.array([1 << card.index for card in DECK if card not in hand])
    calls = Hands((hand.mask ^ held[:, None] ^ others).ravel()).calls(bidder.turn(position))
    counts = Counter(index for index in calls.tolist() if 0 <= index != own.index)
    return {CALLS[index]: times / len(calls) for index, times in counts.most_common()}
