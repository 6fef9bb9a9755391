"""When a contract needs the cards to lie well, declarer assumes that they do."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from bridge.model import SUITS
from bridge.play.bits import holding
from bridge.play.planning.manners import manners
from bridge.play.planning.odds import tricks_against
from bridge.play.planning.position import Position
from bridge.play.search.layouts import Layout
from bridge.sampling import Weights

_KINDEST = 0.15
"""The share of the layouts that count as lucky: about as many as have two finesses right and a good break."""


def lucky_weights(position: Position, layouts: Sequence[Layout], weights: Weights) -> Weights:
    """The weights of the layouts on which the suits give most, with none for the others."""
    tricks = _tricks_suit_by_suit(position, layouts)
    least = max(count for count in set(tricks.tolist()) if weights[tricks >= count].sum() >= _KINDEST)
    kept = weights * (tricks >= least)
    return np.asarray(kept / kept.sum())


def _tricks_suit_by_suit(position: Position, layouts: Sequence[Layout]) -> Weights:
    """With each suit played in its best way, and entries at will."""
    total = np.zeros(len(layouts))
    for suit in SUITS:
        step, _ = next(manners(position, suit))
        seat = position.main if step.leader is None else step.leader
        cards = position.sight(seat).suits[suit]
        total += [tricks_against(cards, holding(layout[seat.left], suit), step.way) for layout in layouts]
    return total
