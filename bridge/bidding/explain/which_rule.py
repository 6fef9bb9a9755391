"""Which rule made a call: the one that a hand fits, or those that a listener should have in mind."""

from __future__ import annotations

from functools import lru_cache

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain.what_it_needs import conjuncts
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf, Named, Test, Unbeaten
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.knowledge import Knowledge, knowledge_of
from bridge.bidding.language.expr import Expr
from bridge.model import Call

_Term = tuple[Expr, bool]
"""A term, and whether it is affirmed. Equal tests need not be one object, so they are compared by this."""

_RARE = 0.08
"""A rule that takes a smaller share of a call's hands is not what a listener has in mind."""


def fitting(turn: Turn, hand: Features, call: Call) -> Option | None:
    """A rule for this call that the hand fits, whether or not an earlier rule wins."""
    first = turn.choice(hand)
    if first and first.call == call.index:
        return first
    rivals = (option for option in turn.options if option.call == call.index)
    return next((each for each in rivals if all(part.holds(hand, turn) for part in conjuncts(each.test))), None)


def likeliest(before: Turn, after: Turn) -> list[Option]:
    """The rules that a listener should have in mind for the call between two turns, the commonest first."""
    if len(after.reading) < 2:
        return list(after.reading)
    known = after.rho.knowledge.cells
    if after.rho.off_system:
        shares = [(option, known & option.test.may()) for option in after.reading]
    else:
        shares, _ = sharpened(before, after)
    weigh = cells.weight if known & cells.USUAL else cells.chance
    weighed = sorted(((weigh(share), option) for option, share in shares), key=lambda pair: -pair[0])
    whole = sum(weight for weight, _ in weighed)
    return [option for place, (weight, option) in enumerate(weighed) if not place or weight > whole * _RARE]


def sharpened(before: Turn, after: Turn) -> tuple[list[tuple[Option, int]], Knowledge]:
    """Each rule that can have made the call with its cells, and what they show together.

    This is closer than the engine's reading, and serves the wording alone. Cells do not know a hand's honours, so a
    later rule seems to get every hand that an earlier one might refuse for want of a stopper. If the later rule asks
    for that stopper too, it cannot.
    """
    known, left = after.rho.knowledge, before.me.knowledge.cells
    if len(after.reading) == 1:
        return [(after.reading[0], known.cells)], known
    found: list[tuple[Option, int]] = []
    earlier: list[Test] = []
    whole, waiting = 0, len(after.reading)
    for option in before.options:
        if option.call == after.rho.index and option in after.reading:
            share, held = left & option.test.may(), _named(option.unrivalled.test)
            for test in earlier if held else ():
                if shared := held & _named(test):
                    share = _without(test, shared).failing(share)
            if cells.is_possible(share):
                found.append((option, share))
                whole |= share
            if not (waiting := waiting - 1):
                break
        left = option.test.failing(left)
        if not isinstance(option.test, Unbeaten):
            earlier.append(option.test)
    if not found:
        return [(option, known.cells) for option in after.reading], known
    return found, known if whole == known.cells else knowledge_of(whole, known.honours)


@lru_cache(4096)
def _named(test: Test) -> frozenset[_Term]:
    """The terms that a test asks for and that the cells leave open."""
    named = [part for part in conjuncts(test) if isinstance(part, Named)]
    return frozenset((part.term, part.is_affirmed) for part in named if part.may() & part.may_fail())


@lru_cache(256)
def _without(test: Test, granted: frozenset[_Term]) -> Test:
    parts = conjuncts(test)
    return AllOf([part for part in parts if not (isinstance(part, Named) and (part.term, part.is_affirmed) in granted)])
