"""Puts the server together."""

import mimetypes
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles

from bridge.web.errors import STATUS, error_response
from bridge.web.guard import Guard
from bridge.web.jobs import Jobs
from bridge.web.routes import ask, deals, editor, lessons, matches, practice, systems, table
from bridge.web.storage.catalog import Catalog
from bridge.web.storage.pinning import Systems
from bridge.web.storage.store import Store
from bridge.web.table.dealer import Dealer
from bridge.web.table.moves import Table

STATIC = Path(__file__).parent / "static"


def create_app(data: Path, seed: int | None = None) -> FastAPI:
    """The table whose games and systems are kept in the folder `data`."""
    store, jobs, simulations, lesson_jobs = Store(data), Jobs(), Jobs(), Jobs()
    game = Table(store, Systems(Catalog(data), store))
    dealer = Dealer(game, seed)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        jobs.close()
        simulations.close()
        lesson_jobs.close()
        store.close()

    app = FastAPI(openapi_url=None, lifespan=lifespan)
    for routes in (table, matches, practice):
        app.include_router(routes.router(game, dealer))
    app.include_router(deals.router(game))
    app.include_router(ask.router(game.systems, simulations))
    app.include_router(lessons.router(game.systems, lesson_jobs))
    app.include_router(systems.router(game.systems, dealer))
    app.include_router(editor.router(game.systems, jobs))
    mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say otherwise.
    app.mount("/", StaticFiles(directory=STATIC, html=True))
    app.add_middleware(Guard)
    for kind in STATUS:
        app.add_exception_handler(kind, error_response)
    return app
