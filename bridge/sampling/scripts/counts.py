"""What a script can count in one suit, as tables that are indexed by a holding's 13 bits."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bridge.model.masks import BITS, LENGTH, Numbers

_EIGHT, _NINE, _TEN, _JACK, _QUEEN, _KING, _ACE = BITS.T[6:]

ALTERNATES = ("ten", "jack", "queen", "king", "ace", "top2", "top3", "top4", "top5", "c13")
"""The other names of `pt0` to `pt9`."""
SCALES: dict[str, tuple[int, ...]] = {
    "hcp": (4, 3, 2, 1),
    "control": (2, 1),
    **{name: (*[0] * (4 - place), 1) for place, name in enumerate(ALTERNATES[:5])},
    **{f"top{count}": (1,) * count for count in range(2, 6)},
    "c13": (6, 4, 2, 1),
}
"""The points for each card, from the ace down."""

LOSERS: Numbers = np.minimum(LENGTH, 3) - _ACE - _KING * (LENGTH >= 2) - _QUEEN * (LENGTH >= 3)
SHORTNESS: Numbers = 100 * np.maximum(3 - LENGTH, 0)
"""This and the two below are parts of Kaplan and Rubens's count (The Bridge World, October 1982), in hundredths."""


def scale_table(points: Sequence[int]) -> Numbers:
    return np.asarray(BITS[:, ::-1][:, : len(points)] @ np.array(points, np.int64))


@cache
def quality() -> Numbers:
    """A suit's points times its length, over ten. Here the ten and nine count, and so does great length."""
    honours = _ACE + _KING + _QUEEN + _JACK
    ten = _TEN * np.where((honours > 1) | (_JACK == 1), 2, 1)
    nine = _NINE * ((honours == 2) | (_TEN == 1) | (_EIGHT == 1))
    made_up_by_length = 2 * np.minimum(3 - 2 * _QUEEN - _JACK, LENGTH - 6)
    half_points = 2 * scale_table(SCALES["hcp"]) + np.where(LENGTH > 6, made_up_by_length, ten + nine)
    return np.asarray(5 * LENGTH * half_points)


@cache
def cccc_in_suit() -> Numbers:
    """The suit's quality and its honours, which are worth less when short or alone."""
    king = 200 - 150 * (LENGTH == 1)
    queen = 100 - 75 * (LENGTH == 1) - 25 * (LENGTH == 2) - 25 * (_ACE + _KING == 0)
    above_jack = _ACE + _KING + _QUEEN
    jack = 50 * (above_jack == 2) + 25 * (above_jack == 1)
    above_ten = above_jack + _JACK
    ten = 25 * ((above_ten == 2) | ((above_ten == 1) & (_NINE == 1)))
    return np.asarray(quality() + 300 * _ACE + king * _KING + queen * _QUEEN + jack * _JACK + ten * _TEN)
