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
        if self.has_finesse:
            tricks += 0.45
        return max(self.sure, min(tricks, self.length))

    @property
    def runs(self) -> bool:
        """Whether the top cards should draw all of theirs."""
        return self.tops >= min(self.length, len(self.out) // 2 + 1)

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
        short = min(self.here, self.there, key=len)
        return 0 < len(short) < self.length and not above(self.out, short[-1])

    @cached_property
    def has_finesse(self) -> bool:
        return bool(self.finesse_card(self.here) or self.finesse_card(self.there))

    def is_solid_below(self, card: Card) -> bool:
        """Whether we have more cards as good as this one than they have better."""
        return len(equals(self.ours, card, self.out)) > len(above(self.out, card))

    def touch(self, holding: Cards) -> bool:
        """Whether the holding's two best cards are equals, and high ones."""
        return len(holding) > 1 and holding[1].rank >= 10 and holding[1] in equals(holding, holding[0], self.out)

    def finesse_card(self, holding: Cards) -> Card | None:
        """The card in this holding that is worth leading towards: it gains if an honour lies in front of it."""
        if len(holding) < 2 or self.drops:
            return None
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

    @cached_property
    def ruffs(self) -> int:
        return sum(map(self.losers_to_ruff, self.sight.side_suits))

    @property
    def must_ruff_first(self) -> bool:
        """Whether drawing trumps would leave the short hand too few to ruff the losers."""
        spare = min(len(self.trumps.here), len(self.trumps.there)) - (len(self.trumps.out) + 1) // 2
        return self.ruffs > 0 and spare < min(self.ruffs, 2) and self.winners < self.sight.tricks_left - 1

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
        return spare and any(self._quick_losers(other) for other in self.sight.side_suits)

    def is_better_led_from_there(self, suit: Strain) -> bool:
        cards = self.suits[suit]
        return bool(cards.there and cards.finesse_card(cards.here))

    def is_last_entry(self, suit: Strain, crossing: bool) -> bool:
        """Whether the winner is its hand's only one, while that hand has a long suit still to be set up or reached."""
        hand, other = (self.sight.partner, self.sight.hand)[:: 1 if crossing else -1]
        long = any(len(hand[each]) > max(3, len(other[each])) for each in SUITS if each is not suit)
        return long and sum(len(self.sight.masters(hand[each])) for each in SUITS if other[each]) == 1

    @cached_property
    def their_suits(self) -> set[Strain]:
        seat = self.sight.seat
        return {card.suit for card in self.sight.leads_by(seat.left) + self.sight.leads_by(seat.right)}

    @cached_property
    def last_suit(self) -> Strain | None:
        """The suit that declarer's side last led."""
        ours = [trick for trick in self.sight.play.tricks if trick.leader.side is self.sight.seat.side]
        return ours[-1].cards[0].suit if ours else None
