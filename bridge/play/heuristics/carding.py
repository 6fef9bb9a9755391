"""The defenders' agreements: which card to lead from a holding, and what a signal means."""

from bridge.model import Card, Strain
from bridge.model.cards import ACE, JACK, QUEEN, TEN
from bridge.play.state import Cards, PlayState


def standard_lead(cards: Cards, trump: Strain) -> tuple[Card, str]:
    """The card that partner expects from a holding, when the suit is first led."""
    ranks = [card.rank for card in cards] + [0, 0, 0]
    touching = ranks[0] >= TEN and ranks[1] == ranks[0] - 1
    if len(cards) == 1:
        return cards[0], ""
    if cards[0].suit is trump and len(cards) > 1 + (ranks[0] == ACE) and not (touching and ranks[0] >= JACK):
        return cards[-1], "In trumps, lead low and keep the higher cards."
    if touching and (trump is not Strain.NT or len(cards) < 4 or ranks[2] >= ranks[0] - 3):
        return cards[0], "The top of touching honours promises the one below."
    if len(cards) == 2:
        return cards[0], "From two cards, lead the higher."
    if ranks[0] == ACE and trump is not Strain.NT:
        return cards[0], "Against a suit contract, never lead away from an ace."
    if ranks[1] >= TEN and ranks[2] == ranks[1] - 1:
        return cards[1], "From an interior sequence, lead the higher of the touching honours."
    if len(cards) > 3:
        return cards[3], "From length, lead the fourth best."
    if ranks[0] >= TEN:
        return cards[2], "From three to an honour, lead low."
    return cards[0], "From three small cards, lead the top one."


def attitude(state: PlayState, suit: Strain) -> int:
    """Partner's first signal in the suit, on our lead or as a discard: 1 for liking it, -1 for not, else 0."""
    for trick in state.play.tricks:
        card = dict(trick.turns())[state.seat.partner]
        if card.suit is suit:
            on_our_honour = trick.leader is state.seat and trick.cards[0].rank >= QUEEN
            if card.rank >= TEN or not (on_our_honour or trick.cards[0].suit is not suit):
                return 0
            lower = sum(other.rank < card.rank for other in state.unseen[suit])
            return -1 if not lower else int(card.rank >= 6)
    return 0
