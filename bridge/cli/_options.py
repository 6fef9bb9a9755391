"""Options that several commands share."""

import random
import sys
from collections.abc import Iterator
from typing import Annotated

import typer

from bridge.model import Game, Scoring
from bridge.model.notation import dash_note

SystemOption = Annotated[
    str, typer.Option("--system", metavar="SYSTEM", help="The bidding system: a built-in name or a YAML file.")
]
OpponentsOption = Annotated[
    str | None, typer.Option("--opponents", metavar="SYSTEM", help="The other side's system, if it differs.")
]
DealerOption = Annotated[str | None, typer.Option("--dealer", metavar="SEAT", help="N, E, S or W.")]
VulOption = Annotated[str | None, typer.Option("--vul", metavar="VUL", help="None, NS, EW or All.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, one object a line.")]
JudgementOption = Annotated[
    bool, typer.Option("--judgement", help="Let the robots depart from the rules for a clear gain in a simulation.")
]
ScoringOption = Annotated[
    Scoring, typer.Option("--scoring", case_sensitive=False, help="What the robots and the advice aim at.")
]
CountOption = Annotated[int | None, typer.Option("-n", "--boards", min=1, help="How many boards to deal at random.")]
SeedOption = Annotated[int | None, typer.Option("--seed", help="The same seed gives the same boards.")]


def random_games(count: int | None, seed: int | None) -> Iterator[tuple[int, Game]]:
    """Numbered boards, dealt at random."""
    seed = random.getrandbits(64) if seed is None else seed
    return ((number, Game.dealt(number, seed)) for number in range(1, (count or 1) + 1))


def note_dashes(auction: str) -> None:
    """Say how a typed auction is read, if its dashes may have been meant otherwise."""
    if note := dash_note(auction):
        print(f"bridge: note: {note}", file=sys.stderr)
