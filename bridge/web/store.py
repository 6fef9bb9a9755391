"""The SQLite file that holds the games."""

from __future__ import annotations

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from bridge.model import BridgeError
from bridge.web.records import Record
from bridge.web.settings import Standing

SCHEMA = 1
FILE_NAME = "table.sqlite3"
_TABLES = (
    "CREATE TABLE standing (id INTEGER PRIMARY KEY CHECK (id = 1), json TEXT NOT NULL)",
    """CREATE TABLE deals (
        id INTEGER PRIMARY KEY AUTOINCREMENT, session INTEGER, from_file INTEGER NOT NULL,
        outcome TEXT, json TEXT NOT NULL, review TEXT)""",
    "CREATE INDEX deals_by_session ON deals (session)",
    "CREATE TABLE systems (digest TEXT PRIMARY KEY, sources TEXT NOT NULL)",
)


class NotFound(BridgeError):
    """There is no such deal or system."""


class Store:
    """Every read and write goes inside `transaction`, and nothing slow does."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.path, self._lock = folder / FILE_NAME, threading.RLock()
        try:
            self._db = sqlite3.connect(self.path, timeout=10, isolation_level=None, check_same_thread=False)
            self._create()
            self._db.execute("PRAGMA journal_mode = WAL")
        except sqlite3.Error as error:
            raise BridgeError(
                f"{self.path}: cannot open the saved games ({error}). Move that file away, or use --data DIR"
            ) from None

    def _create(self) -> None:
        with self.transaction():
            version = self._one("PRAGMA user_version")
            if version > SCHEMA:
                raise BridgeError(f"{self.path}: a newer release saved these games. Upgrade, or use --data DIR")
            if not version:
                for statement in _TABLES:
                    self._db.execute(statement)
                self._db.execute("INSERT INTO standing VALUES (1, ?)", [Standing().model_dump_json()])
                self._db.execute(f"PRAGMA user_version = {SCHEMA}")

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

    def _all(self, query: str, *values: object) -> list[Any]:
        with self._lock:
            return self._db.execute(query, values).fetchall()

    def _one(self, query: str, *values: object) -> Any:
        rows = self._all(query, *values)
        return rows[0][0] if rows else None

    def standing(self) -> Standing:
        return Standing.model_validate_json(self._one("SELECT json FROM standing"))

    def save_standing(self, standing: Standing) -> None:
        self._all("UPDATE standing SET json = ?", standing.model_dump_json())

    def record(self, deal: int) -> Record:
        text = self._one("SELECT json FROM deals WHERE id = ?", deal) if 0 < deal < 2**63 else None
        if text is None:
            raise NotFound(f"there is no deal {deal}")
        return Record.model_validate_json(text)

    def save(self, record: Record) -> None:
        """Store the record, giving a new one its id. A review of its earlier state is forgotten."""
        with self.transaction():
            record.id = record.id or self._one("INSERT INTO deals (from_file, json) VALUES (0, '') RETURNING id")
            self._all(
                "UPDATE deals SET session = ?, from_file = ?, outcome = ?, json = ?, review = NULL WHERE id = ?",
                record.session,
                record.kind == "file",
                record.outcome and record.outcome.model_dump_json(),
                record.model_dump_json(),
                record.id,
            )

    def delete(self, deal: int) -> None:
        self._all("DELETE FROM deals WHERE id = ?", deal)

    def has(self, deal: int) -> bool:
        return bool(self._one("SELECT 1 FROM deals WHERE id = ?", deal))

    def loaded_with(self, record: Record) -> list[int]:
        """The ids of the boards that came in the same file as this one."""
        query = """SELECT id FROM deals
            WHERE from_file AND json_extract(json, '$.label') = ? AND json_extract(json, '$.created') = ?"""
        return [deal for (deal,) in self._all(query, record.label, record.created)]

    def deals_made(self) -> int:
        """How many deals have ever been stored."""
        return int(self._one("SELECT seq FROM sqlite_sequence WHERE name = 'deals'") or 0)

    def outcomes(self, session: int) -> list[tuple[int, str | None]]:
        """Each deal of a session in order: its id, and its `Outcome` as JSON if it is finished."""
        return self._all("SELECT id, outcome FROM deals WHERE session = ? ORDER BY id", session)

    def page(self, from_file: bool, skip: int, size: int) -> tuple[list[Record], int]:
        """Some of the deals, newest first, and how many there are."""
        rows = self._all(
            "SELECT json FROM deals WHERE from_file = ? ORDER BY id DESC LIMIT ?, ?", from_file, skip, size
        )
        total = self._one("SELECT count(*) FROM deals WHERE from_file = ?", from_file)
        return [Record.model_validate_json(text) for (text,) in rows], total

    def review(self, deal: int) -> dict[str, Any] | None:
        text = self._one("SELECT review FROM deals WHERE id = ?", deal)
        return json.loads(text) if text else None

    def save_review(self, record: Record, review: dict[str, Any]) -> None:
        """Keep a review, unless its deal has changed in the meantime."""
        with self.transaction():
            if self.record(record.id) == record:
                self._all("UPDATE deals SET review = ? WHERE id = ?", json.dumps(review), record.id)

    def sources(self, digest: str) -> dict[str, str]:
        return dict(json.loads(self._one("SELECT sources FROM systems WHERE digest = ?", digest) or "{}"))

    def save_sources(self, digest: str, sources: dict[str, str]) -> None:
        self._all("INSERT OR IGNORE INTO systems VALUES (?, ?)", digest, json.dumps(sources))
