"""Example hands for findings. Each is tried on the engine itself, so an example is never in doubt."""

from __future__ import annotations

import random

from bridge.bidding import Bidder
from bridge.bidding.language.features import features_of
from bridge.lab.check.findings import Example
from bridge.lab.practice.dealer import Dealer, ImpossibleDeal
from bridge.lab.practice.wishes import Wish
from bridge.model import CALLS, SEATS, Auction

_ATTEMPTS = 4


def example(bidder: Bidder, auction: Auction, wish: Wish) -> Example | None:
    """A whole deal that is bid like this, and on which the player in turn meets the wish."""
    wishes = [Wish.of_calls(bidder, auction, seat) for seat in SEATS]
    wishes[auction.turn] &= wish
    try:
        deal = Dealer(wishes).find(random.Random(0), _ATTEMPTS)
    except ImpossibleDeal:
        return None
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
