"""Reads a `.bbsa` card: a line `name = number` for each switch."""

import re
from typing import NamedTuple

from bridge.model import BridgeError, quoted
from bridge.model.text import decode

MAX_CARD_BYTES = 100_000
_LINE = re.compile(r"([^=]+)=\s*(\d{1,3})")
_SYSTEM_TYPE = "system type"
_NOT_SWITCHES = ("not defined", "opponent type")


class Card(NamedTuple):
    system_type: int
    switches: dict[str, bool]
    """By their names on the card."""


def is_card(data: bytes) -> bool:
    return decode(data[:MAX_CARD_BYTES]).lstrip().lower().startswith(_SYSTEM_TYPE)


def read_card(data: bytes, name: str) -> Card:
    """Of a switch that is given twice the later line counts, as it does in EPBot."""
    if len(data) > MAX_CARD_BYTES:
        raise BridgeError(f"{name}: a convention card may hold at most {MAX_CARD_BYTES:,} bytes")
    numbers: dict[str, int] = {}
    for line, text in enumerate(decode(data).split("\n"), 1):
        if text.strip():
            switch, number = _entry(text.strip(), f"{name}:{line}")
            numbers[_SYSTEM_TYPE if switch.lower() == _SYSTEM_TYPE else switch] = number
    if _SYSTEM_TYPE not in numbers:
        raise BridgeError(f"{name}: there is no line 'System type = ...', with which a .bbsa card starts")
    system_type = numbers.pop(_SYSTEM_TYPE)
    return Card(system_type, {key: bool(on) for key, on in numbers.items() if key.lower() not in _NOT_SWITCHES})


def _entry(text: str, place: str) -> tuple[str, int]:
    found = _LINE.fullmatch(text)
    if not found:
        raise BridgeError(f"{place}: {quoted(text)} is not a line of a .bbsa card, such as 'Drury = 1'")
    switch, number = " ".join(found[1].split()), int(found[2])
    if number > 1 and switch.lower() not in (_SYSTEM_TYPE, *_NOT_SWITCHES):
        raise BridgeError(f"{place}: {quoted(switch)} must be 0 for off or 1 for on, not {number}")
    return switch, number
