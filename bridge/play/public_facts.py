"""What the whole table knew before each card was played."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import accumulate

import attrs

from bridge.model import Card, Contract, Seat, Strain, Trick
from bridge.model.masks import SUIT
from bridge.play.bits import holding


@attrs.frozen(eq=False, slots=False)
class PublicFacts:
    """The contract, dummy and the cards played, as they stood when one card was to be chosen."""

    contract: Contract
    trick: Trick
    dummy: int
    """Dummy's unplayed cards. The opening leader has not seen them."""
    played: tuple[int, ...] = (0, 0, 0, 0)
    """Each seat's cards so far."""
    gone: int = 0
    """The cards of the finished tricks."""
    leads: tuple[tuple[Seat, Card], ...] = ()
    """How each finished trick began."""
    voids: frozenset[tuple[Seat, Strain]] = frozenset()
    discarded: frozenset[Seat] = frozenset()

    @cached_property
    def seat(self) -> Seat:
        return self.trick.turn

    @cached_property
    def is_defenders(self) -> bool:
        return self.seat.side is not self.contract.declarer.side

    @cached_property
    def best(self) -> Card:
        """The card that is winning the trick so far."""
        return self.trick.cards[(self.trick.winner(self.contract.strain) - self.trick.leader) % 4]

    def live(self, suit: Strain) -> int:
        """The suit's cards when the trick began."""
        return SUIT & ~holding(self.gone, suit)

    def unseen(self, suit: Strain) -> int:
        """The suit's cards that are neither played nor in dummy."""
        return SUIT & ~holding(sum(self.played) | self.dummy, suit)

    def dummy_ruffs(self, suit: Strain) -> bool:
        """Whether dummy will have a trump and none of this side suit, once this trick is over."""
        trump, played = self.contract.strain, [seat for seat, _ in self.trick.turns()]
        is_to_follow = bool(played) and self.trick.cards[0].suit is suit and self.contract.dummy not in played
        has_none = holding(self.dummy, suit).bit_count() <= is_to_follow
        return suit is not trump and has_none and bool(holding(self.dummy, trump))

    def leaders(self, suit: Strain) -> list[Seat]:
        """Who led to each finished round of the suit."""
        return [seat for seat, card in self.leads if card.suit is suit]

    def after(self, card: Card) -> PublicFacts:
        seat, trick, mask = self.seat, self.trick.add(card), 1 << card.index
        played = (*self.played[:seat], self.played[seat] | mask, *self.played[seat + 1 :])
        gone, leads, voids, discarded = self.gone, self.leads, self.voids, self.discarded
        if card.suit is not trick.cards[0].suit:
            voids |= {(seat, trick.cards[0].suit)}
            discarded |= {seat} if card.suit is not self.contract.strain else set()
        if trick.is_complete:
            gone, leads = sum(played), (*leads, (trick.leader, trick.cards[0]))
            trick = Trick(trick.winner(self.contract.strain))
        return PublicFacts(self.contract, trick, self.dummy & ~mask, played, gone, leads, voids, discarded)


def public_history(contract: Contract, dummy: int, cards: Iterable[Card]) -> list[PublicFacts]:
    """The facts before each card, and after the last."""
    return list(accumulate(cards, _after, initial=_before_the_lead(contract, dummy)))


@lru_cache(16)
def _before_the_lead(contract: Contract, dummy: int) -> PublicFacts:
    return PublicFacts(contract, Trick(contract.declarer.left), dummy)


_after = lru_cache(512)(PublicFacts.after)
"""Every card of a deal goes over the same history again."""
