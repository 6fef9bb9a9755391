"""A convention's deals in an order to teach them in: the commonest auctions first, and the contested ones last."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import count, islice
from statistics import median_low
from typing import NamedTuple

import attrs

from bridge.bidding import Rule, features_of
from bridge.lab.lessons.exercise import Exercise
from bridge.lab.lessons.selection import Selection, positions, without_passes
from bridge.lab.practice import Practice
from bridge.lab.practice.requests import Request
from bridge.lab.practice.topics import Topic
from bridge.model import PASS, Auction, BridgeError, Call, Game, Seat

_OPENINGS = 24
"""So many deals are searched out, to learn the auctions that the convention starts from."""
_SURVEYED = (1, 2, 3, 4) * 24
"""A deal is bid for each of these boards, to learn which ways it goes on most often."""
_TRIES, _MOST_TRIES = 60, 600
"""For a board's own line, and then for any."""
_EASY_SHARE = 0.75
"""Of a set, the part that has no opposition and no slam, where the convention allows that."""
_FIRST_CALL_BOARDS = 2
"""So many boards ask for the call that starts the convention. The others ask for a later one, if they have it."""
_SLAM = 6


class _Line(NamedTuple):
    """The way that an auction goes, whatever its suits."""

    is_hard: bool
    rules: tuple[str, ...]
    """Those of the call that starts the convention, and of the pair's next two."""


class _Bid(NamedTuple):
    practice: Practice
    game: Game
    line: _Line


class ConventionSet:
    """`seats` are who may start the convention, the first for choice. A passed hand cannot use every one."""

    def __init__(self, request: Request, topic: Topic, selection: Selection, seats: Sequence[Seat], seed: int) -> None:
        self._request, self._topic, self._selection, self._seats = request, topic, selection, seats
        self._rng, self._main = random.Random(seed), _starting_rules(topic)
        self._searched = request.by_rules(topic._replace(rules=self._main, main=()))
        found = [each for each in islice(self._searched, _OPENINGS) if not each.is_off_system]
        openings = Counter(without_passes(each.lead_in) for each in found)
        quietest = min(map(_their_calls, openings), default=0)
        quiet = [calls for calls in openings.elements() if _their_calls(calls) == quietest]
        usual_level = median_low(map(_level, quiet or [()]))
        self._openings = [calls for calls in quiet if _level(calls) <= usual_level]
        self._supply = cache(lambda position: request.at(position, self._main))

    def exercises(self, size: int) -> Iterator[Exercise]:
        surveyed = Counter(self._bid(board).line for board in _SURVEYED)
        easy = [line for line, _ in surveyed.most_common() if not line.is_hard]
        hard = [line for line, _ in surveyed.most_common() if line.is_hard]
        for number in count(1):
            easy_boards = round(_EASY_SHARE * size)
            is_easy = bool(easy) and (number <= easy_boards or not hard)
            lines, place = (easy, number - 1) if is_easy else (hard, number - 1 - easy_boards * bool(easy))
            yield self._exercise(self._of_line(number, lines[place % len(lines)]), number)

    def _of_line(self, number: int, line: _Line) -> _Bid:
        for tries in range(_MOST_TRIES):
            bid = self._bid(number)
            is_near = bid.line.is_hard <= line.is_hard or tries >= 2 * _TRIES
            if (bid.line == line or (tries >= _TRIES and is_near)) and self._is_fit(bid):
                return bid
        raise BridgeError(f"no deal was found for {self._topic.words} that is also as asked")

    def _is_fit(self, bid: _Bid) -> bool:
        given = len(bid.practice.lead_in.calls) * bid.practice.is_off_system
        return self._selection.allows(bid.game) and self._selection.is_sound(bid.game, given)

    def _practice(self, number: int) -> Practice:
        """If the board's own dealer and vulnerability allow no such deal, any will do."""
        start, openings = self._selection.start(number), self._rng.sample(self._openings, len(self._openings))
        for seat in self._seats:
            for calls in dict.fromkeys(openings):
                if found := next(self._supply(next(positions(calls, start, seat))), None):
                    return found
        return next(self._searched)

    def _bid(self, number: int) -> _Bid:
        practice = self._practice(number)
        game = self._selection.bidder.bid(Game(practice.game.deal, practice.lead_in))
        calls, start = game.auction.calls, len(practice.lead_in.calls)
        is_contested = any(call != PASS for call in calls[start + 1 :: 2])
        is_slam = game.contract is not None and game.contract.level >= _SLAM
        rules = tuple(self._rule(game, place) for place in range(start, min(start + 5, len(calls)), 2))
        return _Bid(practice, game, _Line(is_contested or is_slam, rules))

    def _rule(self, game: Game, place: int) -> str:
        before = game.auction.upto(place)
        option = self._selection.bidder.turn(before).choice(features_of(game.deal[before.turn]))
        return option.instance.rule.id if option else ""

    def _exercise(self, bid: _Bid, number: int) -> Exercise:
        lead_in: Auction = bid.practice.lead_in
        own = {rule.id for rule in self._topic.rules}
        later = range(len(lead_in.calls) + 4, len(bid.game.auction.calls), 4)
        place = next((place for place in later if self._rule(bid.game, place) in own), None)
        if place is None or number <= _FIRST_CALL_BOARDS:
            return Exercise(bid.practice)
        return Exercise(
            attrs.evolve(bid.practice, lead_in=bid.game.auction.upto(place), rule=self._rule(bid.game, place))
        )


def _starting_rules(topic: Topic) -> list[Rule]:
    """Beside the negative double stand the natural bids that go with it. Only it is named for the convention."""
    rules = list(topic.main or topic.rules)
    if any("alert" in rule.fields for rule in rules):
        return rules
    words = {word.removesuffix("s") for word in topic.title.lower().replace("-", " ").split()}
    shared = [len(words & set(rule.id.split("-"))) for rule in rules]
    return [rule for rule, words_shared in zip(rules, shared, strict=True) if words_shared == max(shared)]


def _level(calls: tuple[str, ...]) -> int:
    return max((Call.parse(call).level for call in calls), default=0)


def _their_calls(calls: tuple[str, ...]) -> int:
    """By the opponents of the player in turn."""
    return sum(call != "P" for call in calls[::-1][::2])
