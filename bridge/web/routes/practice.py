"""Practice, of one rule or as a set of deals."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import APIRouter, FastAPI
from pydantic import BaseModel, Field

from bridge.web.ask import Position
from bridge.web.routes.table import Move, State
from bridge.web.storage.records import Topic
from bridge.web.table.dealer import Dealer
from bridge.web.table.moves import Table
from bridge.web.table.practice import Practice
from bridge.web.table.surveys import Progress, Surveys


class OneRule(Move):
    rule: str = Field(max_length=200)
    system: str | None = Field(default=None, max_length=100)
    example: Position | None = None
    """An auction after which the rule is used. A rare rule is dealt from it, if no other is found in time."""


class Survey(BaseModel):
    system: str = Field(default="", max_length=100)


class NewSet(Move):
    topic: Topic


class NextDeal(Move):
    practice_set: int


def router(table: Table, dealer: Dealer) -> APIRouter:
    surveys = Surveys(table.systems, table.store.path.parent)
    practice = Practice(table, dealer, surveys)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        surveys.close()

    routes = APIRouter(prefix="/api", lifespan=lifespan)
    routes.get("/practice")(practice.topics)
    routes.get("/practice/{number}")(practice.results)

    @routes.post("/practice/survey")
    def survey(asked: Survey) -> Progress:
        return practice.survey(asked.system)

    @routes.post("/practice/cancel")
    def cancel() -> None:
        practice.cancel()

    @routes.post("/table/practise")
    def one_rule(move: OneRule) -> State:
        example, _ = move.example.parsed({}) if move.example else (None, None)
        practice.one_rule(move.revision, move.rule, move.system, example)
        return table.state()

    @routes.post("/table/new-set")
    def start(move: NewSet) -> State:
        practice.start(move.revision, move.topic)
        return table.state()

    @routes.post("/table/set")
    def go_on(move: NextDeal) -> State:
        practice.go_on(move.revision, move.practice_set)
        return table.state()

    return routes
