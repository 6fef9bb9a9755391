"""The SQLite file that holds the games."""

from __future__ import annotations

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import ValidationError

from bridge.model import BridgeError
from bridge.web.errors import Damaged, NotFound, unwritable
from bridge.web.storage.records import Outcome, Record, Row
from bridge.web.storage.schema import SCHEMA, STEPS
from bridge.web.storage.settings import Standing

FILE_NAME = "table.sqlite3"
R = TypeVar("R", bound=Row)


class Store:
    """Every read and write goes inside `transaction`, and nothing slow does."""

    def __init__(self, folder: Path) -> None:
        self.path, self._lock = folder / FILE_NAME, threading.RLock()
        self._unsaved_sources: dict[str, dict[str, str]] = {}
        try:
            folder.mkdir(parents=True, exist_ok=True)
            self.path.touch()
            self._db = sqlite3.connect(self.path, timeout=10, isolation_level=None, check_same_thread=False)
            self._db.text_factory = lambda data: data.decode(errors="replace")
            self._migrate()
            self._db.execute("PRAGMA journal_mode = WAL")
            self.standing()
        except (OSError, sqlite3.Error, ValidationError) as error:
            cause = "its settings are damaged" if isinstance(error, ValidationError) else error
            advice = f"cannot open the saved games ({cause}). Move that file away, or use --data DIR"
            raise BridgeError(f"{self.path}: {unwritable(error) or advice}") from None

    def _migrate(self) -> None:
        """In one transaction, so a file that is cut off in the middle stays as it was."""
        with self.transaction():
            version = self._one("PRAGMA user_version")
            if version > SCHEMA:
                raise BridgeError(f"{self.path}: a newer release saved these games. Upgrade, or use --data DIR")
            for reached, statements in enumerate(STEPS[version:], version + 1):
                for statement in (*statements, f"PRAGMA user_version = {reached}"):
                    self._db.execute(statement)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing, and on disk before the outermost block ends."""
        with self._lock:
            if self._db.in_transaction:
                yield
                return
            self._db.execute("BEGIN IMMEDIATE")
            with self._db:
                yield

    @contextmanager
    def _if_room(self) -> Iterator[None]:
        """A transaction for what is stored only by the way, so that reading goes on when the disk is full."""
        with self._lock:
            is_part_of_another = self._db.in_transaction
            try:
                with self.transaction():
                    yield
            except sqlite3.Error as error:
                if is_part_of_another or not unwritable(error):
                    raise

    def _all(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(query, values).fetchall()

    def _column(self, query: str, *values: object) -> list[Any]:
        return [row[0] for row in self._all(query, *values)]

    def _one(self, query: str, *values: object) -> Any:
        return next(iter(self._column(query, *values)), None)

    def _insert(self, values: str) -> int:
        return self._db.execute(f"INSERT INTO {values}").lastrowid or 0

    def standing(self) -> Standing:
        return Standing.model_validate_json(self._one("SELECT json FROM standing"))

    def save_standing(self, standing: Standing) -> None:
        self._all("UPDATE standing SET json = ?", standing.model_dump_json())

    def get(self, kind: type[R], row: int) -> R:
        text = self._one(f"SELECT json FROM {kind.table} WHERE id = ?", row) if 0 < row < 2**63 else None
        if text is None:
            raise NotFound(f"there is no {kind.noun} {row}")
        try:
            return kind.model_validate_json(text)
        except ValidationError:
            raise Damaged(f"{kind.noun} {row} is damaged in {FILE_NAME}, and cannot be read") from None

    def newest(self, kind: type[R]) -> Iterator[R]:
        """Every row that can be read, the latest first."""
        for row in self._column(f"SELECT id FROM {kind.table} ORDER BY id DESC"):
            with suppress(Damaged):
                yield self.get(kind, row)

    def put(self, row: Row) -> None:
        """Store a match or a practice set, giving a new one its id."""
        with self.transaction():
            row.id = row.id or self._insert(f"{row.table} (json) VALUES ('')")
            self._all(f"UPDATE {row.table} SET json = ? WHERE id = ?", row.model_dump_json(), row.id)

    def record(self, deal: int) -> Record:
        return self.get(Record, deal)

    def save(self, record: Record) -> None:
        """Store the record, giving a new one its id. A review of its earlier state is forgotten."""
        with self.transaction():
            for system in record.systems:
                if system.digest in self._unsaved_sources:
                    self._save_sources(system.digest, self._unsaved_sources[system.digest])
            record.id = record.id or self._insert("deals (from_file, json) VALUES (0, '')")
            outcome, is_file = record.outcome, record.kind == "file"
            columns = {
                "session": record.session,
                "from_file": is_file,
                "kind": record.kind,
                "cards": record.deal,
                "number": record.number,
                "file": record.created + record.label if is_file else None,
                "outcome": outcome and outcome.model_dump_json(),
                "score": (outcome and outcome.score) or None,
                "json": record.model_dump_json(),
                "review": None,
            }
            settings = ", ".join(f"{name} = ?" for name in columns)
            self._add_to_totals(record.id, -1)
            self._all(f"UPDATE deals SET {settings} WHERE id = ?", *columns.values(), record.id)
            self._add_to_totals(record.id, 1)

    def _add_to_totals(self, deal: int, sign: int) -> None:
        query = """INSERT INTO totals SELECT session, ?, ? * max(score, 0), ? * max(-score, 0)
            FROM deals WHERE id = ? AND session AND score
            ON CONFLICT (session) DO UPDATE
            SET boards = boards + excluded.boards, ours = ours + excluded.ours, theirs = theirs + excluded.theirs"""
        self._all(query, sign, sign, sign, deal)

    def delete(self, deal: int) -> None:
        """For a deal that counts toward no score."""
        self._all("DELETE FROM deals WHERE id = ?", deal)

    def deals_made(self) -> int:
        """How many deals have ever been stored."""
        return int(self._one("SELECT seq FROM sqlite_sequence WHERE name = 'deals'") or 0)

    def totals(self, session: int) -> tuple[int, int, int]:
        """How many of a session's deals were played out, and each side's duplicate points."""
        rows = self._all("SELECT boards, ours, theirs FROM totals WHERE session = ?", session)
        return rows[0] if rows else (0, 0, 0)

    def unfinished(self, session: int) -> list[Record]:
        query = "SELECT id FROM deals INDEXED BY deals_unfinished WHERE session = ? AND outcome IS NULL ORDER BY id"
        records = []
        for deal in self._column(query, session):
            with suppress(Damaged):
                records.append(self.record(deal))
        return records

    def outcome(self, deal: int) -> Outcome | None:
        """None for a deal that is unfinished or damaged."""
        with suppress(ValidationError):
            return Outcome.model_validate_json(self._one("SELECT outcome FROM deals WHERE id = ?", deal) or "")
        return None

    def outcomes(self, session: int) -> dict[int, Outcome]:
        """A session's finished deals in order, by their ids."""
        deals = self._column("SELECT id FROM deals WHERE session = ? ORDER BY id", session)
        return {deal: outcome for deal in deals if (outcome := self.outcome(deal))}

    def page(self, from_file: bool, skip: int, size: int) -> tuple[list[int], int]:
        """The ids of some of the deals, newest first, and how many there are."""
        listed = "FROM deals WHERE from_file = ? AND kind != 'other'"
        deals = self._column(f"SELECT id {listed} ORDER BY id DESC LIMIT ?, ?", from_file, skip, size)
        return deals, self._one(f"SELECT count(*) {listed}", from_file)

    def loaded_boards(self, loaded_with: int | None = None) -> list[list[int]]:
        """The boards of every file, or of the file that holds one deal, in order: each as the ids of its tables."""
        query = "SELECT id, file, coalesce(cards, id), number FROM deals INDEXED BY deals_by_file WHERE from_file"
        if loaded_with is None:
            rows = self._all(query)
        else:
            rows = self._all(f"{query} AND file = (SELECT file FROM deals WHERE id = ?)", loaded_with)
        boards: dict[tuple[str, ...], list[int]] = {}
        for deal, *board in sorted(rows, reverse=True):
            boards.setdefault(tuple(board), []).append(deal)
        return list(boards.values())

    def copies(self, record: Record) -> list[int]:
        """The ids of the deals with this one's cards and board number."""
        return self._column("SELECT id FROM deals WHERE cards = ? AND number IS ?", record.deal, record.number)

    def your_game(self, cards: str) -> int | None:
        """The id of the player's latest finished game with these cards."""
        query = "SELECT max(id) FROM deals WHERE cards = ? AND outcome NOT NULL AND kind NOT IN ('file', 'other')"
        deal: int | None = self._one(query, cards)
        return deal

    def review(self, deal: int) -> dict[str, Any] | None:
        text = self._one("SELECT review FROM deals WHERE id = ? AND json_valid(review)", deal)
        return json.loads(text) if text else None

    def save_review(self, record: Record, review: dict[str, Any]) -> None:
        """Keep a review, unless its deal has changed in the meantime."""
        with self._if_room():
            if self.record(record.id) == record:
                self._all("UPDATE deals SET review = ? WHERE id = ?", json.dumps(review), record.id)

    def sources(self, digest: str) -> dict[str, str]:
        text = self._one("SELECT sources FROM systems WHERE digest = ? AND json_valid(sources)", digest)
        return dict(json.loads(text) if text else self._unsaved_sources.get(digest, {}))

    def note_working(self, name: str, digest: str, sources: dict[str, str]) -> None:
        """Keep the version of a system that last loaded. On a full disk it waits, for a deal that needs it."""
        with self._lock:
            if self.standing().working.get(name) == digest:
                return
            with self._if_room():
                standing = self.standing()
                standing.working[name] = digest
                self._save_sources(digest, sources)
                self.save_standing(standing)
            if self.standing().working.get(name) != digest:
                self._unsaved_sources[digest] = sources

    def _save_sources(self, digest: str, sources: dict[str, str]) -> None:
        self._all("INSERT OR IGNORE INTO systems VALUES (?, ?)", digest, json.dumps(sources))
