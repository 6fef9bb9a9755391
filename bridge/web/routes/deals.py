"""Past deals and loaded boards."""

from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Response

from bridge.web.history import History


def router(history: History) -> APIRouter:
    routes = APIRouter(prefix="/api/deals")

    @routes.get("")
    def page(files: bool = False, skip: Annotated[int, Query(ge=0, le=10**9)] = 0) -> dict[str, Any]:
        return history.page(files, skip)

    @routes.post("/load")
    def load(
        content: Annotated[bytes, Body(media_type="application/octet-stream")] = b"",
        name: Annotated[str, Query(max_length=255)] = "Pasted",
    ) -> dict[str, Any]:
        return history.load(name, content)

    routes.post("/{deal}/remove-file")(history.remove_file)
    routes.get("/{deal}/review")(history.review)

    @routes.get("/{deal}/pbn")
    def pbn(deal: int) -> Response:
        headers = {"Content-Disposition": f'attachment; filename="deal-{deal}.pbn"'}
        return Response(history.pbn(deal), media_type="text/x-pbn; charset=utf-8", headers=headers)

    return routes
