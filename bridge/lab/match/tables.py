"""A worker's job: bid some boards at both tables, and solve the contracts that differ, or play them out."""

from __future__ import annotations

import threading
from collections.abc import Callable
from importlib.metadata import version
from typing import NamedTuple

import attrs

from bridge.bidding import Bidder, System
from bridge.judgement import Judge
from bridge.lab.match.entrants import Entrant
from bridge.lab.match.playing import Players
from bridge.lab.match.program import Answer, Program
from bridge.model import SEATS, Auction, BridgeError, Contract, Deal, Game, Hand, Scoring, Side, imps, north_south_score
from bridge.play import Level
from bridge.solver import Limits, declarer_tricks

_LIMITS = Limits(threads=1, megabytes=16)
_IDLE_SECONDS = 30
"""A cluster's worker outlives the match, so it lets go of its tables after this long without work."""

SolvedKey = tuple[str, int, int]
"""A deal, a strain and a declarer."""


class BoardResult(NamedTuple):
    """One board's outcome. In each pair the first table, where A sits North-South, comes first."""

    auctions: tuple[str, str]
    imps: int = 0
    """Won by A. At board-a-match it is 1 for a win and -1 for a loss."""
    tricks: tuple[int | None, int | None] = (None, None)
    """None for a contract that did not have to be solved."""
    first_difference: int | None = None
    """The place of the first call at which the tables differ."""
    rules: tuple[str, str] = ("", "")
    """Those that made that call: A's, then B's."""
    reasons: tuple[tuple[str, ...], tuple[str, ...]] = ((), ())
    """On a swing, what outside programs said of each call."""
    do_contracts_differ: bool = False
    cards: tuple[str, str] = ("", "")
    """On a swing that was played out, the cards."""


JobResult = tuple[list[BoardResult], dict[SolvedKey, int]]


@attrs.frozen
class Job:
    match: str
    """Tells one run from another."""
    entrants: tuple[Entrant, Entrant]
    games: tuple[Game, ...]
    solved: dict[SolvedKey, int]
    play: Level | None = None
    version: str = attrs.field(factory=lambda: version("bridge-rules"))


class _Outcome(NamedTuple):
    tricks: int | None
    cards: str = ""


class Tables:
    """Both tables of a match, with the players seated."""

    def __init__(self, entrants: tuple[Entrant, Entrant], level: Level | None = None) -> None:
        self.entrants, self._level = entrants, level
        self.programs: dict[int, Program] = {}
        self.bidders = bidders_for(entrants)

    def play(self, game: Game, solved: dict[SolvedKey, int]) -> BoardResult:
        """Adds to `solved` what it has to solve."""
        (one, two), answers = zip(*(self._bid(game, table) for table in (0, 1)), strict=True)
        result = BoardResult((str(one), str(two)), do_contracts_differ=one.contract != two.contract)
        if one != two:
            place = next(at for at, (a, b) in enumerate(zip(one.calls, two.calls, strict=False)) if a != b)
            rules = [self._rule(game, table, one.upto(place), answers[table][place]) for table in (0, 1)]
            by_a, by_b = rules[:: -1 if one.upto(place).turn.side else 1]
            result = result._replace(first_difference=place, rules=(by_a, by_b))
        if self._is_tied(one, two):
            return result
        first, second = (self._outcome(Game(game.deal, each), table, solved) for table, each in enumerate((one, two)))
        swing = _swing(score_of(one, first.tricks) - score_of(two, second.tricks), game.auction.scoring)
        result = result._replace(imps=swing, tricks=(first.tricks, second.tricks))
        if not swing:
            return result
        said = [tuple(answer.reason for answer in each) if self.programs else () for each in answers]
        return result._replace(reasons=(said[0], said[1]), cards=(first.cards, second.cards))

    def _is_tied(self, one: Auction, two: Auction) -> bool:
        """Whether that is plain without the tricks. In play, the auction and the agreements count too."""
        if self._level is None:
            return one.contract == two.contract
        a, b = self.entrants
        systems = [system.sources for bidder in self.bidders for system in bidder.systems]
        are_alike = a.aim == b.aim and not (a.plays or b.plays) and all(each == systems[0] for each in systems)
        return one == two and are_alike

    def _outcome(self, game: Game, table: int, solved: dict[SolvedKey, int]) -> _Outcome:
        if self._level is None or game.contract is None:
            return _Outcome(_tricks(game.deal, game.contract, solved))
        programs = {side: self.programs[side ^ table] for side in Side if self.entrants[side ^ table].plays}
        aims = {side: self.entrants[side ^ table].aim for side in Side}
        game = Players(self._level, self.bidders[table] if self.bidders else None, programs, aims).play(game)
        return _Outcome(game.tricks, " ".join(map(str, game.play.cards if game.play else ())))

    def close(self) -> None:
        while self.programs:
            self.programs.popitem()[1].close()

    def _bid(self, game: Game, table: int) -> tuple[Auction, list[Answer]]:
        auction, answers = game.auction, []
        while not auction.is_over:
            answers.append(
                self._player(table, auction)(game.deal[auction.turn], as_seen(self.entrants, table, auction))
            )
            auction = auction.call(answers[-1].call)
        return auction, answers

    def _player(self, table: int, auction: Auction) -> Callable[[Hand, Auction], Answer]:
        who = auction.turn.side ^ table
        entrant = self.entrants[who]
        if entrant.system:
            return lambda hand, auction: Answer(self.bidders[table].call(hand, auction))
        if who not in self.programs:
            self.programs[who] = Program(entrant.name, entrant.command, entrant.timeout)
        return self.programs[who].answer

    def _rule(self, game: Game, table: int, before: Auction, answer: Answer) -> str:
        if self.entrants[before.turn.side ^ table].system:
            return self.bidders[table].choose(game.deal[before.turn], as_seen(self.entrants, table, before)).rule or ""
        return answer.rule


def as_seen(entrants: tuple[Entrant, Entrant], table: int, auction: Auction) -> Auction:
    """With the form of scoring that the side in turn aims at."""
    return auction.scored_by(entrants[auction.turn.side ^ table].aim or auction.scoring)


def _swing(difference: int, scoring: Scoring) -> int:
    return imps(difference) if scoring is Scoring.IMPS else (difference > 0) - (difference < 0)


def bidders_for(entrants: tuple[Entrant, Entrant]) -> tuple[Bidder, ...]:
    """One for each table; none if only programs play."""
    a, b = (each.system or each.read_as for each in entrants)
    a, b = a or b, b or a
    if a is None or b is None:
        return ()
    b = a if a.sources == b.sources else b
    if any(each.judgement for each in entrants):
        return _judges(a, b, entrants)
    return (Bidder(a),) * 2 if a is b else (Bidder(a, b), Bidder(b, a))


def _judges(a: System, b: System, entrants: tuple[Entrant, Entrant]) -> tuple[Judge, Judge]:
    seats = [seat for seat in SEATS if entrants[seat.side].judgement]
    return Judge(a, b, seats), Judge(b, a, [seat.left for seat in seats])


def score_of(auction: Auction, tricks: int | None) -> int:
    """North-South's."""
    return north_south_score(auction.contract, tricks, auction.vul) if auction.contract and tricks is not None else 0


def _tricks(deal: Deal, contract: Contract | None, solved: dict[SolvedKey, int]) -> int | None:
    if contract is None:
        return None
    cell = str(deal), int(contract.strain), int(contract.declarer)
    if cell not in solved:
        solved[cell] = declarer_tricks(deal, contract.strain, contract.declarer, limits=_LIMITS)
    return solved[cell]


_idle: dict[str, list[tuple[Tables, threading.Timer]]] = {}
"""By match, the tables that no thread of this process is using, each with the timer that will clear it away."""
_lock = threading.Lock()


def run_job(job: Job) -> JobResult:
    """The boards' outcomes, and what was newly solved. The systems and programs stay ready for the next job."""
    if job.version != (here := version("bridge-rules")):
        raise BridgeError(f"a worker has bridge-rules {here}, and this machine {job.version}. Install the same on all")
    tables, solved = _take(job.match) or Tables(job.entrants, job.play), dict(job.solved)
    try:
        played = [tables.play(game, solved) for game in job.games]
    except BaseException:
        tables.close()
        raise
    timer = threading.Timer(_IDLE_SECONDS, close_idle, [job.match])
    timer.daemon = True
    with _lock:
        _idle.setdefault(job.match, []).append((tables, timer))
    timer.start()
    return played, {cell: tricks for cell, tricks in solved.items() if cell not in job.solved}


def close_idle(match: str) -> None:
    """Clear away a match's idle tables in this process."""
    while tables := _take(match):
        tables.close()


def _take(match: str) -> Tables | None:
    with _lock:
        if match not in _idle:
            return None
        tables, timer = _idle[match].pop()
        if not _idle[match]:
            del _idle[match]
    timer.cancel()
    return tables
