"""From a script's text to a `Script`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import attrs
from lark import Token, Tree
from lark.exceptions import VisitError

from bridge.model import BridgeError, Hand, Vul, quoted
from bridge.model.text import decode
from bridge.sampling.formulas.formula import Formula, number
from bridge.sampling.given import Given
from bridge.sampling.scripts import counts
from bridge.sampling.scripts.expressions import Expressions, seat_of
from bridge.sampling.scripts.script import Action, Average, Axis, Frequency, PrintDeal, PrintHands, PrintValues, Script
from bridge.sampling.scripts.syntax import parse

MAX_BYTES = 200_000
_MAX_DEPTH = 150
"""Formulas are worked out by recursion, which Python limits."""
_MAX_GUARDED_SIZE = 100_000
"""A part that needs the solver or may divide by zero is worked out afresh at each use."""
_MAX_CELLS = 100_000
"""In the table of a frequency."""
_MOST_DEALS = 10**15

Syntax = Tree[Any]


def load_script(path: str | Path) -> Script:
    with open(path, "rb") as file:
        data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise BridgeError(f"{path}: a script may have at most {MAX_BYTES:,} bytes")
    return read_script(decode(data), str(path))


def read_script(text: str, name: str = "the script") -> Script:
    """`name` stands for it in an error."""
    if len(text) > MAX_BYTES:
        raise BridgeError(f"{name}: a script may have at most {MAX_BYTES:,} bytes")
    statements: list[Any] = parse(text, name).children
    if not statements:
        raise BridgeError(f"{name} is empty: it needs a condition, such as hcp(north) >= 15")
    reader = _Reader(name, statements)
    for statement in statements:
        reader.read(statement)
    return reader.script


class _Reader:
    def __init__(self, name: str, statements: list[Syntax]) -> None:
        """A point count holds for the whole script, wherever it is set."""
        self.script, self._expressions = Script(name), Expressions(name, counts.SCALES)
        scales = dict(self._scale(each) for each in statements if each.data in ("pointcount", "altcount"))
        self._expressions = Expressions(name, counts.SCALES | scales)

    def read(self, statement: Syntax) -> None:
        parts: list[Any] = statement.children
        match statement.data:
            case "generate" | "produce":
                self._set(**{str(statement.data): self._expressions.whole(parts[0], _MOST_DEALS)})
            case "dealer":
                self._set(dealer=seat_of(parts[0]))
            case "vulnerable":
                self._set(vul=self._vul(parts[0]))
            case "predeal":
                for part in parts:
                    self._predeal(part)
            case "definition":
                self._define(*parts)
            case "condition":
                self._set(condition=self._formula(parts[0]))
            case "actions":
                self._set(actions=tuple(map(self._action, parts)))

    def _set(self, **fields: Any) -> None:
        self.script = attrs.evolve(self.script, **fields)

    def _error(self, tree: Syntax, cause: str) -> BridgeError:
        return BridgeError(f"{self.script.name}, line {tree.meta.line}: {cause}")

    def _scale(self, statement: Syntax) -> tuple[str, tuple[int, ...]]:
        name, parts = "hcp", list[Any](statement.children)
        if statement.data == "altcount":
            name = counts.ALTERNATES[self._expressions.whole(parts.pop(0), len(counts.ALTERNATES) - 1)]
        if len(parts) > 13:
            raise self._error(statement, "a point count has at most 13 numbers, from the ace down")
        return name, tuple(map(self._constant, parts))

    def _constant(self, tree: Any) -> int:
        *sign, digits = tree.children
        return -self._expressions.whole(digits) if sign else self._expressions.whole(digits)

    def _vul(self, word: Token) -> Vul:
        try:
            return Vul.parse(str(word))
        except BridgeError as error:
            raise self._expressions.error(word, str(error)) from None

    def _predeal(self, part: Any) -> None:
        if part.data == "predealt_length":
            suit, seat, cards = part.children
            length = number(self._expressions.whole(cards, 13))
            self._set(predealt=self.script.predealt & Given(condition=self._length_is(suit, seat, length)))
            return
        seat, *holdings = part.children
        try:
            cards = Hand.parse(" ".join(holdings), None)
            self._set(predealt=self.script.predealt & Given.holding(seat_of(seat), cards))
        except BridgeError as error:
            raise self._error(part, str(error)) from None

    def _length_is(self, suit: Token, seat: Token, length: Formula) -> Formula:
        return Formula("==", (self._expressions.length(suit, seat), length))

    def _define(self, word: Token, body: Syntax) -> None:
        if word in self._expressions.variables:
            raise self._expressions.error(word, f"{quoted(str(word))} is defined twice")
        self._expressions.variables[word] = self._formula(body)

    def _formula(self, tree: Syntax) -> Formula:
        try:
            formula = self._expressions.transform(tree)
        except VisitError as error:
            raise error.orig_exc from None
        if formula.depth > _MAX_DEPTH:
            raise self._error(tree, f"with its variables, this is nested more than {_MAX_DEPTH} deep")
        if formula.is_guarded and formula.size > _MAX_GUARDED_SIZE:
            raise self._error(tree, f"with its variables, this has more than {_MAX_GUARDED_SIZE:,} parts")
        return formula

    def _action(self, tree: Any) -> Action:
        first, *others = tree.children
        match tree.data:
            case "print_deal":
                return PrintDeal(str(first), *map(self._formula, others))
            case "print_hands":
                return PrintHands(tuple(sorted(set(map(seat_of, tree.children)))))
            case "print_values":
                return PrintValues(tuple(map(self._printed, tree.children)))
            case "average":
                return Average(_unquoted(first), self._formula(others[0]))
        return self._frequency(tree, _unquoted(first), others)

    def _printed(self, part: Token | Syntax) -> str | Formula:
        if isinstance(part, Token):
            return "\n" if part.type == "NEW_LINE" else _unquoted(part)
        return self._formula(part)

    def _frequency(self, tree: Syntax, label: str, parts: list[Any]) -> Frequency:
        axes, size = [], 1
        for value, low, high in (part.children for part in parts):
            axes.append(Axis(self._formula(value), self._constant(low), self._constant(high)))
            if axes[-1].low > axes[-1].high:
                raise self._error(tree, "a frequency's range runs backwards: the lower number comes first")
            size *= axes[-1].high - axes[-1].low + 1
        if size > _MAX_CELLS:
            raise self._error(tree, f"a frequency's table may have at most {_MAX_CELLS:,} entries")
        return Frequency(label, tuple(axes))


def _unquoted(text: Token | None) -> str:
    return str(text)[1:-1] if text else ""
