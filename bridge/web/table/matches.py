"""Team matches. The player's team sits North-South here, and East-West at the other table."""

from __future__ import annotations

import threading
from itertools import islice
from typing import Any

from bridge.formats import Board
from bridge.model import Auction, BridgeError, Deal, Game, Side
from bridge.play import choose_card
from bridge.web import explained_calls
from bridge.web.storage.records import CardPlayed, Match, Outcome, Record, timestamp
from bridge.web.table.dealer import Dealer
from bridge.web.table.moves import Table
from bridge.web.table.scores import score_card

_LISTED = 50


class Matches:
    def __init__(self, table: Table, dealer: Dealer) -> None:
        self._table, self._store, self._dealer = table, table.store, dealer
        self._playing = threading.Lock()

    def recent(self) -> list[dict[str, Any]]:
        return [score_card(self._store, match) for match in islice(self._store.newest(Match), _LISTED)]

    def card(self, match: int) -> dict[str, Any]:
        return score_card(self._store, self._store.get(Match, match))

    def start(self, revision: int, boards: int, file: int | None) -> None:
        """A match on new deals; or on the boards of the loaded file that holds the deal `file`."""
        if file is None:
            seed = self._dealer.fresh_seed()
            games = {number: Game.dealt(number, seed) for number in range(1, boards + 1)}
            others = [Record.starting(game.deal, game.auction, number=number) for number, game in games.items()]
        else:
            others = self._results_in(file)[:boards]
        match, first = Match(created=timestamp(), label=others[0].label), self._your_copy(others[0])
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
            found.yours.append(record.id)
            self._store.put(found)

    def play_other_table(self, match: int) -> dict[str, Any]:
        """Let the robots play every board that has come to the player, if they have not yet."""
        with self._playing:
            found = self._store.get(Match, match)
            for other, yours in zip(found.others, found.yours, strict=False):
                if not self._store.outcome(other):
                    self._store.save(self._played(self._store.record(other), self._store.record(yours)))
        return self.card(match)

    def _played(self, other: Record, yours: Record) -> Record:
        """Each robot is given only its own view, as at the player's table."""
        settings = self._store.standing().settings
        levels = {Side.NS: settings.level, Side.EW: settings.partner_level}
        other.systems, other.level = yours.systems[::-1], settings.level
        other.judging = "NS" * ("E" in yours.judging) + "EW" * ("N" in yours.judging)
        bidder = self._table.systems.bidder_at(other)
        game = bidder.bid(other.game)
        other.calls = explained_calls.calls_made(bidder, game.auction, game.deal, you=None)
        while not game.is_over:
            choice = choose_card(game.view(game.decider), levels[game.decider.side], yours.seed, bidder, threads=1)
            other.cards.append(CardPlayed(card=str(choice.card), reason=choice.reason))
            game = game.play_card(choice.card)
        other.outcome = Outcome.of(Board.of(game))
        return other

    def _your_copy(self, other: Record) -> Record:
        fields = {"kind": "match", "number": other.number, "label": other.label, "match": other.match}
        start = Auction(other.start.dealer, other.start.vul)  # IMPs know no part-score.
        return self._dealer.prepared(Deal.parse(other.deal), start, None, **fields)

    def _results_in(self, file: int) -> list[Record]:
        """Each board's first table with a score. The boards that the player has yet to play come first."""
        records = []
        for tables in self._store.loaded_boards(file):
            scored = (deal for deal in tables if (outcome := self._store.outcome(deal)) and outcome.score is not None)
            records += [self._store.record(deal) for deal in islice(scored, 1)]
        if not records:
            raise BridgeError("no board of that file has a result to play against")
        return sorted(records, key=lambda record: self._store.your_game(record.deal) is not None)
