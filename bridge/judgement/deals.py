"""The deals that a player imagines: those that fit the auction, with some doubt of the other players."""

from typing import NamedTuple

import numpy as np

from bridge.bidding import Bidder, Hands, cells, judged_calls
from bridge.judgement.estimator import estimated_tricks
from bridge.model import SEATS, Auction, BridgeError, Contract, Hand, Seat
from bridge.model.masks import Numbers
from bridge.sampling import Constraint, Doubt, Given, Stretch, Weights, generator, sampler_for

_OF_OPPONENTS = Doubt(miss=0.5, point=0.35, card=0.1)
_OF_OUTSIDERS = Doubt(miss=0.5, point=0.6, card=0.25)
"""For anybody who has called outside the system. Partner is otherwise believed."""
_GRACE, _GRACE_IN_COMPETITION, _GRACE_BELOW_GAME = 0.25, 0.75, 1.5
"""The tricks by which a contract may fail with no surprise that it was bid: a game, one over our bid, a part-score."""
_HIGH = 3
"""A lower part-score says little about the tricks."""
_PER_TRICK, _PER_TRICK_OF_OUTSIDERS, _LEAST_ODDS = 0.5, 0.3, 0.1
"""The odds of a deal for each further trick, and at worst. They are fitted to EPBot's contracts and to experts'."""
_LARGEST_DRAW = 750
"""The estimator's memory grows with the deals that it takes at once."""
_STRETCH_ODDS = 0.05
"""Of the hands that judgement may stretch to a bid, it does so with one in twenty, as counted in play against EPBot."""
_RARE = 0.5
"""If the rules make a bid with half the hands that judgement allows, a stretch is too unlikely to be worth dealing."""


class _TheirContract(NamedTuple):
    """Opponents seldom bid a hopeless contract, whatever we make of their calls."""

    contract: Contract
    grace: float
    per_trick: float

    def odds(self, deals: Numbers) -> Weights:
        tricks = estimated_tricks(deals, np.full(len(deals), self.contract.declarer))[:, self.contract.strain]
        short = (self.contract.target - self.grace - tricks).clip(0)
        return np.asarray(np.maximum(self.per_trick**short, _LEAST_ODDS))


class ImaginedDeals:
    """They come from the seat's hand and the auction, and nothing else but what a user has `given`."""

    def __init__(
        self,
        bidder: Bidder,
        hand: Hand,
        auction: Auction,
        seat: Seat,
        seed: int,
        partner_judges: bool = False,
        given: Given | None = None,
    ) -> None:
        players = {auction.turn.after(place): player for place, player in enumerate(bidder.turn(auction).players)}
        outsiders = {at for at in SEATS if players[at].strayed}
        doubts: list[Doubt | Stretch | None] = [None if at.side is seat.side else _OF_OPPONENTS for at in SEATS]
        if partner_judges:
            doubts[seat.partner] = _stretch(bidder, auction, seat.partner)
        for outsider in outsiders:
            doubts[outsider] = _OF_OUTSIDERS
        self._rng, known = generator(seed), Given.holding(seat, hand) & (given or Given())
        self._sampler = sampler_for(bidder, auction, known.known, self._rng, doubts=doubts)
        if given:
            self._sampler = known.sampler(self._sampler.constraints, bidder, auction, self._rng)
            if not len(self._sampler.draw(1)):
                raise BridgeError("no deal was found that fits the hand, the auction and the conditions together")
        self._their_contract = _their_contract(bidder, auction, seat, bool(outsiders & {seat.left, seat.right}))
        self._stock = np.zeros((0, len(SEATS)), np.int64)
        self._shown = {at: Constraint(players[at].knowledge.cells) for at in SEATS if at is not seat}
        self.fit_auction = False
        """In some deal drawn so far, the three hidden hands all have the shape and strength that they have shown."""

    def draw(self, count: int) -> Numbers:
        deals = self._sampler.draw(count) if self._their_contract is None else self._sane(count, self._their_contract)
        if not self.fit_auction:
            fits = [shown.allows(Hands(deals[:, at])) for at, shown in self._shown.items()]
            self.fit_auction = bool(np.all(fits, axis=0).any())
        return deals

    def _sane(self, count: int, theirs: _TheirContract) -> Numbers:
        while len(self._stock) < count:
            fresh = self._sampler.draw(min(count + count // 2, _LARGEST_DRAW))
            self._stock = np.concatenate([self._stock, fresh[self._rng.random(len(fresh)) < theirs.odds(fresh)]])
        found, self._stock = self._stock[:count], self._stock[count:]
        return found


def _latest_bid(auction: Auction, *seats: Seat) -> tuple[Auction, Auction] | None:
    """The auction before it and after it."""
    places = [place for place, (seat, call) in enumerate(auction.turns()) if call.is_bid and seat in seats]
    return (auction.upto(places[-1]), auction.upto(places[-1] + 1)) if places else None


def _stretch(bidder: Bidder, auction: Auction, partner: Seat) -> Stretch | None:
    """The rules seldom jump to a slam, so partner's is often a stretch, and one more trick does not make it a grand."""
    if not (around := _latest_bid(auction, partner)):
        return None
    before, after = map(bidder.turn, around)
    by_rule = after.rho.knowledge.cells
    stretched = judged_calls.hands_making(before, after, before.me.knowledge.cells) & ~by_rule
    usual, other = cells.chance(by_rule), cells.chance(stretched)
    if usual >= _RARE * (usual + other):
        return None
    return Stretch(stretched, _STRETCH_ODDS)


def _their_contract(bidder: Bidder, auction: Auction, seat: Seat, are_outsiders: bool) -> _TheirContract | None:
    """The opponents' latest bid, if it is high, natural and not forcing."""
    if not (around := _latest_bid(auction, seat.left, seat.right)):
        return None
    before, after = map(bidder.turn, around)
    contract = around[1].contract
    if contract is None or contract.level < _HIGH or after.contract.artificial or after.rho.forcing:
        return None
    if not after.contract.game:
        return _TheirContract(contract, _GRACE_BELOW_GAME, _PER_TRICK)
    if before.contract.theirs:
        return _TheirContract(contract, _GRACE_IN_COMPETITION, _PER_TRICK)
    return _TheirContract(contract, _GRACE, _PER_TRICK_OF_OUTSIDERS if are_outsiders else _PER_TRICK)
