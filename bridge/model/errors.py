"""The one error type that bad input raises."""

import unicodedata


class BridgeError(ValueError):
    """Bad input or an illegal move. The message names the cause and the place, and is fit to show a user."""


def printable(text: str) -> str:
    """The text with control characters escaped, so that it cannot steer a terminal. Newlines stay."""
    if text.isprintable():
        return text
    return "".join(
        ascii(char)[1:-1] if char != "\n" and unicodedata.category(char) in ("Cc", "Cf", "Cs") else char
        for char in text
    )


def quoted(text: str, limit: int = 60) -> str:
    """A user's text as it should appear inside a message: quoted, short and on one line."""
    return repr(text if len(text) <= limit else text[:limit] + "...")
