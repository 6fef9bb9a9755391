"""Puts the server together."""

import mimetypes
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from bridge.model import BridgeError, printable
from bridge.web.catalog import Catalog
from bridge.web.dealer import Dealer
from bridge.web.guard import Guard
from bridge.web.history import History
from bridge.web.pinning import Systems
from bridge.web.routes import deals, systems, table
from bridge.web.store import NotFound, Store
from bridge.web.table import Stale, Table

STATIC = Path(__file__).parent / "static"
_STATUS: dict[type[Exception], int] = {
    Stale: 409,
    NotFound: 404,
    **dict.fromkeys((BridgeError, HTTPException, RequestValidationError, ValidationError, UnicodeError), 400),
    **dict.fromkeys((OSError, sqlite3.Error), 500),
}


def create_app(data: Path, seed: int | None = None) -> FastAPI:
    """The table whose games and systems are kept in the folder `data`."""
    store = Store(data)
    game = Table(store, Systems(Catalog(data), store))

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        store.close()

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    app.include_router(table.router(game, Dealer(game, seed)))
    app.include_router(deals.router(History(game)))
    app.include_router(systems.router(game.systems))
    mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say otherwise.
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    app.add_middleware(Guard)
    for kind in _STATUS:
        app.add_exception_handler(kind, _error_response)
    return app


def _error_response(_: Request, error: Exception) -> JSONResponse:
    status, message = next(code for kind, code in _STATUS.items() if isinstance(error, kind)), str(error)
    if isinstance(error, HTTPException):
        status, message = error.status_code, error.detail
    elif isinstance(error, RequestValidationError | ValidationError):
        first = error.errors()[0]
        message = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
    elif isinstance(error, UnicodeError):
        message = "the request holds something that is not text"
    elif status == 500:
        message = f"the data folder could not be read or written: {error}"
    return JSONResponse({"error": printable(message)}, status)
