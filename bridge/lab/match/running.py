"""Runs a match: cuts the boards into jobs, keeps the workers fed, and scores what comes back in order."""

from __future__ import annotations

import hashlib
import os
import secrets
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import closing
from importlib.metadata import version
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import attrs

from bridge.bidding import suggestion
from bridge.lab.match import tables
from bridge.lab.match.cache import Cache
from bridge.lab.match.entrants import Entrant
from bridge.lab.match.scoring import BoardNumber, MatchResult, Scorer, Totals
from bridge.lab.match.tables import BoardResult, Job, JobResult
from bridge.lab.match.workers import Workers, cluster_workers, cores, local_workers
from bridge.model import BridgeError, Game, quoted
from bridge.play import Level

JOB_SIZE = 20
_CAPACITY_INTERVAL = 50
"""Every so many jobs, ask again how many workers there are."""

Batch = list[tuple[BoardNumber, Game]]


class Progress(NamedTuple):
    total: Totals
    resumed: int
    """Boards taken over from an interrupted run."""
    solved: int
    """Contracts solved by this run, rather than found in the cache."""


def play_match(
    a: Entrant,
    b: Entrant,
    boards: Iterable[tuple[BoardNumber, Game]],
    *,
    jobs: int | None = None,
    scheduler: str | None = None,
    cache: Path | None = None,
    swings: int = 10,
    rule: str | None = None,
    play: Level | str | None = None,
    on_progress: Callable[[Progress], None] = lambda progress: None,
    warn: Callable[[str], None] = warnings.warn,
) -> MatchResult:
    """Bid each numbered board at both tables. The result does not depend on the workers, nor on interruptions.

    `jobs` is the number of processes (every core, if None), and `scheduler` the address of a Dask cluster to use
    instead. `cache` is a folder. The result keeps the biggest `swings`, only those that began with `rule` if given.
    With a level of `play`, the contracts are played out.
    """
    _check_rule((a, b), rule)
    batches = _batches(boards)
    first = list(islice(batches, jobs or cores()))
    if not first:
        raise BridgeError("there are no boards to play")
    level = None if play is None else Level.parse(play)
    scorer, run = Scorer((a, b), swings, rule, level), secrets.token_hex(8)
    texts = [system.sources for side in (a, b) for system in (side.system, side.read_as) if system]
    times = _modified_times(a), _modified_times(b)
    match = _digest(version("bridge-rules"), a, b, level, texts, times, _deals(first[0]))
    blank = Job(run, (a, b), (), {}, level)
    resumed = solved = 0
    with closing(Cache(cache, warn)) as store:
        try:
            with cluster_workers(scheduler) if scheduler else local_workers(len(first)) as workers:
                for batch, played, new in _outcomes(chain(first, batches), blank, match, workers, store):
                    for (number, game), outcome in zip(batch, played, strict=True):
                        scorer.add(number, game, outcome)
                    resumed, solved = resumed + (len(batch) if new is None else 0), solved + (new or 0)
                    on_progress(Progress(scorer.total, resumed, solved))
        finally:
            tables.close_idle(run)
        result = scorer.result()
        store.clear_progress(match)
    return result


def _check_rule(entrants: tuple[Entrant, Entrant], rule: str | None) -> None:
    if rule is not None and all(each.system for each in entrants):
        known = {each.id for system in tables.bidders_for(entrants)[0].systems for each in system.all_rules}
        if rule not in known:
            raise BridgeError(f"neither system has a rule {quoted(rule)}.{suggestion(rule, known)}")


def _batches(boards: Iterable[tuple[BoardNumber, Game]]) -> Iterator[Batch]:
    fresh = ((number, Game(game.deal, game.auction.upto(0))) for number, game in boards)
    while batch := list(islice(fresh, JOB_SIZE)):
        yield batch


def _deals(batch: Batch) -> list[tuple[object, ...]]:
    return [(game.deal, game.auction.dealer, game.auction.vul, game.auction.scoring) for _, game in batch]


def _modified_times(side: Entrant) -> list[float]:
    """When the files in a program's command were changed: a match does not resume with a mended program."""
    return [os.path.getmtime(word) for word in side.command if os.path.isfile(word)]


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def _outcomes(
    batches: Iterator[Batch], blank: Job, match: str, workers: Workers, cache: Cache
) -> Iterator[tuple[Batch, list[BoardResult], int | None]]:
    """Each batch in order, with its outcomes and how many contracts were solved for it: None if it was resumed."""
    waiting: deque[tuple[Batch, str, list[BoardResult] | Future[JobResult]]] = deque()

    def oldest() -> tuple[Batch, list[BoardResult], int | None]:
        batch, key, work = waiting.popleft()
        if isinstance(work, list):
            return batch, work, None
        played, solved = work.result()
        cache.save(match, key, played, solved)
        return batch, played, len(solved)

    capacity = 1
    for count, batch in enumerate(batches):
        capacity = capacity if count % _CAPACITY_INTERVAL else workers.capacity()
        key, games = _digest(_deals(batch)), tuple(game for _, game in batch)
        if played := cache.progress(match, key):
            waiting.append((batch, key, played))
        else:
            job = attrs.evolve(blank, games=games, solved=cache.solved([str(game.deal) for game in games]))
            waiting.append((batch, key, workers.executor.submit(tables.run_job, job)))
        while len(waiting) >= capacity:
            yield oldest()
    while waiting:
        yield oldest()
