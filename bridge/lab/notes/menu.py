"""Every call that a system makes in one position, with its meaning and how often it is made."""

from __future__ import annotations

import random
from collections import Counter
from itertools import islice

import attrs

from bridge.bidding import Bidder, Explanation
from bridge.bidding.language.features import features_of
from bridge.lab.notes.book import suffix_of
from bridge.lab.notes.examples import calls_text, hand_text
from bridge.lab.pages import render
from bridge.lab.practice import positions
from bridge.lab.practice.dealer import Dealer, ImpossibleDeal, hand_for
from bridge.lab.practice.wishes import Wish
from bridge.model import CALLS, SEATS, Auction, BridgeError, Hand

SAMPLES = 2000


@attrs.frozen
class Choice:
    meaning: Explanation
    frequency: float
    """The share of the sampled deals on which the call is made."""
    example: Hand

    @property
    def percent(self) -> str:
        return "<0.1%" if self.frequency < 0.001 else f"{self.frequency:.{1 if self.frequency < 0.1 else 0}%}"


@attrs.frozen
class Menu:
    system: str
    auction: Auction
    choices: tuple[Choice, ...]
    samples: int

    @property
    def title(self) -> str:
        return f"{self.system}: {f'after {calls_text(self.auction)}' if self.auction.calls else 'the opening call'}"


def calls_after(bidder: Bidder, auction: Auction, samples: int = SAMPLES) -> Menu:
    """Frequencies come from deals that fit the whole auction, so they allow for the cards that the others hold."""
    if auction.is_over:
        raise BridgeError(f"the auction {auction} is over, so no call comes after it")
    turn, seat, rng = bidder.turn(auction), auction.turn, random.Random(0)
    wishes = [_wish(bidder, auction, at) for at in range(4)]
    try:
        dealer = Dealer(wishes)
    except ImpossibleDeal as error:
        raise BridgeError(f"no deal is bid {auction}: {error}") from None
    if dealer.deal(rng) is None:
        raise BridgeError(f"no deal was found that is bid {auction}")
    counts: Counter[int] = Counter()
    examples: dict[int, Hand] = {}
    for hand in islice(dealer.hands(seat, rng), samples):
        if option := turn.choice(features_of(hand)):
            counts[option.call] += 1
            examples.setdefault(option.call, hand)
    for option, share in positions.shares_at(turn):
        if option.call not in examples and (
            rare := hand_for(wishes[seat] & Wish.choosing(turn, [(option, share)]), rng)
        ):
            examples[option.call] = rare
    choices = [
        Choice(bidder.explain(auction.call(CALLS[call])), counts[call] / samples, hand)
        for call, hand in sorted(examples.items())
    ]
    return Menu(turn.system.name, auction, tuple(choices), samples)


def _wish(bidder: Bidder, auction: Auction, at: int) -> Wish:
    """A player who has left the system holds whatever the table takes the calls to show."""
    seat = SEATS[at]
    turns = [
        bidder.turn(auction.upto(place + 1)) for place, (caller, _) in enumerate(auction.turns()) if caller is seat
    ]
    if any(turn.players[3].off_system for turn in turns):
        known = bidder.shown(auction, seat)
        return Wish(known.cells, (known.allows,))
    return Wish.of_calls(bidder, auction, seat)


def menu_page(menu: Menu, format: str = "markdown") -> str:
    return render(__package__, f"menu.{suffix_of(format)}", menu=menu, hand_text=hand_text)
