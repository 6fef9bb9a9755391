"""Deals that fit an auction, as a player who knows some of the cards imagines them."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np

from bridge.bidding import Bidder, System, cells
from bridge.model import SEATS, Auction, BridgeError, Deal, Hand, Seat, Strain, whole_number
from bridge.sampling.arguments import generator
from bridge.sampling.constraints import Constraint
from bridge.sampling.doubt import Doubt, Stretch
from bridge.sampling.given import Given, SaidOfSeats
from bridge.sampling.sampler import Sampler, deal_of

_SLACKS = ((0, 0), (2, 0), (5, 0), (5, 1), (40, 1), (40, 13))
"""How far a hand may stray from what it showed, in HCP and in cards, at each step of relaxing."""
_TRIAL = 2000
"""A hand that fits none of so many candidates, taken by itself, is the one to doubt."""
_MOST_DEALS = 100_000


def sampler_for(
    bidder: Bidder,
    auction: Auction,
    known: Sequence[int],
    rng: np.random.Generator,
    voids: Sequence[Collection[Strain]] = ((),) * 4,
    doubts: Sequence[Doubt | Stretch | None] = (None,) * 4,
) -> Sampler:
    """`known` has the mask of the cards, played or seen, of each seat, and `voids` the suits that it has shown out of.
    `doubts` says how far each seat may be from what it has shown.

    If no deal fits the auction, the hands at fault are believed less and less until one does. If each could be as it
    has shown, but not together, they all are.
    """
    facts = [Constraint()] * 4
    for seat in SEATS:
        for suit in voids[seat]:
            facts[seat] &= Constraint(cells.pack(cells.LENGTHS[suit] == Hand(known[seat]).length(suit)))
    shown = {seat: Constraint.of_calls(bidder, auction, seat) for seat in SEATS if known[seat].bit_count() < 13}
    shown |= {seat: doubt.of(shown[seat]) for seat in shown if (doubt := doubts[seat])}
    believed, slacks = dict(shown), {seat: list(_SLACKS) for seat in shown}

    def sampler(seats: Collection[Seat]) -> Sampler:
        return Sampler([facts[at] & believed[at] if at in seats else facts[at] for at in SEATS], rng, known)

    while not (found := sampler(shown)).has_deals():
        if not (doubtful := [seat for seat in shown if slacks[seat]]):
            raise BridgeError("the hidden cards cannot be dealt so as to agree with the play")
        for seat in [seat for seat in doubtful if not sampler([seat]).has_deals(1, _TRIAL)] or doubtful:
            believed[seat] = shown[seat].widened(*slacks[seat].pop(0))
    found.is_relaxed = believed != shown
    return found


def sample_deals(
    hand: Hand | str,
    auction: Auction | str = "",
    count: int = 100,
    *,
    seat: Seat | str | None = None,
    conditions: SaidOfSeats | None = None,
    system: Bidder | System | str | Path = "standard",
    seed: int | None = None,
) -> list[Deal]:
    """Random deals in which the seat holds this hand, and the other three would have made their calls.

    The seat is the player in turn, or after a finished auction the opening leader. `conditions` ask more of some hands:
    their cards, or a condition as in a rule's `when`. An auction that no deal fits is read loosely, with a warning.
    """
    hand, auction = Hand.coerce(hand), Auction.coerce(auction)
    if seat is None:
        seat = auction.contract.declarer.left if auction.is_over and auction.contract else auction.turn
    if len(hand) != 13:
        raise BridgeError(f"hand {hand} has {len(hand)} cards, not 13")
    seat, count = Seat.coerce(seat), whole_number(count, "the number of deals", 1, _MOST_DEALS)
    bidder = system if isinstance(system, Bidder) else Bidder(system)
    given, rng = Given.holding(seat, hand) & Given.parse(conditions, (), bidder, auction), generator(seed)
    sampler = sampler_for(bidder, auction, given.known, rng)
    if sampler.is_relaxed:
        warnings.warn(
            f"no deal was found that fits {hand} and '{auction}', so the calls are read loosely", stacklevel=2
        )
    if given.conditions:
        sampler = given.sampler(sampler.constraints, bidder, auction, rng)
    if not len(found := sampler.draw(count)):
        raise BridgeError("no deal was found that fits the hand, the auction and the conditions together")
    return list(map(deal_of, found))
