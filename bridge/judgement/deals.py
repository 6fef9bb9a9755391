"""The deals that a player imagines: those that fit the auction, with some doubt of the other players."""

from bridge.bidding import Bidder
from bridge.model import SEATS, Auction, Hand, Seat
from bridge.sampling import Doubt, Sampler, generator, sampler_for

_OF_OPPONENTS = Doubt(miss=0.5, point=0.35, card=0.1)
_OF_OUTSIDERS = Doubt(miss=0.5, point=0.6, card=0.25)
"""For anybody who has called outside the system. Partner is otherwise believed."""


def imagined_deals(bidder: Bidder, hand: Hand, auction: Auction, seat: Seat, seed: int) -> Sampler:
    """It knows the seat's hand and the auction, and nothing else."""
    doubts = [None if at.side is seat.side else _OF_OPPONENTS for at in SEATS]
    for place, (caller, _) in enumerate(auction.turns(), 1):
        if bidder.turn(auction.upto(place)).rho.off_system:
            doubts[caller] = _OF_OUTSIDERS
    return sampler_for(bidder, auction, [hand.mask * (at is seat) for at in SEATS], generator(seed), doubts=doubts)
