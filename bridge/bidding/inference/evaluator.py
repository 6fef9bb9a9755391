"""Turns an expression into a Python function of the hand and the turn.

The source is put together from the templates here and whole numbers, so no text from a system file is ever run.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import lru_cache
from types import FunctionType
from typing import Any

from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import HONOURS
from bridge.model import DOUBLE, PASS, REDOUBLE

Evaluate = Callable[[Any, Any], int]
"""From the hand's `Features` and the `Turn` to the value. Either may be None if the value does not need it."""

_LARGEST_INLINE = 60
"""A part that is written with more parts than this gets a function of its own, which keeps the source shallow."""
_SMALL_TERM = 8
_LONGEST_SUM = 20
_GLOBALS = {
    "POINTS": [sum(place + 1 for place in range(4) if top >> place & 1) for top in range(16)],
}
_FEATURES = {
    "hcp": "hand.hcp",
    "length": "hand.lengths[{it}]",
    "longest": "max(hand.lengths)",
    "second_longest": "sorted(hand.lengths)[2]",
    "shortest": "min(hand.lengths)",
    "length_points": "sum([cards - 4 for cards in hand.lengths if cards > 4])",
    "shape": "tuple(sorted(hand.lengths)) == {it}",
    "suit_hcp": "POINTS[hand.holdings[{it}] >> 9]",
    "top3": "(hand.holdings[{it}] >> 10).bit_count()",
    "top5": "(hand.holdings[{it}] >> 8).bit_count()",
    **{name: f"hand.holdings[{{it}}] >> {bit} & 1" for name, bit in HONOURS.items()},
    **{f"{name}s": f"sum([cards >> {bit} & 1 for cards in hand.holdings])" for name, bit in HONOURS.items()},
}
_FACTS = {
    "acted": "{who}.actions > 0",
    "passed": f"{{who}}.index == {PASS.index}",
    "doubled": f"{{who}}.index == {DOUBLE.index}",
    "redoubled": f"{{who}}.index == {REDOUBLE.index}",
    "artificial": "{who}.meaning.alert != ''",
    "bid": "{it} in {who}.strains",
    "named": "{it} in {who}.named",
    "bids": "{who}.strains.count({it})",
    "bid_first": "{it} in {who}.strains[:1]",
    "bid_last": "{it} in {who}.strains[-1:]",
    "just_bid": "{who}.just_bid is {it}",
    "means": "{it} in {who}.meaning.means",
    "meant": "{it} in {who}.meant",
    "min": "{who}.knowledge.bounds[{it}][0]",
    "max": "{who}.knowledge.bounds[{it}][1]",
    "low": "{who}.knowledge.estimates[{it}][0]",
    "likely": "{who}.knowledge.estimates[{it}][1]",
    "high": "{who}.knowledge.estimates[{it}][2]",
    "second_most": "{who}.knowledge.counts({it})[-2:][0]",
    "in_deck": "turn.in_deck({it})",
    "step_level": "(turn.call_table[{it}] + 2) // 5",
    "cheapest": "turn.contract.cheapest[{it}]",
    "game_level": "turn.we.game_levels[{it}]",
    "agreed": "turn.we.agreed is {it}",
    "contract.strain": "turn.contract.strain is {it}",
}
"""Any other fact is the attribute of that name."""


class Source:
    """One function's source. Objects and numbers are its globals, so one rule in several suits compiles once."""

    def __init__(self) -> None:
        self.given: dict[str, object] = {**_GLOBALS}

    def function(self, body: str, parameters: str = "hand, turn") -> Callable[[Any, Any], Any]:
        """It gets a copy of the code, because Python tunes code to the globals that it runs with."""
        model = _compiled(f"lambda {parameters}: {body}")
        return FunctionType(model.__code__.replace(), self.given, argdefs=model.__defaults__)

    def remembering(self, body: str, keeper: str) -> Callable[[Any, Any], Any]:
        """A function that works its value out once for each `keeper`: the "hand" or the "turn"."""
        key = self.name(object())
        return self.function(f"memo[{key}] if {key} in (memo := {keeper}.memo) else memo.setdefault({key}, {body})")

    def name(self, thing: object) -> str:
        name = sys.intern(f"given{len(self.given)}")
        self.given[name] = thing
        return name

    def part(self, expr: Expr) -> str:
        body = _unnamed(expr)
        if not _is_called(expr):
            return _bracketed(self.whole(body))
        is_of_both = expr.on_hand and not expr.is_steady
        return f"{self.name(evaluator(body) if is_of_both else _remembering(body))}(hand, turn)"

    def _filled(self, template: str, argument: object, who: str = "") -> str:
        return template.format(who=who, it=self.name(argument) if "{it}" in template else "")

    def whole(self, expr: Expr) -> str:
        data = expr.data
        if expr.is_constant:
            return self.name(int(data))
        if expr.op == "feature":
            return self._filled(_FEATURES[data.name], data.shape or int(data.suit or 0))
        if expr.op == "fact":
            who = f"turn.{data.player}" if data.player else "turn"
            return self._filled(_FACTS.get(data.name, "{who}." + data.name), data.argument, who)
        if expr.op == "term":
            return self.part(expr)
        return self._operation(expr)

    def _operation(self, expr: Expr) -> str:
        data = expr.data
        if expr.op == "not" and expr.args[0].op == "at_least":
            return " < ".join(map(self.part, expr.args[0].args))
        parts = [self.part(arg) for arg in expr.args]
        match expr.op:
            case "sum":
                parts = [part if by == 1 else f"{by:d} * {part}" for part, by in zip(parts, data[0], strict=True)]
                parts += [self.name(data[1])] if data[1] else []
                return " + ".join(parts) if len(parts) <= _LONGEST_SUM else f"sum([{', '.join(parts)}])"
            case "all" | "any":
                return (" and " if expr.op == "all" else " or ").join(parts)
            case "not":
                return f"not {parts[0]}"
            case "at_least":
                return " >= ".join(parts)
            case "if":
                return f"{parts[1]} if {parts[0]} else {parts[2]}"
            case "divide":
                return f"{parts[0]} // {data:d}"
            case "fine":
                return f"max(-{data:d}, min({data:d}, {parts[0]}))"
        return f"{expr.op}(({', '.join(parts)},))"


def _is_called(expr: Expr) -> bool:
    """Whether it gets a function of its own."""
    return _unnamed(expr).size > _SMALL_TERM if expr.op == "term" else is_long(expr)


def is_long(expr: Expr) -> bool:
    """Whether its source would be too long to stand inside another's."""
    return expr.size > _LARGEST_INLINE and _written_size(expr) > _LARGEST_INLINE


@lru_cache(4096)
def _written_size(expr: Expr) -> int:
    """A part that has a function of its own counts as one."""
    return 1 + sum([1 if _is_called(arg) else min(arg.size, _written_size(arg)) for arg in expr.args])


def _unnamed(expr: Expr) -> Expr:
    """What a term stands for, which may be through other terms."""
    while expr.op == "term":
        expr = expr.args[0]
    return expr


def _bracketed(source: str) -> str:
    """Python is slow to parse brackets. The templates put spaces round every operator, so one word needs none."""
    return f"({source})" if " " in source else source


@lru_cache(4096)
def _compiled(source: str) -> Any:
    return eval(source, {})


@lru_cache(16384)
def evaluator(expr: Expr) -> Evaluate:
    source = Source()
    return source.function(source.whole(expr))


@lru_cache(16384)
def _remembering(expr: Expr) -> Evaluate:
    """For what depends on the hand alone, or on the auction alone."""
    source = Source()
    return source.remembering(source.whole(expr), "hand" if expr.on_hand else "turn")


def value(expr: Expr, hand: Any = None, turn: Any = None) -> int:
    return evaluator(expr)(hand, turn)
