"""Many hands at once, as arrays of the masks that `Hand` keeps: 13 bits a suit, clubs and the two lowest."""

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]

SUIT = 0x1FFF
SHIFTS = np.arange(0, 52, 13)[:, None]
BITS = np.arange(SUIT + 1)[:, None] >> np.arange(13) & 1
LENGTH: Numbers = BITS.sum(axis=1)
POINTS: Numbers = BITS[:, 9:] @ np.arange(1, 5)
"""These three are indexed by a suit's 13 bits."""


def holdings(masks: Numbers | int) -> Numbers:
    """A row for each suit, clubs first, with a column for each hand."""
    return np.asarray(masks >> SHIFTS & SUIT)
