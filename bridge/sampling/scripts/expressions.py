"""From the syntax of a script's expressions to formulas. Each method is named for its rule in the grammar."""

from __future__ import annotations

from itertools import permutations

import numpy as np
from lark import Token, v_args
from lark.visitors import Transformer_NonRecursive

from bridge.bidding import cells
from bridge.model import SUITS, BridgeError, Card, Contract, Seat, Strain, duplicate_score, imps, quoted
from bridge.model.masks import LENGTH, Flags, Numbers
from bridge.sampling.formulas.formula import Count, Formula, HeldCard, Lookup, Shape, Tricks, joined, number
from bridge.sampling.scripts import counts

_LARGEST_NUMBER = 2**31 - 1
_LARGEST_SWING = 4000
"""From here on, a difference is worth 24 IMPs."""
_VULNERABLE = {"vul": True, "nv": False}


def seat_of(word: Token) -> Seat:
    return Seat.parse(str(word))


def strain_of(word: Token) -> Strain:
    return Strain.NT if word.type == "NOTRUMP" else Strain[word[0].upper()]


@v_args(inline=True)
class Expressions(Transformer_NonRecursive[Token, Formula]):
    """`scales` are the point counts as the script has set them."""

    def __init__(self, name: str, scales: dict[str, tuple[int, ...]]) -> None:
        super().__init__()
        self.name, self.variables = name, dict[str, Formula]()
        self._tables = {word: counts.scale_table(scale) for word, scale in scales.items()} | {"loser": counts.LOSERS}
        self._counts: dict[tuple[int, Seat, tuple[Strain, ...]], Formula] = {}

    def error(self, at: Token, cause: str) -> BridgeError:
        return BridgeError(f"{self.name}, line {at.line}: {cause}")

    def whole(self, digits: Token, most: int = _LARGEST_NUMBER) -> int:
        if len(digits.lstrip("0")) > len(str(most)) or int(digits) > most:
            raise self.error(digits, f"the number {quoted(str(digits))} is more than {most:,}")
        return int(digits)

    def number(self, digits: Token) -> Formula:
        return number(self.whole(digits))

    def variable(self, word: Token) -> Formula:
        if word not in self.variables:
            raise self.error(word, f"{quoted(str(word))} is used before it is defined")
        return self.variables[word]

    def conditional(self, *parts: Formula) -> Formula:
        return Formula("if", parts)

    def either(self, *parts: Formula) -> Formula:
        return joined("or", parts)

    def both(self, *parts: Formula) -> Formula:
        return joined("and", parts)

    def negation(self, part: Formula) -> Formula:
        return Formula("not", (part,))

    def minus(self, part: Formula) -> Formula:
        return Formula("-", (number(0), part))

    def operation(self, left: Formula, sign: Token, right: Formula) -> Formula:
        if sign in ("+", "-"):
            return joined("+", [left, right if sign == "+" else self.minus(right)])
        return Formula(str(sign), (left, right), f"{self.name}, line {sign.line}")

    def length(self, suit: Token, seat: Token) -> Formula:
        return self._count(LENGTH, seat, suit)

    def count(self, word: Token, seat: Token, suit: Token | None) -> Formula:
        name = counts.ALTERNATES[int(word[2])] if word.startswith("pt") else word.removesuffix("s")
        return self._count(self._tables[name], seat, suit)

    def quality(self, seat: Token, suit: Token) -> Formula:
        return self._count(counts.quality(), seat, suit)

    def cccc(self, seat: Token) -> Formula:
        """The first doubleton is worth nothing, and 4333 loses half a point."""
        shortness = self._count(counts.SHORTNESS, seat, None)
        for_shape = Formula("if", (shortness, joined("+", [shortness, number(-100)]), number(-50)))
        return joined("+", [self._count(counts.cccc_in_suit(), seat, None), for_shape])

    def has_card(self, seat: Token, card: Token) -> Formula:
        return Formula("card", data=HeldCard(seat_of(seat), Card.parse(card[::-1])))

    def shapes(self, sign: Token | None, any_order: Token | None, pattern: Token) -> tuple[bool, Flags]:
        """Whether they are added or taken away, and the cells that have them."""
        fixed = sum(int(digit) for digit in pattern if digit != "x")
        if len(pattern) != 4 or fixed > 13 or (fixed < 13 and "x" not in pattern):
            raise self.error(pattern, f"the shape {quoted(str(pattern))} is not four lengths that add up to 13")
        found = np.zeros(cells.SIZE, np.bool_)
        for order in set(permutations(pattern)) if any_order else [tuple(pattern)]:
            fits = np.ones(cells.SIZE, np.bool_)
            for lengths, digit in zip(cells.LENGTHS[::-1], order, strict=True):
                if digit != "x":
                    fits &= lengths == int(digit)
            found |= fits
        return sign != "-", found

    def shape(self, seat: Token, *lists: tuple[bool, Flags]) -> Formula:
        allowed = np.zeros((14, 14, 14), np.bool_)
        for is_added, flags in lists:
            allowed[tuple(cells.LENGTHS[:3, flags])] = is_added
        return Formula("shape", data=Shape(seat_of(seat), allowed))

    def tricks(self, seat: Token, strain: Token) -> Formula:
        return Formula("tricks", data=Tricks(seat_of(seat), strain_of(strain)))

    def score(self, vulnerability: Token, spelled: Token, tricks: Formula) -> Formula:
        if vulnerability not in _VULNERABLE:
            raise self.error(vulnerability, "a score starts with vul or nv, as in score(vul, x3N, 9)")
        contract = Contract.parse(spelled[1:], Seat.N)
        scores = [duplicate_score(contract, taken, _VULNERABLE[vulnerability]) for taken in range(14)]
        return Formula("lookup", (tricks,), Lookup(0, np.array(scores)))

    def imps(self, difference: Formula) -> Formula:
        table = np.array([imps(each) for each in range(-_LARGEST_SWING, _LARGEST_SWING + 1)])
        return Formula("lookup", (difference,), Lookup(-_LARGEST_SWING, table))

    def _count(self, table: Numbers, seat: Token, suit: Token | None) -> Formula:
        count = Count(seat_of(seat), (strain_of(suit),) if suit else tuple(SUITS), table)
        return self._counts.setdefault((id(table), count.seat, count.suits), Formula("count", data=count))
