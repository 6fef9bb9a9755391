"""A hand and an auction for each rule."""

from __future__ import annotations

import random
from collections.abc import Sequence
from itertools import islice
from statistics import median, mode

import attrs
import numpy as np

from bridge.bidding import Bidder, Option, Rule, cells, features_of
from bridge.lab.pages import calls_text
from bridge.lab.practice import positions
from bridge.lab.practice.search import Search
from bridge.model import PASS, SUITS_DOWN, Auction, Hand, Vul
from bridge.sampling import Constraint, Sampler

_DEALS, _DEALS_A_RULE = 400, 40
_SPELLINGS = 40
_LEAST_CHANCE = 1e-3
"""A rule is first looked for where it takes this share of the player's hands, so that its example is typical."""


@attrs.frozen
class Example:
    """After the auction, the player in turn holds the hand."""

    auction: Auction
    hand: Hand

    @property
    def calls(self) -> str:
        """The auction so far, with the opponents' calls in brackets."""
        return calls_text(self.auction)

    @property
    def conditions(self) -> str:
        """The vulnerability and part-score, if there are any."""
        ours = self.auction.turn.side
        vul, scores = self.auction.vul, self.auction.partscore
        sides = "both" if vul is Vul.ALL else "we are" if vul.includes(ours) else "they are"
        facts = [] if vul is Vul.NONE else [f"{sides} vulnerable"]
        facts += [f"{who} have {scores[side]} on" for who, side in (("we", ours), ("they", ours.other)) if scores[side]]
        return ", ".join(facts)


def hand_text(hand: Hand) -> str:
    return " ".join(f"{suit.symbol}{hand.ranks(suit) or '–'}" for suit in SUITS_DOWN)


def examples_for(bidder: Bidder) -> dict[Rule, Example]:
    """From a rule's own auctions if it has any; else the shortest met in play; else wherever it has room."""
    system, rng = bidder.systems[0], random.Random(0)
    found: dict[Rule, Example] = {}
    for situation in system.situations:
        for start, least in ((Auction(), _LEAST_CHANCE), (Auction(), 0), (Auction(calls=(PASS, PASS)), 0)):
            for auction in islice(positions.own_spellings(bidder, situation, start), _SPELLINGS):
                if not (wanted := set(situation.rules).difference(found)):
                    break
                found |= _drawn(bidder, auction, wanted, least, rng)
    deals = min(_DEALS, _DEALS_A_RULE * (len(system.rules) - len(found)))
    played = [
        Example(auction, deal[auction.turn])
        for deal, auctions in islice(positions.self_play(bidder, rng), deals)
        for auction in auctions
    ]
    played.sort(key=lambda example: (any(example.auction.partscore), len(example.auction.calls)))
    for example in played:
        if option := bidder.turn(example.auction).choice(features_of(example.hand)):
            found.setdefault(option.instance.rule, example)
    wanted = set(system.rules).difference(found)
    for auction in dict.fromkeys(example.auction for example in played):
        found |= (drawn := _drawn(bidder, auction, wanted, 0, rng))
        wanted.difference_update(drawn)
    search = Search(bidder, rng)
    for rule in system.rules:
        for auction in () if rule in found else search.auctions_for(rule, deals=0):
            found |= {} if rule in found else _drawn(bidder, auction, {rule}, 0, rng)
    return {rule: _plainest(bidder, rule, example) for rule, example in found.items()}


def _drawn(
    bidder: Bidder, auction: Auction, wanted: set[Rule], least: float, rng: random.Random
) -> dict[Rule, Example]:
    turn = bidder.turn(auction)
    found: dict[Rule, Example] = {}
    if any(option.instance.rule in wanted for option in turn.options):
        for option, share in turn.shares():
            rule = option.instance.rule
            if (
                rule not in wanted
                or rule in found
                or cells.chance(share) <= least * cells.chance(turn.me.knowledge.cells)
            ):
                continue
            if hand := hand_for(bidder, auction, option, rng):
                found[rule] = Example(auction, hand)
    return found


def hand_for(bidder: Bidder, auction: Auction, option: Option, rng: random.Random) -> Hand | None:
    deal = _sampler(bidder, auction, option, rng).find()
    return deal.hands[0] if deal else None


def hands_for(bidder: Bidder, auction: Auction, option: Option, rng: random.Random, count: int) -> list[Hand]:
    """Fewer, if they are hard to find."""
    return [Hand(int(mask)) for mask in _sampler(bidder, auction, option, rng).draw(count)[:, 0]]


def typical(hands: Sequence[Hand]) -> Hand:
    """One with the commonest pattern, and of middling strength."""
    patterns = [tuple(sorted(map(hand.length, SUITS_DOWN))) for hand in hands]
    commonest, middle = mode(patterns), median(hand.hcp for hand in hands)
    alike = (hand for hand, pattern in zip(hands, patterns, strict=True) if pattern == commonest)
    return min(alike, key=lambda hand: abs(hand.hcp - middle))


def _sampler(bidder: Bidder, auction: Auction, option: Option, rng: random.Random) -> Sampler:
    """Its first hand has made the earlier calls and now takes this option, with no thought for the other three."""

    def is_it(other: Option) -> bool:
        """Not by identity: the bidder may have forgotten the position since, and made its options anew."""
        return (other.call, other.instance) == (option.call, option.instance)

    choosing = Constraint.choosing(bidder.turn(auction), is_it)
    constraints = [Constraint.of_calls(bidder, auction, auction.turn) & choosing, *[Constraint()] * 3]
    return Sampler(constraints, np.random.default_rng(rng.getrandbits(64)))


def _plainest(bidder: Bidder, rule: Rule, example: Example) -> Example:
    """Without the vulnerability, if that makes no difference."""
    plain = attrs.evolve(example.auction, vul=Vul.NONE)
    if plain != example.auction and positions.is_in_system(bidder, plain):
        option = bidder.turn(plain).choice(features_of(example.hand))
        if option and option.instance.rule is rule and example.hand in Constraint.of_calls(bidder, plain, plain.turn):
            return Example(plain, example.hand)
    return example
