"""Who plays a match, as plain data that can be sent to another process or machine."""

from __future__ import annotations

import os
import shlex
import shutil
from pathlib import Path

import attrs

from bridge.bidding import System, built_in_systems, load_system, suggestion
from bridge.model import BridgeError, Scoring, quoted

TIMEOUT = 20.0


@attrs.frozen
class Entrant:
    """One side of a match: a system, or else the command of a program that speaks the robot protocol."""

    name: str
    system: System | None = None
    command: tuple[str, ...] = ()
    read_as: System | None = None
    """The system by which the other side reads a program's calls, if not by its own."""
    timeout: float = attrs.field(default=TIMEOUT, repr=False)
    """The seconds that a program has for each call."""
    judgement: bool = False
    aim: Scoring | None = None
    """The form of scoring that it bids for, if not the match's."""
    plays: bool = False
    """In a match that is played out, the program plays its own cards."""


def entrant(
    source: System | str | Path,
    read_as: System | str | Path | None = None,
    timeout: float = TIMEOUT,
    judgement: bool = False,
) -> Entrant:
    """From a system, a built-in name, a path or a command line. `read_as` and `timeout` are for a command."""
    if not isinstance(source, str) or not (command := _command(source)):
        system = load_system(source)
        name = system.name if isinstance(source, System) else str(source)
        return Entrant(name + " with judgement" * judgement, system, judgement=judgement)
    if judgement:
        raise BridgeError(f"judgement is for a system, and {quoted(source, 200)} is a program")
    if not 0 < timeout <= 86_400:
        raise BridgeError(f"a program's time for a call is more than 0 seconds and at most a day, not {timeout:g}")
    return Entrant(source, None, command, None if read_as is None else load_system(read_as), timeout)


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
