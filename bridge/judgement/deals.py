"""The deals that a player imagines: those that fit the auction, with some doubt of the other players."""

from bridge.bidding import Bidder
from bridge.bidding.batch import Numbers
from bridge.model import SEATS, Auction, Hand, Seat
from bridge.sampling import generator, sampler_for

_SWAPS = 2
_DOUBTED, _DOUBTED_OFF_SYSTEM = 4, 2
"""One deal in so many has cards swapped, which may take the opponents, or a player outside the system, from their
calls."""


class Deals:
    """Knows the seat's hand and the auction, and nothing else."""

    def __init__(self, bidder: Bidder, hand: Hand, auction: Auction, seat: Seat, seed: int) -> None:
        self._sampler = sampler_for(bidder, auction, [hand.mask * (at is seat) for at in SEATS], generator(seed))
        outside = {
            caller
            for place, (caller, _) in enumerate(auction.turns(), 1)
            if caller is not seat and bidder.turn(auction.upto(place)).rho.off_system
        }
        self._trusted = {seat.partner} - outside
        self._doubted = _DOUBTED_OFF_SYSTEM if outside else _DOUBTED
        self.is_relaxed = self._sampler.is_relaxed
        """No deal fits the auction as it stands."""

    def draw(self, count: int) -> Numbers:
        deals = self._sampler.draw(count).copy()
        deals[:: self._doubted] = self._sampler.strayed(deals[:: self._doubted], _SWAPS, self._trusted)
        return deals
