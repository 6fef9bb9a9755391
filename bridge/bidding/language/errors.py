"""Places in a system's files, and the faults found there."""

from __future__ import annotations

import difflib
import os
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import attrs

from bridge.model import BridgeError


@cache
def resource_folder(name: str) -> Path:
    """`systems` or `grammar`: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / name if (package / name).is_dir() else package.parent / name


@cache
def _built_in_prefix() -> str:
    return f"{resource_folder('systems')}{os.sep}"


@attrs.frozen
class Place:
    """A file, with a line and column counted from 1."""

    file: str
    line: int
    column: int = 1

    @property
    def is_built_in(self) -> bool:
        return self.file.startswith(_built_in_prefix())

    @property
    def short_file(self) -> str:
        """The file's path; for a built-in one, from `systems/`."""
        if not self.is_built_in:
            return self.file
        return "systems/" + self.file.removeprefix(_built_in_prefix()).replace(os.sep, "/")

    def __str__(self) -> str:
        return f"{self.short_file}:{self.line}"


class _AtPlace(Exception):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause

    def __str__(self) -> str:
        return f"{self.place}:{self.place.column}: {self.cause}"


class SystemFileError(_AtPlace, BridgeError):
    """A fault in a system file."""

    text = word = ""
    """The text that holds the fault, and the word at it."""


class SystemFileWarning(_AtPlace, UserWarning):
    """Something in a system file that loads, but is likely a slip."""


class SwitchWarning(SystemFileWarning):
    """A convention that is switched on is not played, because of another."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or lists them if they are few."""
    by_lower = {name.lower(): name for name in known}
    near = difflib.get_close_matches(word.lower()[:60], by_lower, 1, 0.6)
    if near:
        return f" Did you mean '{by_lower[near[0]]}'?"
    return f" Use one of: {', '.join(by_lower.values())}." if 0 < len(by_lower) <= 20 else ""
