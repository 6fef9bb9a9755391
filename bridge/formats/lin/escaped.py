"""LIN that was copied out of a link, and so still has a link's escapes: `pn|Ann+Ash|ah|Board%201|`."""

import re

from bridge.formats.escapes import unquote
from bridge.formats.lin.scanning import Pair

_WORDED = {"pn", "ah", "an", "nt", "at", "vg", "mn"}
"""The keys whose values can hold a space. Elsewhere a plus is a plus, as in the result `4SN+1`."""
_ESCAPED_TITLE = re.compile(r"(?i)board(?:\+|%20)")
_SIGN_OF_ESCAPES = re.compile(r"(?i)%[2-9a-f][0-9a-f]|[a-z]{2}\+[a-z]{2}")
"""A plus counts only between words: `5+clubs` and `!S+!H` are as players type them."""


def unescaped(record: list[Pair]) -> list[Pair]:
    """The record in plain text. A value with a space in it is plain already."""
    if not _is_escaped(record):
        return record
    is_plus_a_space = not any("%20" in value for _, value, _ in record)
    plain = []
    for key, value, line in record:
        if " " not in value:
            value = unquote(_with_spaces(value) if is_plus_a_space and key in _WORDED else value).strip()
        plain.append((key, value, line))
    return plain


def _is_escaped(record: list[Pair]) -> bool:
    """The board's title tells. Without one, there must be a sign of escapes, and no space that escaped them."""
    values = [(key, value) for key, value, _ in record if key in _WORDED or key == "md"]
    if any(key == "ah" and _ESCAPED_TITLE.match(value) for key, value in values):
        return True
    text = "|".join(value for _, value in values)
    return " " not in text and bool(_SIGN_OF_ESCAPES.search(text))


def _with_spaces(text: str) -> str:
    """Some programs leave a real plus unescaped, so `4++spades` is `4+ spades`."""
    return re.sub(r"(?<!\d)\+|\+(?!\+|$)", " ", text)
