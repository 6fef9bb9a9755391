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
_SPREAD = 0.45
"""The estimator's error before rounding, in tricks."""
_QUANTILES = np.array([NormalDist(0, _SPREAD).inv_cdf((place + 0.5) / RESULTS) for place in range(RESULTS)])
_SHIFTS = _QUANTILES[np.outer((2, 6, 3, 5, 1), np.arange(1, RESULTS + 1)) % (RESULTS + 1) - 1]
"""For each strain, the same errors in another order: those of two strains have little to do with each other."""
_IMPS = np.array([imps(10 * tens) for tens in range(401)])


def results(tricks: NDArray[np.float64], contract: Contract, is_exact: bool) -> Numbers:
    """A row of equally likely results for each estimate. What one side gains in a strain, the other loses."""
    shifts = _SHIFTS[contract.strain] * (0 if is_exact else -1 if contract.declarer.side else 1)
    return np.asarray(np.rint(tricks[:, None] + shifts).clip(0, 13), np.int64)


@lru_cache(2048)
def scores(contract: Contract, is_vulnerable: bool, partscore: int) -> Numbers:
    """Declarer's, by the tricks taken. In a rubber, a contract that completes a game has a duplicate game's bonus."""
    found = np.array([duplicate_score(contract, tricks, is_vulnerable) for tricks in range(14)])
    if GAME - partscore <= trick_points(contract.level, contract.strain, contract.doubled) < GAME:
        found[contract.target :] += 450 if is_vulnerable else 250
    return found


def to_imps(differences: Numbers) -> Numbers:
    return np.asarray(np.sign(differences) * _IMPS[np.minimum(abs(differences) // 10, len(_IMPS) - 1)])
