"""What a system and its files may be called. A new name must be one that Linux, macOS and Windows can all store."""

import re
import unicodedata
from collections.abc import Collection
from itertools import count
from pathlib import PurePosixPath

from bridge.bidding import built_in_systems
from bridge.model import BridgeError, quoted

_CHARACTER = r"[\w\u0300-\u036f .,'’+&()–—-]"  # macOS may store an accent apart from its letter.
FILE_NAME = re.compile(rf"(?:\w{_CHARACTER}{{0,80}}/){{0,4}}\w{_CHARACTER}{{0,80}}\.ya?ml")

_LONGEST_NAME = 40
_SYSTEM_NAME = re.compile(rf"\w{_CHARACTER}{{0,{_LONGEST_NAME - 1}}}(?<![ .])")
_ROOM_FOR_NUMBER = len(" (100)")
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_MOST_BYTES = 255  # in one name, on the usual file systems


def composed(name: str) -> str:
    """With each accent joined to its letter, as a keyboard types it."""
    return unicodedata.normalize("NFC", name)


def _folded(name: str) -> str:
    """The same for any two names that macOS or Windows would take for one file."""
    return composed(name).casefold()


def clean_name(name: str) -> str:
    """The name that a system of the user's would be kept under."""
    name = composed(name.strip())
    if not _SYSTEM_NAME.fullmatch(name):
        raise BridgeError(
            f"a name is 1 to {_LONGEST_NAME} letters, digits, spaces and any of . , ' + & ( ) - –. "
            "It starts with a letter or a digit, and does not end with a dot"
        )
    if name.lower() in built_in_systems():
        raise BridgeError(f"{quoted(name)} is a built-in system. Give yours another name")
    return name


def free_name(wanted: str, taken: Collection[str]) -> str:
    """This name for a system if it can be had, or the nearest that can."""
    stem = " ".join(re.findall(f"{_CHARACTER}+", composed(wanted)))
    stem = re.sub(r"^\W+| \(\d+\)$", "", stem)
    if _WINDOWS_DEVICE.match(stem):
        stem = f"my {stem}"
    stem = stem[: _LONGEST_NAME - _ROOM_FOR_NUMBER].rstrip(" .") or "my system"
    folded = set(map(_folded, taken))
    names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
    return next(name for name in names if _folded(name) not in folded)


def check_new_name(name: str, beside: Collection[str]) -> None:
    """Refuse a name that some computers cannot store in one folder with these others."""
    if _WINDOWS_DEVICE.match(name) or name.endswith((" ", ".")):
        raise BridgeError(f"Windows cannot store anything called {quoted(name)}. Give it another name")
    if len(name.encode()) > _MOST_BYTES:
        raise BridgeError(f"{quoted(name)} is too long a name for a file")
    for other in beside:
        if other != name and _folded(other) == _folded(name):
            raise BridgeError(
                f"there is already {quoted(other)}, which macOS and Windows cannot tell from {quoted(name)}. "
                "Give it another name"
            )


def check_new_file(file: str, files: Collection[str]) -> None:
    """Refuse a file that some computers cannot store in one system with these others."""
    path = PurePosixPath(file)
    others = [PurePosixPath(other) for other in files]
    for other in others:
        if other in path.parents or path in other.parents:
            raise BridgeError(f"{quoted(str(min(path, other)))} cannot be both a file and a folder")
    for depth, name in enumerate(path.parts):
        in_folder = [other for other in others if other.parent.parts[:depth] == path.parts[:depth]]
        check_new_name(name, [other.parts[depth] for other in in_folder])
