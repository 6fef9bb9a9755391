"""Formulas worked out for many deals at once."""

from __future__ import annotations

from collections.abc import Callable
from functools import reduce
from typing import Any

import numpy as np

from bridge.bidding import Hands
from bridge.model import BridgeError, Deal, Hand, Seat, Strain
from bridge.model.masks import LENGTH, Flags, Numbers, holdings
from bridge.sampling.formulas.formula import Count, Formula, conjuncts
from bridge.solver import declarer_tricks, has_kernel
from bridge.solver.engine import HOW_TO_GET_KERNEL

Solve = Callable[[Numbers, Seat, Strain], Numbers]
"""From deals, a declarer and a strain to the tricks on each deal."""

_FOLDS: dict[str, Any] = {
    "+": np.add, "-": np.subtract, "*": np.multiply, "min": np.minimum, "max": np.maximum, "//": np.floor_divide,
    "==": np.equal, "!=": np.not_equal, "<": np.less, "<=": np.less_equal, ">": np.greater, ">=": np.greater_equal,
}  # fmt: skip
_WORTH_DROPPING = 0.5
"""Once half of a batch has failed, copying the rest costs less than testing them all."""


def solved_here(deals: Numbers, declarer: Seat, strain: Strain) -> Numbers:
    if not has_kernel():
        raise BridgeError(f"counting tricks needs the C++ kernel. {HOW_TO_GET_KERNEL}")
    tricks = [declarer_tricks(Deal(map(Hand, row)), strain, declarer) for row in deals.tolist()]
    return np.array(tricks, np.int64)


class DealBatch:
    """Deals, each a row of four masks, North first."""

    def __init__(self, deals: Numbers, solve: Solve = solved_here) -> None:
        self.deals, self._solve = deals, solve
        self._values: dict[Formula, Any] = {}
        self._holdings: dict[Seat, Numbers] = {}
        self._shapes: dict[Seat, Numbers] = {}
        self._hands: dict[Seat, Hands] = {}
        self._tricks: dict[tuple[Seat, Strain], Numbers] = {}

    def __len__(self) -> int:
        return len(self.deals)

    def only(self, rows: Numbers | slice) -> DealBatch:
        """Some of the deals. What has been solved for them is kept."""
        some = DealBatch(np.asfortranarray(self.deals[rows]), self._solve)
        some._tricks = {key: tricks[rows] for key, tricks in self._tricks.items()}
        return some

    def meeting(self, condition: Formula) -> tuple[DealBatch, Numbers]:
        """The deals of which it is true, and their rows."""
        batch, rows, holds = self, np.arange(len(self)), np.ones(len(self), np.bool_)
        for part in conjuncts(condition):
            if part.is_guarded or np.count_nonzero(holds) < _WORTH_DROPPING * len(batch):
                kept = np.flatnonzero(holds)
                batch, rows, holds = batch.only(kept), rows[kept], holds[kept]
            holds &= batch.truths(part)
        kept = np.flatnonzero(holds)
        return (batch if len(kept) == len(batch) else batch.only(kept)), rows[kept]

    def values(self, formula: Formula) -> Any:
        """One for each deal: whole numbers, or flags if the formula is a truth."""
        if formula not in self._values:
            self._values[formula] = self._worked_out(formula)
        return self._values[formula]

    def numbers(self, formula: Formula) -> Numbers:
        found: Numbers = self.values(formula).astype(np.int64, copy=False)
        return found

    def truths(self, formula: Formula) -> Flags:
        found: Flags = self.values(formula).astype(np.bool_, copy=False)
        return found

    def tricks(self, declarer: Seat, strain: Strain) -> Numbers:
        if (declarer, strain) not in self._tricks:
            self._tricks[declarer, strain] = self._solve(self.deals, declarer, strain)
        return self._tricks[declarer, strain]

    def _worked_out(self, formula: Formula) -> Any:
        if not formula.args:
            return self._leaf(formula.op, formula.data)
        first = formula.args[0]
        match formula.op:
            case "and" | "or":
                return self._joined(formula)
            case "not":
                return ~self.truths(first)
            case "if":
                is_so = self.truths(first)
                return np.where(is_so, self._where(is_so, formula.args[1]), self._where(~is_so, formula.args[2]))
            case "/" | "%":
                return self._divided(formula)
            case "lookup":
                return formula.data.table.take(self.numbers(first) - formula.data.first, mode="clip")
        return reduce(_FOLDS[formula.op], map(self.numbers, formula.args))

    def _leaf(self, op: str, data: Any) -> Any:
        match op:
            case "number":
                return np.broadcast_to(np.int64(data), len(self))
            case "count":
                return self._counted(data)
            case "card":
                return self.deals[:, data.seat] & 1 << data.card.index != 0
            case "shape":
                return data.allowed.take(self._shapes_of(data.seat))
            case "hand":
                return np.broadcast_to(self._hands_of(data.seat).value(data.expr, data.turn), len(self))
        return self.tricks(*data)

    def _joined(self, formula: Formula) -> Flags:
        """From left to right, as in C: `hearts(north) > 0 && 13 / hearts(north) > 2` never divides by zero."""
        is_all = formula.op == "and"
        found = self.truths(formula.args[0])
        for part in formula.args[1:]:
            truths = self._where(found if is_all else ~found, part).astype(np.bool_, copy=False)
            found = found & truths if is_all else found | truths
        return found

    def _where(self, is_needed: Flags, formula: Formula) -> Any:
        """Its values, which need be right only where they are needed."""
        if not formula.is_guarded or formula in self._values:
            return self.values(formula)
        found, rows = np.zeros(len(self), np.int64), np.flatnonzero(is_needed)
        found[rows] = self.only(rows).values(formula)
        return found

    def _divided(self, formula: Formula) -> Numbers:
        dividend, divisor = map(self.numbers, formula.args)
        if not divisor.all():
            raise BridgeError(f"{formula.data}: this divides by zero on some deals")
        remainder: Numbers = np.fmod(dividend, divisor)
        return remainder if formula.op == "%" else (dividend - remainder) // divisor

    def _counted(self, count: Count) -> Any:
        held = self._holdings_of(count.seat)
        return reduce(np.add, (count.table.take(held[suit]) for suit in count.suits))

    def _holdings_of(self, seat: Seat) -> Numbers:
        if seat not in self._holdings:
            self._holdings[seat] = holdings(self.deals[:, seat])
        return self._holdings[seat]

    def _shapes_of(self, seat: Seat) -> Numbers:
        """Each hand's place in a table by the lengths of clubs, diamonds and hearts."""
        if seat not in self._shapes:
            clubs, diamonds, hearts = LENGTH.take(self._holdings_of(seat)[:3])
            self._shapes[seat] = (clubs * 14 + diamonds) * 14 + hearts
        return self._shapes[seat]

    def _hands_of(self, seat: Seat) -> Hands:
        if seat not in self._hands:
            self._hands[seat] = Hands(self.deals[:, seat])
        return self._hands[seat]
