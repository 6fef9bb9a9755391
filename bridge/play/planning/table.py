"""What declarer plans from: the two hands and the missing cards as a trick begins. Nothing else is looked at."""

from __future__ import annotations

from functools import cached_property

import attrs

from bridge.model import SUITS, SUITS_DOWN, Card, Contract, Hand, Seat, Strain
from bridge.model.hands import WHOLE_DECK
from bridge.play.heuristics.declarer.combination import Combination
from bridge.play.planning.odds import Odds, suit_odds
from bridge.play.public_facts import PublicFacts
from bridge.play.state import Cards, above


@attrs.frozen(slots=False)
class Table:
    contract: Contract
    dealt: tuple[int, int]
    """Declarer's thirteen cards and dummy's."""
    gone: int
    voids: frozenset[tuple[Seat, Strain]]
    leader: Seat
    led: Card | None
    """A defender's lead to this trick, which still counts as theirs."""
    won: int
    attacked: tuple[Strain, ...]
    """The suits that the defenders have led, the latest first."""
    tricks_left: int
    guessed: Card | None = None
    """A high card of theirs that is only supposed to have gone."""

    @classmethod
    def of(cls, facts: PublicFacts, dealt: tuple[int, int]) -> Table:
        """The facts are from before declarer's side has played to the trick."""
        side, trick = facts.contract.declarer.side, facts.trick
        leads = [*facts.leads, *trick.turns()]
        winners = [*(seat for seat, _ in facts.leads), trick.leader][1:]
        attacked = tuple(dict.fromkeys(card.suit for seat, card in reversed(leads) if seat.side is not side))
        led, won = next(iter(trick.cards), None), sum(seat.side is side for seat in winners)
        return cls(
            facts.contract, dealt, facts.gone, facts.voids, trick.leader, led, won, attacked, 13 - len(facts.leads)
        )

    @property
    def trump(self) -> Strain:
        return self.contract.strain

    @property
    def is_notrump(self) -> bool:
        return self.trump is Strain.NT

    @property
    def side_suits(self) -> list[Strain]:
        return [suit for suit in SUITS_DOWN if suit is not self.trump]

    @property
    def needed(self) -> int:
        return max(self.contract.target - self.won, 0)

    @property
    def spare(self) -> int:
        """The tricks that can still be lost."""
        return self.tricks_left - self.needed

    @cached_property
    def main(self) -> Seat:
        """The hand whose losers are counted: the one that was dealt more trumps, or else declarer's."""
        own, dummys = (Hand(cards).length(self.trump) for cards in self.dealt)
        return self.contract.dummy if dummys > own else self.contract.declarer

    def name(self, seat: Seat) -> str:
        return "dummy" if seat is self.contract.dummy else "hand"

    def cards(self, seat: Seat, suit: Strain) -> Cards:
        return Hand(self.dealt[seat is self.contract.dummy] & ~self.gone).suit(suit)

    @cached_property
    def suits(self) -> dict[Strain, Combination]:
        """In each, `here` is the main hand. Notrump's is empty."""
        out = Hand(WHOLE_DECK & ~sum(self.dealt) & ~self.gone)
        return {
            suit: Combination(self.cards(self.main, suit), self.cards(self.main.partner, suit), out.suit(suit))
            for suit in (*SUITS_DOWN, Strain.NT)
        }

    @property
    def trumps(self) -> Combination:
        return self.suits[self.trump]

    @cached_property
    def sure(self) -> dict[Strain, int]:
        """The top tricks in each suit. Together they may be more than there are tricks left."""
        return {suit: self.suits[suit].sure for suit in SUITS_DOWN}

    @cached_property
    def losers(self) -> dict[Strain, int]:
        """The main hand's, with normal breaks unless a defender has shown out, and with every finesse wrong."""
        return {
            suit: self.suits[suit].losers(is_stacked=any(void is suit for _, void in self.voids)) for suit in SUITS_DOWN
        }

    def is_short(self, seat: Seat, most: int) -> bool:
        """Whether the seat has some side suit of at most so many cards, and shorter than its partner's."""
        lengths = ((len(self.cards(seat, suit)), len(self.cards(seat.partner, suit))) for suit in self.side_suits)
        return any(own <= most and own < other for own, other in lengths)

    def is_led(self, suit: Strain) -> bool:
        return self.led is not None and self.led.suit is suit

    def rests_on_a_guess(self, card: Card) -> bool:
        return self.guessed is not None and self.guessed.suit is card.suit and self.guessed.rank > card.rank

    def stoppers_left(self, suit: Strain) -> int:
        """Our top cards in the suit once this trick is over."""
        return max(min(self.suits[suit].tops, self.suits[suit].length) - self.is_led(suit), 0)

    def odds(self, suit: Strain, towards: Seat | None, rounds: int = 13) -> Odds:
        """Of leading towards one hand, or with None of playing from the top."""
        third = self.main if towards is None else towards
        holdings = self.cards(third.partner, suit), self.cards(third, suit), self.suits[suit].out
        leader, held, out = (tuple(card.rank for card in cards) for cards in holdings)
        voids = (third.right, suit) in self.voids, (third.left, suit) in self.voids
        return suit_odds(leader, held, out, voids, towards is not None, rounds)

    def entries(self, seat: Seat, but: Strain | None = None) -> list[Card]:
        """The seat's high cards that the other hand can lead to, the sure ones first."""
        return [card for card in self._entries[seat] if card.suit is not but]

    @cached_property
    def _entries(self) -> dict[Seat, list[Card]]:
        def doubts(card: Card) -> tuple[bool, bool, bool]:
            cards = self.suits[card.suit]
            spoils_a_finesse = cards.tops == 1 and cards.has_finesse
            return bool(above(cards.out, card)), spoils_a_finesse, card.suit is self.trump

        return {
            seat: sorted((card for suit in SUITS for card in self._entries_in(seat, suit)), key=doubts)
            for seat in (self.main, self.main.partner)
        }

    def _entries_in(self, seat: Seat, suit: Strain) -> list[Card]:
        cards, own, opposite = self.suits[suit], self.cards(seat, suit), self.cards(seat.partner, suit)
        high = [card for card in own if not above(cards.out, card)]
        if not high and len(own) > 1 and len(above(cards.out, own[1])) == 1:  # KQ is an entry, if a slow one.
            high = [own[0]]
        if self.is_led(suit):  # Only the other hand's void leaves a lead to be reckoned with.
            return []
        needed = min(len(opposite), cards.sure - len(high))  # To overtake one of these would cost a trick.
        spare = opposite[max(needed, 0) :] if high and not above(cards.out, high[0]) else opposite
        return [card for card, low in zip(high, reversed(spare), strict=False) if low.rank < card.rank]

    @property
    def first_in(self) -> Seat | None:
        """Our hand that is on lead, if one is."""
        return self.leader if self.leader.side is self.main.side else None
