"""What declarer plans from: the two hands and the missing cards as a trick begins. Nothing else is looked at."""

from __future__ import annotations

from functools import cached_property

import attrs

from bridge.model import STRAINS, SUITS_DOWN, Card, Contract, Seat, Strain
from bridge.model.hands import WHOLE_DECK
from bridge.play.bits import holding
from bridge.play.planning.holding import LONG, Holding, holding_of
from bridge.play.planning.sight import Sight, Voids
from bridge.play.public_facts import PublicFacts


@attrs.frozen(slots=False)
class Position:
    contract: Contract
    dealt: tuple[int, int]
    """Declarer's thirteen cards and dummy's."""
    gone: int
    voids: Voids
    leader: Seat
    led: Card | None
    """A defender's lead to this trick, which still counts as theirs."""
    won: int
    tricks_left: int
    attacked: Strain
    """The suit of the opening lead."""

    @classmethod
    def of(cls, facts: PublicFacts, dealt: tuple[int, int]) -> Position:
        """The facts are from before declarer's side has played to the trick."""
        side, trick = facts.contract.declarer.side, facts.trick
        winners = [*(seat for seat, _ in facts.leads), trick.leader][1:]
        led, won = next(iter(trick.cards), None), sum(seat.side is side for seat in winners)
        voids = frozenset((seat, suit) for seat, suit in facts.voids if seat.side is not side)
        opening = facts.leads[0][1] if facts.leads else led
        attacked = opening.suit if opening else Strain.NT
        return cls(facts.contract, dealt, facts.gone, voids, trick.leader, led, won, 13 - len(facts.leads), attacked)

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
        """The hand whose losers are counted: the one that was dealt more trumps, or else usually declarer's."""
        own, dummys = self.dealt
        suits = _suits(own, dummys, WHOLE_DECK & ~own & ~dummys)
        trumps, sides = suits[self.trump], [suits[suit] for suit in self.side_suits]
        is_dummy = trumps.opposite > trumps.held or (0 < trumps.opposite == trumps.held and _is_dummy_better(sides))
        return self.contract.dummy if is_dummy else self.contract.declarer

    def name(self, seat: int) -> str:
        return "dummy" if seat == self.contract.dummy else "hand"

    def sight(self, seat: Seat) -> Sight:
        own, other = self.dealt if seat is self.contract.declarer else self.dealt[::-1]
        suits = _suits(own & ~self.gone, other & ~self.gone, WHOLE_DECK & ~own & ~other & ~self.gone)
        return Sight(seat, suits, self.trump, self.voids, self.needed, self.tricks_left)

    @cached_property
    def suits(self) -> list[Holding]:
        """By strain, as the main hand sees them."""
        return self.sight(self.main).suits

    @cached_property
    def sure(self) -> dict[Strain, int]:
        """The top tricks that can be reached in each suit. Together they may be more than there are tricks left."""
        sight = self.sight(self.main)
        on_lead = self.led is None and self.leader.side is self.main.side
        return {suit: (self.sight(self.leader) if on_lead else sight).cashable(suit, on_lead) for suit in SUITS_DOWN}

    @cached_property
    def losers(self) -> dict[Strain, int]:
        """The main hand's, with normal breaks unless a defender has shown out, and with every finesse wrong."""
        found = {}
        for suit in SUITS_DOWN:
            cards, is_stacked = self.suits[suit], any(void == suit for _, void in self.voids)
            found[suit] = cards.held - cards.from_the_top(cards.missing, cards.held) if is_stacked else cards.losers
        return found

    @property
    def shortfall(self) -> int:
        """The tricks to find: at notrump beyond the top ones, and in a suit the losers to save."""
        return self.needed - sum(self.sure.values()) if self.is_notrump else sum(self.losers.values()) - self.spare


def _is_dummy_better(sides: list[Holding]) -> bool:
    """With equal trumps: dummy has fewer losers, and either a long suit or the losers that declarer can ruff."""
    has_fewer_losers = sum(cards.turned.losers for cards in sides) < sum(cards.losers for cards in sides)
    has_a_long_suit = any(cards.opposite >= LONG for cards in sides)
    is_declarer_shorter = min(cards.held for cards in sides) < min(cards.opposite for cards in sides)
    return has_fewer_losers and (has_a_long_suit or is_declarer_shorter)


def _suits(here: int, there: int, out: int) -> list[Holding]:
    return [holding_of(holding(here, suit), holding(there, suit), holding(out, suit)) for suit in STRAINS]
