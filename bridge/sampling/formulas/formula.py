"""A formula, as plain data. Anything but zero is true, and division is C's, which rounds toward zero."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import attrs

from bridge.bidding import Expr, Turn
from bridge.model import Card, Seat, Strain
from bridge.model.masks import Flags, Numbers

COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")
_TRUTHS = (*COMPARISONS, "and", "or", "not", "shape", "card")
_JOINS = ("and", "or", "+")


class Count(NamedTuple):
    """The sum over some suits of a hand of a table, which is indexed by a holding's 13 bits."""

    seat: Seat
    suits: tuple[Strain, ...]
    table: Numbers


class Shape(NamedTuple):
    seat: Seat
    allowed: Flags
    """By the lengths of clubs, diamonds and hearts."""


class HeldCard(NamedTuple):
    seat: Seat
    card: Card


class OfHand(NamedTuple):
    """An expression of the rule language, for one hand in one position."""

    seat: Seat
    expr: Expr
    turn: Turn


class Tricks(NamedTuple):
    """What a declarer takes, double dummy."""

    seat: Seat
    strain: Strain


class Lookup(NamedTuple):
    """A table whose first entry is for the number `first`. Numbers beyond its ends take the nearest entry."""

    first: int
    table: Numbers


@attrs.frozen(eq=False, repr=False)
class Formula:
    """A part that is used twice is one object, and is worked out once."""

    op: str
    args: tuple[Formula, ...] = ()
    data: Any = None
    depth: int = attrs.field(init=False)
    size: int = attrs.field(init=False)
    """The parts that it has when written out in full."""
    needs_solver: bool = attrs.field(init=False)
    may_fail: bool = attrs.field(init=False)
    """It divides by something that may be zero."""

    @depth.default
    def _depth(self) -> int:
        return 1 + max((arg.depth for arg in self.args), default=0)

    @size.default
    def _size(self) -> int:
        return 1 + sum(arg.size for arg in self.args)

    @needs_solver.default
    def _needs_solver(self) -> bool:
        return self.op == "tricks" or any(arg.needs_solver for arg in self.args)

    @may_fail.default
    def _may_fail(self) -> bool:
        if self.op in ("/", "%") and not (self.args[1].op == "number" and self.args[1].data):
            return True
        return any(arg.may_fail for arg in self.args)

    @property
    def is_guarded(self) -> bool:
        """It is worked out only for the deals that get as far as it."""
        return self.needs_solver or self.may_fail

    @property
    def is_truth(self) -> bool:
        return self.op in _TRUTHS or (self.op == "hand" and self.data.expr.is_truth)


def number(value: int) -> Formula:
    return Formula("number", data=value)


def joined(op: str, parts: Iterable[Formula]) -> Formula:
    """`and`, `or` or `+`. A long chain is kept flat, so that it does not count as deep."""
    assert op in _JOINS
    first, *others = parts
    if not others:
        return first
    return Formula(op, (*(first.args if first.op == op else [first]), *others))


def conjuncts(formula: Formula) -> Iterator[Formula]:
    """The parts that must all be true, each once, in their order."""
    seen, waiting = set(), [formula]
    while waiting:
        part = waiting.pop()
        if part in seen:
            continue
        seen.add(part)
        if part.op == "and":
            waiting += reversed(part.args)
        else:
            yield part
