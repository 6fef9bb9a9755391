"""Where a command writes: standard output, or a file that is replaced only when the new one is whole."""

import errno
import os
import secrets
import shutil
import sys
from collections.abc import Callable, Iterator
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

_NOT_WRITTEN = {
    **dict.fromkeys((".yaml", ".yml"), "that is a system file's name. Give the output another"),
    **dict.fromkeys(
        (".pdf", ".doc", ".docx"), "that format is not written. An HTML page can be printed from a browser"
    ),
}


@contextmanager
def output(path: Path | None, is_whole: Callable[[], bool] = lambda: True) -> Iterator[IO[str]]:
    """A text stream. If the block fails, the file stays as it was.

    If the block ends but `is_whole` says that something is missing (damaged input, say), a file that is already there
    stays too, and the new text is left beside it.
    """
    if path is None or str(path) == "-":
        yield sys.stdout
        return
    if objection := _NOT_WRITTEN.get(path.suffix.lower()):
        raise BridgeError(f"{path}: {objection}")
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
