from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from bridge.cli._display import warn
from bridge.cli._input import Boards, Source
from bridge.cli._output import Target, output
from bridge.formats import write_boards
from bridge.model import BridgeError


class Format(StrEnum):
    PBN = "pbn"
    LIN = "lin"
    JSON = "json"


_BY_SUFFIX = {".pbn": Format.PBN, ".lin": Format.LIN, ".json": Format.JSON, ".jsonl": Format.JSON}


def format_named_by(target: Path | None) -> Format | None:
    return _BY_SUFFIX.get(target.suffix.lower() if target else "")


def command(
    source: Source = "-",
    to: Annotated[
        Format | None,
        typer.Option(case_sensitive=False, help="The format to write. The output file's name can say it instead."),
    ] = None,
    target: Target = None,
) -> None:
    """Convert boards to PBN, LIN or JSON lines."""
    to = to or format_named_by(target)
    if to is None:
        raise BridgeError("say which format to write: --to pbn, --to lin or --to json")
    with Boards(source) as boards, output(target, lambda: not boards.failed) as stream:
        if lost := write_boards(boards, stream, to):
            warn(f"warning: left out, as {to.upper()} has no place for them: {', '.join(lost)}")
