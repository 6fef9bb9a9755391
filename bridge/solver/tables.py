"""What each declarer makes in each strain."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

import attrs

from bridge.model import SEATS, STRAINS, BridgeError, Deal, Game, Position, Seat, Strain, Trick, unexpected
from bridge.solver.checks import check_position
from bridge.solver.engine import DEFAULT_LIMITS, Limits, engine, engine_limits, timeout_error
from bridge.solver.positions import best_tricks

Strains = Iterable[Strain | str] | Strain | str

_DEALS_PER_THREAD = 16
"""Taken at a time: enough that threads seldom wait for each other, few enough that results keep coming."""


@attrs.frozen
class TrickTable:
    """Declarer's tricks with best play all round: `table["S", "NT"]`."""

    strains: tuple[Strain, ...]
    tricks: tuple[tuple[int, ...], ...]
    """A row for each declarer, North first, and a column for each of `strains`."""

    def __getitem__(self, key: tuple[Seat | str, Strain | str]) -> int:
        if not isinstance(key, tuple) or len(key) != 2:
            raise unexpected(key, 'a declarer and a strain, like table["S", "NT"]')
        declarer, strain = Seat.coerce(key[0]), Strain.coerce(key[1])
        if strain not in self.strains:
            raise BridgeError(f"this table was not solved for {strain.word}")
        return self.tricks[declarer][self.strains.index(strain)]

    def to_json(self) -> dict[str, dict[str, int]]:
        return {str(seat): dict(zip(map(str, self.strains), self.tricks[seat], strict=True)) for seat in SEATS}

    def __str__(self) -> str:
        lines = [" " * 5 + "".join(f"{strain.symbol:>4}" for strain in self.strains)]
        for seat in (Seat.N, Seat.S, Seat.E, Seat.W):
            lines.append(f"{seat.word:5}" + "".join(f"{tricks:4}" for tricks in self.tricks[seat]))
        return "\n".join(lines)


def _deal(state: Deal | Game | str) -> Deal:
    return state.deal if isinstance(state, Game) else Deal.coerce(state)


def _masks(state: Deal | Game | str) -> list[int]:
    deal = _deal(state)
    check_position(Position(deal, Strain.NT, Trick(Seat.N)))
    return [hand.mask for hand in deal]


def declarer_tricks(
    deal: Deal | Game | str, strain: Strain | str, declarer: Seat | str, *, limits: Limits = DEFAULT_LIMITS
) -> int:
    """One cell of the table, at about a tenth of the cost of all twenty."""
    declarer = Seat.coerce(declarer)
    return best_tricks(Position(_deal(deal), strain, Trick(declarer.left)), declarer.side, limits=limits)


def trick_table(deal: Deal | Game | str, strains: Strains = STRAINS, *, limits: Limits = DEFAULT_LIMITS) -> TrickTable:
    """The table of a deal (for a game, as it was dealt), in the strains asked for."""
    return next(trick_tables([deal], strains, limits=limits))


def trick_tables(
    deals: Iterable[Deal | Game | str], strains: Strains = STRAINS, *, limits: Limits = DEFAULT_LIMITS
) -> Iterator[TrickTable]:
    """Each deal's table, in order, as it is found. `limits.seconds` bounds the wait for each next table."""
    if isinstance(deals, str | Deal) or not isinstance(deals, Iterable):
        raise unexpected(deals, "several deals (trick_table takes one)")
    if isinstance(strains, str):
        strains = re.findall(r"[^\s,]+", strains)
    wanted = {Strain.coerce(strain) for strain in (strains if isinstance(strains, Iterable) else [strains])}
    return _solved(iter(deals), tuple(sorted(wanted)), limits)


def _solved(waiting: Iterator[Deal | Game | str], wanted: tuple[Strain, ...], limits: Limits) -> Iterator[TrickTable]:
    threads, memory, seconds = engine_limits(limits)
    size = 4 * len(wanted)
    while group := [_masks(deal) for deal in islice(waiting, _DEALS_PER_THREAD * threads)]:
        while group:
            values, _ = engine().tables(group, wanted, threads, memory, seconds)
            finished = len(values) // size if size else len(group)
            if not finished:
                raise timeout_error(limits)
            for place in range(finished):
                cells = values[place * size : (place + 1) * size]
                yield TrickTable(wanted, tuple(tuple(cells[seat::4]) for seat in SEATS))
            del group[:finished]
