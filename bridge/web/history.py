"""Past deals and loaded boards: the list, the files, and the review of each."""

from __future__ import annotations

import io
from itertools import islice, pairwise
from typing import Any

from bridge.formats import Board, format_boards, read_boards
from bridge.lab.review import Review, review_board, wording
from bridge.model import SEATS, BridgeError, Play, printable
from bridge.web import notes
from bridge.web.dealer import timestamp
from bridge.web.records import Outcome, Record
from bridge.web.scores import result
from bridge.web.state import cards_json, contract_json, heading, trick_json
from bridge.web.table import Table

PAGE = 25
MOST_BOARDS = 1000
_PROBLEMS_SHOWN = 20


class History:
    def __init__(self, table: Table) -> None:
        self._table, self._store, self._systems = table, table.store, table.systems

    def page(self, from_file: bool, skip: int) -> dict[str, Any]:
        """No cards go out with the list."""
        records, total = self._store.page(from_file, skip, PAGE)
        current = self._store.standing().deal
        files = {record.created: record for record in records if from_file}
        sizes = {created: len(self._store.loaded_with(record)) for created, record in files.items()}
        rows = [_row(record, current) | {"in_file": sizes.get(record.created)} for record in records]
        return {"total": total, "size": PAGE, "deals": rows}

    def load(self, name: str, content: bytes) -> dict[str, Any]:
        """Store each board of a file that has four whole hands, and say what was wrong with any."""
        boards = list(islice(read_boards(io.BytesIO(content)), MOST_BOARDS + 1))
        if len(boards) > MOST_BOARDS:
            raise BridgeError(f"that file has more than {MOST_BOARDS:,} boards. Split it first")
        records, problems, label, now = [], [], printable(name), timestamp()
        for board in boards:
            problems += [f"Line {problem.line}: {problem.message}" for problem in board.problems]
            if board.deal is None:
                if board.number is not None or not board.problems:
                    title = wording.title(board)
                    problems.append(f"Line {board.line}: {title} is left out, as it lacks four whole hands")
                continue
            fields = {"number": board.number, "outcome": Outcome.of(board), "pbn": format_boards([board])}
            records.append(Record.starting(board.deal, board.start, kind="file", label=label, created=now, **fields))
        with self._store.transaction():  # The last board first, so that the list shows the file in its own order.
            for following, record in pairwise([None, *reversed(records)]):
                assert record is not None
                record.next_board = following.id if following else None
                self._store.save(record)
        unsaid = len(problems) - _PROBLEMS_SHOWN
        problems[_PROBLEMS_SHOWN:] = [f"... and {unsaid} more"] * (unsaid > 0)
        return {"loaded": [record.id for record in records], "problems": problems}

    def remove_file(self, deal: int) -> dict[str, int]:
        """Forget every board that was loaded with this one. The player's own games on those boards stay."""
        with self._store.transaction():
            record = self._store.record(deal)
            if record.kind != "file":
                raise BridgeError("only boards loaded from a file can be removed")
            boards = self._store.loaded_with(record)
            with self._table.changing(self._store.standing().revision, by_robot=True):  # It may lose its next board.
                for board in boards:
                    self._store.delete(board)
        return {"removed": len(boards)}

    def pbn(self, deal: int) -> str:
        record = self._open(deal)
        return record.pbn or format_boards([record.board])

    def review(self, deal: int) -> dict[str, Any]:
        """A deal played here is reviewed once, by its own systems. A file's is held against today's."""
        record = self._open(deal)
        if kept := self._store.review(deal):
            return kept
        if record.kind == "file":
            settings = self._store.standing().settings
            record.systems, _ = self._systems.pin_both(settings.our_system, settings.their_system)
        bidder, board = self._systems.bidder(record.systems), record.board
        review = review_board(board, bidder)
        if record.kind == "file":
            record.calls = notes.calls_made(bidder, board.game.auction, review.deal, you=None)
        page = _review_json(record, review) | {"result": None if board.score is None else result(record, self._store)}
        page["warning"] = self._systems.warning(record.systems)
        if record.kind != "file" and not page["warning"]:
            self._store.save_review(record, page)
        return page

    def _open(self, deal: int) -> Record:
        """A deal whose cards may be shown: not an unfinished one, nor any copy of the one being played."""
        with self._store.transaction():
            record, (_, current) = self._store.record(deal), self._table.now()
        if current.outcome is None and record.deal == current.deal:
            raise BridgeError("these cards are on the table now. Finish the deal to see them all")
        if record.outcome is None and record.kind != "file":
            raise BridgeError("that deal is not finished. Finish it to see all its cards")
        return record


def _row(record: Record, current: int) -> dict[str, Any]:
    outcome = record.outcome
    return heading(record) | {
        "on_table": record.id == current,
        "finished": outcome is not None,
        "rubber": record.is_rubber,
        "contract": contract_json(outcome.played) if outcome else None,
        "tricks": outcome and outcome.tricks,
        "score": outcome and outcome.score,
        "players": list(record.board.players) if record.pbn else [],
    }


def _review_json(record: Record, review: Review) -> dict[str, Any]:
    board = review.board
    calls = [
        {
            "seat": judged.seat.name,
            **made.private,
            "verdict": judged.verdict.value,
            "findings": wording.call_findings(judged),
            "system_call": judged.system_call and str(judged.system_call.call),
            "said": wording.table_note(board, place) if record.pbn else "",
        }
        for place, (made, judged) in enumerate(zip(record.calls, review.calls, strict=True))
    ]
    return heading(record) | {
        "players": list(board.players) if record.pbn else [],
        "hands": {seat.name: cards_json(review.deal[seat]) for seat in SEATS},
        "contract": contract_json(board.contract),
        "calls": calls,
        "cards": _cards_json(board, review),
        "tricks": _tricks_json(board.play),
        "table": review.table and review.table.to_json(),
        "par": review.par and review.par.score,
        "imps": review.imps,
        "summary": wording.results(review),
        "before_play": wording.before_play(review),
        "after_play": wording.after_play(review),
    }


def _tricks_json(play: Play | None) -> list[dict[str, Any]]:
    return [trick_json(trick, play.contract) for trick in (*play.tricks, play.trick) if trick.cards] if play else []


def _cards_json(board: Board, review: Review) -> list[dict[str, Any]]:
    cards = []
    for place, (seat, card) in enumerate(board.play.turns() if board.play else ()):
        note = board.card_notes.get(place)
        entry: dict[str, Any] = {"seat": seat.name, "card": str(card), "reason": note.text if note else ""}
        if review.cards:
            judged = review.cards[place]
            entry |= {"player": judged.player.name, "cost": judged.cost, "makes": judged.tricks}
            entry |= {"better": list(map(str, judged.better)), "finding": judged.cost and wording.card_finding(judged)}
        cards.append(entry)
    return cards
