"""Compiled expressions: whole numbers and truths that depend on a hand, the auction, or both.

Equal expressions are one object, so they can key caches by identity. The constructors fold constants.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Any
from weakref import WeakValueDictionary

import attrs

Evaluate = Callable[[Any, Any], int]
"""From the hand's `Features` and the `Turn` to the value. Either may be None if the value does not need it."""

_INTERNED: WeakValueDictionary[tuple[Any, ...], Expr] = WeakValueDictionary()
_TRUTHS = ("truth", "all", "any", "not", "at_least")


@attrs.define(eq=False, repr=False)
class Expr:
    op: str
    args: tuple[Expr, ...]
    data: Any
    value: Evaluate
    is_truth: bool
    on_hand: bool
    on_table: bool
    """Whether it depends on the auction, other than inside a fine adjustment."""
    is_steady: bool
    """Whether it is the same for a hand in every auction."""
    size: int
    compiled: Any = None
    """Kept here by `conditions.specialiser`."""

    @property
    def is_constant(self) -> bool:
        return self.op in ("number", "truth")


@attrs.frozen
class Label:
    """What a term is called in explanations, and what its absence is called."""

    name: str
    say: str
    deny: str = ""
    is_worded: bool = False
    """Whether the system gave the words, or they are only the term's name."""


def _make(op: str, args: tuple[Expr, ...] = (), data: Any = None) -> Expr:
    expr = _INTERNED.get((op, args, data))
    if expr is None:
        on_hand, on_table, is_steady, size = False, False, True, 1
        for arg in args:
            on_hand, on_table = on_hand or arg.on_hand, on_table or arg.on_table
            is_steady, size = is_steady and arg.is_steady, size + arg.size
        expr = _INTERNED[op, args, data] = Expr(
            op,
            args,
            data,
            _evaluator(op, args, data),
            op in _TRUTHS or (op == "term" and args[0].is_truth),
            on_hand or op == "fine",
            on_table and op != "fine",
            is_steady,
            size,
        )
    return expr


def leaf(op: str, data: Any, value: Evaluate, is_truth: bool) -> Expr:
    """A `feature` of the hand or a `fact` of the auction, identified by its data."""
    on_hand = op == "feature"
    return _INTERNED.setdefault((op, (), data), Expr(op, (), data, value, is_truth, on_hand, not on_hand, on_hand, 1))


@lru_cache(256)
def number(value: int) -> Expr:
    return _make("number", data=int(value))


def truth(value: object) -> Expr:
    return _make("truth", data=int(bool(value)))


def _folded(op: str, args: Iterable[Expr], data: Any = None) -> Expr:
    expr = _make(op, tuple(args), data)
    if all(arg.is_constant for arg in expr.args):
        return (truth if expr.is_truth else number)(expr.value(None, None))
    return expr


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
    if condition.is_constant:
        return then if condition.data else otherwise
    if then.is_truth and otherwise.is_truth:
        return joined("any", [joined("all", [condition, then]), joined("all", [negation(condition), otherwise])])
    return _make("if", (condition, then, otherwise))


def term(label: Label, body: Expr) -> Expr:
    """A named expression. A sum of the hand's part and the auction's stays open, for `at_least` to arrange."""
    is_open = body.on_hand and body.op == "sum" and not all(arg.on_hand for arg in body.args)
    return body if body.is_constant or is_open else _make("term", (body,), label)


def fine(body: Expr, limit: int) -> Expr:
    """An adjustment of at most `limit` either way, which estimates of the hand take as zero."""
    return _make("fine", (body,), limit)


def table_parts(expr: Expr) -> list[Expr]:
    """The largest parts of a measure that depend on the auction alone."""
    if not expr.on_table:
        return []
    return list(dict.fromkeys(p for arg in expr.args for p in table_parts(arg))) if expr.on_hand else [expr]


def substituted(expr: Expr, known: dict[Expr, int]) -> Expr:
    """The expression with these parts replaced by their values."""
    if expr in known:
        return (truth if expr.is_truth else number)(known[expr])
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


def _evaluator(op: str, args: tuple[Expr, ...], data: Any) -> Evaluate:
    values = [arg.value for arg in args]
    if not values and op != "sum":
        constant = {"all": 1, "any": 0}.get(op, data)
        return lambda hand, turn: constant
    if op == "sum":
        return _summing(values, *data)
    first, last = values[0], values[-1]
    match op:
        case "all" | "any":
            return _joining(op == "all", values)
        case "not" if args[0].op == "at_least" and args[0].args[1].is_constant:
            measure, ceiling = args[0].args[0].value, args[0].args[1].data
            return lambda hand, turn: measure(hand, turn) < ceiling
        case "not":
            return lambda hand, turn: not first(hand, turn)
        case "at_least" if args[1].is_constant:
            threshold = args[1].data
            return lambda hand, turn: first(hand, turn) >= threshold
        case "at_least":
            return lambda hand, turn: first(hand, turn) >= last(hand, turn)
        case "if":
            then = values[1]
            return lambda hand, turn: then(hand, turn) if first(hand, turn) else last(hand, turn)
        case "divide":
            return lambda hand, turn: first(hand, turn) // data
        case "fine":
            return lambda hand, turn: max(-data, min(data, first(hand, turn)))
        case "term":
            return _remembering(args[0])
    pick = min if op == "min" else max
    if len(values) == 2:
        return lambda hand, turn: pick(first(hand, turn), last(hand, turn))
    return lambda hand, turn: pick([value(hand, turn) for value in values])


def _summing(values: list[Evaluate], factors: tuple[int, ...], constant: int) -> Evaluate:
    pairs = list(zip(values, factors, strict=True))
    if len(pairs) == 1:
        ((only, times),) = pairs
        return lambda hand, turn: constant + times * only(hand, turn)
    if len(pairs) == 2:
        (first, times), (second, by) = pairs
        return lambda hand, turn: constant + times * first(hand, turn) + by * second(hand, turn)

    def evaluate(hand: Any, turn: Any) -> int:
        result = constant
        for value, factor in pairs:
            result += factor * value(hand, turn)
        return result

    return evaluate


def _joining(every: bool, values: list[Evaluate]) -> Evaluate:
    first = values[0]
    if len(values) == 1:
        return first
    if len(values) == 2:
        second = values[1]
        if every:
            return lambda hand, turn: first(hand, turn) and second(hand, turn)
        return lambda hand, turn: first(hand, turn) or second(hand, turn)
    if len(values) > 12:
        return _joining(every, [_joining(every, values[:8]), _joining(every, values[8:])])
    second, rest = values[1], _joining(every, values[2:])
    if every:
        return lambda hand, turn: first(hand, turn) and second(hand, turn) and rest(hand, turn)
    return lambda hand, turn: first(hand, turn) or second(hand, turn) or rest(hand, turn)


def _remembering(body: Expr) -> Evaluate:
    """Work a term out once a hand, or once a turn."""
    value = body.value

    def for_hand(hand: Any, turn: Any) -> int:
        found: int | None = hand.memo.get(body)
        if found is None:
            found = hand.memo[body] = value(hand, turn)
        return found

    def for_turn(hand: Any, turn: Any) -> int:
        found: int | None = turn.memo.get(body)
        if found is None:
            found = turn.memo[body] = value(hand, turn)
        return found

    def for_both(hand: Any, turn: Any) -> int:
        last = turn.memo.get(body)
        if last is None or last[0] is not hand:
            last = turn.memo[body] = hand, value(hand, turn)
        found: int = last[1]
        return found

    return for_turn if not body.on_hand else for_hand if body.is_steady else for_both
