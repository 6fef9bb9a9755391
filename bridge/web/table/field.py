"""The other tables of a pairs game: robots who play each board, or a club's real results."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from bridge.formats import Board
from bridge.model import Side
from bridge.model.scoring.traveller import TableResult, Traveller
from bridge.play import choose_card
from bridge.web import explained_calls
from bridge.web.storage.pinning import Systems
from bridge.web.storage.records import CardPlayed, FieldTable, Outcome, Record
from bridge.web.storage.settings import Level


class _Pair(NamedTuple):
    system: str
    level: Level


_PAIRS = (
    _Pair("sayc", "hard"),
    _Pair("acol", "medium"),
    _Pair("two-over-one", "medium"),
    _Pair("standard", "easy"),
    _Pair("precision", "medium"),
    _Pair("standard", "medium"),
    _Pair("acol", "easy"),
)
"""Each sits North-South at one table, and its twin goes round as East-West. Only one is Hard, as the whole field must
finish a board before the player does."""


def play_out(record: Record, systems: Systems, levels: dict[Side, Level]) -> None:
    """Robots bid and play the record's deal. Each is given only its own view, as at the player's table."""
    bidder = systems.bidder_at(record)
    game = bidder.bid(record.game)
    record.calls = explained_calls.calls_made(bidder, game.auction, game.deal, you=None)
    while not game.is_over:
        choice = choose_card(game.view(game.decider), levels[game.decider.side], record.seed, bidder, threads=1)
        record.cards.append(CardPlayed(card=str(choice.card), reason=choice.reason))
        game = game.play_card(choice.card)
    record.outcome = Outcome.of(Board.of(game))


def robot_tables(board: Record, place: int, systems: Systems) -> Iterator[tuple[tuple[str, str], Record]]:
    """The pairs' names and a finished record for each table, at the game's board in this place."""
    for table, ns in enumerate(_PAIRS):
        ew = _PAIRS[(table + 1 + place % (len(_PAIRS) - 1)) % len(_PAIRS)]  # so that no pair meets its twin
        pinned, _ = systems.pin_both(ns.system, ew.system)
        record = board.model_copy(update={"id": 0, "systems": pinned, "seed": board.seed + table}, deep=True)
        play_out(record, systems, {Side.NS: ns.level, Side.EW: ew.level})
        names = [f"{systems.system(each).name}, {pair.level}" for each, pair in zip(pinned, (ns, ew), strict=True)]
        yield (names[Side.NS], names[Side.EW]), record


def club_tables(traveller: Traveller) -> list[FieldTable]:
    """Those that have a score."""
    return [_club_table(result) for result in traveller.results if result.score is not None]


def _club_table(result: TableResult) -> FieldTable:
    contract = result.contract
    name, declarer = (str(contract), contract.declarer.name) if contract else (None, None)
    outcome = Outcome(contract=name, declarer=declarer, tricks=result.tricks, score=result.score)
    numbered = [f"Pair {result.section}{number}" if number else "" for number in result.pairs]
    ns, ew = (name or number for name, number in zip(result.names, numbered, strict=True))
    return FieldTable(pairs=(ns, ew), outcome=outcome, tables=result.tables)
