"""The slow work on deals, which is shared out: solving them, and bidding them."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import chain
from typing import NamedTuple, TypeVar

import numpy as np

from bridge.bidding import Bidder, System, features_of
from bridge.judgement.lot import likely_results
from bridge.judgement.scoring import RESULTS
from bridge.lab.match.workers import Workers, cluster_workers, cores, local_workers
from bridge.model import CALLS, PASS, Auction, BridgeError, Call, Contract, Deal, Hand, Seat, Strain, Trick
from bridge.model.masks import Numbers
from bridge.solver import Limits, declarer_tricks, has_kernel, solve_layouts
from bridge.solver.engine import HOW_TO_GET_KERNEL

T = TypeVar("T")
Rows = list[list[int]]

_LIMITS = Limits(threads=1, megabytes=16)
_SOLVED_IN_A_JOB, _BID_IN_A_JOB = 10, 100
"""Each is some tenths of a second: long beside the cost of a job, and short enough that workers end together."""
_ESTIMATED_AT_A_TIME = 500
"""The estimator's memory grows with the deals that it takes at once."""


class Made(NamedTuple):
    seat: Seat
    call: Call
    rule: str


@contextmanager
def workers_for(jobs: int | None, scheduler: str | None) -> Iterator[Workers]:
    """Threads serve unless more is asked for, as the solver runs outside Python's lock and they start at once."""
    if scheduler or jobs:
        with cluster_workers(scheduler) if scheduler else local_workers(jobs or 1) as workers:
            yield workers
        return
    pool = ThreadPoolExecutor(cores())
    try:
        yield Workers(pool, lambda: 4 * cores())
    finally:
        pool.shutdown(cancel_futures=True)


class Work:
    def __init__(self, workers: Workers, estimate: bool) -> None:
        self._workers, self._estimate = workers, estimate

    def tricks(self, deals: Numbers, declarer: Seat, strain: Strain) -> Numbers:
        if self._estimate:
            starts = range(0, len(deals), _ESTIMATED_AT_A_TIME)
            parts = [_estimated(deals[at : at + _ESTIMATED_AT_A_TIME], declarer, strain) for at in starts]
            return np.concatenate([np.zeros(0, np.int64), *parts])
        if not has_kernel():
            raise BridgeError(f"exact tricks need the C++ kernel; --estimate does without. {HOW_TO_GET_KERNEL}")
        return np.array(self._shared(partial(_solved, declarer, strain), deals, _SOLVED_IN_A_JOB), np.int64)

    def leads(self, deals: Numbers, contract: Contract) -> Numbers:
        """The defenders' tricks on each deal after each lead, spades first and from the top."""
        if not has_kernel():
            raise BridgeError(f"leads need the C++ kernel. {HOW_TO_GET_KERNEL}")
        return np.array(self._shared(partial(_after_leads, contract), deals, _SOLVED_IN_A_JOB), np.int64)

    def auctions(self, deals: Numbers, bidder: Bidder, start: Auction) -> list[list[Made]]:
        """The calls that the rules make on each deal, after those given."""
        return self._shared(partial(_bid, tuple(bidder.systems), start), deals, _BID_IN_A_JOB)

    def _shared(self, job: Callable[[Rows], list[T]], deals: Numbers, size: int) -> list[T]:
        submit = self._workers.executor.submit
        futures = [submit(job, deals[start : start + size].tolist()) for start in range(0, len(deals), size)]
        return list(chain.from_iterable(future.result() for future in futures))


def _estimated(deals: Numbers, declarer: Seat, strain: Strain) -> Numbers:
    """One of the estimate's equally likely results. The cards pick it, so a deal always gets the same."""
    results = likely_results(deals, np.full(len(deals), declarer))[:, strain]
    picked = (deals[:, 0] % 1_000_003 + deals[:, 1] % 999_983) % RESULTS
    return np.asarray(results[np.arange(len(deals)), picked])


def _solved(declarer: Seat, strain: Strain, rows: Rows) -> list[int]:
    return [declarer_tricks(Deal(map(Hand, row)), strain, declarer, limits=_LIMITS) for row in rows]


def _after_leads(contract: Contract, rows: Rows) -> Rows:
    batch = solve_layouts(rows, contract.strain, Trick(contract.declarer.left), limits=_LIMITS)
    return [list(values) for values in batch.values]


def _bid(systems: tuple[System, ...], start: Auction, rows: Rows) -> list[list[Made]]:
    bidder, found = Bidder(*systems), list[list[Made]]()
    for row in rows:
        auction, hands, made = start, [features_of(Hand(mask)) for mask in row], []
        while not auction.is_over:
            option = bidder.turn(auction).choice(hands[auction.turn])
            call, rule = (CALLS[option.call], option.instance.rule.id) if option else (PASS, "")
            made.append(Made(auction.turn, call, rule))
            auction = auction.call(call)
        found.append(made)
    return found
