"""A caller's seed."""

import random
from numbers import Integral

import numpy as np

from bridge.model import expect


def generator(seed: int | None) -> np.random.Generator:
    """NumPy refuses a negative seed, and Python does not."""
    if seed is not None and not isinstance(seed, str):
        seed = int(expect(seed, Integral, "a whole number as the seed"))  # type: ignore[type-abstract]
    return np.random.default_rng(random.Random(seed).getrandbits(64))
