"""The deals that a player imagines: those that fit the auction, with some doubt of the other players."""

import numpy as np

from bridge.bidding import Bidder, Hands
from bridge.model import SEATS, Auction, Hand, Seat
from bridge.model.masks import Numbers
from bridge.sampling import Constraint, Doubt, generator, sampler_for

_OF_OPPONENTS = Doubt(miss=0.5, point=0.35, card=0.1)
_OF_OUTSIDERS = Doubt(miss=0.5, point=0.6, card=0.25)
"""For anybody who has called outside the system. Partner is otherwise believed."""


class ImaginedDeals:
    """They come from the seat's hand and the auction, and nothing else."""

    def __init__(self, bidder: Bidder, hand: Hand, auction: Auction, seat: Seat, seed: int) -> None:
        doubts = [None if at.side is seat.side else _OF_OPPONENTS for at in SEATS]
        for place, (caller, _) in enumerate(auction.turns(), 1):
            if bidder.turn(auction.upto(place)).rho.off_system:
                doubts[caller] = _OF_OUTSIDERS
        known = [hand.mask * (at is seat) for at in SEATS]
        self._sampler = sampler_for(bidder, auction, known, generator(seed), doubts=doubts)
        players = bidder.turn(auction).players
        shown = {auction.turn.after(place): player.knowledge for place, player in enumerate(players)}
        self._shown = {at: Constraint(shown[at].cells) for at in SEATS if at is not seat}
        self.fit_auction = False
        """In some deal drawn so far, the three hidden hands all have the shape and strength that they have shown."""

    def draw(self, count: int) -> Numbers:
        deals = self._sampler.draw(count)
        if not self.fit_auction:
            fits = [shown.allows(Hands(deals[:, at])) for at, shown in self._shown.items()]
            self.fit_auction = bool(np.all(fits, axis=0).any())
        return deals
