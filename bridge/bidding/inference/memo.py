"""A bounded cache for what is looked up dozens of times in each position."""

from collections.abc import Callable
from typing import TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Memo(dict[K, V]):
    """`memo[key]` is `work(key)`, worked out once.

    When full it starts afresh. So, unlike `lru_cache`, it keeps no order of use and no copy of the key.
    """

    __slots__ = ("_most", "_work")

    def __init__(self, work: Callable[[K], V], most: int) -> None:
        self._work, self._most = work, most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        return self.setdefault(key, self._work(key))
