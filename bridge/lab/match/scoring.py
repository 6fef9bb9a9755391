"""A match's running totals, which take the same room however long it is, and its result."""

from __future__ import annotations

import heapq
from collections import Counter
from typing import Any

import attrs

from bridge.bidding import Bidder
from bridge.judgement.intervals import margin_of_mean
from bridge.lab.match.entrants import Entrant
from bridge.lab.match.tables import BoardResult, as_seen, bidders_for, score_of
from bridge.model import Auction, Call, Game, Scoring, Seat
from bridge.play import Level

_MOST_POINTS = 400
"""On the chart of the running score."""
_MOST_RULES = 5000
"""Of a side, since an outside program may name a new one every time."""

BoardNumber = int | str


@attrs.define
class Totals:
    boards: int = 0
    imps: int = 0
    squares: int = 0

    def add(self, imps: int) -> None:
        self.boards, self.imps, self.squares = self.boards + 1, self.imps + imps, self.squares + imps * imps

    @property
    def mean(self) -> float:
        return self.imps / self.boards if self.boards else 0.0

    @property
    def margin(self) -> float | None:
        """Half the width of the mean's 95% interval; None for a single board."""
        return margin_of_mean(self.boards, self.imps, self.squares)


def as_percent(net_wins: float) -> float:
    """At board-a-match, from the boards won less those lost, for each board played."""
    return 50 + 50 * net_wins


@attrs.frozen
class RuleScore:
    """The boards on which the tables first differed at a call by this rule."""

    rule: str
    place: str
    boards: int
    imps: int
    """Won by the side that has the rule."""


@attrs.frozen
class ExplainedCall:
    seat: Seat
    call: Call
    rule: str
    reason: str


@attrs.frozen
class TableResult:
    auction: Auction
    tricks: int | None
    calls: tuple[ExplainedCall, ...]
    cards: str = ""
    """As they were played, if the contract was played out."""

    @property
    def score(self) -> int:
        """North-South's."""
        return score_of(self.auction, self.tricks)

    @property
    def outcome(self) -> str:
        contract = self.auction.contract
        if contract is None or self.tricks is None:
            return "Passed out"
        return f"{contract.pretty}, {self.tricks} tricks: North-South {self.score:+}"

    def to_json(self) -> dict[str, Any]:
        contract = self.auction.contract
        return {
            "auction": str(self.auction),
            "contract": str(contract or "Pass"),
            "declarer": str(contract.declarer) if contract else None,
            "tricks": self.tricks,
            "score": self.score,
            "calls": [{"call": str(s.call), "rule": s.rule or None, "reason": s.reason} for s in self.calls],
            **({"played": self.cards} if self.cards else {}),
        }


@attrs.frozen
class Swing:
    number: BoardNumber
    game: Game
    imps: int
    """Won by A."""
    parting: int | None
    """The place of the first call at which the tables differ. None if only the play does."""
    tables: tuple[TableResult, ...]
    """A sits North-South at the first."""

    def to_json(self) -> dict[str, Any]:
        start = self.game.auction
        return {
            "board": self.number,
            "dealer": str(start.dealer),
            "vul": str(start.vul),
            "deal": str(self.game.deal),
            "imps": self.imps,
            "first_difference": None if self.parting is None else self.parting + 1,
            "tables": [table.to_json() for table in self.tables],
        }


@attrs.frozen
class MatchResult:
    names: tuple[str, str]
    total: Totals
    """A's IMPs."""
    by_imps: dict[int, int]
    """How many boards ended in each number of IMPs for A."""
    different_auctions: int
    different_contracts: int
    rules: tuple[tuple[RuleScore, ...], ...]
    """A's and B's, the biggest winner first."""
    swings: tuple[Swing, ...]
    running: tuple[Totals, ...]
    """The totals at even steps through the match."""
    scoring: Scoring = Scoring.IMPS
    """At matchpoints it is board-a-match, and all that is said to be IMPs is boards won less boards lost."""
    play: Level | None = None
    """How well the contracts were played out. None if they were scored double dummy."""

    @property
    def unit(self) -> str:
        return "IMPs" if self.scoring is Scoring.IMPS else "boards"

    @property
    def won(self) -> int:
        return sum(imps * boards for imps, boards in self.by_imps.items() if imps > 0)

    @property
    def lost(self) -> int:
        return self.won - self.total.imps

    @property
    def interval(self) -> tuple[float, float] | None:
        mean, margin = self.total.mean, self.total.margin
        return None if margin is None else (mean - margin, mean + margin)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "a": self.names[0],
            "b": self.names[1],
            "boards": self.total.boards,
            "scoring": str(self.scoring),
            **({"play": str(self.play)} if self.play else {}),
            **({} if self.scoring is Scoring.IMPS else {"percent": round(as_percent(self.total.mean), 2)}),
            "imps": self.total.imps,
            "imps_per_board": round(self.total.mean, 4),
            "interval": self.interval and [round(end, 4) for end in self.interval],
            "won": self.won,
            "lost": self.lost,
            "different_auctions": self.different_auctions,
            "different_contracts": self.different_contracts,
            "rules": {
                side: [attrs.asdict(each) for each in rules] for side, rules in zip("ab", self.rules, strict=True)
            },
            "swings": [swing.to_json() for swing in self.swings],
        }


@attrs.define
class Scorer:
    """Takes the boards in order, and keeps this many of the biggest swings, by this rule only if one is named."""

    entrants: tuple[Entrant, Entrant]
    swings: int
    rule: str | None = None
    play: Level | None = None
    total: Totals = attrs.field(factory=Totals)
    _by_imps: Counter[int] = attrs.field(factory=Counter)
    _differing: Counter[str] = attrs.field(factory=Counter)
    _by_rule: tuple[dict[str, Totals], dict[str, Totals]] = attrs.field(factory=lambda: ({}, {}))
    _biggest: list[tuple[int, int, BoardNumber, Game, BoardResult]] = attrs.field(factory=list)
    _running: list[Totals] = attrs.field(factory=list)
    _step: int = 1
    _scoring: Scoring = Scoring.IMPS

    def add(self, number: BoardNumber, game: Game, played: BoardResult) -> None:
        self._scoring = game.auction.scoring
        self.total.add(played.imps)
        self._by_imps[played.imps] += 1
        self._differing["auctions"] += played.first_difference is not None
        self._differing["contracts"] += played.do_contracts_differ
        for by_rule, rule, sign in zip(self._by_rule, played.rules, (1, -1), strict=True):
            if rule and (rule in by_rule or len(by_rule) < _MOST_RULES):
                by_rule.setdefault(rule, Totals()).add(sign * played.imps)
        if played.imps and self.rule in (None, *played.rules):
            heapq.heappush(self._biggest, (abs(played.imps), -self.total.boards, number, game, played))
            if len(self._biggest) > self.swings:
                heapq.heappop(self._biggest)
        if self.total.boards % self._step == 0:
            self._running.append(attrs.evolve(self.total))
            if len(self._running) == _MOST_POINTS:
                self._running, self._step = self._running[1::2], self._step * 2

    def result(self) -> MatchResult:
        bidders = bidders_for(self.entrants) if self._differing["auctions"] or self._biggest else ()
        a, b = (each.name for each in self.entrants)
        return MatchResult(
            (a, b) if a != b else (f"{a} (A)", f"{b} (B)"),
            self.total,
            dict(sorted(self._by_imps.items())),
            self._differing["auctions"],
            self._differing["contracts"],
            tuple(self._rule_scores(who, bidders) for who in (0, 1)),
            tuple(self._swing(*entry[2:], bidders) for entry in sorted(self._biggest, reverse=True)),
            (*(totals for totals in self._running if totals.boards < self.total.boards), self.total),
            self._scoring,
            self.play,
        )

    def _rule_scores(self, who: int, bidders: tuple[Bidder, ...]) -> tuple[RuleScore, ...]:
        rules = bidders[0].systems[who].all_rules if bidders and self.entrants[who].system else []
        places = {rule.id: str(rule.place) for rule in rules}
        scores = [RuleScore(rule, places.get(rule, ""), s.boards, s.imps) for rule, s in self._by_rule[who].items()]
        return tuple(sorted(scores, key=lambda score: (-score.imps, score.rule)))

    def _swing(self, number: BoardNumber, game: Game, played: BoardResult, bidders: tuple[Bidder, ...]) -> Swing:
        tables = []
        for table, calls in enumerate(played.auctions):
            auction, explained = attrs.evolve(game.auction, calls=calls), []
            for place, (seat, call) in enumerate(auction.turns()):
                if self.entrants[seat.side ^ table].system:
                    answer = bidders[table].choose(game.deal[seat], as_seen(self.entrants, table, auction.upto(place)))
                    explained.append(ExplainedCall(seat, call, answer.rule or "", answer.reason))
                else:
                    explained.append(ExplainedCall(seat, call, "", played.reasons[table][place]))
            tables.append(TableResult(auction, played.tricks[table], tuple(explained), played.cards[table]))
        return Swing(number, game, played.imps, played.first_difference, tuple(tables))
