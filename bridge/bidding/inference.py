"""What a call shows: the hands that fit a rule for it and no earlier rule for another call."""

from __future__ import annotations

from itertools import takewhile
from typing import TYPE_CHECKING, NamedTuple

from bridge.bidding import cells
from bridge.bidding.conditions import ALWAYS, Bound, Named, Test, hangs_on_honours
from bridge.bidding.knowledge import Honours, Knowledge, Meaning, knowledge_of
from bridge.bidding.language.expr import Expr
from bridge.bidding.options import Option

if TYPE_CHECKING:
    from bridge.bidding.turn import Turn

Ranges = dict[Expr, tuple[int, int]]


class Reading(NamedTuple):
    """How the table takes a call."""

    options: list[Option]
    """The rules that could have made it, the one that gives its meaning first."""
    knowledge: Knowledge
    claims: tuple[int, ...]
    off_system: bool

    @property
    def meaning(self) -> Meaning:
        return self.options[0].instance.meaning if self.options else Meaning()


def shares(turn: Turn, call: int) -> list[tuple[Option, int]]:
    """Each rule for the call, with the cells that it would make the call with."""
    options = turn.options
    last = len(options)
    while last and options[last - 1].call != call:
        last -= 1
    left = turn.known[0].cells
    found = []
    for option in options[:last]:
        if option.call == call:
            found.append((option, left & option.test.may()))
        left &= option.test.may_fail()
    return found


def read(turn: Turn, call: int) -> Reading:
    before, claims = turn.known[0], turn.players[0].claims
    candidates = shares(turn, call)
    chosen = 0
    usual: list[Option] = []
    rare: list[Option] = []
    for option, share in candidates:
        if cells.is_possible(share):
            chosen |= share
            (usual if share & cells.USUAL else rare).append(option)
    if not chosen:
        return _read_off_system(turn, [option for option, _ in candidates] or _natural(turn, call))
    live = usual + rare
    promised = _promised(live)
    if promised != cells.EVERYTHING:
        claims = (*claims, promised)
    honours = _merged(_with_honours(before.honours, live), _denied(turn, call))
    return Reading(live, knowledge_of(chosen, honours), claims, False)


def _denied(turn: Turn, call: int) -> Ranges:
    """What follows from passing over rules that ask for one thing only, such as a stopper."""
    earlier = takewhile(lambda option: option.call != call, turn.options)
    return _honours(*(option.test.negated() for option in earlier if isinstance(option.test, Bound | Named)))


def _promised(options: list[Option]) -> int:
    found = 0
    for option in options:
        found |= option.test.may()
    return found


def _natural(turn: Turn, call: int) -> list[Option]:
    for instance in turn.system.readings:
        if instance.index_at(turn) == call and instance.applies(None, turn):
            test = instance.specialise(turn)
            if test is not None:
                return [Option(call, instance, test)]
    return []


def _read_off_system(turn: Turn, options: list[Option]) -> Reading:
    """Believe the call. If that contradicts the earlier ones, drop their denials, then the oldest promises."""
    promised = _promised(options)
    if not cells.is_possible(promised):
        promised = cells.EVERYTHING
    before, claims = turn.known[0], turn.players[0].claims
    if cells.is_possible(before.cells & promised):
        knowledge = knowledge_of(before.cells & promised, _with_honours(before.honours, options))
        return Reading(options, knowledge, (*claims, promised), True)
    chosen, kept = promised, [promised]
    for claim in reversed(claims):
        if cells.is_possible(chosen & claim):
            chosen &= claim
            kept.insert(0, claim)
    return Reading(options, knowledge_of(chosen, _with_honours(frozenset(), options)), tuple(kept), True)


def _with_honours(before: Honours, options: list[Option]) -> Honours:
    """Add what all of these rules promise about aces, stoppers and the like."""
    if not options or any(option.test is ALWAYS for option in options):
        return before
    common = _honours(options[0].test)
    for option in options[1:]:
        if not common:
            break
        other = _honours(option.test)
        common = {m: (min(low, other[m][0]), max(high, other[m][1])) for m, (low, high) in common.items() if m in other}
    return _merged(before, common)


def _merged(before: Honours, news: Ranges) -> Honours:
    if not news:
        return before
    ranges = {measure: (low, high) for measure, low, high in before}
    for measure, (low, high) in news.items():
        _narrow(ranges, measure, low, high)
    return frozenset((measure, low, high) for measure, (low, high) in ranges.items())


def _honours(*tests: Test) -> Ranges:
    ranges: Ranges = {}
    for measure, low, high in (promise for test in tests for promise in test.promises()):
        if measure.is_steady and hangs_on_honours(measure):
            _narrow(ranges, measure, int(low), int(high))
    return ranges


def _narrow(ranges: Ranges, measure: Expr, low: int, high: int) -> None:
    """Intersect with the range known so far; on a contradiction the new range stands."""
    floor, ceiling = ranges.get(measure, (low, high))
    floor, ceiling = max(floor, low), min(ceiling, high)
    ranges[measure] = (floor, ceiling) if floor <= ceiling else (low, high)
