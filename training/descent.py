"""Gradient descent, for the programs that fit card play."""

from collections.abc import Callable

import numpy as np

from bridge.sampling import Weights


def descend(start: list[Weights], slopes: Callable[..., list[Weights]], steps: int, rate: float) -> list[Weights]:
    """Adam (Kingma and Ba, 2015), at a rate that falls to nothing."""
    found = [each.copy() for each in start]
    drifts, paces = ([np.zeros_like(each) for each in start] for _ in range(2))
    for step in range(1, steps + 1):
        size = rate * (1 - (step - 1) / steps) * (1 - 0.99**step) ** 0.5 / (1 - 0.9**step)
        for weights, drift, pace, slope in zip(found, drifts, paces, slopes(*found), strict=True):
            drift += 0.1 * (slope - drift)
            pace += 0.01 * (slope**2 - pace)
            weights -= size * drift / (np.sqrt(pace) + 1e-8)
    return found
