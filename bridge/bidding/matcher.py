"""Finds the situations whose patterns match an auction, one call at a time."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from bridge.bidding.language.patterns import Pattern, Suits
from bridge.model import CALLS, Call

if TYPE_CHECKING:
    from bridge.bidding.language.rules import Setting, System


class Progress(NamedTuple):
    """How far one pattern has come."""

    order: int
    pattern: Pattern
    done: int
    suits: Suits


State = tuple[Progress, ...]


class Matcher:
    """All of a system's patterns, run side by side from the first bid."""

    def __init__(self, system: System) -> None:
        self._system = system
        numbered = list(enumerate(system.situations))
        self._general = [(order, ()) for order, situation in numbered if not situation.patterns]
        starts = (Progress(order, pattern, 0, ()) for order, each in numbered for pattern in each.patterns)
        self._start = tuple(_past_gaps(starts))
        self._state = lru_cache(4096)(self._state_after)
        self._settings = lru_cache(1024)(self._settings_of)

    def settings(self, calls: tuple[int, ...]) -> list[Setting]:
        """The situations, in order, for the player in turn after these calls (indexes, without opening passes)."""
        state = self._state(calls, len(calls) % 2 == 0)
        return self._settings(tuple((p.order, p.suits) for p in state if p.done == len(p.pattern.steps)))

    def _settings_of(self, matched: tuple[tuple[int, Suits], ...]) -> list[Setting]:
        system = self._system
        found = sorted({*matched, *self._general})
        return [system.setting(system.situations[order], suits) for order, suits in found]

    def _state_after(self, calls: tuple[int, ...], we_began: bool, borrowing: bool = True) -> State:
        if not calls:
            return self._start
        before = self._state(calls[:-1], we_began) if borrowing else self._state(calls[:-1], we_began, False)
        if not before:
            return ()
        ours = (len(calls) % 2 == 1) is we_began
        last_bid = max((2, *calls[:-1]))
        state = list(_past_gaps(_advanced(before, CALLS[calls[-1]], ours, last_bid)))
        for progress in state[:] if borrowing else ():
            like = self._system.situations[progress.order].like
            if like and progress.done == len(progress.pattern.steps):
                state += self._state(spelled_out(like, progress.suits), like.steps[0].ours, False)
        return tuple(dict.fromkeys(state))


def spelled_out(pattern: Pattern, suits: Suits) -> tuple[int, ...]:
    """The calls of a pattern that has one exact call at each turn."""
    forms = [step.forms[0] for step in pattern.steps]
    return tuple((form.plain or Call.bid(int(form.step), form.strain_with(suits))).index for form in forms)


def _advanced(state: State, call: Call, ours: bool, last_bid: int) -> Iterator[Progress]:
    for progress in state:
        order, pattern, done, suits = progress
        if done == len(pattern.steps):
            continue
        step = pattern.steps[done]
        if not step.forms:
            yield progress
        elif step.ours is ours:
            for form in step.forms:
                for bound in form.matches(call, last_bid, suits):
                    yield Progress(order, pattern, done + 1, bound)


def _past_gaps(state: Iterable[Progress]) -> Iterator[Progress]:
    """A `...` may also stand for no calls at all."""
    for progress in state:
        yield progress
        steps = progress.pattern.steps
        while progress.done < len(steps) and not steps[progress.done].forms:
            progress = progress._replace(done=progress.done + 1)
            yield progress
