"""Each card of the play, held against the best that there was with all four hands in view."""

from typing import Any

import attrs

from bridge.model import Card, Contract, Deal, Position, Seat, Trick
from bridge.solver import Limits, card_values


@attrs.frozen
class CardReview:
    trick: int
    """From 1."""
    seat: Seat
    """The hand that held the card."""
    player: Seat
    """Who chose it: declarer, for dummy's cards."""
    card: Card
    cost: int
    """The tricks that it gave away, double dummy."""
    better: tuple[Card, ...]
    """The cards that would have given nothing away; none if this one did not."""
    tricks: int
    """Declarer's total with best play after this card."""

    def to_json(self) -> dict[str, Any]:
        return {
            "trick": self.trick,
            "seat": self.seat.name,
            "player": self.player.name,
            "card": str(self.card),
            "cost": self.cost,
            "better": " ".join(map(str, self.better)) or None,
            "tricks": self.tricks,
        }


def review_cards(
    deal: Deal, contract: Contract, played: tuple[Card, ...], tricks: int, limits: Limits
) -> list[CardReview]:
    """`tricks` is what declarer makes double dummy before the opening lead."""
    position = Position(deal, contract.strain, Trick(contract.declarer.left))
    reviews = []
    for place, card in enumerate(played):
        seat, following = position.turn, position.play(card)
        values = card_values(position, limits=limits) if len(position.legal_cards) > 1 else {card: 0}
        best = max(values.values())
        cost = best - values[card]
        tricks += -cost if seat.side is contract.declarer.side else cost
        better = tuple(other for other, value in values.items() if cost and value == best)
        player = contract.declarer if seat is contract.dummy else seat
        reviews.append(CardReview(place // 4 + 1, seat, player, card, cost, better, tricks))
        position = following
    return reviews
