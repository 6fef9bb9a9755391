"""Each card of the play: what it cost with all four hands in view, and whether its player could have known."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any

import attrs

from bridge.bidding import Bidder
from bridge.model import Card, Game, Seat
from bridge.play import Choice
from bridge.play.second_opinion import Opinion
from bridge.solver import Limits, card_values


class CardGrade(StrEnum):
    FINE = "fine"
    UNLUCKY = "unlucky"
    """It lost a trick, but no card that would have saved it was clearly better on what the player could see."""
    MISTAKE = "mistake"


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
    instead: Choice | None = None
    """After a mistake, the card to have played, with what it does."""

    @property
    def grade(self) -> CardGrade:
        return CardGrade.MISTAKE if self.instead else CardGrade.UNLUCKY if self.cost else CardGrade.FINE

    @property
    def is_mistake(self) -> bool:
        return self.grade is CardGrade.MISTAKE

    def to_json(self) -> dict[str, Any]:
        return {
            "trick": self.trick,
            "seat": self.seat.name,
            "player": self.player.name,
            "card": str(self.card),
            "cost": self.cost,
            "better": " ".join(map(str, self.better)) or None,
            "tricks": self.tricks,
            "grade": self.grade.value,
            "instead": self.instead and str(self.instead.card),
            "reason": self.instead and self.instead.reason,
        }


def review_cards(
    game: Game, played: tuple[Card, ...], tricks: int, bidder: Bidder, has_auction: bool, limits: Limits
) -> Iterator[CardReview]:
    """`game` is before the opening lead, and `tricks` is what declarer then makes double dummy."""
    assert game.contract
    declarer = game.contract.declarer
    for place, card in enumerate(played):
        values = card_values(game, limits=limits) if len(game.legal_cards) > 1 else {card: 0}
        best = max(values.values())
        cost = best - values[card]
        tricks += -cost if game.decider is declarer else cost
        better = tuple(other for other, value in values.items() if cost and value == best)
        instead = Opinion(game.view(game.decider), bidder, has_auction).better_than(card, better) if cost else None
        yield CardReview(place // 4 + 1, game.turn, game.decider, card, cost, better, tricks, instead)
        game = game.play_card(card)
