"""One suit as declarer sees it: what it is worth, and where a finesse can be taken."""

from __future__ import annotations

from functools import cached_property

import attrs

from bridge.model import Card
from bridge.model.cards import TEN
from bridge.play.state import Cards, above, below, equals, merged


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

    @property
    def rounds_to_draw(self) -> int:
        """The rounds that exhaust the opponents on the likeliest break: three, for a 3-2 or a 3-1."""
        return len(self.out) // 2 + 1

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
        if self.has_finesse:
            tricks += 0.45
        return max(self.sure, min(tricks, self.length))

    @property
    def runs(self) -> bool:
        """Whether the top cards should draw all of theirs."""
        return self.tops >= min(self.length, self.rounds_to_draw)

    @property
    def drops(self) -> bool:
        """Whether the missing honour is more likely to fall than to be finessed: "nine never"."""
        return self.runs or len(self.out) <= 2 * self.tops

    @property
    def may_block(self) -> bool:
        """Whether the other hand is so short that its high cards should be played first."""
        return 0 < len(self.there) < min(4, len(self.here))

    @property
    def is_blocked(self) -> bool:
        """Whether the shorter hand has only winners, and so cannot lead to the longer."""
        short, long = sorted((self.here, self.there), key=len)
        can_overtake = bool(short) and long[0].rank > short[-1].rank and self.tops > max(self.length, len(self.out))
        return 0 < len(short) < self.length and not above(self.out, short[-1]) and not can_overtake

    @cached_property
    def has_finesse(self) -> bool:
        return bool(self.finesse_card(self.here) or self.finesse_card(self.there))

    def standing(self, holding: Cards) -> list[int]:
        """For each of a holding's best four cards, how many of theirs are higher; 13 where there is no card."""
        return ([len(above(self.out, card)) for card in holding[:4]] + [13] * 4)[:4]

    def is_solid_below(self, card: Card) -> bool:
        """Whether we have more cards as good as this one than they have better."""
        return len(equals(self.ours, card, self.out)) > len(above(self.out, card))

    def touch(self, holding: Cards) -> bool:
        """Whether the holding's two best cards are equals, and high ones."""
        return len(holding) > 1 and holding[1].rank >= TEN and holding[1] in equals(holding, holding[0], self.out)

    def middle_card(self, holding: Cards) -> Card:
        """The lowest equal of the best card; but from king-jack or queen-ten, the lower honour."""
        top = equals(holding, holding[0], self.out)
        first, second = self.standing(holding)[:2]
        if second == first + 1 > 1 and holding[1].rank >= TEN:
            return equals(holding, holding[1], self.out)[-1]
        return top[-1]

    def finesse_card(self, holding: Cards) -> Card | None:
        """The card in this holding that is worth leading towards: it gains if an honour lies in front of it."""
        if len(holding) < 2 or self.drops:
            return None
        lower = below(holding, self.out[0])
        if not lower or len(above(self.out, lower[0])) > 2:
            return None
        if len(above(self.out, lower[0])) == 2 and (lower[0].rank < TEN or self.tops > 1):
            return None
        return equals(lower, lower[0], self.out)[-1]
