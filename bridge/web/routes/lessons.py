"""Lessons, quizzes and deals, made to order."""

import io
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, Literal

import attrs
from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, Field

from bridge.bidding import Bidder
from bridge.lab.lessons import THEMES, Exercise, Handout, Wanted, exercises
from bridge.lab.lessons.interactive import content_policy
from bridge.lab.lessons.play_themes import PLAY_THEMES
from bridge.lab.practice import Practice
from bridge.model import BridgeError, Seat
from bridge.sampling.scripts import MAX_BYTES, Run, read_script
from bridge.web.jobs import Jobs, Report
from bridge.web.storage.pinning import Systems

_MOST_BOARDS = 36
_PATIENCE = 20.0
"""The seconds that a script may go without a deal, while somebody waits."""


class Order(BaseModel):
    system: str = Field(default="standard", max_length=100)
    kind: Literal["theme", "convention", "script"]
    subject: str = Field(max_length=MAX_BYTES)
    """A name, or the script itself."""
    form: Literal["interactive", "quiz", "html", "pbn"] = "interactive"
    boards: int = Field(default=8, ge=1, le=_MOST_BOARDS)
    title: str = Field(default="", max_length=200)
    silent: bool = False
    makes: bool = False


class Theme(BaseModel):
    name: str
    title: str
    is_play: bool


def _exercises(bidder: Bidder, order: Order) -> Iterable[Exercise]:
    wanted = Wanted(count=order.boards, silent=order.silent, makes=order.makes)
    if order.kind == "theme":
        return exercises(bidder, attrs.evolve(wanted, theme=order.subject))
    if order.kind == "convention":
        return exercises(bidder, attrs.evolve(wanted, convention=order.subject))
    script = read_script(order.subject)
    if order.silent or order.makes:
        return exercises(bidder, attrs.evolve(wanted, script=script))
    run = Run(attrs.evolve(script, generate=None, actions=()), order.boards, patience=_PATIENCE)
    return (Exercise(Practice(game, game.auction)) for game in run.games())


def _make(bidder: Bidder, order: Order, tell: Report) -> None:
    def told() -> Iterator[Exercise]:
        for done, exercise in enumerate(_exercises(bidder, order), 1):
            tell({"done": done, "total": order.boards})
            yield exercise

    seat, stream = Seat.S if order.kind == "script" else None, io.StringIO()
    Handout(bidder=bidder, form=order.form, title=order.title, seat=seat, bid=order.form == "html").write(
        told(), stream
    )
    tell({"result": stream.getvalue()})


def router(systems: Systems, jobs: Jobs) -> APIRouter:
    routes = APIRouter(prefix="/api/lessons")

    @routes.get("/themes")
    def themes() -> list[Theme]:
        return [Theme(name=name, title=title, is_play=name in PLAY_THEMES) for name, title in THEMES.items()]

    @routes.post("")
    def make(order: Order) -> dict[str, Any]:
        if order.kind == "script":
            read_script(order.subject)  # A slip is said at once.
        return jobs.start(partial(_make, systems.bidder(systems.pin_both(order.system, order.system)[0]), order))

    @routes.get("/{job}/page")
    def page(job: str) -> HTMLResponse:
        """It runs apart from the table, as it would from a file."""
        if not (text := jobs.status(job)["result"]):
            raise BridgeError("the lesson is not ready")
        return HTMLResponse(
            text, headers={"Content-Security-Policy": f"{content_policy()}; sandbox allow-scripts allow-modals"}
        )

    routes.get("/{job}")(jobs.status)
    routes.post("/{job}/cancel")(jobs.cancel)
    return routes
