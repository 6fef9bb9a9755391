"""What a call shows: the hands that fit a rule for it and no earlier rule for another call."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import attrs

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.state import State
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import Bound, Named, Promise, Test
from bridge.bidding.inference.knowledge import Honours, Knowledge, knowledge_of
from bridge.bidding.inference.specialiser import specialiser
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.rules import Meaning
from bridge.model import Call

_THREE_NOTRUMP = Call.parse("3NT").index
"""Above it, a bid may well be meant to show an eight-card suit."""

_NO_MEANING = Meaning()

Counts = dict[Expr, frozenset[int]]


class Reading(NamedTuple):
    """How the table takes a call."""

    options: list[Option]
    """The rules that could have made it, the one that gives its meaning first."""
    knowledge: Knowledge
    claims: tuple[int, ...]
    off_system: bool
    is_freak: bool = False
    """The rules leave the call to hands with an eight-card suit, so it is read naturally."""

    @property
    def meaning(self) -> Meaning:
        """A doubtful call forces for a round at most, since a game force would rest on a guess."""
        meaning = self.options[0].instance.meaning if self.options else _NO_MEANING
        return attrs.evolve(meaning, forcing="round") if self.off_system and meaning.forcing == "game" else meaning


def shares(turn: State, options: list[Option], call: int | None) -> list[tuple[Option, int]]:
    """Each rule for the call (or for any, if None), with the cells that it would make the call with."""
    last = len(options)
    while last and call is not None and options[last - 1].call != call:
        last -= 1
    left = turn.me.knowledge.cells
    found = []
    for option in options[:last]:
        if option.call == call or call is None:
            found.append((option, left & option.test.may()))
        left = option.test.failing(left)
    return found


def read(turn: State, options: list[Option], call: int) -> Reading:
    before, claims = turn.me.knowledge, turn.me.claims
    candidates = shares(turn, options, call)
    chosen = 0
    usual: list[Option] = []
    rare: list[Option] = []
    for option, share in candidates:
        if cells.is_possible(share):
            chosen |= share
            (usual if share & cells.USUAL else rare).append(option)
    if not chosen:
        return _read_off_system(turn, [option for option, _ in candidates] or natural_reading(turn, call))
    live = usual + rare
    if not chosen & cells.ORDINARY and _is_accident(turn, live) and (natural := natural_reading(turn, call)):
        return _read_freak(turn, natural, chosen)
    promised = _promised(live)
    if promised != cells.EVERYTHING:
        claims = (*claims, promised)
    honours = _with_honours(before.honours, live)
    denied: Counts = {}
    for other, _, test in options:
        if other == call:
            break
        if type(test) in (Bound, Named):
            _narrowed(denied, _denials(test))
    return Reading(live, before.updated(chosen, _merged(honours, denied)), claims, False)


def _is_accident(turn: State, live: list[Option]) -> bool:
    """Given that only freak hands make the call: whether that is news to the table, and no rule asks for one."""
    if not turn.me.knowledge.cells & cells.ORDINARY or live[0].call > _THREE_NOTRUMP:
        return False
    return all(each.instance.condition.on_table or each.test.may() & cells.ORDINARY for each in live)


def _read_freak(turn: State, natural: list[Option], freaks: int) -> Reading:
    """A person who makes this call means it naturally, but a robot may really hold the freak."""
    reading, freaks = _read_off_system(turn, natural), freaks & cells.CERTAIN
    known = knowledge_of(reading.knowledge.cells | freaks, turn.me.knowledge.honours)
    return Reading(natural, known, tuple(claim | freaks for claim in reading.claims), True, True)


def _promised(options: list[Option]) -> int:
    return cells.union(option.test.may() for option in options)


def natural_reading(turn: State, call: int) -> list[Option]:
    for instance in turn.we.book.readings(call):
        applies = turn.call_table[instance.slot] == call and turn.holds(instance.guard)
        if applies and (test := specialiser(instance.condition)(None, turn)):
            return [Option(call, instance, test)]
    return []


def _read_off_system(turn: State, options: list[Option]) -> Reading:
    """Believe the call. If the earlier ones leave it only freak hands, drop their denials, then the oldest promises."""
    promised = _promised(options)
    if not cells.is_possible(promised):
        promised = cells.EVERYTHING
    before, claims = turn.me.knowledge, turn.me.claims
    credible = cells.ORDINARY if before.cells & cells.ORDINARY and promised & cells.ORDINARY else cells.CERTAIN
    if before.cells & promised & credible:
        knowledge = before.updated(before.cells & promised, _with_honours(before.honours, options))
        return Reading(options, knowledge, (*claims, promised), True)
    chosen, kept = promised, [promised]
    for claim in reversed(claims):
        if chosen & claim & credible:
            chosen &= claim
            kept.insert(0, claim)
    return Reading(options, knowledge_of(chosen, _with_honours(frozenset(), options)), tuple(kept), True)


def _with_honours(before: Honours, options: list[Option]) -> Honours:
    """Add what all of these rules promise about aces, stoppers and the like."""
    common = _narrowed({}, options[0].test.honours()) if options else {}
    for option in options[1:]:
        if not common:
            break
        other = _narrowed({}, option.test.honours())
        common = {measure: counts | other[measure] for measure, counts in common.items() if measure in other}
    return _merged(before, common)


def _merged(before: Honours, news: Counts) -> Honours:
    return frozenset(_narrowed(dict(before), news.items()).items()) if news else before


@lru_cache(2048)
def _denials(test: Test) -> tuple[Promise, ...]:
    """What follows from passing over a rule that asks for one thing only, such as a stopper."""
    return test.negated().honours()


def _narrowed(known: Counts, promises: Iterable[Promise]) -> Counts:
    """Intersect each with what is known so far; on a contradiction the new promise stands."""
    for measure, counts in promises:
        known[measure] = known.get(measure, counts) & counts or counts
    return known
