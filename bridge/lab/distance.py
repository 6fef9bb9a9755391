"""How far a hand is from what a call shows, in points."""

from collections.abc import Iterator

import numpy as np

from bridge.bidding import Turn, cells, features_of
from bridge.model import SUITS, Call, Card, Hand

FAR = 4
"""An ace, or two cards: more than anybody stretches a call."""
_A_CARD = 2
"""The points that a card in the wrong suit counts for."""
_TEN, _ACE = 10, 14


def distance(hand: Hand, chosen: int) -> int:
    """To the nearest hand in these cells, leaving freaks out."""
    if chosen >> cells.place_of(features_of(hand).lengths, hand.hcp) & 1:
        return 0
    places = cells.members(chosen & cells.USUAL or chosen)
    lengths = np.array([[hand.length(suit)] for suit in SUITS])
    moved = np.abs(cells.LENGTHS[:, places] - lengths).sum(axis=0) // 2
    return int((np.abs(cells.HCP[places] - hand.hcp) + _A_CARD * moved).min())


def gap(before: Turn, after: Turn, call: Call, hand: Hand) -> int:
    """To the nearest usual hand that makes the call, whatever the player's earlier calls showed."""
    left, making = cells.EVERYTHING, 0
    for option in before.options:
        if option.call == call.index:
            making |= left & option.test.may()
        left = option.test.failing(left)
    if not making:
        for option in after.reading:
            making |= option.test.may()
    return distance(hand, making & cells.USUAL or making) if making else 0


def point_out(before: Turn, call: Call, hand: Hand) -> int:
    """1 if the system mostly makes the call with a point less, -1 if with a point more, and otherwise 0."""
    for change in (1, -1):
        choices = [before.choice(features_of(other)) for other in _a_point_away(hand, change)]
        agreeing = [choice for choice in choices if choice and choice.call == call.index]
        if 2 * len(agreeing) > len(choices):
            return -change
    return 0


def _a_point_away(hand: Hand, change: int) -> Iterator[Hand]:
    """The hands with one card swapped for the next in value, in the same suit."""
    for suit in SUITS:
        held = {card.rank for card in hand.suit(suit)}
        small = [rank for rank in range(2, _TEN + 1) if (rank in held) is (change > 0)]
        steps = [*((rank, _TEN + 1) for rank in small[:1]), *((rank, rank + 1) for rank in range(_TEN + 1, _ACE))]
        for old, new in (step[::change] for step in steps):
            if old in held and new not in held:
                yield Hand.of([*hand.without(Card(suit, old)), Card(suit, new)])
