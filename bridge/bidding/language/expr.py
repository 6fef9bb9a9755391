"""Expressions, as plain data: whole numbers and truths that depend on a hand, the auction, or both.

Equal expressions are one object, so they can key caches by identity. The constructors fold constants.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property, lru_cache
from operator import mul
from threading import Lock
from typing import Any
from weakref import WeakValueDictionary

import attrs

from bridge.model import Strain

_INTERNED: WeakValueDictionary[tuple[Any, ...], Expr] = WeakValueDictionary()
_INTERNING = Lock()
_TRUTHS = ("truth", "all", "any", "not", "at_least")
_FOLD: dict[str, Callable[[list[int], Any], int]] = {
    "sum": lambda values, data: sum(map(mul, values, data[0]), data[1]),
    "divide": lambda values, divisor: values[0] // divisor,
    "min": lambda values, _: min(values),
    "max": lambda values, _: max(values),
    "all": lambda values, _: all(values),
    "any": lambda values, _: any(values),
    "not": lambda values, _: not values[0],
    "at_least": lambda values, _: values[0] >= values[1],
}


@attrs.frozen(eq=False, repr=False)
class Expr:
    op: str
    args: tuple[Expr, ...]
    data: Any
    is_constant: bool
    is_truth: bool
    on_hand: bool
    on_table: bool
    """Whether it depends on the auction, other than inside a fine adjustment."""
    is_steady: bool
    """Whether it is the same for a hand in every auction."""
    size: int

    def __reduce__(self) -> tuple[Any, ...]:
        return make, (self.op, self.args, self.data)


class Text(str):
    """Words that may name suits. `parts` keeps the suits apart, so that they can be worded another way."""

    parts: tuple[str | Strain, ...]

    @classmethod
    def of(cls, *parts: str | Strain) -> Text:
        text = cls("".join(part.word if isinstance(part, Strain) else part for part in parts))
        text.parts = parts
        return text

    @cached_property
    def sentences(self) -> list[Text]:
        found: list[list[str | Strain]] = [[]]
        for part in self.parts:
            first, *others = [part] if isinstance(part, Strain) else re.split(r"(?<=[.?!]) +", part)
            found[-1].append(first)
            found += [[other] for other in others]
        return [Text.of(*parts) for parts in found]


@attrs.frozen
class Label:
    """What a term is called in explanations, and what its absence is called."""

    name: str
    say: Text
    deny: Text
    is_worded: bool
    """Whether the system gave the words, or they are only the term's name."""
    explain: str = ""


def make(op: str, args: tuple[Expr, ...] = (), data: Any = None) -> Expr:
    """The leaves are a `number`, a `truth`, a `feature` of the hand and a `fact` of the auction."""
    key = op, args, data
    expr = _INTERNED.get(key)
    if expr is None:
        fresh = _new(op, args, data)
        with _INTERNING:  # two threads may have made it, and both must get the same one
            expr = _INTERNED.setdefault(key, fresh)
    return expr


def _new(op: str, args: tuple[Expr, ...], data: Any) -> Expr:
    on_hand, on_table, is_steady, size = op in ("feature", "fine"), op == "fact", op != "fact", 1
    for arg in args:
        on_hand |= arg.on_hand
        on_table |= arg.on_table
        is_steady &= arg.is_steady
        size += arg.size
    if op in ("feature", "fact"):
        is_truth = data.is_truth
    elif op in ("term", "held"):
        is_truth = args[0].is_truth
    else:
        is_truth = op in _TRUTHS
    is_constant = op in ("number", "truth")
    return Expr(op, args, data, is_constant, is_truth, on_hand, on_table and op != "fine", is_steady, size)


@lru_cache(256)
def number(value: int) -> Expr:
    return make("number", data=int(value))


@lru_cache(2)
def truth(value: bool) -> Expr:
    return make("truth", data=int(value))


def _folded(op: str, parts: Iterable[Expr], data: Any = None) -> Expr:
    args = tuple(parts)
    if not all(arg.is_constant for arg in args):
        return make(op, args, data)
    value = args[0].data if op == "term" else _FOLD[op]([arg.data for arg in args], data)
    return truth(bool(value)) if op in _TRUTHS or (op == "term" and args[0].is_truth) else number(value)


def addends(expr: Expr) -> tuple[list[tuple[Expr, int]], int]:
    """An expression as parts with their factors, and a constant."""
    if expr.op == "sum":
        return list(zip(expr.args, expr.data[0], strict=True)), expr.data[1]
    return ([], expr.data) if expr.is_constant else ([(expr, 1)], 0)


def total(parts: Iterable[tuple[Expr, int]], constant: int = 0) -> Expr:
    factors: dict[Expr, int] = {}
    for part, factor in parts:
        inner, offset = addends(part)
        constant += factor * offset
        for each, times in inner:
            factors[each] = factors.get(each, 0) + factor * times
    factors = {part: factor for part, factor in factors.items() if factor}
    if not constant and list(factors.values()) == [1] and not next(iter(factors)).is_truth:
        return next(iter(factors))
    return _folded("sum", factors, (tuple(factors.values()), constant))


def quotient(expr: Expr, divisor: int) -> Expr:
    return _folded("divide", [expr], divisor)


def extreme(op: str, args: Sequence[Expr]) -> Expr:
    """`min` or `max`."""
    return _folded(op, args)


def joined(op: str, args: Iterable[Expr]) -> Expr:
    """`all` or `any`."""
    flat = dict.fromkeys(inner for arg in args for inner in (arg.args if arg.op == op else (arg,)))
    if truth(op == "any") in flat:
        return truth(op == "any")
    kept = [arg for arg in flat if not arg.is_constant]
    return kept[0] if len(kept) == 1 else _folded(op, kept)


def negation(expr: Expr) -> Expr:
    return expr.args[0] if expr.op == "not" else _folded("not", [expr])


@lru_cache(4096)
def at_least(left: Expr, right: Expr, margin: int = 0) -> Expr:
    """`left >= right + margin`, arranged as a measure of the hand against a threshold that the auction sets."""
    parts, constant = addends(total([(left, 1), (right, -1)], -margin))
    measured = [part for part in parts if part[0].on_hand] or parts
    forks = [(part, factor) for part, factor in measured if part.on_hand and (part.is_truth or part.op == "if")]
    if 0 < len(forks) < min(len(measured), 3):
        return _case_by_case(parts, constant, *forks[0])
    rest = [part for part in parts if part not in measured]
    if measured and measured[0][1] < 0:
        return negation(_folded("at_least", [total((p, -f) for p, f in measured), total(rest, constant + 1)]))
    return _folded("at_least", [total(measured), total(((p, -f) for p, f in rest), -constant)])


def _case_by_case(parts: list[tuple[Expr, int]], constant: int, fork: Expr, factor: int) -> Expr:
    """`points >= 6 - (spades >= 4)` as two plain cases, which can be put into words."""
    condition, *cases = (fork, number(1), number(0)) if fork.is_truth else fork.args
    others = [part for part in parts if part[0] is not fork]
    return choice(condition, *(at_least(total([*others, (case, factor)], constant), number(0)) for case in cases))


def choice(condition: Expr, then: Expr, otherwise: Expr) -> Expr:
    if then is otherwise:
        return then
    if condition.is_constant:
        return then if condition.data else otherwise
    if then.is_truth and otherwise.is_truth:
        return joined("any", [joined("all", [condition, then]), joined("all", [negation(condition), otherwise])])
    return make("if", (condition, then, otherwise))


def term(label: Label, body: Expr) -> Expr:
    """A named expression. A sum of the hand's part and the auction's stays open, for `at_least` to arrange."""
    is_open = body.on_hand and body.op == "sum" and not all(arg.on_hand for arg in body.args)
    return body if body.is_constant or is_open else make("term", (body,), label)


def fine(body: Expr, limit: int) -> Expr:
    """An adjustment of at most `limit` either way, which estimates of the hand take as zero."""
    return make("fine", (body,), limit)


def table_parts(expr: Expr) -> list[Expr]:
    """The largest parts of a measure that depend on the auction alone."""
    if not expr.on_table:
        return []
    return list(dict.fromkeys(p for arg in expr.args for p in table_parts(arg))) if expr.on_hand else [expr]


def substituted(expr: Expr, known: dict[Expr, int]) -> Expr:
    """The expression with these parts replaced by their values."""
    if expr in known:
        return truth(bool(known[expr])) if expr.is_truth else number(known[expr])
    if not expr.on_table:
        return expr
    args = [substituted(arg, known) for arg in expr.args]
    match expr.op:
        case "sum":
            return total(zip(args, expr.data[0], strict=True), expr.data[1])
        case "if":
            return choice(*args)
        case "all" | "any":
            return joined(expr.op, args)
    return _folded(expr.op, args, expr.data)
