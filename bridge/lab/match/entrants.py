"""Who plays a match, as plain data that can be sent to another process or machine."""

from __future__ import annotations

import os
import shlex
import shutil
from pathlib import Path

import attrs

from bridge.bidding import System, built_in_systems, load_system
from bridge.bidding.language.files import Files
from bridge.bidding.language.loader import load_from
from bridge.bidding.language.source import resource_folder, suggestion
from bridge.model import BridgeError, quoted

TIMEOUT = 20.0


@attrs.frozen
class SystemText:
    """A system's files, its own first: whether each is built in, its path, and its text."""

    files: tuple[tuple[bool, str, str], ...]
    loaded: System | None = attrs.field(default=None, eq=False, repr=False)
    """Only in the process that read the files."""

    def __reduce__(self) -> tuple[object, ...]:
        return SystemText, (self.files,)

    @classmethod
    def of(cls, system: System) -> SystemText:
        home = resource_folder("systems")
        return cls(
            tuple(
                (True, Path(file).relative_to(home).as_posix(), text)
                if Path(file).is_relative_to(home)
                else (False, file, text)
                for file, text in system.sources.items()
            ),
            system,
        )

    def load(self) -> System:
        """The texts stand in for this machine's files, built-in ones too."""
        if self.loaded:
            return self.loaded
        home = resource_folder("systems")
        texts = {str(home / file if is_built_in else Path(file)): text for is_built_in, file, text in self.files}
        return load_from(Path(next(iter(texts))), Files(texts, within=[]), hurry=True)


@attrs.frozen
class Entrant:
    """One side of a match: a system, or else the command of a program that speaks the robot protocol."""

    name: str
    system: SystemText | None = None
    command: tuple[str, ...] = ()
    read_as: SystemText | None = None
    """The system by which the other side reads a program's calls, if not by its own."""
    timeout: float = attrs.field(default=TIMEOUT, repr=False)
    """The seconds that a program has for each call."""


def entrant(
    source: System | str | Path, read_as: System | str | Path | None = None, timeout: float = TIMEOUT
) -> Entrant:
    """From a system, a built-in name, a path or a command line. `read_as` and `timeout` are for a command."""
    if not isinstance(source, str) or not (command := _command(source)):
        system = _loaded(source)
        return Entrant(system.name if isinstance(source, System) else str(source), SystemText.of(system))
    if not 0 < timeout <= 86_400:
        raise BridgeError(f"a program's time for a call is more than 0 seconds and at most a day, not {timeout:g}")
    return Entrant(source, None, command, None if read_as is None else SystemText.of(_loaded(read_as)), timeout)


def _loaded(source: System | str | Path) -> System:
    return source if isinstance(source, System) else load_system(source)


def _command(text: str) -> tuple[str, ...]:
    """The words of a command line; none if the text names a system."""
    is_file = os.path.isfile(text)
    is_yaml = text.lower().endswith((".yaml", ".yml"))
    if text.lower() in built_in_systems() or (is_file and (is_yaml or not os.access(text, os.X_OK))):
        return ()
    try:
        words = (
            [os.path.abspath(text)] if is_file else shlex.split(text.replace("\\", "/") if os.name == "nt" else text)
        )
    except ValueError:
        words = []
    if words and shutil.which(words[0]):
        return tuple(words)
    hint = suggestion(text, built_in_systems())
    raise BridgeError(f"{quoted(text, 200)} is no system file, built-in name or program that can be run.{hint}")
