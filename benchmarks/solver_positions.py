"""Seeded positions and layouts, and the reference files' tables, for the solver's benchmark and tests."""

import random

from bridge.model import SEATS, STRAINS, Deal, Position, Trick
from bridge.solver import TrickTable


def random_position(rng: random.Random, cards_left: int) -> Position:
    """A fair deal in any strain, played at random until the four hands hold this many cards between them."""
    position = Position(Deal.shuffled(rng), rng.choice(STRAINS), Trick(rng.choice(SEATS)))
    for _ in range(52 - cards_left):
        position = position.play(rng.choice(position.legal_cards))
    return position


def random_layouts(rng: random.Random, position: Position, count: int) -> list[list[int]]:
    """The opponents' cards dealt out again, as declarer would imagine them. Nobody may have shown out in this trick."""
    left, right = position.turn.left, position.turn.right
    unseen = [1 << card.index for seat in (left, right) for card in position.hands[seat]]
    size, layouts = len(position.hands[left]), []
    for _ in range(count):
        rng.shuffle(unseen)
        layout = [hand.mask for hand in position.hands.hands]
        layout[left], layout[right] = sum(unseen[:size]), sum(unseen[size:])
        layouts.append(layout)
    return layouts


def table_from_hex(digits: str) -> TrickTable:
    """Twenty digits: North, East, South and West, each from clubs to notrump."""
    return TrickTable(STRAINS, tuple(tuple(int(digit, 16) for digit in digits[5 * s : 5 * s + 5]) for s in SEATS))
