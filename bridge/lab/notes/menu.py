"""Every call that a system makes in one position, with its meaning and how often it is made."""

from __future__ import annotations

import random
from collections import Counter

import attrs
import numpy as np

from bridge.bidding import Bidder, Explanation
from bridge.bidding.batch import Hands
from bridge.lab.notes.book import suffix_of
from bridge.lab.notes.examples import hand_for, hand_text
from bridge.lab.pages import calls_text, render
from bridge.model import CALLS, SEATS, Auction, BridgeError, Hand
from bridge.sampling import Constraint, ImpossibleDeal, Sampler, check_possible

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
    constraints = [Constraint.of_calls(bidder, auction, at) for at in SEATS]
    try:
        check_possible(constraints)
    except ImpossibleDeal as error:
        raise BridgeError(f"no deal is bid {auction}: {error}") from None
    masks = Sampler(constraints, np.random.default_rng(0)).draw(samples)[:, seat]
    if not len(masks):
        raise BridgeError(f"no deal was found that is bid {auction}")
    calls = Hands(masks).calls(turn).tolist()
    counts = Counter(calls)
    examples = {call: Hand(int(masks[calls.index(call)])) for call in counts if call >= 0}
    for option, _ in turn.shares():
        if option.call not in examples and (rare := hand_for(bidder, auction, option, rng)):
            examples[option.call] = rare
    choices = [
        Choice(bidder.explain(auction.call(CALLS[call])), counts[call] / samples, hand)
        for call, hand in sorted(examples.items())
    ]
    return Menu(turn.system.name, auction, tuple(choices), samples)


def menu_page(menu: Menu, format: str = "markdown") -> str:
    return render(__package__, f"menu.{suffix_of(format)}", menu=menu, hand_text=hand_text)
