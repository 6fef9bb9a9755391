"""A few layouts that stand for many: each honour and each break comes up about as often as it should."""

from __future__ import annotations

import numpy as np

from bridge.model import SUITS
from bridge.model.cards import TEN
from bridge.model.masks import LENGTH, Numbers, holdings
from bridge.play.bits import bit
from bridge.sampling import Weights

_HONOURS = np.array([bit(rank) << 13 * suit for suit in SUITS for rank in range(TEN, TEN + 5)])
_LENGTHS = np.arange(1, 8)


def balanced(hands: Numbers, weights: Weights, count: int) -> list[int]:
    """The places of so many of one defender's hands, of which any first few are a fair sample too.

    Each is the one that best makes up for what those before it lack (herding: Welling, 2009).
    """
    lengths = LENGTH[holdings(hands)].T
    traits = np.hstack([hands[:, None] & _HONOURS > 0, (lengths[:, :, None] >= _LENGTHS).reshape(len(hands), -1)])
    traits = traits - np.average(traits, axis=0, weights=weights)
    norms, excess, taken = (traits * traits).sum(axis=1), np.zeros(len(hands)), np.zeros(len(hands))
    found: list[int] = []
    for _ in range(min(count, len(hands))):
        place = int(np.where(taken < weights * count, 2 * excess + norms, np.inf).argmin())
        excess += (traits * traits[place]).sum(axis=1)
        taken[place] += 1
        found.append(place)
    return found
