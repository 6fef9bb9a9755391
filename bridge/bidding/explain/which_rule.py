"""A closer reading of a call, for its wording alone.

Cells do not know a hand's honours, so a later rule seems to get every hand that an earlier one might refuse for want
of a stopper. If the later rule asks for that stopper too, it cannot.
"""

from __future__ import annotations

from functools import lru_cache

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain.what_it_needs import conjuncts
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf, Named, Test, Unbeaten
from bridge.bidding.inference.knowledge import Knowledge, knowledge_of


def sharpened(before: Turn, after: Turn) -> tuple[list[tuple[Option, int]], Knowledge]:
    """Each rule that can have made the call with its cells, and what they show together."""
    known, left = after.rho.knowledge, before.me.knowledge.cells
    if len(after.reading) == 1:
        return [(after.reading[0], known.cells)], known
    found: list[tuple[Option, int]] = []
    earlier: list[Test] = []
    whole, waiting = 0, len(after.reading)
    for option in before.options:
        if option.call == after.rho.index and option in after.reading:
            share, held = left & option.test.may(), _named(option.test)
            for test in earlier if held else ():
                if shared := held & _named(test):
                    share = _without(test, shared).failing(share)
            if cells.is_possible(share):
                found.append((option, share))
                whole |= share
            if not (waiting := waiting - 1):
                break
        left = option.test.failing(left)
        if _named(option.test) and not isinstance(option.test, Unbeaten):
            earlier.append(option.test)
    if not found:
        return [(option, known.cells) for option in after.reading], known
    return found, known if whole == known.cells else knowledge_of(whole, known.honours)


@lru_cache(1024)
def _named(test: Test) -> frozenset[Test]:
    """The terms that a test asks for and that the cells leave open."""
    return frozenset(part for part in conjuncts(test) if isinstance(part, Named) and part.may() & part.may_fail())


@lru_cache(256)
def _without(test: Test, granted: frozenset[Test]) -> Test:
    return AllOf([part for part in conjuncts(test) if part not in granted])
