"""What matches keep on disk: solved contracts for good, and an unfinished match's boards until it ends."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import platformdirs

from bridge.lab.match.tables import BoardResult, SolvedKey

_FILE = "matches-1.sqlite"
"""The number is the format's version."""
_SCHEMA = """
    PRAGMA synchronous = NORMAL;
    CREATE TABLE IF NOT EXISTS solved (
        deal TEXT, strain INTEGER, declarer INTEGER, tricks INTEGER, PRIMARY KEY (deal, strain, declarer)
    ) WITHOUT ROWID;
    CREATE TABLE IF NOT EXISTS progress (match TEXT, job TEXT, played TEXT, PRIMARY KEY (match, job));
"""


def default_folder() -> Path:
    return platformdirs.user_cache_path("bridge-rules")


class Cache:
    """With no folder it keeps nothing. If the file cannot be used, it says so once and the match goes on without."""

    def __init__(self, folder: Path | None, warn: Callable[[str], None]) -> None:
        self._warn, self._path = warn, folder / _FILE if folder else None
        self._database: sqlite3.Connection | None = None
        if self._path:
            try:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._database = sqlite3.connect(self._path, timeout=30)
                self._database.executescript(_SCHEMA)
            except (OSError, sqlite3.Error) as error:
                self._disable(error)

    def solved(self, deals: Sequence[str]) -> dict[SolvedKey, int]:
        rows = self._run((f"SELECT * FROM solved WHERE deal IN ({','.join('?' * len(deals))})", [deals]))
        return {(deal, strain, declarer): tricks for deal, strain, declarer, tricks in rows}

    def progress(self, match: str, job: str) -> list[BoardResult] | None:
        rows = self._run(("SELECT played FROM progress WHERE match = ? AND job = ?", [(match, job)]))
        return [BoardResult(*map(_as_tuples, fields)) for fields in json.loads(rows[0][0])] if rows else None

    def save(self, match: str, job: str, played: list[BoardResult], solved: dict[SolvedKey, int]) -> None:
        self._run(
            ("INSERT OR REPLACE INTO solved VALUES (?, ?, ?, ?)", [(*cell, tricks) for cell, tricks in solved.items()]),
            ("INSERT OR REPLACE INTO progress VALUES (?, ?, ?)", [(match, job, json.dumps(played))]),
        )

    def clear_progress(self, match: str) -> None:
        self._run(("DELETE FROM progress WHERE match = ?", [(match,)]))

    def close(self) -> None:
        if self._database:
            self._database.close()
        self._database = None

    def _run(self, *statements: tuple[str, Iterable[Sequence[object]]]) -> list[Any]:
        """Each statement once for each of its rows of values, all in one transaction."""
        if self._database is None:
            return []
        try:
            with self._database as database:
                return [row for sql, rows in statements for values in rows for row in database.execute(sql, values)]
        except sqlite3.Error as error:
            self._disable(error)
            return []

    def _disable(self, error: Exception) -> None:
        cause = error.strerror if isinstance(error, OSError) else error
        self._warn(f"the cache {self._path} cannot be used ({cause}), so this match keeps nothing and cannot resume")
        self.close()


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value
