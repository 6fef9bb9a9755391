"""What the cards played say about the hidden hands.

Each function gives, for many layouts at once, how likely a player was to make a play: 1 if it was the natural one with
that hand, and less if not. No weight is zero, since people false-card and err.
"""

from collections.abc import Iterator
from functools import cache

import numpy as np

from bridge.bidding.batch import LENGTH, SUIT, Flags, Numbers, holdings
from bridge.model import SUITS, Card, Hand, Strain, Trick
from bridge.model.cards import ACE, JACK, TEN
from bridge.play.heuristics.carding import standard_lead
from bridge.play.state import PlayState
from bridge.sampling import Weights

Evidence = tuple[Flags, float]
"""The layouts in which a play was odd, and how much less likely that makes them."""

_HONOURS = SUIT >> 8 << 8


def _over(card: Card) -> int:
    return SUIT >> card.rank - 1 << card.rank - 1


def _under(card: Card) -> int:
    return (1 << card.rank - 2) - 1


def _top(cards: int) -> int:
    return 1 << cards.bit_length() >> 1


@cache
def _standard_rank(holding: int, suit: Strain, trump: Strain) -> int:
    return standard_lead(Hand(holding << 13 * suit).suit(suit), trump)[0].rank


def _lead(held: Numbers, card: Card, trump: Strain) -> Iterator[Evidence]:
    """A defender opens a suit with the standard card."""
    kinds, places = np.unique(held | 1 << card.rank - 2, return_inverse=True)
    ranks = np.array([_standard_rank(holding, card.suit, trump) for holding in kinds.tolist()])[places]
    spots = (ranks < TEN) & (card.rank < TEN)
    yield (ranks != card.rank) & spots, 0.12
    yield (ranks != card.rank) & ~spots, 0.05


def _appeal(suits: Numbers, trump: Strain) -> Weights:
    """How attractive each suit of a hand is for the opening lead."""
    ace, king, queen, jack, ten = (suits >> bit & 1 for bit in range(12, 7, -1))
    length = LENGTH[suits]
    appeal = 1.0 + 6 * ace * king + 2.5 * king * queen + queen * jack * (0.5 + 2 * ten) + 0.5 * jack * ten
    appeal *= np.where((king ^ queen) & (1 - ace * king) & (1 - queen * jack), 0.55, 1.0)
    if trump is Strain.NT:
        appeal *= np.array([0, 0.4, 0.7, 0.9, 1.1, 2.2, *[4.0] * 8])[length]
    else:
        appeal *= np.where(np.array(SUITS) == trump, 0.6, np.array([0, 3.5, 1.3, *[1.0] * 11])[length])
    return np.asarray(appeal * (length > 0))


def _follow(held: Numbers, card: Card, trick: Trick, trump: Strain, live: int, defending: bool) -> Iterator[Evidence]:
    """`held` is the rest of the player's suit, and `live` the suit's cards when the trick began."""
    place, winner = len(trick.cards) + 1, trick.winner(trump)
    best = trick.cards[(winner - trick.leader) % 4]
    beaters = _over(best) if best.suit is card.suit else 0
    partners = winner is trick.turn.partner
    next_below = _top(live & _under(card))
    yield held & next_below != 0, 0.25 if defending else 0.35
    lower = _under(card) & ~next_below
    if card.rank < best.rank or not beaters:
        signal = defending and place == 3
        yield (held & next_below == 0) & (held & lower != 0), 0.05 if card.rank >= TEN else 0.8 if signal else 0.2
        if signal:
            yield (held & lower != 0) & (held & _over(Card(card.suit, JACK)) == 0), 0.4
        if not partners:
            if place == 4:
                holding_up = trump is Strain.NT or card.suit is trump or best.rank >= JACK
                yield held & beaters & ~_top(live) != 0, 0.12
                yield held & beaters & _top(live) != 0, 0.35 if holding_up else 0.12
            elif place == 3:
                yield held & beaters != 0, 0.3
            elif best.rank >= TEN:
                yield held & beaters != 0, 0.65
            else:
                top_two = _top(live) | _top(live ^ _top(live))
                yield held & top_two == top_two, 0.5
    elif place == 4:
        yield held & lower & (SUIT if partners else beaters) != 0, 0.4 if partners else 0.1
    elif place == 2 and card.rank >= TEN > best.rank:
        higher = live & _over(card)
        if higher:
            yield (held & lower != 0) & (held & higher & -higher == 0), 0.15
    elif place == 3 and defending and card.rank < ACE:
        higher = live & _over(card)
        yield (held & higher & _HONOURS != 0) & (held & higher & -higher == 0), 0.4


def _show_out(suits: Numbers, card: Card, trick: Trick, trump: Strain, live: int) -> Iterator[Evidence]:
    held = suits[:, card.suit]
    if card.suit is trump:
        yield held & _under(card) != 0, 0.3
        return
    yield held & _under(card) != 0, 0.1 if card.rank >= TEN else 0.25
    winner = trick.winner(trump)
    if trump is not Strain.NT and winner is not trick.turn.partner and all(c.suit is not trump for c in trick.cards):
        yield suits[:, trump] != 0, 0.4 if len(trick.cards) == 1 else 0.12
    second = _top(live ^ _top(live))
    yield held == second, 0.4


def likelihoods(state: PlayState, layouts: Numbers) -> Weights:
    """How well each layout explains the lead and the play so far."""
    weights, gone, trump = np.ones(len(layouts)), 0, state.trump
    hands = {seat: holdings(layouts[:, seat] | state.played[seat]).T for seat in state.hidden}
    opened: set[Strain] = set()
    for whole in (*state.play.tricks, state.trick):
        for place, (seat, card) in enumerate(whole.turns()):
            if seat not in hands:
                continue
            suits, trick = hands[seat], Trick(whole.leader, whole.cards[:place])
            if not gone and not place:
                appeal = _appeal(suits, trump)
                weights *= appeal[:, card.suit] / appeal.sum(axis=1)
            suits[:, card.suit] ^= 1 << card.rank - 2
            live, defending = SUIT & ~(gone >> 13 * card.suit), seat.side is not state.contract.declarer.side
            if not place:
                is_new = defending and card.suit not in opened
                evidence = _lead(suits[:, card.suit], card, trump) if is_new else iter(())
            elif card.suit is whole.cards[0].suit:
                evidence = _follow(suits[:, card.suit], card, trick, trump, live, defending)
            else:
                evidence = _show_out(suits, card, trick, trump, live)
            for odd, factor in evidence:
                weights[odd] *= factor
        gone |= Hand.of(whole.cards).mask
        opened.update(card.suit for card in whole.cards[:1])
    return weights
