"""Past deals and loaded boards: the lists, and the review of each."""

from __future__ import annotations

from typing import Any

import attrs

from bridge.formats import Board, format_boards
from bridge.formats.travellers import has_traveller
from bridge.lab.review import CallReview, Grade, Review, Summary, review_board, wording
from bridge.lab.review.calls.wording import call_findings, call_headline, call_meaning
from bridge.model import PASS, SEATS, BridgeError, Play
from bridge.web import explained_calls
from bridge.web.storage.records import CallMade, Match, Record
from bridge.web.table.contracts import contract_json
from bridge.web.table.loaded_files import unfinished_game
from bridge.web.table.moves import Table
from bridge.web.table.scores import result
from bridge.web.table.state import cards_json, heading, trick_json

PAGE = 25


class History:
    def __init__(self, table: Table) -> None:
        self._table, self._store, self._systems = table, table.store, table.systems

    def page(self, from_file: bool, skip: int) -> dict[str, Any]:
        """A row for each deal at each table. No cards go out with the list."""
        deals, total = self._store.page(from_file, skip, PAGE)
        rows, damaged = self._rows(deals)
        sizes: dict[str, int] = {}
        for row in rows:
            if from_file and row["created"] not in sizes:
                sizes[row["created"]] = sum(map(len, self._store.loaded_boards(row["id"])))
            row["in_file"] = sizes.get(row["created"])
        return {"total": total, "size": PAGE, "deals": rows, "unreadable": damaged}

    def boards(self, skip: int) -> dict[str, Any]:
        """The loaded files' boards, each with the tables that played it."""
        everything = self._store.loaded_boards()
        files: dict[str, dict[str, Any]] = {}
        unreadable = []
        for tables in everything[skip : skip + PAGE]:
            rows, damaged = self._rows(tables)
            unreadable += damaged
            for first in rows[:1]:
                if first["created"] not in files:
                    size = len(self._store.loaded_boards(first["id"]))
                    files[first["created"]] = {"id": first["id"], "label": first["label"], "size": size, "boards": []}
                board = self._store.record(first["id"])
                if has_traveller(board.board):
                    files[first["created"]]["is_club"] = True
                yours = {"played": self._store.your_game(board.deal), "unfinished": unfinished_game(self._store, board)}
                files[first["created"]]["boards"].append({"tables": rows, **yours})
        return {"total": len(everything), "size": PAGE, "files": list(files.values()), "unreadable": unreadable}

    def _rows(self, deals: list[int]) -> tuple[list[dict[str, Any]], list[int]]:
        """The rows of the deals that can be read, and the ids of the others."""
        current, rows, damaged = self._store.standing().deal, [], []
        for deal in deals:
            try:
                rows.append(_row(self._store.record(deal), current))
            except (BridgeError, LookupError):
                damaged.append(deal)
        return rows, damaged

    def pbn(self, deal: int) -> str:
        record = self._open(deal)
        return record.pbn or format_boards([record.board])

    def review(self, deal: int) -> dict[str, Any]:
        record = self._open(deal)
        page = self._store.review(deal) or self._review(record)
        return page | _origin(record) | {"partscore": record.partscore, "match": self._in_match(record)}

    def _review(self, record: Record) -> dict[str, Any]:
        """A deal played here is reviewed once, by its own systems. A file's is held against today's."""
        if record.pbn:
            settings = self._store.standing().settings
            record.systems, _ = self._systems.pin_both(settings.our_system, settings.their_system)
        bidder, board = self._systems.bidder(record.systems), record.board
        review = review_board(board if record.pbn else attrs.evolve(board, call_notes={}), bidder, scoring=record.aim)
        if record.pbn:
            record.calls = explained_calls.calls_made(bidder, board.game.auction, review.deal, you=None)
        page = _review_json(record, review) | {"result": None if board.score is None else result(record, self._store)}
        page["warning"] = self._systems.warning(record.systems)
        if not (record.pbn or page["warning"]):
            self._store.save_review(record, page)
        return page

    def _in_match(self, record: Record) -> dict[str, Any] | None:
        """The match, and the same board at the player's table, or at a team's other one, if that is finished."""
        if record.match is None:
            return None
        match = self._store.get(Match, record.match)
        place, twin = match.place_of(record.id), None
        if place is not None and place < len(match.yours):
            if record.kind == "other":
                twin = match.yours[place]
            elif not match.scoring:
                twin = match.others[place]
        return {"id": match.id, "twin": twin if twin and self._store.outcome(twin) else None}

    def _open(self, deal: int) -> Record:
        """A deal whose cards may be shown: not an unfinished one, nor any copy of the one being played."""
        with self._store.transaction():
            record, (_, current) = self._store.record(deal), self._table.now()
        if record.kind == "other" and not (self._in_match(record) or {}).get("twin"):
            raise BridgeError("the other table stays closed until you have finished this board")
        if current.outcome is None and record.deal == current.deal:
            raise BridgeError("these cards are on the table now. Finish the deal to see them all")
        if record.outcome is None and record.kind != "file":
            raise BridgeError("that deal is not finished. Finish it to see all its cards")
        return record


def _origin(record: Record) -> dict[str, Any]:
    board = record.board if record.pbn else Board()
    room, table = board.tag("Room"), board.tag("Table")
    return {
        "rubber": record.is_rubber,
        "players": list(board.players) if record.pbn else [],
        "room": f"{room.capitalize()} room" if room else f"Table {table}" if table else "",
        "problems": record.problems,
        "damaged": record.damaged,
    }


def _row(record: Record, current: int) -> dict[str, Any]:
    outcome = record.outcome
    return {
        **heading(record),
        **_origin(record),
        "aim": record.aim,
        "on_table": record.id == current,
        "finished": outcome is not None,
        "contract": contract_json(outcome.played) if outcome else None,
        "tricks": outcome and outcome.tricks,
        "score": outcome and outcome.score,
    }


def _review_json(record: Record, review: Review) -> dict[str, Any]:
    board, summary = review.board, Summary()
    summary.add(review)
    calls = [
        _call_json(made, judged) | {"said": wording.table_note(board, place) if record.pbn else ""}
        for place, (made, judged) in enumerate(zip(record.calls, review.calls, strict=True))
    ]
    return heading(record) | {
        "hands": {seat.name: cards_json(review.deal[seat]) for seat in SEATS},
        "contract": contract_json(board.contract),
        "calls": calls,
        "cards": _cards_json(board, review),
        "tricks": _tricks_json(board.play),
        "table": review.table and review.table.to_json(),
        "incomplete": review.incomplete,
        "par": review.par and review.par.score,
        "imps": review.imps,
        "summary": wording.results(review),
        "pairs": [pair.to_json() for pair in summary.pairs],
        "plan": review.plan and str(review.plan),
        "before_play": wording.before_play(review),
        "after_play": wording.after_play(review),
    }


def _call_json(made: CallMade, judged: CallReview) -> dict[str, Any]:
    """A robot's judgement has its own evidence, so it is not graded again."""
    entry = {
        "seat": judged.seat.name,
        **made.private,
        "verdict": judged.verdict.value,
        "system_call": judged.system_call and str(judged.system_call.call),
    }
    if "evidence" in made.private:
        return entry | {"grade": Grade.SOUND.value, "findings": [], "headline": ""}
    if judged.call == PASS and judged.system_call:
        entry["text"] = call_meaning(judged)
    return entry | {"grade": judged.grade.value, "findings": call_findings(judged), "headline": call_headline(judged)}


def _tricks_json(play: Play | None) -> list[dict[str, Any]]:
    return [trick_json(trick, play.contract) for trick in (*play.tricks, play.trick) if trick.cards] if play else []


def _cards_json(board: Board, review: Review) -> list[dict[str, Any]]:
    cards = []
    for place, (seat, card) in enumerate(board.play.turns() if board.play else ()):
        note = board.card_notes.get(place)
        entry: dict[str, Any] = {"seat": seat.name, "card": str(card), "reason": note.text if note else ""}
        entry["meaning"] = review.meanings[place]
        if review.cards:
            judged = review.cards[place]
            entry |= {"player": judged.player.name, "cost": judged.cost, "makes": judged.tricks, "grade": judged.grade}
            entry |= {"better": list(map(str, judged.better)), "finding": judged.cost and wording.card_finding(judged)}
        cards.append(entry)
    return cards
