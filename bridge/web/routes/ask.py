"""Questions about any auction."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query

from bridge.web import ask
from bridge.web.pinning import Systems


def router(systems: Systems) -> APIRouter:
    routes = APIRouter(prefix="/api/ask")

    @routes.get("")
    def answer(question: Annotated[ask.Question, Query()]) -> dict[str, Any]:
        return ask.answer(systems, question)

    @routes.post("/link")
    def link(text: Annotated[str, Body(embed=True)]) -> dict[str, Any]:
        return ask.from_link(text)

    return routes
