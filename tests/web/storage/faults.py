"""Ways to make the data folder fail."""

import errno
import os
import sqlite3


def disk_full(*_, **__):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class FillingDatabase:
    """While it `is_full`, every connection made since fails to write, as SQLite does on a full disk."""

    def __init__(self, monkeypatch):
        self.is_full = False
        database, connect = self, sqlite3.connect

        class Connection(sqlite3.Connection):
            def execute(self, query, *values):
                if database.is_full and query.startswith(("INSERT", "UPDATE", "DELETE")):
                    error = sqlite3.OperationalError("database or disk is full")
                    error.sqlite_errorname = "SQLITE_FULL"
                    raise error
                return super().execute(query, *values)

        monkeypatch.setattr(sqlite3, "connect", lambda *given, **named: connect(*given, **named, factory=Connection))
