"""Bytes to text, however an editor saved them."""

import codecs

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def declared_encoding(head: bytes) -> str | None:
    """The encoding that a file's first bytes give away: a byte-order mark, or the zero bytes of UTF-16."""
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    if len(head) > 1 and bool(head[0]) != bool(head[1]):
        return "utf-16-le" if head[0] else "utf-16-be"
    return None


def decode_unmarked(data: bytes) -> str:
    """UTF-8 if the bytes are that, else the Windows superset of Latin-1."""
    for encoding in ("utf-8", "cp1252"):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            continue
    return data.decode("latin-1")


def decode(data: bytes) -> str:
    """A whole file as text, with plain newlines."""
    encoding = declared_encoding(data)
    text = data.decode(encoding, "replace") if encoding else decode_unmarked(data)
    return text.replace("\r\n", "\n").replace("\r", "\n")
