"""Where a command writes: standard output, or a file that is replaced only when the new one is whole."""

import errno
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Annotated

import typer

from bridge.cli._display import warn
from bridge.model import BridgeError

Target = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Write to this file, not to standard output."),
]

STANDARD_INPUT, STANDARD_OUTPUT = 0, 1
File = str | Path | int
"""A path or a file descriptor."""

_FORMATS = {
    **{f".{name}": name for name in ("pbn", "lin", "json", "html", "markdown", "bri", "dup", "dlm")},
    ".jsonl": "json",
    ".htm": "html",
    ".md": "markdown",
}
_SYSTEM_SUFFIXES = (".yaml", ".yml")
_ONLY_ON_REQUEST: dict[str | None, tuple[str, ...]] = {"yaml": _SYSTEM_SUFFIXES, "csv": (".csv",)}
"""Names that just one command writes. For the others they are among those below."""
_NOT_WRITTEN = {
    **dict.fromkeys(_SYSTEM_SUFFIXES, "that is a system file's name. Give the output another"),
    **dict.fromkeys(
        (".pdf", ".doc", ".docx", ".rtf", ".odt", ".png", ".jpg", ".svg"),
        "that format is not written. An HTML page can be printed from a browser",
    ),
    **dict.fromkeys(
        (
            ".csv",
            ".tsv",
            ".xls",
            ".xlsx",
            ".xml",
            ".zip",
            ".ben",
            ".gib",
            ".rbn",
            ".dge",
            ".bbsa",
        ),
        "that format is not written",
    ),
}


def format_named_by(path: Path | None) -> str | None:
    return _FORMATS.get(path.suffix.lower()) if path else None


def is_same_file(one: File, other: File) -> bool:
    """Whether both are one regular file, by whatever names or links."""
    try:
        status = os.stat(one)
        return stat.S_ISREG(status.st_mode) and os.path.samestat(status, os.stat(other))
    except (OSError, ValueError):
        return False


def _check(path: Path, format: str | None, inputs: Iterable[File | None]) -> None:
    for name in (path, Path(os.path.realpath(path))):
        is_asked_for = name.suffix.lower() in _ONLY_ON_REQUEST.get(format, ())
        if not is_asked_for and (objection := _NOT_WRITTEN.get(name.suffix.lower())):
            raise BridgeError(f"{path}: {objection}")
    if any(is_same_file(path, file) for file in inputs if file is not None):
        raise BridgeError(f"{path} is one of this command's inputs: give the output another name")
    if format and (named := format_named_by(path)) not in (None, format):
        suffix = ".md" if format == "markdown" else f".{format}"
        raise BridgeError(
            f"{path}: the name says {str(named).upper()}, but the output is {format.upper()}. End the name in {suffix}"
        )


@contextmanager
def output(
    path: Path | None,
    format: str | None = None,
    *,
    inputs: Iterable[File | None] = (),
    is_whole: Callable[[], bool] = lambda: True,
) -> Iterator[IO[str]]:
    """A text stream. A path is refused if it is one of the `inputs`, or if its name says another `format`.

    If the block fails, the file stays as it was. If the block ends but `is_whole` says that something is missing
    (damaged input, say), a file that is already there stays too, and the new text is left beside it.
    """
    if path is None or str(path) == "-":
        yield sys.stdout
        return
    _check(path, format, inputs)
    if path.exists() and not path.is_file():  # a pipe or a device; a folder is refused here
        with path.open("w", encoding="utf-8") as stream:
            yield stream
        return
    real = Path(os.path.realpath(path))
    if real.exists() and not os.access(real, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    temporary = real.with_name(f".{real.name[:50]}.{secrets.token_hex(4)}.tmp")
    try:
        with temporary.open("x", encoding="utf-8", errors="replace") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        if real.exists():
            shutil.copymode(real, temporary)
            if not is_whole():
                real = _partial_name(path)
                warn(f"{path} is left as it was, since the new one is not whole; what could be written is in {real}")
        temporary.replace(real)
    except OSError as error:
        if error.filename == str(temporary):
            error.filename = str(path)
        raise
    finally:
        if temporary.exists():
            temporary.unlink()


def _partial_name(path: Path) -> Path:
    """A free name next to the file."""
    partial, count = path.with_stem(f"{path.stem}.partial"), 1
    while partial.exists():
        count += 1
        partial = path.with_stem(f"{path.stem}.partial-{count}")
    return partial
