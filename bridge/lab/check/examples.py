"""Example hands for findings. Each is tried on the engine itself, so an example is never in doubt."""

from __future__ import annotations

import numpy as np

from bridge.bidding import Bidder, features_of
from bridge.lab.check.findings import Example
from bridge.model import CALLS, SEATS, Auction
from bridge.sampling import Constraint, ImpossibleDeal, Sampler, check_possible


def example(bidder: Bidder, auction: Auction, constraint: Constraint) -> Example | None:
    """A whole deal that is bid like this, and on which the player in turn meets the constraint."""
    constraints = [Constraint.of_calls(bidder, auction, seat) for seat in SEATS]
    constraints[auction.turn] &= constraint
    try:
        check_possible(constraints)
    except ImpossibleDeal:
        return None
    deal = Sampler(constraints, np.random.default_rng(0)).find()
    if deal is None:
        return None
    hand = deal[auction.turn]
    option = bidder.turn(auction).choice(features_of(hand))
    return Example(auction, hand, option and CALLS[option.call], option and option.instance.rule, deal)


def is_shared(other: Bidder | None, found: Example) -> bool:
    """Whether another system makes the same calls, in the same senses, with the same hands of the side in turn."""
    if other is None or found.deal is None or found.call is None:
        return False
    auction = found.auction.call(found.call)
    for place, (seat, call) in enumerate(auction.turns()):
        if seat.side is found.auction.turn.side:
            option = other.turn(auction.upto(place)).choice(features_of(found.deal[seat]))
            if option is None or option.call != call.index:
                return False
    return True


def is_misread_by(parent: Bidder | None, found: Example) -> bool:
    """Whether the parent system makes the same call, and its partner cannot read it either."""
    if parent is None or found.call is None or not is_shared(parent, found):
        return False
    return parent.turn(found.auction.call(found.call)).rho.off_system
