"""What a caller passes in: text stands for the value that it spells, and a slip is refused."""

import reprlib
from enum import Enum, IntEnum
from numbers import Integral, Real
from typing import Any, Self, TypeVar

from bridge.model.errors import BridgeError, quoted

T = TypeVar("T")


def unexpected(value: object, what: str) -> BridgeError:
    """The error for a value of the wrong kind."""
    given = f"the text {quoted(value)}" if isinstance(value, str) else reprlib.repr(value)
    if type(value).__module__.startswith("bridge."):
        given = f"{'an' if type(value).__name__[0] in 'AEIO' else 'a'} {type(value).__name__}"
    return BridgeError(f"expected {what}, not {given}")


def expect(value: object, kind: type[T], what: str) -> T:
    if not isinstance(value, kind):
        raise unexpected(value, what)
    return value


def whole_number(value: Any, what: str, least: int | None = None, most: int | None = None) -> int:
    """The value as an int, if it is a whole number within the bounds given."""
    is_whole = type(value) is int or (isinstance(value, Real) and not isinstance(value, bool) and value % 1 == 0)
    if is_whole and (least is None or value >= least) and (most is None or value <= most):
        return int(value)
    bounds = "" if least is None else f" from {least} up" if most is None else f" from {least} to {most}"
    raise unexpected(value, f"{what} as a whole number{bounds}")


class Parsable:
    """A value with a usual text."""

    __slots__ = ()

    @classmethod
    def parse(cls, text: str) -> Self:
        raise NotImplementedError

    @classmethod
    def coerce(cls, value: Self | str) -> Self:
        """The value itself, or the one that its text spells."""
        return value if isinstance(value, cls) else cls.parse(value)  # type: ignore[arg-type]


class ParsableIntEnum(Parsable, IntEnum):
    """A plain number stands for a member too, but a member of another enumeration does not."""

    @classmethod
    def coerce(cls, value: Self | str | int) -> Self:
        if isinstance(value, cls):
            return value
        is_number = isinstance(value, Integral) and not isinstance(value, Enum | bool)
        return cls(value) if is_number else cls.parse(value)  # type: ignore[arg-type]

    @classmethod
    def _missing_(cls, value: Any) -> Self:
        return cls.parse(value)
