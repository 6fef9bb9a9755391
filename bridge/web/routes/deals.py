"""Past deals and loaded boards."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Response

from bridge.web.table import uploads
from bridge.web.table.club import club_json
from bridge.web.table.history import History
from bridge.web.table.moves import Table

Skip = Annotated[int, Query(ge=0, le=10**9)]


def router(table: Table) -> APIRouter:
    routes, history = APIRouter(prefix="/api/deals"), History(table)

    @routes.get("")
    def page(files: bool = False, skip: Skip = 0) -> dict[str, Any]:
        return history.page(files, skip)

    @routes.get("/boards")
    def boards(skip: Skip = 0) -> dict[str, Any]:
        return history.boards(skip)

    @routes.post("/load")
    def load(
        content: Annotated[bytes, Body(media_type="application/octet-stream")] = b"",
        name: Annotated[str, Query(max_length=255)] = "Pasted",
        deals: Skip = 0,
    ) -> dict[str, Any]:
        """The content's first `deals` bytes are another file, with the cards for the travellers of the rest."""
        return uploads.load_file(table, name, content[deals:], content[:deals])

    @routes.get("/{deal}/club")
    def club(deal: int, pair: Annotated[str | None, Query(max_length=255)] = None) -> dict[str, Any]:
        return club_json(table, deal, pair)

    @routes.post("/{deal}/remove-file")
    def remove_file(deal: int) -> dict[str, int]:
        return uploads.remove_file(table, deal)

    routes.get("/{deal}/review")(history.review)

    @routes.get("/{deal}/pbn")
    def pbn(deal: int) -> Response:
        headers = {"Content-Disposition": f'attachment; filename="deal-{deal}.pbn"'}
        return Response(history.pbn(deal), media_type="text/x-pbn; charset=utf-8", headers=headers)

    return routes
