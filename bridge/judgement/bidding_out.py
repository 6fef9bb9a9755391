"""Bids many deals out by the rules. Deals that take the same path through the auction share each position."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence

from bridge.bidding import Bidder, Features, Turn
from bridge.model import CALLS, PASS, Auction, Contract, Side

Holdings = Sequence[Sequence[Features]]
"""For each deal, its four hands."""
Ends = dict[Contract | None, list[int]]
"""Contracts, each with the rows of the deals that reach it."""

_SILENT_FROM = 3
"""The level from which a player may be taken to pass without a look at the hand."""


def _is_silent(turn: Turn) -> bool:
    """Whether the rules so seldom act here that it is not worth asking them. That saves nearly half of the work."""
    contract, has_partner_passed = turn.contract, turn.partner.index == PASS.index
    if contract.level < _SILENT_FROM:
        return False
    if not turn.me.actions + turn.partner.actions:
        return turn.me.turns > 0
    if contract.doubled:
        return has_partner_passed and not contract.artificial
    has_dropped_out = has_partner_passed and turn.me.index == PASS.index
    return has_dropped_out and contract.game and not turn.last_chance


class Branch:
    """An auction, with the ones that have followed from it so far."""

    def __init__(self, bidder: Bidder, auction: Auction, before: Turn, is_silent: bool = False) -> None:
        """`before` is the position before the auction's last call, and `is_silent` that no rule was asked for it."""
        self.auction, self._bidder, self._before, self._is_silent = auction, bidder, before, is_silent
        self._turn: Turn | None = None
        self._next: dict[tuple[int, bool], Branch] = {}

    def ends(self, deals: Holdings, rows: list[int], quiet: Side | None = None) -> Ends:
        """Where these rows of the deals end. The `quiet` side only passes, and so does a hand with no rule."""
        found: Ends = defaultdict(list)
        for contract, reaching in self._contracts(deals, rows, quiet):
            found[contract] += reaching
        return found

    def _position(self) -> Turn:
        if self._turn is None and self._is_silent:
            self._turn = self._before.after_silence()
        elif self._turn is None:
            self._turn = self._bidder.after(self._before, self.auction.calls[-1].index)
        return self._turn

    def _contracts(
        self, deals: Holdings, rows: list[int], quiet: Side | None
    ) -> Iterator[tuple[Contract | None, list[int]]]:
        if self.auction.is_over:
            yield self.auction.contract, rows
            return
        turn, seat, by_call = self._position(), self.auction.turn, defaultdict(list)
        is_silent = seat.side is quiet or _is_silent(turn)
        for row in rows:
            option = None if is_silent else turn.choice(deals[row][seat])
            by_call[option.call if option else PASS.index].append(row)
        for call, followers in by_call.items():
            if (call, is_silent) not in self._next:
                self._next[call, is_silent] = Branch(self._bidder, self.auction.call(CALLS[call]), turn, is_silent)
            yield from self._next[call, is_silent]._contracts(deals, followers, quiet)
