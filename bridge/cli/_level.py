"""The option that sets how well the cards are played."""

from typing import Annotated

import typer

from bridge.play import Level

LevelOption = Annotated[Level, typer.Option("--level", case_sensitive=False, help="How well the cards are played.")]
