"""Proves that no deal meets some constraints, and says why."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from bridge.bidding import Expr, Turn, cells, is_impossible
from bridge.model import SEATS, SUITS, BridgeError
from bridge.model.masks import Flags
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
    within_one_deck([each.flags for each in constraints])


def _check_honours(constraints: Sequence[Constraint]) -> None:
    needed: Counter[Expr] = Counter()
    for each in constraints:
        floors: Counter[Expr] = Counter()
        for test, _ in each.tests:
            for measure, least in test.honours_needed():
                floors[measure] = max(floors[measure], least)
        needed += floors
    for measure, count in needed.items():
        if count > (whole := Turn.in_deck(measure)):
            if measure.is_truth:
                raise ImpossibleDeal(f"only one hand can hold {measure.data.say}")
            raise ImpossibleDeal(f"the hands would hold at least {count} {measure.data.say}, and the deck has {whole}")


def within_one_deck(flags: Sequence[Flags]) -> list[Flags]:
    """Take from each hand the cells that the other three rule out, until nothing changes."""
    places, before = [each.nonzero()[0] for each in flags], -1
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
    return [np.bincount(each, minlength=cells.SIZE) > 0 for each in places]
