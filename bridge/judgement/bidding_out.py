"""Bids many deals out by the rules. Deals that take the same path through the auction share each position."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from bridge.bidding import Bidder, Features, Turn, features_of
from bridge.model import CALLS, PASS, Auction, Contract, Hand
from bridge.model.masks import Numbers

Holdings = Sequence[Sequence[Features]]
"""For each deal, its four hands."""

_SILENT_FROM = 3
"""A side that has said nothing by this level is taken to stay silent, which saves a third of the work."""


def prepared(deals: Numbers) -> Holdings:
    return [[features_of(Hand(mask)) for mask in deal] for deal in deals.tolist()]


def passed_out(auction: Auction) -> Contract | None:
    """The contract, if everybody passes from here."""
    while not auction.is_over:
        auction = auction.call(PASS)
    return auction.contract


class Branch:
    """An auction, with the ones that have followed from it so far."""

    def __init__(self, bidder: Bidder, auction: Auction, before: Turn, is_silent: bool = False) -> None:
        """`before` is the position before the auction's last call, and `is_silent` that no rule was asked for it."""
        self.auction, self._bidder, self._before, self._is_silent = auction, bidder, before, is_silent
        self._next: dict[int, Branch] = {}

    @cached_property
    def turn(self) -> Turn:
        if self._is_silent:
            return self._before.after_silence()
        return self._bidder.after(self._before, self.auction.calls[-1].index)

    def contracts(self, deals: Holdings, rows: list[int]) -> Iterator[tuple[Contract | None, list[int]]]:
        """Where these rows of the deals end. A hand with no rule passes."""
        if self.auction.is_over:
            yield self.auction.contract, rows
            return
        turn, seat, by_call = self.turn, self.auction.turn, defaultdict(list)
        has_only_passed = turn.me.turns > 0 and not turn.me.actions + turn.partner.actions
        is_silent = has_only_passed and turn.contract.level >= _SILENT_FROM
        for row in rows:
            option = None if is_silent else turn.choice(deals[row][seat])
            by_call[option.call if option else 0].append(row)
        for call, followers in by_call.items():
            if call not in self._next:
                self._next[call] = Branch(self._bidder, self.auction.call(CALLS[call]), turn, is_silent)
            yield from self._next[call].contracts(deals, followers)
