"""Declarer's count of winners and losers, suit by suit."""

from __future__ import annotations

from functools import cached_property

import attrs

from bridge.model import SUITS, Card, Strain
from bridge.play.sight import Cards, Sight, above, below, equals, merged


@attrs.frozen(slots=False)
class Combination:
    """One suit: the cards of the hand on play, of the hand opposite, and of the opponents."""

    here: Cards
    there: Cards
    out: Cards

    @cached_property
    def ours(self) -> Cards:
        return merged(self.here, self.there)

    @property
    def length(self) -> int:
        return max(len(self.here), len(self.there))

    @cached_property
    def tops(self) -> int:
        """How many of our cards beat all of theirs."""
        return len(above(self.ours, self.out[0])) if self.out else len(self.ours)

    @property
    def sure(self) -> int:
        """The tricks that can be cashed, however the suit breaks."""
        return self.length if self.tops >= len(self.out) else min(self.tops, self.length)

    def _winners(self, their_length: int) -> int:
        """The tricks won by leading from the top, if the longer opponent has this many cards and all the high ones."""
        ours, theirs, won = list(self.ours), list(self.out[:their_length]), 0
        for _ in range(self.length):
            card = ours.pop(0)
            if beaters := above(tuple(theirs), card):
                theirs.remove(beaters[-1])
            else:
                won += 1
                del theirs[-1:]
        return won

    @cached_property
    def likely(self) -> float:
        """The tricks to expect once the suit is set up, allowing for breaks and finesses."""
        count = len(self.out)
        even, chance = (count + 1) // 2, (0.65 if count % 2 else 0.42)
        tricks = chance * self._winners(even) + (1 - chance) * self._winners(even + 1)
        if self.finesse_card(self.here) or self.finesse_card(self.there):
            tricks += 0.45
        return max(self.sure, min(tricks, self.length))

    @property
    def runs(self) -> bool:
        """Whether the top cards should draw all of theirs."""
        return self.tops >= min(self.length, len(self.out) // 2 + 1)

    def finesse_card(self, holding: Cards) -> Card | None:
        """The card in this holding that is worth leading towards: it wins if one opponent's card lies in front of it."""
        if not self.out or len(holding) < 2 or self.tops >= self.length or self.runs:
            return None
        if self.tops >= 2 and len(self.out) <= 2 * self.tops:
            return None  # Nine never: the missing honour is more likely to drop.
        lower = below(holding, self.out[0])
        if not lower or len(above(self.out, lower[0])) > 2:
            return None
        if len(above(self.out, lower[0])) == 2 and (lower[0].rank < 10 or self.tops > 1):
            return None
        return equals(lower, lower[0], self.out)[-1]


class Plan:
    """What declarer counts before playing from either hand."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.suits = [Combination(*cards) for cards in zip(sight.hand, sight.partner, sight.unseen, strict=True)]
        self.trumps = self.suits[sight.trump]
        self.winners = sum(self.suits[suit].sure for suit in SUITS)
        dealt = [
            (sight.played[seat] >> 13 * sight.trump & 0x1FFF).bit_count() for seat in (sight.seat, sight.seat.partner)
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

    @property
    def must_ruff_first(self) -> bool:
        """Whether drawing trumps would leave the short hand too few to ruff the losers."""
        ruffs = sum(map(self.losers_to_ruff, self.sight.side_suits))
        spare = min(len(self.trumps.here), len(self.trumps.there)) - (len(self.trumps.out) + 1) // 2
        return ruffs > 0 and spare < min(ruffs, 2) and self.winners < self.sight.tricks_left - 1

    def gain(self, suit: Strain) -> float:
        """The tricks that working on a suit should add."""
        return self.suits[suit].likely - self.suits[suit].sure
