"""Values that go by vulnerability and seat, such as a weak notrump when not vulnerable."""

from __future__ import annotations

from itertools import product
from typing import NamedTuple

from bridge.bidding.language.expr import Expr, substituted
from bridge.bidding.language.facts import fact, facts_in

_WE, _THEY, _SEAT = (fact(name) for name in ("we.vulnerable", "they.vulnerable", "seat"))
_ORDINALS = {1: "first", 2: "second", 3: "third", 4: "fourth"}


class Case(NamedTuple):
    we: bool
    they: bool
    seat: int


_CASES = [Case(we, they, seat) for we, they, seat in product((False, True), (False, True), _ORDINALS)]


def is_known_before_the_deal(*ends: Expr) -> bool:
    allowed = {each.data for each in (_WE, _THEY, _SEAT)}
    return not any(end.on_hand for end in ends) and facts_in(*ends) <= allowed


def varies(*ends: Expr) -> bool:
    return len(cases(*ends)) > 1


def cases(*ends: Expr) -> dict[tuple[int, ...], list[Case]]:
    """Each set of numbers that these may come to, with when they do."""
    if all(end.is_constant for end in ends):
        return {tuple(end.data for end in ends): _CASES}
    found: dict[tuple[int, ...], list[Case]] = {}
    for case in _CASES:
        known = {_WE: int(case.we), _THEY: int(case.they), _SEAT: case.seat}
        found.setdefault(tuple(substituted(end, known).data for end in ends), []).append(case)
    return found


def in_words(*ends: Expr) -> str:
    """As "15-17", or "12-14 not vulnerable, 15-17 vulnerable"."""
    found = cases(*ends)
    parts = [f"{'-'.join(map(str, numbers))} {when(each)}".strip() for numbers, each in found.items()]
    return ", ".join(parts)


def when(some: list[Case]) -> str:
    """What these cases have in common, if that is all that marks them out."""
    we, they, seats = (sorted(set(column)) for column in zip(*some, strict=True))
    if len(some) != len(we) * len(they) * len(seats):
        return "otherwise"
    words = []
    if len(we) == 1:
        words.append("vulnerable" if we[0] else "not vulnerable")
    if len(they) == 1:
        words.append("against vulnerable opponents" if they[0] else "against opponents who are not vulnerable")
    if len(seats) < len(_ORDINALS):
        words.append(f"in {' or '.join(_ORDINALS[seat] for seat in seats)} seat")
    return " ".join(words)
