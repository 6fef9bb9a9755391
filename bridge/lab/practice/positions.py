"""Auctions in which a system's rules come up: spelled out from their patterns, or met while bidding deals."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import count

from bridge.bidding import Bidder, Pattern, Situation, Step, Suits, System, features_of
from bridge.model import CALLS, PASS, REDOUBLE, Auction, Call, Deal, Hand, Seat, Vul

Filter = Callable[[Auction, int], Sequence[Call]]
"""From an auction, and how many calls of the pattern are still to come after the next, to the calls worth trying."""

_LONGEST_AUCTION = 60
_NEAR_BIDS = 7
_NO_BID = REDOUBLE.index
"""The index just below 1♣, which patterns take for the last bid until there is one."""


def system_calls(bidder: Bidder, auction: Auction) -> list[Call]:
    return [CALLS[index] for index in sorted({option.call for option, _ in bidder.turn(auction).shares()})]


def near_calls(auction: Auction) -> list[Call]:
    """The legal calls that are not a long jump."""
    legal = auction.legal_calls
    return [call for call in legal if not call.is_bid] + [call for call in legal if call.is_bid][:_NEAR_BIDS]


def strays(bidder: Bidder, auction: Auction) -> list[Seat]:
    """Who made each call that no hand makes in the system."""
    turns = enumerate(auction.turns(), 1)
    return [seat for count, (seat, _) in turns if bidder.turn(auction.upto(count)).rho.off_system]


def is_in_system(bidder: Bidder, auction: Auction) -> bool:
    return not strays(bidder, auction)


def starts(partscores: Sequence[tuple[int, int]] = ((0, 0),), vuls: Sequence[Vul] = tuple(Vul)) -> list[Auction]:
    """The ways to reach an opening bid by North, the plainest first."""
    return [
        Auction(Seat.N.after(-passes), vul, (PASS,) * passes, partscore)
        for partscore in partscores
        for vul in vuls
        for passes in range(4)
    ]


def has_gap(pattern: Pattern) -> bool:
    return any(not step.forms for step in pattern.steps)


def is_contested(situation: Situation) -> bool:
    """Whether the opponents have bid or doubled in its first pattern."""
    steps = situation.patterns[0].steps if situation.patterns else ()
    return any(not step.ours and step.forms and step.forms[0].step not in ("P", "*") for step in steps)


def reading_order(situation: Situation) -> tuple[int, int]:
    """Our own auctions round by round, then those that they join, those that they open, and the general rules."""
    if not situation.patterns:
        return 3, 0
    steps = situation.patterns[0].steps
    return 2 if steps and not steps[0].ours else int(is_contested(situation)), len(steps)


def spellings(system: System, situation: Situation, start: Auction, calls: Filter) -> Iterator[Auction]:
    """The legal auctions from this start that a situation follows, also by `as_after`. A `...` is left empty."""
    for pattern in situation.patterns:
        yield from (auction for auction, _ in _spell(_without_gaps(pattern), start, (), calls))
    for pattern in situation.patterns:
        steps = _without_gaps(pattern)
        for borrower in system.situations:
            if (
                borrower.like
                and len(borrower.like.steps) <= len(steps)
                and borrower.like.steps[0].ours == steps[0].ours
            ):
                yield from _borrowed(steps, borrower, borrower.like, start, calls)


def _borrowed(
    steps: list[Step], borrower: Situation, like: Pattern, start: Auction, calls: Filter
) -> Iterator[Auction]:
    head, rest = steps[: len(like.steps)], steps[len(like.steps) :]
    for pattern in borrower.patterns:
        for auction, suits in _spell(_without_gaps(pattern), start, (), lambda at, left: calls(at, left + len(rest))):
            for bound in _bindings(head, like.spelled_out(suits)):
                yield from (longer for longer, _ in _spell(rest, auction, bound, calls))


def _bindings(steps: list[Step], calls: tuple[Call, ...]) -> list[Suits]:
    found: list[Suits] = [()]
    for place, (step, call) in enumerate(zip(steps, calls, strict=True)):
        last_bid = _last_bid(calls[:place])
        found = [bound for suits in found for form in step.forms for bound in form.matches(call, last_bid, suits)]
    return found


def _last_bid(calls: Sequence[Call]) -> int:
    return max((call.index for call in calls if call.is_bid), default=_NO_BID)


def _without_gaps(pattern: Pattern) -> list[Step]:
    return [step for step in pattern.steps if step.forms]


def _spell(steps: list[Step], auction: Auction, suits: Suits, calls: Filter) -> Iterator[tuple[Auction, Suits]]:
    if auction.is_over:
        return
    if not steps:
        yield auction, suits
        return
    last_bid = _last_bid(auction.calls)
    for call in calls(auction, len(steps) - 1):
        if call.is_bid or last_bid != _NO_BID:
            for bound in dict.fromkeys(b for form in steps[0].forms for b in form.matches(call, last_bid, suits)):
                yield from _spell(steps[1:], auction.call(call), bound, calls)


def own_spellings(bidder: Bidder, situation: Situation, start: Auction) -> Iterator[Auction]:
    """The spellings in which the systems make every call."""
    return spellings(bidder.systems[0], situation, start, lambda auction, _: system_calls(bidder, auction))


def self_play(bidder: Bidder, rng: random.Random, stray: float = 0) -> Iterator[tuple[Deal, list[Auction]]]:
    """Endless deals, each with the auction as it stood before every call.

    Many are stacked with high cards or long suits, and some have part-scores, so that rare rules come up.
    A `stray` share of the calls are made at random.
    """
    for number in count():
        deal = _stacked(rng, strength=(0, 0.2, 0, 0.45)[number % 4], shape=(0, 0, 0.35)[number % 3])
        partscore = (rng.choice((0, 40, 60, 70)), rng.choice((0, 30, 60))) if number % 11 == 10 else (0, 0)
        auction = Auction(Seat(rng.randrange(4)), rng.choice(tuple(Vul)), (), partscore)
        positions: list[Auction] = []
        while not auction.is_over and len(positions) < _LONGEST_AUCTION:
            positions.append(auction)
            option = bidder.turn(auction).choice(features_of(deal[auction.turn]))
            if option is None:
                break
            is_stray = stray and rng.random() < stray
            auction = auction.call(rng.choice(near_calls(auction)) if is_stray else CALLS[option.call])
        yield deal, positions


def _stacked(rng: random.Random, strength: float, shape: float) -> Deal:
    """North-South lean toward the honours by `strength`, and every hand toward some suits by `shape`."""

    def halves(cards: list[int], honours: float) -> tuple[list[int], list[int]]:
        lean = [rng.uniform(-shape, shape) for _ in range(4)]
        cards = sorted(cards, key=lambda card: rng.random() + lean[card // 13] - honours * (card % 13 > 8))
        return cards[: len(cards) // 2], cards[len(cards) // 2 :]

    (north, south), (east, west) = (halves(side, 0) for side in halves(list(range(52)), strength))
    return Deal(Hand(sum(1 << card for card in hand)) for hand in (north, east, south, west))
