"""`bridge import`."""

from pathlib import Path
from typing import Annotated

import typer

from bridge.cli._display import warn
from bridge.cli._output import Target, output
from bridge.lab.importing import MAX_CARD_BYTES, imported, read_card


def command(
    card: Annotated[Path, typer.Argument(metavar="CARD", help="A `.bbsa` card of EPBot, BBA or BEN.")],
    target: Target = None,
) -> None:
    """Turn a convention card into a system file, and list what it cannot follow."""
    with card.open("rb") as file:
        system = imported(read_card(file.read(MAX_CARD_BYTES + 1), str(card)), card.stem)
    with output(target, "yaml", inputs=[card]) as stream:
        stream.write(system.text)
    for remark in system.unfollowed:
        warn(f"not followed: {remark}")
