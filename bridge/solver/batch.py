"""Many layouts of one position at once: the hot path of card play."""

from collections.abc import Iterable, Sequence, Sized

import attrs

from bridge.model import SEATS, BridgeError, Card, Deal, Hand, Position, Strain, Trick, expect, unexpected, whole_number
from bridge.solver.checks import check_position
from bridge.solver.engine import DEFAULT_LIMITS, NO_BUDGET, Limits, engine, engine_limits, has_kernel
from bridge.solver.pure import Question


@attrs.frozen
class Batch:
    """The answers for the first `len(values)` layouts: all of them, unless the budget or the time ran out."""

    cards: tuple[Card, ...]
    """The legal cards, spades first and from the top."""
    values: tuple[bytes, ...]
    """`values[layout][place]` belongs to `cards[place]`."""
    nodes: tuple[int, ...]
    """The search nodes spent on each layout."""


def solve_layouts(
    layouts: Sequence[Sequence[int]],
    trump: Strain | str,
    trick: Trick,
    *,
    target: int | None = None,
    budget: int | None = None,
    limits: Limits = DEFAULT_LIMITS,
) -> Batch:
    """Value each legal card in each layout: the tricks that the side on play then takes, counting this one.

    A layout is the four masks (`Hand.mask`) of the cards still held, North first; the hand on play is the same in
    each. With a `target`, a value is 1 if the card takes that many tricks and 0 if not, which is cheaper to find.
    With a `budget`, the work stops after the layout that brings the total nodes up to it. The result does not depend
    on the threads. Only `limits.seconds` can make it vary: it then holds the first layouts, as far as all were done.
    """
    trump, trick = Strain.coerce(trump), expect(trick, Trick, 'a Trick, like Trick("W")')
    if budget is not None and (budget := whole_number(budget, "a budget of nodes")) < 1:
        raise BridgeError(f"a budget of {budget} nodes is too small")
    if not isinstance(layouts, Sized):
        raise unexpected(layouts, "a list of layouts")
    if not len(layouts):
        return Batch((), (), ())
    if not has_kernel():
        _check_layouts(layouts, trump, trick)
    question = Question.CARD_TRICKS if target is None else Question.CARD_TARGETS
    played, need = [card.index for card in trick.cards], max(0, min(whole_number(target or 0, "a target"), 14))
    try:
        values, nodes = engine().layouts(
            layouts,
            trump,
            trick.leader,
            played,
            question,
            need,
            min(budget or NO_BUDGET, NO_BUDGET),
            *engine_limits(limits),
        )
    except (TypeError, ValueError):
        _check_layouts(layouts, trump, trick)  # The kernel checks quickly; this finds the place and the words.
        raise
    cards = trick.legal_cards(Hand(layouts[0][trick.turn]))
    width = len(cards)
    return Batch(cards, tuple([values[row * width : (row + 1) * width] for row in range(len(nodes))]), tuple(nodes))


def _check_layouts(layouts: Sequence[Sequence[int]], trump: Strain, trick: Trick) -> None:
    for number, layout in enumerate(layouts, 1):
        try:
            if not isinstance(layout, Iterable):
                raise unexpected(layout, "four masks")
            for seat, mask in zip(SEATS, layout, strict=False):
                if isinstance(mask, int) and mask >> 52:
                    raise BridgeError(f"{seat.word} holds a card that is not in the deck")
            check_position(Position(Deal(map(Hand, layout)), trump, trick))
            if layout[trick.turn] != layouts[0][trick.turn]:
                raise BridgeError(f"{trick.turn.word} is on play, and so must hold the same cards in every layout")
        except BridgeError as error:
            raise BridgeError(f"layout {number}: {error}") from None
