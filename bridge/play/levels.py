"""The four levels of play."""

from __future__ import annotations

from enum import StrEnum

from bridge.model import BridgeError, quoted


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"

    @classmethod
    def parse(cls, text: str) -> Level:
        try:
            return cls(text.strip().lower())
        except ValueError:
            raise BridgeError(f"{quoted(text)} is not a level: use easy, medium, hard or expert") from None
