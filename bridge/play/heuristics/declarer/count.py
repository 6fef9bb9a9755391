"""Declarer's count of winners and losers, suit by suit."""

from __future__ import annotations

from functools import cached_property

from bridge.model import SUITS, Strain
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.state import PlayState, above


def suit_led(state: PlayState) -> Combination:
    return Combination(state.hand[state.led], state.partner[state.led], state.unseen[state.led])


class Count:
    """What declarer counts before playing from either hand."""

    def __init__(self, state: PlayState) -> None:
        self.state = state
        self.suits = [Combination(*cards) for cards in zip(state.hand, state.partner, state.unseen, strict=True)]
        self.trumps = self.suits[state.trump]
        self.winners = sum(self.suits[suit].sure for suit in SUITS)
        dealt = [
            (state.played[seat] >> 13 * state.trump & 0x1FFF).bit_count() for seat in (state.seat, state.seat.partner)
        ]
        self.short_here = (len(self.trumps.here), dealt[0]) < (len(self.trumps.there), dealt[1])
        """Whether the hand on play is the one with fewer trumps."""

    def losers_to_ruff(self, suit: Strain) -> int:
        """The long trump hand's losers in a side suit that the short hand could ruff."""
        cards, trumps = self.suits[suit], self.trumps
        long, short = (cards.there, cards.here) if self.short_here else (cards.here, cards.there)
        if len(short) > 2 or cards.runs:
            return 0
        return max(0, min(len(long) - max(len(short), cards.tops), len(trumps.here), len(trumps.there)))

    @cached_property
    def ruffs(self) -> int:
        return sum(map(self.losers_to_ruff, self.state.side_suits))

    @property
    def must_ruff_first(self) -> bool:
        """Whether drawing trumps would leave the short hand too few to ruff the losers."""
        spare = min(len(self.trumps.here), len(self.trumps.there)) - (len(self.trumps.out) + 1) // 2
        return self.ruffs > 0 and spare < min(self.ruffs, 2) and self.winners < self.state.tricks_left - 1

    def gain(self, suit: Strain) -> float:
        """The tricks that working on a suit should add."""
        return self.suits[suit].likely - self.suits[suit].sure

    def _quick_losers(self, suit: Strain) -> int:
        cards = self.suits[suit]
        theirs = len(above(cards.out, cards.ours[0])) if cards.ours else len(cards.out)
        if self.trumps.ours:
            return min(theirs, len(cards.here), len(cards.there))
        return (len(cards.out) + 1) // 2 if theirs >= cards.length else theirs

    @cached_property
    def quick_losers(self) -> int:
        """The tricks that the defenders can cash as soon as they are in."""
        return sum(map(self._quick_losers, SUITS))

    def gives_a_discard(self, suit: Strain) -> bool:
        """Whether the suit's top cards outlast one hand, while there is a quick loser to throw."""
        cards = self.suits[suit]
        spare = min(cards.tops, cards.length) > min(len(cards.here), len(cards.there))
        return spare and any(self._quick_losers(other) for other in self.state.side_suits)

    @cached_property
    def has_a_discard(self) -> bool:
        return any(map(self.gives_a_discard, self.state.side_suits))

    def is_better_led_from_there(self, suit: Strain) -> bool:
        cards = self.suits[suit]
        return bool(cards.there and cards.finesse_card(cards.here))

    def is_last_entry(self, suit: Strain, crossing: bool) -> bool:
        """Whether the winner is its hand's only one, while that hand has a long suit still to be set up or reached."""
        hand, other = (self.state.partner, self.state.hand)[:: 1 if crossing else -1]
        long = any(len(hand[each]) > max(3, len(other[each])) for each in SUITS if each is not suit)
        return long and sum(len(self.state.masters(hand[each])) for each in SUITS if other[each]) == 1

    @cached_property
    def entries_here(self) -> int:
        """The winners in this hand that the other hand can lead to."""
        return sum(len(self.state.masters(cards.here)) for cards in self.suits if cards.there)

    @cached_property
    def entries_there(self) -> int:
        return sum(len(self.state.masters(cards.there)) for cards in self.suits if cards.here)

    def shorter_defender(self, suit: Strain) -> float:
        """About how many cards of the suit the defender with fewer of them has."""
        return min(self.state.likely_length(seat, suit) for seat in self.state.hidden)

    @cached_property
    def their_suits(self) -> set[Strain]:
        seat = self.state.seat
        return {card.suit for card in self.state.leads_by(seat.left) + self.state.leads_by(seat.right)}

    @cached_property
    def last_suit(self) -> Strain | None:
        """The suit that declarer's side last led."""
        ours = [trick for trick in self.state.play.tricks if trick.leader.side is self.state.seat.side]
        return ours[-1].cards[0].suit if ours else None
