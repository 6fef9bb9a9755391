"""Questions about one position. Tricks are those still to be won, counting the one in progress."""

import time

import attrs

from bridge.model import Card, Game, Position, Side, expect, whole_number
from bridge.solver.checks import check_position
from bridge.solver.engine import DEFAULT_LIMITS, NO_BUDGET, Limits, SolverTimeout, engine, engine_limits, timeout_error
from bridge.solver.pure import Question


def _position(state: Position | Game) -> Position:
    position = state.position if isinstance(state, Game) else expect(state, Position, "a Position, or a Game in play")
    check_position(position)
    return position


def _is_on_play(side: Side | str | None, position: Position) -> bool:
    return side is None or Side.coerce(side) is position.turn.side


def _ask(position: Position, question: Question, target: int, limits: Limits) -> bytes:
    layout = [hand.mask for hand in position.hands.hands]
    played = [card.index for card in position.trick.cards]
    values, finished = engine().layouts(
        [layout], position.trump, position.trick.leader, played, question, target, NO_BUDGET, *engine_limits(limits)
    )
    if not finished:
        raise timeout_error(limits)
    return values


def best_tricks(state: Position | Game, side: Side | str | None = None, *, limits: Limits = DEFAULT_LIMITS) -> int:
    """How many of the tricks left a side takes with best play all round. By default, the side on play."""
    position = _position(state)
    is_on_play, tricks = _is_on_play(side, position), _ask(position, Question.TRICKS, 0, limits)[0]
    return tricks if is_on_play else position.tricks_left - tricks


def can_take(
    state: Position | Game, tricks: int, side: Side | str | None = None, *, limits: Limits = DEFAULT_LIMITS
) -> bool:
    """Whether a side can be sure of this many of the tricks left. Cheaper than `best_tricks`."""
    position = _position(state)
    is_on_play, tricks = _is_on_play(side, position), whole_number(tricks, "the tricks")
    if not 0 < tricks <= position.tricks_left:
        return tricks <= 0
    if is_on_play:
        return bool(_ask(position, Question.TARGET, tricks, limits)[0])
    return not _ask(position, Question.TARGET, position.tricks_left - tricks + 1, limits)[0]


def card_values(state: Position | Game, *, limits: Limits = DEFAULT_LIMITS) -> dict[Card, int]:
    """For each legal card, how many of the tricks left the side on play takes after playing it."""
    position = _position(state)
    return dict(zip(position.legal_cards, _ask(position, Question.CARD_TRICKS, 0, limits), strict=True))


def best_line(state: Position | Game, *, limits: Limits = DEFAULT_LIMITS) -> tuple[Card, ...]:
    """The rest of the play, with no mistake by either side. Of equally good cards, each player picks the lowest."""
    position, line, deadline = _position(state), [], time.monotonic() + engine_limits(limits)[2]
    while position.tricks_left:
        try:
            values = card_values(position, limits=attrs.evolve(limits, seconds=max(0.0, deadline - time.monotonic())))
        except SolverTimeout:
            raise timeout_error(limits) from None
        line.append(max(values, key=lambda card: (values[card], card.suit is not position.trump, -card.rank)))
        position = position.play(line[-1])
    return tuple(line)
