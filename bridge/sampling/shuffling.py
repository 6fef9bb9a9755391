"""Plain shuffles of the cards that are not known, many at once."""

from collections.abc import Sequence
from math import factorial, prod

import numpy as np

from bridge.model import SUITS
from bridge.model.hands import WHOLE_DECK
from bridge.model.masks import Numbers


class Shuffler:
    """Takes each seat's known cards."""

    def __init__(self, known: Sequence[int]) -> None:
        self._known, self._pool = known, WHOLE_DECK - sum(known)
        self._room = [13 - cards.bit_count() for cards in known]
        self.deals = float(factorial(sum(self._room)) // prod(map(factorial, self._room)))
        """How many deals there are."""

    def random(self, count: int, rng: np.random.Generator) -> Numbers:
        """Each card in turn takes one of the empty places at random. North's places come first, then East's.

        The three rows are for North, for North and East together, and for all but West.
        """
        places = np.cumsum(self._room[:3]).astype(np.uint8)[:, None].repeat(count, axis=1)
        left, dealt = sum(self._room), np.zeros((3, count), np.int64)
        for suit in SUITS:
            held = np.zeros((3, count), np.uint16)
            for rank in reversed(range(13)):
                held += held
                if self._pool >> (13 * suit + rank) & 1:
                    takes = rng.integers(left, size=count, dtype=np.uint16).astype(np.uint8) < places
                    places -= takes
                    held += takes
                    left -= 1
            dealt |= held.astype(np.int64) << 13 * suit
        hands = np.diff(dealt, axis=0, prepend=0, append=self._pool)
        return np.asarray(hands | np.array(self._known)[:, None]).T
