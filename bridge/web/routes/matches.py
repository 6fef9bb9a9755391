"""Team matches and pairs games."""

from typing import Literal

from fastapi import APIRouter

from bridge.web.routes.table import Move, State
from bridge.web.table.dealer import Dealer
from bridge.web.table.matches import Matches
from bridge.web.table.moves import Table


class NewMatch(Move):
    boards: Literal[8, 16] = 8
    file: int | None = None
    """The id of any board of a loaded file, whose results are then the other table."""


class NewPairs(Move):
    boards: Literal[8, 12, 24] = 8
    file: int | None = None
    """The id of any board of a loaded file, whose travellers are then the field."""


class NextBoard(Move):
    match: int


def router(table: Table, dealer: Dealer) -> APIRouter:
    routes, matches = APIRouter(prefix="/api"), Matches(table, dealer)
    routes.get("/matches")(matches.recent)
    routes.get("/matches/{match}")(matches.card)
    routes.post("/matches/{match}/other-table")(matches.play_other_table)

    @routes.post("/table/new-match")
    def start(move: NewMatch) -> State:
        matches.start(move.revision, move.boards, move.file)
        return table.state()

    @routes.post("/table/new-pairs")
    def start_pairs(move: NewPairs) -> State:
        matches.start_pairs(move.revision, move.boards, move.file)
        return table.state()

    @routes.post("/table/match")
    def go_on(move: NextBoard) -> State:
        matches.go_on(move.revision, move.match)
        return table.state()

    return routes
