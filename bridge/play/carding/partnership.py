"""One side's carding. A card is read by asking, of each holding, what the same agreements would have played."""

from __future__ import annotations

from collections.abc import Sequence

import attrs
import numpy as np

from bridge.bidding import Agreements, Bidder
from bridge.model import Card, Contract, Hand, Strain
from bridge.model.cards import TEN
from bridge.model.masks import LENGTH, Numbers, holdings
from bridge.play.bits import TOP, bit, card_of, over, under
from bridge.play.carding.leads import Lead, agreed_lead
from bridge.play.carding.occasions import Kind, Occasion, occasion, style
from bridge.play.public_facts import PublicFacts
from bridge.sampling import Weights

_ODD = sum(map(bit, (3, 5, 7, 9)))
_CAREFUL = 0.9
"""How often a player who keeps to the agreements plays the very card that they name."""
_HABIT, _HONOUR_HABIT = 0.5, 0.85
"""How often one who does not still makes the usual lead, or follows with the lowest card; more, for an honour."""


@attrs.frozen
class Carding:
    """`hands` has a row for each suit and a column for each hand, as it is before the card is played."""

    agreements: Agreements
    trump: Strain

    @classmethod
    def against(cls, contract: Contract, bidder: Bidder) -> Carding:
        section = bidder.systems[contract.declarer.side.other].carding
        return cls(section.notrump if contract.strain is Strain.NT else section.suit, contract.strain)

    def occasion(self, facts: PublicFacts, suit: Strain, for_ruff: bool = False) -> Occasion | None:
        return occasion(self.agreements, facts, suit, for_ruff)

    def occasions(self, history: Sequence[PublicFacts], cards: Sequence[Card]) -> list[Occasion | None]:
        """For each card played, its occasion, if it is a card that can carry the message."""
        found = []
        for place, card in enumerate(cards):
            is_ruffed = place + 2 < len(cards) and cards[place + 2].suit is self.trump
            each = self.occasion(history[place], card.suit, is_ruffed)
            found.append(each if each and each.spots & bit(card.rank) else None)
        return found

    def lead(self, suit: Strain, holding: int) -> tuple[Card, Lead]:
        rank, kind = agreed_lead(self.agreements, self.trump is Strain.NT, suit is self.trump, holding)
        return card_of(suit, bit(rank)), kind

    def high_means(self, occasion: Occasion) -> int:
        """The message of a high card."""
        return -1 if style(self.agreements, occasion.kind) == "upside down" else 1

    def messages(self, occasion: Occasion, hands: Numbers) -> Numbers:
        """1 for liking the suit, an even number or the higher suit; -1 for the opposite; 0 for no preference."""
        held = hands[occasion.suit]
        if occasion.kind is Kind.SUIT_PREFERENCE:
            lower, higher = (self._entry(hands, suit, best, occasion.is_discard) for suit, best in occasion.entries)
            return np.asarray(np.sign(higher - lower))
        if occasion.kind is Kind.COUNT:
            says = LENGTH[held] % 2 == 0
        elif occasion.kind is Kind.RETURN:
            says = LENGTH[held] == 2
        elif occasion.kind is Kind.UP:
            says = (LENGTH[held] == 2) & (LENGTH[held & occasion.honours] == 1)
        else:
            says = held & occasion.honours != 0
            if occasion.ruff is not None:
                says |= (LENGTH[held] == 2) & (hands[occasion.ruff] != 0)
        return np.where(says, 1, -1)

    def _entry(self, hands: Numbers, suit: Strain, best: tuple[int, ...], is_discard: bool) -> Numbers:
        """How much a hand would like a suit to be led: with its top card, a void to ruff, or the second card."""
        may_ruff = self.trump is not Strain.NT and not is_discard and any(best)
        ruffs = may_ruff and (hands[suit] == 0) & (hands[self.trump] != 0)
        return np.where((hands[suit] & best[0] != 0) | ruffs, 2, hands[suit] & best[1] != 0)

    def cards(self, occasion: Occasion, hands: Numbers) -> Numbers:
        """The card that each hand plays by agreement, as its bit."""
        held = hands[occasion.suit]
        if occasion.kind is Kind.LEAD:
            kinds, places = np.unique(held, return_inverse=True)
            leads = [each and bit(self.lead(occasion.suit, each)[0].rank) for each in kinds.tolist()]
            return np.array(leads)[places]
        message, spare = self.messages(occasion, hands), _spare(occasion, held)
        if occasion.kind is Kind.ODD_EVEN:
            spare &= np.where(message > 0, _ODD, ~_ODD)
            return np.where(spare != 0, spare & -spare, held & -held)
        high, middle = TOP[spare], TOP[spare ^ TOP[spare]]
        found = np.where(message == self.high_means(occasion), high, middle * (message == 0))
        return np.where(found != 0, found, held & -held)

    def choose(self, occasion: Occasion, hand: Hand) -> tuple[Card, int]:
        """One hand's card, and its message."""
        hands = holdings(hand.mask)
        return card_of(occasion.suit, int(self.cards(occasion, hands)[0])), int(self.messages(occasion, hands)[0])

    def read(self, occasion: Occasion, card: Card, hands: Numbers) -> tuple[Weights, Weights]:
        """How likely each hand is to play the card: if its player keeps to the agreements, and if not."""
        played, held = bit(card.rank), hands[occasion.suit] & occasion.spots
        agreed, lowest = self.cards(occasion, hands), held & -held
        anyhow = 1 / np.maximum(LENGTH[held], 1)
        usual = agreed if occasion.kind is Kind.LEAD else lowest
        habit = _HONOUR_HABIT if occasion.kind is Kind.LEAD and card.rank >= TEN else _HABIT
        careless = habit * (usual == played) + (1 - habit) * anyhow
        same_way = (agreed != lowest) & (played != lowest) & (occasion.kind is not Kind.LEAD)
        return _CAREFUL * np.maximum(agreed == played, same_way * 0.15) + (1 - _CAREFUL) * careless, careless


def _spare(occasion: Occasion, held: Numbers) -> Numbers:
    """The spots that a holding can afford. The best of three or more may take a trick, as may an 8 or 9 from four."""
    spots = held & occasion.spots
    if occasion.kind is Kind.SUIT_PREFERENCE and not occasion.is_discard:
        return spots
    backing = bit(9) * (occasion.is_discard | (LENGTH[held & under(9)] > 1))
    if occasion.kind is Kind.COUNT:
        backing = bit(9) | bit(8) * (TOP[held] >= bit(TEN)) * (LENGTH[held] == 4)
    working = TOP[held] & over(7) | over(9) | backing * (LENGTH[held] > 3)
    lone = (occasion.ruff is None) * over(TEN - 1)
    return np.asarray(spots & ~np.where(LENGTH[held] > 2, working, lone))
