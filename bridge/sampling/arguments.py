"""What a caller who asks for deals may give."""

import random
from collections.abc import Mapping
from numbers import Integral

import numpy as np

from bridge.bidding import Bidder, Expr
from bridge.model import Seat, expect

Conditions = list[tuple[Seat, Expr]]


def parse_conditions(texts: Mapping[Seat, str] | Mapping[str, str] | None, bidder: Bidder) -> Conditions:
    """Each is in the words of a rule's `when`, in its own side's system."""
    expect(texts or {}, Mapping, 'a condition for each seat, like {"N": "hcp >= 15"}')  # type: ignore[type-abstract]
    named = [(Seat.coerce(seat), expect(text, str, "a condition as text")) for seat, text in (texts or {}).items()]
    return [(seat, bidder.systems[seat.side].condition(text, f"the condition for {seat.word}")) for seat, text in named]


def generator(seed: int | None) -> np.random.Generator:
    """NumPy refuses a negative seed, and Python does not."""
    if seed is not None and not isinstance(seed, str):
        seed = int(expect(seed, Integral, "a whole number as the seed"))  # type: ignore[type-abstract]
    return np.random.default_rng(random.Random(seed).getrandbits(64))
