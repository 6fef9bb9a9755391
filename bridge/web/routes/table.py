"""The table. Every move names the revision that it answers, and is answered with the new state."""

from typing import Annotated, Any

from fastapi import APIRouter, Body
from pydantic import BaseModel

from bridge.model import Call, Card
from bridge.web.table.dealer import Dealer
from bridge.web.table.moves import Table

State = dict[str, Any]


class Move(BaseModel):
    revision: int


class CallMove(Move):
    call: str


class CardMove(Move):
    card: str


class Claim(Move):
    tricks: int
    """Of those left."""


class Next(Move):
    new_session: bool = False


class OtherDeal(Move):
    deal: int


def router(table: Table, dealer: Dealer) -> APIRouter:
    routes = APIRouter(prefix="/api/table")
    routes.get("/meanings")(table.meanings)
    routes.get("/signals")(table.signals)

    @routes.get("")
    def state() -> State:
        dealer.deal_if_none()
        return table.state()

    @routes.post("/settings")
    def settings(changes: Annotated[dict[str, Any], Body()]) -> State:
        dealer.change_settings(changes)
        return table.state()

    routes.include_router(_moves(table, dealer))
    routes.include_router(_changes_of_deal(table, dealer))
    return routes


def _moves(table: Table, dealer: Dealer) -> APIRouter:
    routes = APIRouter()

    @routes.post("/call")
    def call(move: CallMove) -> State:
        table.call(move.revision, Call.parse(move.call))
        return table.state()

    @routes.post("/card")
    def card(move: CardMove) -> State:
        table.play(move.revision, Card.parse(move.card))
        return table.state()

    @routes.post("/step")
    def step(move: Move) -> State:
        dealer.redeal_if_thrown_in(move.revision)
        table.step(move.revision)
        return table.state()

    @routes.post("/undo")
    def undo(move: Move) -> State:
        table.undo(move.revision)
        return table.state()

    @routes.post("/claim")
    def claim(move: Claim) -> State:
        ruling = table.claim(move.revision, move.tricks)
        return table.state() | {"claim": ruling}

    @routes.post("/hint")
    def hint(move: Move) -> State:
        return table.hint(move.revision)

    return routes


def _changes_of_deal(table: Table, dealer: Dealer) -> APIRouter:
    routes = APIRouter()

    @routes.post("/next")
    def next_deal(move: Next) -> State:
        if move.new_session:
            dealer.next(move.revision, new_session=True)
        else:
            dealer.back_to_session(move.revision)
        return table.state()

    @routes.post("/again")
    def again(move: OtherDeal) -> State:
        dealer.again(move.revision, move.deal)
        return table.state()

    @routes.post("/resume")
    def resume(move: OtherDeal) -> State:
        dealer.resume(move.revision, move.deal)
        return table.state()

    @routes.post("/rebid")
    def rebid(move: Move) -> State:
        dealer.rebid(move.revision)
        return table.state()

    return routes
