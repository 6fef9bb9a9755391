"""The options by which a user says what the hands hold."""

from pathlib import Path
from typing import Annotated

import typer

from bridge.model import SEATS, Seat

SeatOption = Annotated[
    list[str] | None,
    typer.Option(metavar="HAND", help="This hand's cards, or what it must have in the words of a rule's `when`."),
]
WhereOption = Annotated[
    list[str] | None,
    typer.Option("--where", metavar="CONDITION", help='A condition that spans hands: "north.hcp + south.hcp >= 25".'),
]
ScriptOption = Annotated[
    Path | None, typer.Option("--script", metavar="FILE", help="Deal by a script in the language of `dealer`.")
]


def said_of_seats(*said: list[str] | None) -> dict[Seat, list[str]]:
    """From North's option to West's."""
    return {seat: texts for seat, texts in zip(SEATS, said, strict=True) if texts}
