"""Proves that no deal meets some constraints, and says why."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from bridge.bidding import Expr, cells, features_of, hangs_on_honours, is_impossible, value
from bridge.model import SEATS, SUITS, BridgeError, Hand
from bridge.model.hands import WHOLE_DECK
from bridge.sampling.constraints import Constraint


class ImpossibleDeal(BridgeError):
    """It is proved that there is no such deal."""


def check_possible(constraints: Sequence[Constraint]) -> None:
    """Raise `ImpossibleDeal` if one hand's conditions clash, or the four need more or less than the deck holds."""
    for seat, each in zip(SEATS, constraints, strict=True):
        is_one_turn = len({turn for _, turn in each.tests}) < 2  # A fine adjustment can change from turn to turn.
        if is_impossible(*(test for test, _ in each.tests if is_one_turn), within=each.cells):
            raise ImpossibleDeal(f"no hand of thirteen cards fits what is asked of {seat.word}")
    _check_honours(constraints)
    _check_totals([each.flags.nonzero()[0] for each in constraints])


def _check_honours(constraints: Sequence[Constraint]) -> None:
    needed: Counter[Expr] = Counter()
    for each in constraints:
        floors: Counter[Expr] = Counter()
        for measure, low, _ in (promise for test, _ in each.tests for promise in test.promises()):
            if measure.op == "feature" and hangs_on_honours(measure):
                floors[measure] = max(floors[measure], low)
        needed += floors
    for measure, count in needed.items():
        if count > (whole := value(measure, features_of(Hand(WHOLE_DECK)))):
            if measure.is_truth:
                raise ImpossibleDeal(f"only one hand can hold {measure.data.say}")
            raise ImpossibleDeal(f"the hands would hold at least {count} {measure.data.say}, and the deck has {whole}")


def _check_totals(places: list[np.ndarray]) -> None:
    """Take from each hand the cells that the other three rule out, until nothing changes."""
    before = 0
    while before != (before := sum(map(len, places))):
        for column, whole, name in [(cells.LENGTHS[suit], 13, suit.word) for suit in SUITS] + [(cells.HCP, 40, "HCP")]:
            if not all(map(len, places)):
                raise ImpossibleDeal("the hands asked for do not fit into one deck")
            held = [column.take(each) for each in places]
            least, most = sum(each.min() for each in held), sum(each.max() for each in held)
            if not least <= whole <= most:
                need = f"at least {least}" if least > whole else f"at most {most}"
                raise ImpossibleDeal(f"the four hands would hold {need} {name}, and the deck has {whole}")
            places = [
                each[(own >= whole - most + own.max()) & (own <= whole - least + own.min())]
                for each, own in zip(places, held, strict=True)
            ]
