"""Runs all of a system's patterns side by side, a call at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from bridge.bidding.language.patterns import NO_BID, Label, Pattern, Suits
from bridge.bidding.language.system import System
from bridge.model import Call


class Progress(NamedTuple):
    """How far one pattern has come. `order` is its situation's place in the system."""

    order: int
    pattern: Pattern
    done: int
    suits: Suits

    @property
    def is_match(self) -> bool:
        return self.done == len(self.pattern.steps)


Matches = tuple[Progress, ...]
SHOWN = "shown suit"
"""With a suit, it marks an artificial bid that has shown four cards there."""


class Advance(NamedTuple):
    matches: Matches
    stands_for: Call | None = None
    """The natural bid that our artificial one is taken for."""


def start(system: System) -> Matches:
    """Before the opening bid."""
    numbered = enumerate(system.situations)
    return tuple(_past_gaps(Progress(order, pattern, 0, ()) for order, each in numbered for pattern in each.patterns))


def advance(system: System, before: Matches, call: Call, ours: bool, last_bid: int, marks: frozenset[Label]) -> Advance:
    """After a call. Where a situation says `as_after`, the patterns of that other auction join in.

    If our artificial bid has shown the suit that is bid in its place there, they join at once, whatever comes next.
    """
    found = list(_past_gaps(_advanced(before, call, ours, last_bid, marks)))
    stands_for = None
    for progress in found[:]:
        like = system.situations[progress.order].like
        if like and progress.is_match:
            found += _borrowed(system, like, progress.suits, len(like.steps))
        elif like and ours and (natural := _natural_bid(progress, like, marks)):
            found += _borrowed(system, like, progress.suits, len(like.steps) - 1)
            stands_for = natural
    return Advance(tuple(dict.fromkeys(found)), stands_for)


def matching(patterns: Sequence[Pattern], calls: Sequence[Call]) -> list[Suits]:
    """The suits with which the player in turn is after one of these auctions, whatever its calls meant."""
    running, highest = tuple(_past_gaps(Progress(0, pattern, 0, ()) for pattern in patterns)), NO_BID
    for place, call in enumerate(calls):
        is_ours = (len(calls) - place) % 2 == 0
        running = tuple(_past_gaps(_advanced(running, call, is_ours, highest, None)))
        highest = max(highest, call.index)
    return [progress.suits for progress in running if progress.is_match]


def _natural_bid(progress: Progress, like: Pattern, marks: frozenset[Label]) -> Call | None:
    """As 1♠, when 1♥ has shown spades and only their pass is left of `after: 1C 1H` with `as_after: 1C 1S`."""
    if progress.done != len(progress.pattern.steps) - 1 or len(like.steps) < 2:
        return None
    bid = like.spelled_out(progress.suits)[-2]
    return bid if bid.is_bid and (SHOWN, bid.strain) in marks else None


def _borrowed(system: System, like: Pattern, suits: Suits, length: int) -> Matches:
    """The patterns that are running after so many calls of another auction."""
    borrowed, highest = start(system), NO_BID
    for step, made in list(zip(like.steps, like.spelled_out(suits), strict=True))[:length]:
        borrowed = tuple(_past_gaps(_advanced(borrowed, made, step.ours, highest, None)))
        highest = max(highest, made.index)
    return borrowed


def _advanced(
    before: Matches, call: Call, ours: bool, last_bid: int, marks: frozenset[Label] | None
) -> Iterator[Progress]:
    for progress in before:
        order, pattern, done, suits = progress
        if progress.is_match:
            continue
        step = pattern.steps[done]
        if not step.forms:
            yield progress
        elif step.ours is ours:
            for form in step.forms:
                for bound in form.matches(call, last_bid, suits, marks):
                    yield Progress(order, pattern, done + 1, bound)


def _past_gaps(matches: Iterable[Progress]) -> Iterator[Progress]:
    """A `...` may also stand for no calls at all."""
    for progress in matches:
        yield progress
        while not progress.is_match and not progress.pattern.steps[progress.done].forms:
            progress = progress._replace(done=progress.done + 1)
            yield progress
