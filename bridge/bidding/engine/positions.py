"""The rulebooks of a table's systems, and the positions that they have reached, shared by all who bid with them."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache, partial
from threading import Lock
from weakref import WeakValueDictionary

from bridge.bidding.engine.rulebook import Rulebook
from bridge.bidding.engine.turn import Turn
from bridge.bidding.language.system import System
from bridge.model import Auction, Scoring, Seat, Vul

_FIRST_TURNS_KEPT = 64
_EARLY_TURNS_KEPT = 2048
"""Twice as many would cost the garbage collector more time than they save."""
_EARLY_CALLS = 4
"""The first round from the opening bid recurs in other deals. Later positions seldom do, so fewer of them are kept."""


class Positions:
    """A turn depends only on what is public, so any bidder in any thread may reuse one that another has worked out."""

    def __init__(self, systems: frozenset[System], kept: int) -> None:
        books = {system: Rulebook(system) for system in systems}
        first = lru_cache(_FIRST_TURNS_KEPT)(Turn.first)
        self._dealers = lru_cache(_FIRST_TURNS_KEPT)(partial(_dealers_turn, books, first))
        self._early = lru_cache(_EARLY_TURNS_KEPT)(Turn.after)
        self._late = lru_cache(kept)(Turn.after)

    def after(self, turn: Turn, index: int) -> Turn:
        remembered = self._early if len(turn.calls) < _EARLY_CALLS else self._late
        return remembered(turn, index)

    def turn(self, systems: tuple[System, System], auction: Auction) -> Turn:
        """The position after an auction, with the systems of North-South and of East-West."""
        turn = self._dealers(systems, auction.dealer, auction.vul, auction.partscore, auction.scoring)
        early, late = self._early, self._late
        for call in auction.calls:
            remembered = early if len(turn.calls) < _EARLY_CALLS else late  # as in `after`, which is slow to call
            turn = remembered(turn, call.index)
        return turn


def _dealers_turn(
    books: dict[System, Rulebook],
    first: Callable[..., Turn],
    systems: tuple[System, System],
    dealer: Seat,
    vul: Vul,
    partscore: tuple[int, int],
    scoring: Scoring,
) -> Turn:
    """Boards that differ only by turning the table share it."""
    sides = [(books[systems[side]], vul.includes(side), partscore[side]) for side in (dealer.side, dealer.side.other)]
    return first(scoring is Scoring.MATCHPOINTS, *sides)


_IN_USE: WeakValueDictionary[tuple[frozenset[System], int], Positions] = WeakValueDictionary()
_SHARING = Lock()


def positions_for(systems: frozenset[System], kept: int) -> Positions:
    """Those that a living bidder has for these systems, in either direction, as at the two tables of a match."""
    with _SHARING:
        found = _IN_USE.get((systems, kept))
        if found is None:
            found = _IN_USE[systems, kept] = Positions(systems, kept)
        return found
