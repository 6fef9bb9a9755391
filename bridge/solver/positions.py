"""Questions about one position. Tricks are those still to be won, counting the one in progress."""

import time

import attrs

from bridge.model import Card, Game, Position, Side
from bridge.solver.checks import check_position
from bridge.solver.engine import DEFAULT_LIMITS, NO_BUDGET, Limits, SolverTimeout, allowance, engine, timeout
from bridge.solver.pure import Question


def _position(state: Position | Game) -> Position:
    position = state.position if isinstance(state, Game) else state
    check_position(position)
    return position


def _ask(position: Position, question: Question, target: int, limits: Limits) -> bytes:
    layout = [hand.mask for hand in position.hands.hands]
    played = [card.index for card in position.trick.cards]
    values, finished = engine().layouts(
        [layout], position.trump, position.trick.leader, played, question, target, NO_BUDGET, *allowance(limits)
    )
    if not finished:
        raise timeout(limits)
    return values


def best_tricks(state: Position | Game, side: Side | None = None, *, limits: Limits = DEFAULT_LIMITS) -> int:
    """How many of the tricks left a side takes with best play all round. By default, the side on play."""
    position = _position(state)
    tricks = _ask(position, Question.TRICKS, 0, limits)[0]
    return tricks if side in (None, position.turn.side) else position.tricks_left - tricks


def can_take(state: Position | Game, tricks: int, side: Side | None = None, *, limits: Limits = DEFAULT_LIMITS) -> bool:
    """Whether a side can be sure of this many of the tricks left. Cheaper than `best_tricks`."""
    position = _position(state)
    if not 0 < tricks <= position.tricks_left:
        return tricks <= 0
    if side in (None, position.turn.side):
        return bool(_ask(position, Question.TARGET, tricks, limits)[0])
    return not _ask(position, Question.TARGET, position.tricks_left - tricks + 1, limits)[0]


def card_values(state: Position | Game, *, limits: Limits = DEFAULT_LIMITS) -> dict[Card, int]:
    """For each legal card, how many of the tricks left the side on play takes after playing it."""
    position = _position(state)
    return dict(zip(position.legal_cards, _ask(position, Question.CARD_TRICKS, 0, limits), strict=True))


def best_line(state: Position | Game, *, limits: Limits = DEFAULT_LIMITS) -> tuple[Card, ...]:
    """The rest of the play, with no mistake by either side. Of equally good cards, each player picks the lowest."""
    position, line, began = _position(state), [], time.monotonic()
    while position.tricks_left:
        rest = None if limits.seconds is None else max(0.0, limits.seconds - (time.monotonic() - began))
        try:
            values = card_values(position, limits=attrs.evolve(limits, seconds=rest))
        except SolverTimeout:
            raise timeout(limits) from None
        line.append(max(values, key=lambda card: (values[card], card.suit is not position.trump, -card.rank)))
        position = position.play(line[-1])
    return tuple(line)
