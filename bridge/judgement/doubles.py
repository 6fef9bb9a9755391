"""Real opponents do not double just when the rules would, so a robot trusts neither their doubles nor their silence."""

import attrs
import numpy as np

from bridge.judgement import scoring
from bridge.judgement.bidding_out import is_standing
from bridge.model import Auction, Contract
from bridge.model.masks import Numbers

_SPARED, _CAUGHT = 2, 4
"""One imagined double in two does not come, and one hopeless contract in four is doubled after all. Both are fitted to
what robots' departures were worth with EPBot bidding on against them."""
_HOPELESS = 3
"""In undertricks."""


def scores_in_doubt(contract: Contract, results: Numbers, rows: list[int], auction: Auction) -> Numbers:
    """For an imagined contract of the side in turn, with a row of results for each of these deals."""
    side = auction.turn.side
    is_vulnerable, partscore = auction.vul.includes(side), auction.partscore[side]

    def scores(doubled: int) -> Numbers:
        return scoring.scores(attrs.evolve(contract, doubled=doubled), is_vulnerable, partscore)[results]

    if auction.contract and auction.contract.doubled and is_standing(contract, auction):
        return scores(contract.doubled)
    # The cases take turns, and in the same order for every contract, so that two calls are compared like with like.
    cases = np.add.outer(rows, np.arange(scoring.RESULTS))
    if contract.doubled:
        return np.where(cases % _SPARED == 0, scores(0), scores(contract.doubled))
    is_caught = (cases % _CAUGHT == 0) & (results <= contract.target - _HOPELESS)
    return np.where(is_caught, scores(1), scores(0))
