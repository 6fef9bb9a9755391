"""Tries several calls on the same deals, and keeps what each led to."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

import attrs
import numpy as np

from bridge.bidding import Bidder
from bridge.judgement import scoring
from bridge.judgement.bidding_out import Branch, Ends
from bridge.judgement.deals import ImaginedDeals
from bridge.judgement.intervals import SURE
from bridge.judgement.lot import Lot
from bridge.judgement.results import CallWorth, Outcome, Percent
from bridge.model import PASS, Auction, Call, Contract, Hand, Scoring, Side
from bridge.model.masks import Numbers
from bridge.sampling import Given

_LARGEST_LOT = 500
"""More deals are bid a lot at a time, and each lot's positions are forgotten, so that memory does not grow."""
_WILD = 3
"""A side that bids on to a contract so many down has lost its head."""

_TOP = 5
"""What beating the other call is counted as at matchpoints, so that the same thresholds serve as for IMPs: a deal's
swing is then about as large in either."""


class Gain(NamedTuple):
    imps: float
    """Or at matchpoints what stands for them."""
    error: float
    """The standard error."""

    @classmethod
    def of(cls, each: Sequence[float]) -> "Gain":
        return cls(float(np.mean(each)), float(np.std(each) / max(len(each) - 1, 1) ** 0.5))

    def plus(self, errors: float) -> float:
        return self.imps + errors * self.error


def percent_of(wins: Sequence[float]) -> Percent:
    """From each deal's result, between -1 for a bottom and 1 for a top."""
    mean, error = Gain.of([50 + 50 * each for each in wins])
    return Percent(mean, max(0.0, mean - SURE * error), min(100.0, mean + SURE * error))


@attrs.define
class _Record:
    standing: Contract | None
    """The contract if the call ends the auction."""
    imps: list[float] = attrs.field(factory=list)
    wins: list[float] = attrs.field(factory=list)
    """On each deal, from -1 for the lower score to 1 for the higher."""
    reached: Counter[Contract | None] = attrs.field(factory=Counter)
    made: dict[Contract | None, float] = attrs.field(factory=dict)
    standing_made: float = 0


class Trial:
    """Each call is scored against `base`. If `exact`, the solver finds the tricks.

    If `steady`, no call gains because the side would have gone wild after the base (see `_steadied`).
    If `partner_judges`, partner's latest bid may have been a stretch.
    """

    def __init__(
        self,
        bidder: Bidder,
        hand: Hand,
        auction: Auction,
        base: Call,
        seed: int,
        exact: bool = False,
        *,
        steady: bool = False,
        partner_judges: bool = False,
        given: Given | None = None,
    ) -> None:
        self._deals = ImaginedDeals(bidder, hand, auction, auction.turn, seed, partner_judges, given)
        self._bidder, self._auction, self._turn = bidder, auction, bidder.turn(auction)
        self._base, self._exact, self._steady = base, exact, steady
        self._records: dict[Call, _Record] = {}
        self._branches: dict[Call, Branch] = {}
        self._latest: tuple[Lot, Ends] | None = None

    def deal(self, count: int) -> Lot:
        """So many more deals."""
        return Lot(self._deals.draw(count), self._exact)

    def glance(self, calls: Collection[Call], lot: Lot) -> dict[Call, Gain]:
        """What each call would gain if it ended the auction. That is much less work, and nothing is kept of it."""
        lines = {call: {self._record(call).standing: lot.rows} for call in calls}
        base = self._base_line(lot)
        lot.find_tricks([base, *lines.values()])
        base_scores = lot.scores(base, self._auction)
        return {call: self._gain(*self._swings(lot, ends, base_scores)) for call, ends in lines.items()}

    def bid_out(self, calls: Collection[Call], lot: Lot) -> None:
        """Bid these calls out on the lot, and the base."""
        lines = {call: self._branch(call).ends(lot.hands, lot.rows) for call in calls if call != self._base}
        lines[self._base] = self._base_line(lot)
        standing = {self._record(call).standing: lot.rows for call in lines if call != PASS}
        lot.find_tricks([standing, *lines.values()])
        base_scores = lot.scores(lines[self._base], self._auction)
        for call, ends in lines.items():
            record = self._record(call)
            imps, wins = self._swings(lot, ends, base_scores)
            record.imps += imps
            record.wins += wins
            record.standing_made += 0 if call == PASS else lot.made(record.standing, lot.rows)
            for contract, rows in ends.items():
                record.reached[contract] += len(rows)
                record.made[contract] = record.made.get(contract, 0) + lot.made(contract, rows)

    def run(self, calls: Collection[Call], count: int) -> None:
        """Bid these calls out, and the base, on so many more deals."""
        for done in range(0, count, _LARGEST_LOT):
            if done:
                self._branches.clear()
            self.bid_out(calls, self.deal(min(count - done, _LARGEST_LOT)))

    def gain(self, call: Call) -> Gain:
        return self._gain(self._records[call].imps, self._records[call].wins)

    def _gain(self, imps: list[float], wins: list[float]) -> Gain:
        return Gain.of(imps if self._auction.scoring is Scoring.IMPS else [_TOP * each for each in wins])

    def worth(self, call: Call) -> CallWorth:
        record = self._records[call]
        mean, error = Gain.of(record.imps)
        count, reached = len(record.imps), record.reached.most_common()
        return CallWorth(
            call,
            mean,
            interval=(mean - SURE * error, mean + SURE * error),
            deals=count,
            outcomes=tuple(Outcome(each, times / count, record.made[each] / times) for each, times in reached),
            contract=None if call == PASS else record.standing,
            makes=record.standing_made / count,
            estimated=not self._exact,
            fits_auction=self._deals.fit_auction,
            percent=percent_of(record.wins) if self._auction.scoring is Scoring.MATCHPOINTS else None,
        )

    def _record(self, call: Call) -> _Record:
        if call not in self._records:
            self._records[call] = _Record(self._auction.call(call).contract)
        return self._records[call]

    def _branch(self, call: Call) -> Branch:
        if call not in self._branches:
            self._branches[call] = Branch(self._bidder, self._auction.call(call), self._turn)
        return self._branches[call]

    def _swings(self, lot: Lot, ends: Ends, base_scores: Numbers) -> tuple[list[float], list[float]]:
        """Each deal's IMPs against the base, and how often it wins less how often it loses."""
        differences = lot.scores(ends, self._auction) - base_scores
        return scoring.to_imps(differences).mean(axis=1).tolist(), np.sign(differences).mean(axis=1).tolist()

    def _base_line(self, lot: Lot) -> Ends:
        if self._latest is None or self._latest[0] is not lot:
            ends = self._branch(self._base).ends(lot.hands, lot.rows)
            self._latest = lot, self._steadied(lot, ends) if self._steady else ends
        return self._latest[1]

    def _steadied(self, lot: Lot, ends: Ends) -> Ends:
        """Where the side bids on after the base to a contract three down, it passes instead, if that scores better.

        So a hopeless 6C does not gain because partner would have answered 5C with a worse 7NT.
        """
        side = self._auction.turn.side
        lot.find_tricks([ends])
        wild = _wild_rows(lot, ends, side)
        if not wild:
            return ends
        quiet = self._branch(self._base).ends(lot.hands, wild, quiet=side)
        lot.find_tricks([quiet])
        is_better = (lot.scores(quiet, self._auction) - lot.scores(ends, self._auction)).mean(axis=1) > 0
        reached = {row: contract for contract, rows in ends.items() for row in rows}
        reached |= {row: contract for contract, rows in quiet.items() for row in rows if is_better[row]}
        steadied: Ends = {}
        for row, contract in reached.items():
            steadied.setdefault(contract, []).append(row)
        return steadied


def _wild_rows(lot: Lot, ends: Ends, side: Side) -> list[int]:
    found = []
    for contract, rows in ends.items():
        if contract and contract.declarer.side is side:
            down = contract.target - lot.results(contract, rows).mean(axis=1).round()
            found += [row for row, tricks in zip(rows, down, strict=True) if tricks >= _WILD]
    return found
