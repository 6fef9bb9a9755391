"""A handout on one position: the system's calls there, what each means, and how often it is made."""

from __future__ import annotations

import random

import attrs
import numpy as np

from bridge.bidding import Amount, Bidder, Explanation, Hands, length
from bridge.lab.notes.book import suffix_of
from bridge.lab.notes.examples import hand_text, hands_for, typical
from bridge.lab.notes.ways import is_addition, main_ways
from bridge.lab.pages import calls_text, render
from bridge.model import SEATS, SUITS, Auction, BridgeError, Hand
from bridge.sampling import Constraint, ImpossibleDeal, Sampler, check_possible

SAMPLES = 2000
_ENOUGH = 9
"""Hands from which to pick a typical one."""
_FREAK_LENGTH = 8


@attrs.frozen
class Choice:
    meaning: Explanation
    frequency: float
    """The share of the sampled deals on which the call is made."""
    example: Hand
    also: tuple[tuple[Explanation, Hand], ...] = ()
    """Other kinds of hand that a convention puts into the same call."""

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
    dealt, calls, choices = [Hand(int(mask)) for mask in masks], Hands(masks).calls(turn).tolist(), []
    for call, (first, *others) in main_ways(bidder, auction, dealt).items():
        made = [hand for hand, index in zip(dealt, calls, strict=True) if index == call.index]
        hands = made if len(made) >= _ENOUGH else made + hands_for(bidder, auction, first, rng, _ENOUGH)
        meaning = bidder.explain(auction.call(call))
        if hands and not meaning.off_system and not _is_freak(example := typical(hands), meaning):
            rare = [hands_for(bidder, auction, each, rng, _ENOUGH) for each in others if is_addition(each, [first])]
            also = tuple((bidder.choose(hand, auction), hand) for hand in map(typical, filter(None, rare)))
            choices.append(Choice(meaning, len(made) / len(dealt), example, also))
    return Menu(turn.system.name, auction, tuple(choices), len(masks))


def _is_freak(example: Hand, meaning: Explanation) -> bool:
    """Whether even a typical hand has a very long suit, of which the call's own words give no hint."""
    demands = [each for sense in meaning.senses for each in sense.demands if isinstance(each, Amount)]
    longest = max(SUITS, key=example.length)
    asked = max((each.low for each in demands if each.measure is length(longest)), default=0)
    return example.length(longest) >= max(_FREAK_LENGTH, asked + 3)


def menu_page(menu: Menu, format: str = "markdown") -> str:
    return render(__package__, f"menu.{suffix_of(format)}", menu=menu, hand_text=hand_text)
