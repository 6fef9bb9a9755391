"""What contracts score, when the tricks are only estimated."""

from functools import lru_cache
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

from bridge.model import Contract, duplicate_score, imps
from bridge.model.masks import Numbers
from bridge.model.scoring import GAME, trick_points

RESULTS = 12
"""How many results stand for one estimate."""
_SPREADS = np.array([0.4, 0.4, 0.4, 0.4, 0.5])
"""The estimator's error in each strain before rounding, in tricks."""
_NARROWING = (11, 13), (1, 0.5)
"""From eleven tricks to thirteen, the error falls by half."""
_QUANTILES = np.array([NormalDist().inv_cdf((place + 0.5) / RESULTS) for place in range(RESULTS)])
_SHIFTS = _SPREADS[:, None] * _QUANTILES[np.outer((2, 6, 3, 5, 1), np.arange(1, RESULTS + 1)) % (RESULTS + 1) - 1]
"""For each strain, the errors in another order: those of two strains have little to do with each other."""
_IMPS = np.array([imps(10 * tens) for tens in range(401)])


def spread(tricks: NDArray[np.float64], declarers: Numbers) -> Numbers:
    """Equally likely results for each deal's estimate in each strain. What one side gains, the other loses."""
    scales = np.interp(tricks, *_NARROWING) * np.where(declarers % 2, -1, 1)[:, None]
    return np.asarray(np.rint(tricks[..., None] + scales[..., None] * _SHIFTS).clip(0, 13), np.int64)


@lru_cache(2048)
def scores(contract: Contract, is_vulnerable: bool, partscore: int) -> Numbers:
    """Declarer's, by the tricks taken. In a rubber, a contract that completes a game has a duplicate game's bonus."""
    found = np.array([duplicate_score(contract, tricks, is_vulnerable) for tricks in range(14)])
    if GAME - partscore <= trick_points(contract.level, contract.strain, contract.doubled) < GAME:
        found[contract.target :] += 450 if is_vulnerable else 250
    return found


def to_imps(differences: Numbers) -> Numbers:
    return np.asarray(np.sign(differences) * _IMPS[np.minimum(abs(differences) // 10, len(_IMPS) - 1)])
