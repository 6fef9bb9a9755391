"""Expressions and tests worked out for many hands at once, with the same results as for one at a time."""

from __future__ import annotations

from functools import cache, reduce
from typing import Any

import numpy as np

from bridge.bidding.engine.turn import Turn
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import AllOf, AnyOf, Bound, Test, Unbeaten
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import features_of
from bridge.bidding.inference.measures import hangs_on_honours, limits
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.patterns import ILLEGAL
from bridge.model import Hand
from bridge.model.masks import BITS, LENGTH, POINTS, Flags, Numbers, holdings

_TABLE_STARTS = np.arange(4)[:, None] << 13
_OFFSETS = np.outer((14 * 14 * 41, 14 * 41, 41, 0), LENGTH) + POINTS

_FOLDS = {"all": np.minimum, "min": np.minimum, "any": np.maximum, "max": np.maximum, "term": np.maximum}


@cache
def _by_holding(feature: Expr) -> Numbers:
    """A feature that lengths and HCP leave open counts cards, so it is the sum of its values for single cards."""
    by_card = [value(feature, features_of(Hand(1 << card))) for card in range(52)]
    return np.asarray(np.reshape(by_card, (4, 13)) @ BITS.T)


class Hands:
    """Hands of thirteen cards, given as masks."""

    def __init__(self, masks: Numbers) -> None:
        self.masks, self._places_in_tables = masks, holdings(masks) + _TABLE_STARTS
        self.places: Numbers = cells.PLACES.take(self._summed(_OFFSETS))
        self._values: dict[tuple[Expr | Test, Turn | None], Any] = {}
        self._constants = np.zeros(len(masks), np.bool_), np.ones(len(masks), np.bool_)

    def calls(self, turn: Turn) -> Numbers:
        """The index of each hand's call; `ILLEGAL` where the system has no rule."""
        found = np.full(len(self.masks), ILLEGAL)
        for option in turn.options:
            found[(found == ILLEGAL) & self.passes(option.test, turn)] = option.call
            if (found != ILLEGAL).all():
                break
        for row in np.flatnonzero(found == ILLEGAL):
            if fallback := turn.choice(features_of(Hand(int(self.masks[row])))):
                found[row] = fallback.call
        return found

    def passes(self, test: Test, turn: Turn) -> Flags:
        found: Flags
        if isinstance(test, Bound):
            held = self.value(test.measure, turn)
            found = held >= test.threshold if test.is_floor else held < test.threshold
        elif isinstance(test, AllOf | AnyOf):
            is_all = isinstance(test, AllOf)
            found, settled = self._constants[is_all], 0 if is_all else len(self.masks)
            for part in test.parts:
                found = found & self.passes(part, turn) if is_all else found | self.passes(part, turn)
                if np.count_nonzero(found) == settled:
                    break
        elif isinstance(test, Unbeaten):
            found = self.passes(test.own, turn) & ~self.passes(test.rivals, turn)
        elif (test, turn) in self._values:
            found = self._values[test, turn]
        else:
            found = self._values[test, turn] = self.passes(test.inner, turn)  # type: ignore[attr-defined]
        return found

    def shortfall(self, test: Test, turn: Turn) -> Numbers:
        """Roughly how many cards keep each hand from passing."""
        found: Numbers
        if isinstance(test, Bound):
            excess = self.value(test.measure, turn) - test.threshold
            found = np.maximum(-excess if test.is_floor else excess + 1, 0)
        elif isinstance(test, AllOf | AnyOf):
            parts = [self.shortfall(part, turn) for part in test.parts]
            join = np.add if isinstance(test, AllOf) else np.minimum
            found = reduce(join, parts or [~self.passes(test, turn) * 1])
        elif isinstance(test, Unbeaten):
            found = self.shortfall(test.own, turn) + self.passes(test.rivals, turn)
        else:
            found = self.shortfall(test.inner, turn)  # type: ignore[attr-defined]
        return found

    def value(self, expr: Expr, turn: Turn) -> Any:
        """A number for each hand, or just one if the hand does not matter."""
        key = expr, None if expr.is_steady else turn
        if key not in self._values:
            self._values[key] = self._evaluate(expr, turn) if expr.on_hand else int(value(expr, None, turn))
        return self._values[key]

    def _evaluate(self, expr: Expr, turn: Turn) -> Any:
        args = [self.value(arg, turn) for arg in expr.args]
        match expr.op:
            case "feature":
                return self._summed(_by_holding(expr)) if hangs_on_honours(expr) else limits(expr)[0].take(self.places)
            case "sum":
                return sum(map(_times, args, expr.data[0]), expr.data[1])
            case "not":
                return 1 - args[0]
            case "at_least":
                return (args[0] >= args[1]).astype(np.int32)
            case "if":
                return np.where(*args)
            case "divide":
                return args[0] // expr.data
            case "fine":
                return np.broadcast_to(np.minimum(np.maximum(args[0], -expr.data), expr.data), len(self.masks))
        return reduce(_FOLDS[expr.op], args)

    def _summed(self, tables: Numbers) -> Any:
        return tables.take(self._places_in_tables).sum(axis=0)


def _times(part: Any, factor: int) -> Any:
    return part if factor == 1 else part * factor
