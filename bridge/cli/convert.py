from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bridge.cli._display import warn
from bridge.cli._input import Boards, Source
from bridge.cli._output import Target, format_named_by, is_same_file, output
from bridge.formats import write_boards
from bridge.model import BridgeError


class Format(StrEnum):
    PBN = "pbn"
    LIN = "lin"
    JSON = "json"
    BRI = "bri"
    DUP = "dup"
    DLM = "dlm"


def board_format_named_by(target: Path | None) -> Format | None:
    return next((format for format in Format if format == format_named_by(target)), None)


def command(
    source: Source = "-",
    to: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="The format to write. The output file's name can say it instead."),
    ] = None,
    target: Target = None,
) -> None:
    """Convert boards to PBN, LIN, JSON lines or a dealing machine's file."""
    to = to or board_format_named_by(target)
    if to is None:
        raise BridgeError("say which format to write: --to pbn, --to lin or --to json")
    lost: list[str] = []

    def is_whole() -> bool:
        """A file may be converted onto itself, if nothing in it is lost."""
        return not boards.failed and not (lost and target and is_same_file(target, boards.file))

    with Boards(source) as boards, output(target, to, is_whole=is_whole) as stream:
        if lost := write_boards(boards, stream, to):
            warn(f"warning: left out, as {to.upper()} has no place for them: {', '.join(lost)}")
