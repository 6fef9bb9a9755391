"""Tries several calls on the same deals, and keeps what each led to."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

import attrs
import numpy as np
from numpy.typing import NDArray

from bridge.bidding import Bidder
from bridge.judgement import scoring
from bridge.judgement.bidding_out import Branch, passed_out, prepared
from bridge.judgement.deals import imagined_deals
from bridge.judgement.estimator import estimated_tricks
from bridge.judgement.results import CallWorth, Outcome
from bridge.model import SEATS, STRAINS, Auction, Call, Contract, Hand
from bridge.model.masks import Numbers
from bridge.sampling import deal_of
from bridge.solver import declarer_tricks

Ends = list[tuple[Contract | None, list[int]]]
"""Contracts, each with the rows of the deals that reach it."""

SURE = 1.96
"""The standard errors on either side of a 95% interval."""


class Gain(NamedTuple):
    imps: float
    error: float
    """The standard error."""

    @classmethod
    def of(cls, each: Sequence[float]) -> "Gain":
        return cls(float(np.mean(each)), float(np.std(each) / max(len(each) - 1, 1) ** 0.5))

    def plus(self, errors: float) -> float:
        return self.imps + errors * self.error


@attrs.define
class _Record:
    branch: Branch
    standing: Contract | None
    """The contract if the call ends the auction."""
    gains: list[float] = attrs.field(factory=list)
    reached: Counter[Contract | None] = attrs.field(factory=Counter)
    made: dict[Contract | None, float] = attrs.field(factory=dict)
    standing_made: float = 0


class Trial:
    """Each call is scored against `base`. If `exact`, the solver finds the tricks."""

    def __init__(self, bidder: Bidder, hand: Hand, auction: Auction, base: Call, seed: int, exact: bool = False):
        self.deals = imagined_deals(bidder, hand, auction, auction.turn, seed)
        self._auction, self._turn, self._base, self._exact = auction, bidder.turn(auction), base, exact
        self._bidder = bidder
        self._records: dict[Call, _Record] = {}

    def glance(self, calls: Collection[Call], count: int) -> dict[Call, Gain]:
        """What each call would gain if it ended the auction. That is much less work, and nothing is kept of it."""
        deals = self.deals.draw(count)
        rows = list(range(len(deals)))
        ends: dict[Call, Ends] = {call: [(self._record(call).standing, rows)] for call in calls}
        ends[self._base] = list(self._record(self._base).branch.contracts(prepared(deals), rows))
        gains = self._gains(ends, self._tricks(deals, [end for each in ends.values() for end in each]))
        return {call: Gain.of(gains[call]) for call in calls}

    def run(self, calls: Collection[Call], count: int) -> None:
        """Bid these calls out, and the base, on so many more deals."""
        deals = self.deals.draw(count)
        hands, rows = prepared(deals), list(range(len(deals)))
        records = {call: self._record(call) for call in (self._base, *calls)}
        ends = {call: list(record.branch.contracts(hands, rows)) for call, record in records.items()}
        standing = [(record.standing, rows) for call, record in records.items() if call.index]
        tricks = self._tricks(deals, standing + [end for each in ends.values() for end in each])
        for call, gains in self._gains(ends, tricks).items():
            record = records[call]
            record.gains += gains
            record.standing_made += self._made(record.standing, rows, tricks) if call.index else 0
            for contract, reaching in ends[call]:
                record.reached[contract] += len(reaching)
                record.made[contract] = record.made.get(contract, 0) + self._made(contract, reaching, tricks)

    def gain(self, call: Call) -> Gain:
        return Gain.of(self._records[call].gains)

    def worth(self, call: Call) -> CallWorth:
        record, (mean, error) = self._records[call], self.gain(call)
        count, reached = len(record.gains), record.reached.most_common()
        return CallWorth(
            call,
            mean,
            interval=(mean - SURE * error, mean + SURE * error),
            deals=count,
            outcomes=tuple(Outcome(each, times / count, record.made[each] / times) for each, times in reached),
            contract=record.standing if call.index else None,
            makes=record.standing_made / count,
        )

    def _record(self, call: Call) -> _Record:
        if call not in self._records:
            auction = self._auction.call(call)
            self._records[call] = _Record(Branch(self._bidder, auction, self._turn), passed_out(auction))
        return self._records[call]

    def _tricks(self, deals: Numbers, ends: Ends) -> NDArray[np.float64]:
        """By deal, declarer and strain, as far as these contracts need."""
        tricks = np.zeros((len(deals), 4, 5))
        needed = np.zeros(tricks.shape, np.bool_)
        for contract, rows in ends:
            if contract:
                needed[rows, contract.declarer, contract.strain] = True
        if self._exact:
            for row, seat, strain in np.argwhere(needed).tolist():
                tricks[row, seat, strain] = declarer_tricks(deal_of(deals[row]), STRAINS[strain], SEATS[seat])
        elif needed.any():
            places, declarers = np.nonzero(needed.any(axis=2))
            tricks[places, declarers] = estimated_tricks(deals[places], declarers)
        return tricks

    def _results(self, contract: Contract, rows: list[int], tricks: NDArray[np.float64]) -> Numbers:
        return scoring.results(tricks[rows, contract.declarer, contract.strain], contract, self._exact)

    def _made(self, contract: Contract | None, rows: list[int], tricks: NDArray[np.float64]) -> float:
        return float((self._results(contract, rows, tricks) >= contract.target).mean(axis=1).sum()) if contract else 0

    def _gains(self, ends: Mapping[Call, Ends], tricks: NDArray[np.float64]) -> dict[Call, list[float]]:
        scores = {call: self._scores(each, tricks) for call, each in ends.items()}
        return {call: scoring.to_imps(each - scores[self._base]).mean(axis=1).tolist() for call, each in scores.items()}

    def _scores(self, ends: Ends, tricks: NDArray[np.float64]) -> Numbers:
        """The caller's side's, with a row of equally likely ones for each deal."""
        auction = self._auction
        found = np.zeros((len(tricks), scoring.RESULTS), np.int64)
        for contract, rows in ends:
            if contract:
                side = contract.declarer.side
                table = scoring.scores(contract, auction.vul.includes(side), auction.partscore[side])
                found[rows] = table[self._results(contract, rows, tricks)] * (1 if side is auction.turn.side else -1)
        return found
