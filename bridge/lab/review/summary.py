"""What each player's calls and cards came to, over all the boards."""

from collections import Counter
from typing import Any

import attrs

from bridge.lab.review.boards import Review
from bridge.lab.review.calls import Verdict
from bridge.lab.review.grades import Grade
from bridge.lab.review.mistakes import seats_of
from bridge.model import SEATS


@attrs.define
class Player:
    name: str
    boards: int = 0
    calls: Counter[Verdict] = attrs.Factory(Counter)
    cards: int = 0
    """The cards that the player chose, dummy's among them."""
    lost_on_lead: int = 0
    lost_as_declarer: int = 0
    lost_in_defence: int = 0
    """After the opening lead."""
    imps: int = 0
    """What the player's side gained against par."""
    grades: Counter[Grade] = attrs.Factory(Counter)

    def to_json(self) -> dict[str, Any]:
        calls = {verdict.value: self.calls[verdict] for verdict in Verdict}
        return attrs.asdict(self) | {"calls": calls, "grades": {grade.value: self.grades[grade] for grade in Grade}}


class Summary:
    """Running totals. A player with no name goes by the seat; a name that fills several seats is told apart by them."""

    def __init__(self, player: str | None = None) -> None:
        """Given a `player`, a name or a seat, it counts nobody else."""
        self._only = player
        self._players: dict[str, Player] = {}

    @property
    def players(self) -> list[Player]:
        """In the order in which they first appear."""
        return list(self._players.values())

    def add(self, review: Review) -> None:
        board = review.board
        if not review.calls and not review.cards and board.score is None:
            return
        table, counted = [], seats_of(board, self._only)
        for seat, name in zip(SEATS, board.players, strict=True):
            name = seat.word if not name else f"{name} ({seat.word})" if board.players.count(name) > 1 else name
            player = self._players.setdefault(name, Player(name)) if seat in counted else Player(name)
            player.boards += 1
            player.imps += (review.imps or 0) * (-1 if seat.side else 1)
            table.append(player)
        for call in review.calls:
            table[call.seat].calls[call.verdict] += 1
            table[call.seat].grades[call.grade] += 1
        for place, card in enumerate(review.cards):
            player = table[card.player]
            player.cards += 1
            if place == 0:
                player.lost_on_lead += card.cost
            elif card.player.side is review.cards[0].seat.side:
                player.lost_in_defence += card.cost
            else:
                player.lost_as_declarer += card.cost

    def to_json(self) -> dict[str, Any]:
        return {"summary": [player.to_json() for player in self.players]}
