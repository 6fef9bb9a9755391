"""Some deals, with their tricks found as far as they are asked for."""

from collections.abc import Iterable

import numpy as np

from bridge.bidding import features_of
from bridge.judgement import scoring
from bridge.judgement.bidding_out import Ends
from bridge.judgement.estimator import estimated_tricks, from_declarer
from bridge.judgement.top_tricks import trick_bounds
from bridge.model import SEATS, STRAINS, Auction, Contract, Hand
from bridge.model.masks import Numbers
from bridge.sampling import deal_of
from bridge.solver import declarer_tricks


class Lot:
    """If `exact`, the solver finds the tricks."""

    def __init__(self, deals: Numbers, exact: bool) -> None:
        self._deals, self._exact = deals, exact
        self.rows = list(range(len(deals)))
        self.hands = [[features_of(Hand(mask)) for mask in deal] for deal in deals.tolist()]
        self._results = np.zeros((len(deals), len(SEATS), len(STRAINS), scoring.RESULTS), np.int64)
        self._is_found = np.zeros(self._results.shape[:3], np.bool_)

    def find_tricks(self, lines: Iterable[Ends]) -> None:
        """For all these contracts at once, which is quicker. Only then can they be scored."""
        needed = np.zeros_like(self._is_found)
        for ends in lines:
            for contract, rows in ends.items():
                if contract:
                    needed[rows, contract.declarer, contract.strain] = True
        needed &= ~self._is_found
        if self._exact:
            for row, seat, strain in np.argwhere(needed).tolist():
                tricks = declarer_tricks(deal_of(self._deals[row]), STRAINS[strain], SEATS[seat])
                self._results[row, seat, strain] = tricks
            self._is_found |= needed
        elif needed.any():
            places, declarers = np.nonzero(needed.any(axis=2))
            self._results[places, declarers] = likely_results(self._deals[places], declarers)
            self._is_found[places, declarers] = True

    def results(self, contract: Contract, rows: list[int]) -> Numbers:
        """Declarer's tricks, with a row of equally likely ones for each deal."""
        return self._results[rows, contract.declarer, contract.strain]

    def made(self, contract: Contract | None, rows: list[int]) -> float:
        """On how many of these deals the contract makes."""
        return float((self.results(contract, rows) >= contract.target).mean(axis=1).sum()) if contract else 0

    def scores(self, ends: Ends, auction: Auction) -> Numbers:
        """Those of the side in turn, with a row of equally likely ones for each deal."""
        found = np.zeros((len(self.rows), scoring.RESULTS), np.int64)
        for contract, rows in ends.items():
            if contract is None:
                continue
            side = contract.declarer.side
            table = scoring.scores(contract, auction.vul.includes(side), auction.partscore[side])
            found[rows] = table[self.results(contract, rows)] * (1 if side is auction.turn.side else -1)
        return found


def likely_results(deals: Numbers, declarers: Numbers) -> Numbers:
    """For each deal with its declarer, and each strain, some equally likely numbers of tricks."""
    least, most = trick_bounds(from_declarer(deals, declarers))
    spread = scoring.spread(estimated_tricks(deals, declarers), declarers)
    return spread.clip(least[..., None], most[..., None])
