"""What each declarer makes in each strain."""

from collections.abc import Iterable, Iterator
from itertools import islice

import attrs

from bridge.model import SEATS, STRAINS, BridgeError, Deal, Game, Position, Seat, Strain, Trick
from bridge.solver.checks import check_position
from bridge.solver.engine import DEFAULT_LIMITS, Limits, allowance, engine, timeout
from bridge.solver.positions import best_tricks

_DEALS_A_THREAD = 16
"""Taken at a time: enough that threads seldom wait for each other, few enough that results keep coming."""


@attrs.frozen
class TrickTable:
    """Declarer's tricks with best play all round: `table[Seat.S, Strain.NT]`."""

    strains: tuple[Strain, ...]
    tricks: tuple[tuple[int, ...], ...]
    """A row for each declarer, North first, and a column for each of `strains`."""

    def __getitem__(self, key: tuple[Seat, Strain]) -> int:
        declarer, strain = key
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


def _deal(state: Deal | Game) -> Deal:
    return state.deal if isinstance(state, Game) else state


def _masks(state: Deal | Game) -> list[int]:
    check_position(Position(_deal(state), Strain.NT, Trick(Seat.N)))
    return [hand.mask for hand in _deal(state).hands]


def declarer_tricks(deal: Deal | Game, strain: Strain, declarer: Seat, *, limits: Limits = DEFAULT_LIMITS) -> int:
    """One cell of the table, at about a tenth of the cost of all twenty."""
    return best_tricks(Position(_deal(deal), strain, Trick(declarer.left)), declarer.side, limits=limits)


def trick_table(
    deal: Deal | Game, strains: Iterable[Strain] = STRAINS, *, limits: Limits = DEFAULT_LIMITS
) -> TrickTable:
    """The table of a deal (for a game, as it was dealt), in the strains asked for."""
    return next(trick_tables([deal], strains, limits=limits))


def trick_tables(
    deals: Iterable[Deal | Game], strains: Iterable[Strain] = STRAINS, *, limits: Limits = DEFAULT_LIMITS
) -> Iterator[TrickTable]:
    """Each deal's table, in order, as it is found. `limits.seconds` bounds the wait for each next table."""
    wanted, waiting = tuple(sorted(set(strains))), iter(deals)
    threads, memory, seconds = allowance(limits)
    size = 4 * len(wanted)
    while group := [_masks(deal) for deal in islice(waiting, _DEALS_A_THREAD * threads)]:
        while group:
            values, _ = engine().tables(group, wanted, threads, memory, seconds)
            finished = len(values) // size if size else len(group)
            if not finished:
                raise timeout(limits)
            for place in range(finished):
                cells = values[place * size : (place + 1) * size]
                yield TrickTable(wanted, tuple(tuple(cells[seat::4]) for seat in SEATS))
            del group[:finished]
