"""Team matches and pairs games. The player sits South, and team-mates sit East-West at the other table."""

from __future__ import annotations

import threading
from itertools import islice
from typing import Any

from bridge.model import Auction, BridgeError, Deal, Game, Scoring, Side
from bridge.web.storage.records import FieldTable, Match, Record, timestamp
from bridge.web.table import field
from bridge.web.table.club import club_session
from bridge.web.table.dealer import Dealer
from bridge.web.table.moves import Table
from bridge.web.table.scores import score_card

_LISTED = 50


class Matches:
    def __init__(self, table: Table, dealer: Dealer) -> None:
        self._table, self._store, self._dealer = table, table.store, dealer
        self._playing = threading.Lock()

    def recent(self, pairs: bool = False) -> list[dict[str, Any]]:
        of_kind = (match for match in self._store.newest(Match) if (match.scoring is not None) == pairs)
        return [score_card(self._store, match) for match in islice(of_kind, _LISTED)]

    def card(self, match: int) -> dict[str, Any]:
        return score_card(self._store, self._store.get(Match, match))

    def start(self, revision: int, boards: int, file: int | None) -> None:
        """A match on new deals; or on the boards of the loaded file that holds the deal `file`."""
        others = self._new_boards(boards) if file is None else self._results_in(file)[:boards]
        self._begin(revision, Match(), others)

    def start_pairs(self, revision: int, boards: int, file: int | None) -> None:
        """A pairs game against robots; or against the travellers of the loaded file that holds the deal `file`."""
        if file is None:
            self._begin(revision, Match(scoring=Scoring.MATCHPOINTS), self._new_boards(boards))
            return
        session, records = club_session(self._store, file)
        fields = [field.club_tables(traveller) for _, traveller in session.travellers]
        scored = [(record, tables) for record, tables in zip(records, fields, strict=True) if tables]
        if not scored:
            raise BridgeError("no board of that file has a result to play against")
        chosen = sorted(scored, key=lambda board: self._is_played(board[0]))[:boards]
        match = Match(scoring=session.scoring, field=[tables for _, tables in chosen])
        self._begin(revision, match, [record for record, _ in chosen])

    def _new_boards(self, boards: int) -> list[Record]:
        seed = self._dealer.fresh_seed()
        games = {number: Game.dealt(number, seed) for number in range(1, boards + 1)}
        return [Record.starting(game.deal, game.auction, number=number) for number, game in games.items()]

    def _begin(self, revision: int, match: Match, others: list[Record]) -> None:
        match.created, match.label = timestamp(), others[0].label
        for other in others:
            other.aim, other.seed = match.scoring or Scoring.IMPS, self._dealer.fresh_seed()
        first = self._your_copy(others[0])
        with self._table.changing(revision, overtakes=True) as standing:
            self._store.put(match)
            for other in others:
                other.id, other.kind, other.match, other.created = 0, "other", match.id, match.created
                self._store.save(other)
                match.numbers.append(other.number)
                match.others.append(other.id)
            first.match = match.id
            self._dealer.put(standing, first)
            match.yours.append(first.id)
            self._store.put(match)

    def go_on(self, revision: int, match: int) -> None:
        """The match's unfinished board, or its next."""
        found = self._store.get(Match, match)
        if not self._store.outcome(found.yours[-1]):
            self._dealer.resume(revision, found.yours[-1])
            return
        if len(found.yours) == len(found.others):
            raise BridgeError("you have played every board of this match")
        record = self._your_copy(self._store.record(found.others[len(found.yours)]))
        with self._table.changing(revision, overtakes=True) as standing:
            self._dealer.put(standing, record)
            found = self._store.get(Match, match)  # The field may have played on meanwhile.
            found.yours.append(record.id)
            self._store.put(found)

    def play_other_table(self, match: int) -> dict[str, Any]:
        """Let the robots play every board that has come to the player, if they have not yet."""
        with self._playing:
            found = self._store.get(Match, match)
            if found.scoring:
                for place in range(len(found.field), len(found.yours)):
                    self._play_field(found, place)
            else:
                for other, yours in zip(found.others, found.yours, strict=False):
                    self._play_team_mates(other, yours)
        return self.card(match)

    def _play_team_mates(self, other: int, yours: int) -> None:
        if self._store.outcome(other):
            return
        there, here = self._store.record(other), self._store.record(yours)
        settings = self._store.standing().settings
        there.systems, there.level, there.seed = here.systems[::-1], settings.level, here.seed
        there.judging = "NS" * ("E" in here.judging) + "EW" * ("N" in here.judging)
        field.play_out(there, self._table.systems, {Side.NS: settings.level, Side.EW: settings.partner_level})
        self._store.save(there)

    def _play_field(self, match: Match, place: int) -> None:
        """A board's tables are stored all together, or not at all."""
        played = list(field.robot_tables(self._store.record(match.others[place]), place, self._table.systems))
        with self._store.transaction():
            tables = []
            for pairs, record in played:
                self._store.save(record)
                assert record.outcome is not None
                tables.append(FieldTable(pairs=pairs, outcome=record.outcome, deal=record.id))
            latest = self._store.get(Match, match.id)
            latest.field.append(tables)
            self._store.put(latest)

    def _your_copy(self, other: Record) -> Record:
        fields = {"kind": "match", "number": other.number, "label": other.label, "match": other.match}
        start = Auction(other.start.dealer, other.start.vul, scoring=other.aim)  # Duplicate knows no part-score.
        return self._dealer.prepared(Deal.parse(other.deal), start, None, **fields)

    def _results_in(self, file: int) -> list[Record]:
        """Each board's first table with a score. The boards that the player has yet to play come first."""
        records = []
        for tables in self._store.loaded_boards(file):
            scored = (deal for deal in tables if (outcome := self._store.outcome(deal)) and outcome.score is not None)
            records += [self._store.record(deal) for deal in islice(scored, 1)]
        if not records:
            raise BridgeError("no board of that file has a result to play against")
        return sorted(records, key=self._is_played)

    def _is_played(self, record: Record) -> bool:
        return self._store.your_game(record.deal) is not None
