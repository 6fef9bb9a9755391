"""Questions about any auction."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query

from bridge.web import ask
from bridge.web.jobs import Jobs
from bridge.web.storage.pinning import Systems


def router(systems: Systems, jobs: Jobs) -> APIRouter:
    routes = APIRouter(prefix="/api/ask")

    @routes.get("")
    def answer(question: Annotated[ask.Question, Query()]) -> dict[str, Any]:
        return ask.answer(systems, question)

    @routes.post("/link")
    def link(text: Annotated[str, Body(embed=True)]) -> dict[str, Any]:
        return ask.from_link(text)

    @routes.post("/simulations")
    def simulate(question: ask.Question) -> dict[str, Any]:
        return jobs.start(ask.simulation(systems, question))

    routes.get("/simulations/{job}")(jobs.status)
    routes.post("/simulations/{job}/cancel")(jobs.cancel)
    return routes
