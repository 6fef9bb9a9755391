"""What each player's calls and cards came to, over all the boards."""

from collections import Counter
from typing import Any

import attrs

from bridge.formats import Board
from bridge.lab.review.boards import Review
from bridge.lab.review.calls import CallReview, Grade, Theme, Verdict
from bridge.lab.review.cards import CardGrade, CardReview
from bridge.lab.review.mistakes import seats_of
from bridge.lab.review.pairs import Pair, pair_name
from bridge.model import SEATS, Seat, Side


@attrs.define
class Habit:
    """One player's mistaken calls of one theme."""

    theme: Theme
    calls: int = 0
    imps: float = 0
    """What they cost together."""
    boards: list[str] = attrs.Factory(list)
    """Their numbers, where they have any."""

    def add(self, call: CallReview, board: Board) -> None:
        self.calls += 1
        self.imps += call.cost or 0
        if board.number is not None and str(board.number) not in self.boards:
            self.boards.append(str(board.number))

    def to_json(self) -> dict[str, Any]:
        return {"theme": self.theme.value, "calls": self.calls, "imps": round(self.imps, 2), "boards": self.boards}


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
    """After the opening lead. These three count every trick lost double dummy."""
    imps: int = 0
    """What the player's side gained against par."""
    grades: Counter[Grade] = attrs.Factory(Counter)
    themes: dict[Theme, Habit] = attrs.Factory(dict)
    lost_by_luck: int = 0
    """Those of them that unlucky cards cost."""
    lost_by_mistake: dict[str, int] = attrs.Factory(lambda: dict.fromkeys(("lead", "declarer", "defence"), 0))
    """The rest, by the player's role."""
    card_grades: Counter[CardGrade] = attrs.Factory(Counter)

    @property
    def habits(self) -> list[Habit]:
        """The costliest first."""
        return sorted(self.themes.values(), key=lambda habit: -habit.imps)

    def add_call(self, call: CallReview, board: Board) -> None:
        self.calls[call.verdict] += 1
        self.grades[call.grade] += 1
        if call.theme:
            self.themes.setdefault(call.theme, Habit(call.theme)).add(call, board)

    def add_card(self, card: CardReview, role: str) -> None:
        self.cards += 1
        self.card_grades[card.grade] += 1
        if role == "lead":
            self.lost_on_lead += card.cost
        elif role == "defence":
            self.lost_in_defence += card.cost
        else:
            self.lost_as_declarer += card.cost
        if card.is_mistake:
            self.lost_by_mistake[role] += card.cost
        else:
            self.lost_by_luck += card.cost

    def to_json(self) -> dict[str, Any]:
        calls = {verdict.value: self.calls[verdict] for verdict in Verdict}
        grades = {grade.value: self.grades[grade] for grade in Grade}
        themes = [habit.to_json() for habit in self.habits]
        cards = {grade.value: self.card_grades[grade] for grade in CardGrade}
        counts = {"calls": calls, "grades": grades, "themes": themes, "card_grades": cards}
        return attrs.asdict(self, recurse=False) | counts


class Summary:
    """Running totals. A player with no name goes by the seat; a name that fills several seats is told apart by them."""

    def __init__(self, player: str | None = None) -> None:
        """Given a `player`, a name or a seat, it counts nobody else."""
        self._only = player
        self._players: dict[str, Player] = {}
        self._pairs: dict[str, Pair] = {}

    @property
    def pairs(self) -> list[Pair]:
        """Those that seem to play a convention which their system lacks."""
        return list(self._pairs.values())

    @property
    def players(self) -> list[Player]:
        """In the order in which they first appear."""
        return list(self._players.values())

    def add(self, review: Review) -> None:
        board = review.board
        if not review.calls and not review.cards and board.score is None:
            return
        table, counted = [], seats_of(board, self._only)
        for seat in SEATS:
            name = _name(board, seat)
            player = self._players.setdefault(name, Player(name)) if seat in counted else Player(name)
            player.boards += 1
            player.imps += (review.imps or 0) * (-1 if seat.side else 1)
            table.append(player)
        for call in review.calls:
            table[call.seat].add_call(call, board)
        self._add_conventions(review, {seat.side for seat in counted})
        for place, card in enumerate(review.cards):
            defends = card.player.side is review.cards[0].seat.side
            role = "lead" if place == 0 else "defence" if defends else "declarer"
            table[card.player].add_card(card, role)

    def _add_conventions(self, review: Review, sides: set[Side]) -> None:
        for call in review.calls:
            if call.convention and call.seat.side in sides:
                name = pair_name(review.board, call.seat.side)
                pair = self._pairs.setdefault(name, Pair(name, review.systems[call.seat.side]))
                pair.seen[call.convention] += 1

    def to_json(self) -> dict[str, Any]:
        pairs = [pair.to_json() for pair in self.pairs]
        return {"summary": [player.to_json() for player in self.players], "pairs": pairs}


def _name(board: Board, seat: Seat) -> str:
    name = board.players[seat]
    if not name:
        return seat.word
    return f"{name} ({seat.word})" if board.players.count(name) > 1 else name
