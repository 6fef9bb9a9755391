"""Notes and comments as the formats spell them: suit symbols in ASCII, and no control characters."""

import re

_SYMBOLS = dict(zip("SHDC", "♠♥♦♣", strict=True))
_CODES = {mark: str.maketrans({symbol: mark + letter for letter, symbol in _SYMBOLS.items()}) for mark in "!\\"}
_NO_WORD = "(?![a-wyz][a-z])"
_ANY_CODE = re.compile(rf"[!\\]([SHDCshdc]){_NO_WORD}")
_PBN_CODE = re.compile(rf"\\([SHDC]){_NO_WORD}")


def with_symbols(text: str, pbn_only: bool = False) -> str:
    """BBO's `!S` and PBN's `\\S` as suit symbols."""
    if "!" in text or "\\" in text:
        text = (_PBN_CODE if pbn_only else _ANY_CODE).sub(lambda code: _SYMBOLS[code[1].upper()], text)
    return text.strip()


def with_codes(text: str, mark: str) -> str:
    """Suit symbols as a mark and a letter, which programs that know only ASCII can show."""
    return text if text.isascii() else text.translate(_CODES[mark])


def one_line(text: str) -> str:
    return text if text.isprintable() else re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]+", " ", text)
