"""Text as a web address spells it: `%20` or `+` for a space, and `%2B` for a plus."""

import re
from functools import lru_cache

from bridge.model.text import decode

_ESCAPES = re.compile(r"(?i)(?:%u[0-9a-f]{4})+|(?:%[89a-f][0-9a-f])+|%[0-7][0-9a-f]")


@lru_cache(maxsize=1024)
def _unescaped(escapes: str) -> str:
    data = bytes.fromhex(re.sub("(?i)%u?", "", escapes))
    if escapes[1] in "uU":  # as JavaScript's `escape` writes them
        return data.decode("utf-16-be", "replace")
    return data.decode() if data.isascii() else decode(data)


def unquote(text: str) -> str:
    return _ESCAPES.sub(lambda escapes: _unescaped(escapes[0]), text)
