"""Practice, of one rule or as a set of deals."""

from fastapi import APIRouter
from pydantic import Field

from bridge.web.routes.table import Move, State
from bridge.web.storage.records import Topic
from bridge.web.table.dealer import Dealer
from bridge.web.table.moves import Table
from bridge.web.table.practice import Practice


class OneRule(Move):
    rule: str = Field(max_length=200)
    system: str | None = Field(default=None, max_length=100)


class NewSet(Move):
    topic: Topic


class NextDeal(Move):
    practice_set: int


def router(table: Table, dealer: Dealer) -> APIRouter:
    routes, practice = APIRouter(prefix="/api"), Practice(table, dealer)
    routes.get("/practice")(practice.topics)
    routes.get("/practice/{number}")(practice.results)

    @routes.post("/table/practise")
    def one_rule(move: OneRule) -> State:
        practice.one_rule(move.revision, move.rule, move.system)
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
