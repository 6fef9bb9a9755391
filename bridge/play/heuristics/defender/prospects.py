"""What a defender can expect of a suit, over the ways in which it may divide between partner and declarer.

This is where partner's count and attitude tell on a lead or a discard.
"""

import numpy as np

from bridge.model import Card, Strain
from bridge.model.masks import LENGTH, Numbers
from bridge.play.bits import TOP, bit, holding, over
from bridge.play.heuristics.weights import Features
from bridge.play.inference.reading import reading
from bridge.play.state import PlayState


def _above(cards: Numbers | int, others: Numbers) -> Numbers:
    """How many of the cards are higher than all of the others."""
    return np.asarray(LENGTH[cards & ~np.maximum(2 * TOP[others] - 1, 0)])


class Prospects:
    """Each holding is 13 bits. Partner's and declarer's have an entry for each way."""

    def __init__(self, state: PlayState, suit: Strain) -> None:
        self._state, self._suit = state, suit
        self._partners, self._chances = reading(state).ways(state.seat.partner, suit)
        self._own, self._dummys = (holding(state.masks[seat], suit) for seat in (state.seat, state.contract.dummy))
        self._declarers = holding(state.pool, suit) ^ self._partners
        self._ours, self._theirs = self._own | self._partners, self._dummys | self._declarers
        self._our_length = np.maximum(LENGTH[self._own], LENGTH[self._partners])
        self._their_length = np.maximum(LENGTH[self._dummys], LENGTH[self._declarers])

    def _mean(self, values: np.ndarray) -> float:
        return float(self._chances @ values)

    def _tricks(self, lost: int) -> Numbers:
        """What the defence can cash, once so many of the other side's best cards have been forced out."""
        state, theirs, rounds = self._state, self._theirs, self._our_length
        for _ in range(lost):
            theirs = theirs ^ TOP[theirs]
        tops = _above(self._ours, theirs)
        if self._suit is not state.trump and not state.notrump:
            rounds = np.minimum(rounds, LENGTH[self._declarers])
            rounds = np.minimum(rounds, LENGTH[self._dummys]) if state.dummy[state.trump] else rounds
        taken = np.where(tops >= self._their_length, rounds, tops)
        return np.asarray(np.clip(taken - lost, 0, np.maximum(rounds - lost, 0)))

    def lead_features(self, card: Card) -> Features:
        state, own, partners, declarers = self._state, self._own, self._partners, self._declarers
        now, later, top = self._tricks(0), self._tricks(1), int(TOP[own])
        yield "tricks-to-cash", self._mean(np.minimum(now, 3))
        yield "may-beat-the-contract", self._mean(now >= state.need) if state.need > 0 else 0
        yield "tricks-to-set-up", self._mean(np.clip(later - now, 0, 2))
        yield "defence-is-longer", self._mean(np.clip(self._our_length - self._their_length, -2, 2)) / 2
        higher, lower = self._theirs & over(top.bit_length() + 1), (self._ours | self._theirs) & (top - 1)
        is_alone = (partners < top) & (TOP[lower] & self._theirs != 0)
        may_score = (LENGTH[higher] < np.minimum(LENGTH[own], 3)) & (LENGTH[higher] < self._their_length)
        yield "away-from-a-lone-honour", self._mean(is_alone & may_score & (higher != 0))
        yield "ace-catches-nothing", self._mean(is_alone & (higher == 0) & (self._their_length > 1))
        over_partner = _above(self._theirs, partners)
        is_guarded = (over_partner > 0) & (over_partner < np.minimum(LENGTH[partners], 3)) & (partners > top)
        last, second = (declarers, self._dummys) if state.sees(state.seat.left) else (self._dummys, declarers)
        yield "finesses-partner", self._mean(is_guarded & (last > partners))
        yield "partner-sits-over-them", self._mean((partners > last) & (partners > top) & (second > last))
        yield (
            "they-have-the-top-three",
            self._mean(_above(self._theirs, self._ours) >= np.minimum(self._their_length, 3)),
        )
        if not state.is_master(card):
            yield "partner-wins-it", self._mean(partners > self._theirs)
            yield "loses-to-a-short-honour", self._mean((higher == 0) & (self._theirs > (partners | bit(card.rank))))
        if not state.notrump and self._suit is not state.trump:
            ruffs = reading(state).at_most(state.seat.partner, state.trump, 0)
            outlasts = np.minimum(LENGTH[declarers], LENGTH[self._dummys]) > LENGTH[partners]
            yield "partner-ruffs-next-time", (1 - ruffs) * self._mean((LENGTH[partners] == 1) & outlasts & (now > 0))
            yield "partner-ruffs-a-winner", (1 - ruffs) * self._mean((partners == 0) & (declarers != 0))
            yield "both-may-ruff", state.ruffs(state.contract.dummy, self._suit) * self._mean(declarers == 0)

    def discard_features(self) -> Features:
        own, length, theirs = self._own, int(LENGTH[self._own]), self._theirs
        mine, partners = self._stops(own), self._stops(self._partners)
        gives_way = mine & ~self._stops(own & own - 1)
        yield "gives-up-a-stopper", self._mean(gives_way)
        yield "gives-up-the-only-stopper", self._mean(gives_way & ~partners)
        yield "partner-stops-it", self._mean(partners)
        yield "longer-than-they-are", self._mean(length > self._their_length)
        is_long = (length > LENGTH[self._partners]) & (length > self._their_length)
        yield "throws-a-trick", self._mean(is_long & (_above(self._ours, theirs) >= self._their_length))
        yield "throws-a-slow-trick", self._mean(is_long & (self._tricks(1) > self._tricks(0)))
        yield "last-link-to-partner", self._mean(self._partners > theirs) * (length == 1)

    def _stops(self, cards: Numbers | int) -> np.ndarray:
        """Whether a holding takes a trick when the other side plays the suit from the top."""
        return np.asarray(_above(self._theirs, np.asarray(cards)) < np.minimum(LENGTH[cards], self._their_length))
