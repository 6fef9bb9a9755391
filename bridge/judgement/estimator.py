"""Double-dummy tricks, estimated by a small network that `training/tricks.py` fits to the solver's results.

One network reads each suit's four holdings. A second relates each side suit to the trumps and to the whole deal, and
a third adds those up. So the order of the side suits makes no difference, as in bridge.
"""

from collections.abc import Callable, Mapping
from functools import cache
from operator import matmul
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bridge.model.masks import BITS, LENGTH, POINTS, SHIFTS, SUIT, Numbers
from bridge.sampling import matrix_product

WEIGHTS = Path(__file__).with_name("estimator.npz")

_TOP = BITS[:, :5:-1]
"""Each holding's cards from the ace to the eight."""
_LENGTHS = LENGTH[:, None] > np.arange(8)
_GUARDED = _TOP[:, 1:5] * _LENGTHS[:, 1:5]
"""A king with one card beside it, a queen with two, and so on."""
_OF_HAND = np.hstack([_TOP, _LENGTHS, _GUARDED, POINTS[:, None] / 4])
_OF_SIDE = np.hstack([_TOP.cumprod(axis=1)[:, :5], LENGTH[:, None] > np.arange(4, 10)])
"""The top tricks and the length of two holdings together."""
_SIDE_SUITS = np.array([[suit for suit in range(4) if suit != trumps] for trumps in range(4)])


def features(deals: Numbers) -> NDArray[np.float64]:
    """For each deal and suit. A deal is a row of four masks, clockwise from declarer's."""
    held = deals[:, None, :] >> SHIFTS & SUIT
    sides = held[..., :2] | held[..., 2:]
    longer = _LENGTHS[held[..., :2], 2:7] | _LENGTHS[held[..., 2:], 2:7]
    shorter = _LENGTHS[held[..., :2], :4] & _LENGTHS[held[..., 2:], :4]
    cashing = _OF_SIDE[sides, :5] * (_LENGTHS[held[..., :2], :5] | _LENGTHS[held[..., 2:], :5])
    parts = _OF_HAND[held], _OF_SIDE[sides], longer, shorter, cashing
    return np.concatenate([part.reshape(len(deals), 4, -1) for part in parts], axis=2)


def network(weights: Mapping[str, Any], inputs: Any, product: Callable[[Any, Any], Any] = matmul) -> tuple[Any, Any]:
    """The tricks in each suit, and in notrump. It runs on NumPy's arrays, and for training on PyTorch's."""

    def linear(name: str, values: Any) -> Any:
        flat = product(values.reshape(-1, values.shape[-1]), weights[name]) + weights[f"{name}_bias"]
        return flat.reshape(*values.shape[:-1], -1)

    def layer(name: str, values: Any) -> Any:
        return linear(name, values).clip(0)

    def tricks(kind: str, summed: Any) -> Any:
        return linear(f"{kind}_tricks", layer(f"{kind}_last", summed.clip(0)))[..., 0] + 6.5

    suits = layer("suit", layer("holdings", inputs))
    deal = suits.sum(1)[:, None]
    context = linear("trump_context", suits) + linear("deal_context", deal)
    side_suits = (linear("side_suit", suits)[:, _SIDE_SUITS] + context[:, :, None]).clip(0).sum(2)
    all_suits = (linear("plain_suit", suits) + linear("plain_context", deal)).clip(0).sum(1)
    with_trumps = tricks("trump", linear("side_suits", side_suits) + linear("trumps", suits))
    return with_trumps, tricks("plain", linear("all_suits", all_suits))


@cache
def _weights() -> dict[str, NDArray[np.float64]]:
    """In double precision, so that the order in which a machine adds cannot change a call."""
    with np.load(WEIGHTS) as stored:
        return {name: stored[name].astype(float) for name in stored.files}


def from_declarer(deals: Numbers, declarers: Numbers) -> Numbers:
    """Each deal turned so that its declarer comes first."""
    return np.take_along_axis(deals, (declarers[:, None] + np.arange(4)) % 4, axis=1)


def estimated_tricks(deals: Numbers, declarers: Numbers) -> NDArray[np.float64]:
    """A row for each deal with its declarer, and a column for each strain, clubs first."""
    inputs = features(from_declarer(deals, declarers))
    return np.column_stack(network(_weights(), inputs, matrix_product)).clip(0, 13)
