"""The rulebooks of a table's systems, and the positions that they have reached, shared by all who bid with them."""

from __future__ import annotations

from functools import lru_cache
from threading import Lock
from weakref import WeakValueDictionary

from bridge.bidding.engine.rulebook import Rulebook
from bridge.bidding.engine.turn import Turn
from bridge.bidding.language.system import System
from bridge.model import Auction, Scoring

_FIRST_TURNS_KEPT = 64
_EARLY_TURNS_KEPT = 4096
_EARLY_CALLS = 4
"""The first round from the opening bid recurs in other deals. Later positions seldom do, so fewer of them are kept."""


class Positions:
    """A turn depends only on what is public, so any bidder in any thread may reuse one that another has worked out."""

    def __init__(self, systems: frozenset[System], kept: int) -> None:
        self._books = {system: Rulebook(system) for system in systems}
        self._first = lru_cache(_FIRST_TURNS_KEPT)(Turn.first)
        self._early = lru_cache(_EARLY_TURNS_KEPT)(Turn.after)
        self._late = lru_cache(kept)(Turn.after)

    def after(self, turn: Turn, index: int) -> Turn:
        remembered = self._early if len(turn.calls) < _EARLY_CALLS else self._late
        return remembered(turn, index)

    def turn(self, systems: tuple[System, System], auction: Auction) -> Turn:
        """The position after an auction, with the systems of North-South and of East-West."""
        sides = auction.dealer.side, auction.dealer.side.other
        turn = self._first(
            auction.scoring is Scoring.MATCHPOINTS,
            *[(self._books[systems[side]], auction.vul.includes(side), auction.partscore[side]) for side in sides],
        )
        for call in auction.calls:
            turn = self.after(turn, call.index)
        return turn


_IN_USE: WeakValueDictionary[tuple[frozenset[System], int], Positions] = WeakValueDictionary()
_SHARING = Lock()


def positions_for(systems: frozenset[System], kept: int) -> Positions:
    """Those that a living bidder has for these systems, in either direction, as at the two tables of a match."""
    with _SHARING:
        found = _IN_USE.get((systems, kept))
        if found is None:
            found = _IN_USE[systems, kept] = Positions(systems, kept)
        return found
