"""How a pair really fared, against how the system would have. It may excuse a call, and never condemns one."""

from functools import cached_property

import numpy as np

from bridge.bidding import Bidder, cells, features_of
from bridge.judgement import scoring
from bridge.judgement.lot import likely_results
from bridge.model import CALLS, PASS, SEATS, Auction, Contract, Deal, Hand, Side
from bridge.model.masks import Numbers
from bridge.sampling import Constraint, Sampler, generator

_LAYOUTS = 24
_POINTS, _CARDS = 2, 1
"""How far an opponent's hand is varied, so that one finesse or one bad break does not decide."""


class Hindsight:
    """Contracts are scored on the side's own two hands, against opponents' hands like the real ones."""

    def __init__(self, deal: Deal, auction: Auction, side: Side, bidder: Bidder) -> None:
        self._deal, self._auction, self._side, self._bidder = deal, auction, side, bidder

    def gain_over_system(self, place: int) -> float:
        """The IMPs that the table's contract gains, against the system bidding on from this place in the auction."""
        difference = self._scores(self._auction.contract) - self._scores(self._bid_on(self._auction.upto(place)))
        return float(scoring.to_imps(difference).mean())

    def _bid_on(self, auction: Auction) -> Contract | None:
        while not auction.is_over:
            option = self._bidder.turn(auction).choice(features_of(self._deal[auction.turn]))
            auction = auction.call(CALLS[option.call] if option else PASS)
        return auction.contract

    @cached_property
    def _layouts(self) -> Numbers:
        known = [self._deal[seat].mask if seat.side is self._side else 0 for seat in SEATS]
        constraints = [Constraint() if known[seat] else _like(self._deal[seat]) for seat in SEATS]
        found = Sampler(constraints, generator(0), known).draw(_LAYOUTS)
        return np.vstack([found, [self._deal[seat].mask for seat in SEATS]])

    def _scores(self, contract: Contract | None) -> Numbers:
        """The side's, with a row of equally likely ones for each layout."""
        if contract is None:
            return np.zeros((len(self._layouts), scoring.RESULTS), np.int64)
        side, declarers = contract.declarer.side, np.full(len(self._layouts), contract.declarer)
        tricks = likely_results(self._layouts, declarers)[:, contract.strain]
        by_tricks = scoring.scores(contract, self._auction.vul.includes(side), self._auction.partscore[side])
        found: Numbers = by_tricks[tricks]
        return found if side is self._side else -found


def _like(hand: Hand) -> Constraint:
    cell = cells.place_of(features_of(hand).lengths, hand.hcp)
    return Constraint(1 << cell).widened(_POINTS, _CARDS)
