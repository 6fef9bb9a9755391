"""What declarer can see as a trick begins. Declarer's cards in a rehearsal are chosen from this, and nothing else."""

from __future__ import annotations

from bridge.model import SUITS, Strain
from bridge.play.planning.holding import Holding

Voids = frozenset[tuple[int, int]]
"""The defenders who have shown out, each with the suit."""


class Sight:
    """From one of declarer's hands. `suits` is indexed by strain, and notrump's is empty."""

    __slots__ = ("_winners", "left", "need", "seat", "suits", "trump", "trumps", "voids")

    def __init__(self, seat: int, suits: list[Holding], trump: Strain, voids: Voids, need: int, left: int) -> None:
        self.seat, self.suits, self.trump, self.voids = seat, suits, trump, voids
        self.trumps = suits[trump]
        self.need, self.left = need, left
        """The tricks still wanted, and those still to be played."""
        self._winners = -1

    def turned(self) -> Sight:
        return Sight(
            self.seat ^ 2, [cards.turned for cards in self.suits], self.trump, self.voids, self.need, self.left
        )

    def is_out(self, turns: int, suit: int) -> bool:
        """Whether the defender who plays so many turns after this hand has shown out."""
        return ((self.seat + turns) % 4, suit) in self.voids

    def is_stacked(self, suit: int) -> bool:
        return bool(self.voids) and (self.is_out(1, suit) or self.is_out(3, suit))

    @property
    def is_drawn(self) -> bool:
        """Whether the defenders have no trump, or only the best one, which takes a trick in any case."""
        trumps = self.trumps
        return not trumps.out or (trumps.missing == 1 and trumps.out > trumps.ours)

    def may_be_ruffed(self, suit: int) -> bool:
        """Whether a defender who may have a trump is known to have none of this side suit."""
        if suit == self.trump or not self.trumps.out:
            return False
        is_known = any(self.is_out(turns, suit) and not self.is_out(turns, self.trump) for turns in (1, 3))
        return is_known or self.suits[suit].missing < 2

    def can_be_reached(self, but: int = Strain.NT) -> bool:
        """Whether the other hand has a way back to this one, outside one suit."""
        has_winner = any(self.suits[suit].turned.entry for suit in SUITS if suit != but)
        trumps = self.trumps
        if has_winner or not trumps.here:
            return has_winner
        may_ruff = any(cards.held < min(cards.opposite, 3) for cards in self.suits if cards is not trumps)
        return trumps.held >= trumps.opposite or (may_ruff and trumps.held > (trumps.missing + 1) // 2)

    def cashable(self, suit: Strain, is_on_lead: bool = True) -> int:
        """The suit's top tricks. If it is blocked, they all count only if its long hand has an entry."""
        cards = self.suits[suit]
        is_cut_off = cards.is_blocked or (not cards.here if is_on_lead else not (cards.here and cards.there))
        if is_cut_off and not (self if cards.held > cards.opposite else self.turned()).can_be_reached(but=suit):
            return cards.without_an_entry
        return cards.sure

    @property
    def winners(self) -> int:
        if self._winners < 0:
            self._winners = sum(map(self.cashable, SUITS))
        return self._winners

    @property
    def their_winners(self) -> int:
        """What the defenders may cash when they are in, with normal breaks."""
        total = 0
        for cards in self.suits:
            if cards.out > cards.ours:
                hands = ((cards.held, self.trumps.here), (cards.opposite, self.trumps.there))
                total += min([cards.rounds_to_draw, *(length for length, trumps in hands if trumps)])
        return total
