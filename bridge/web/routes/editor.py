"""The editor. Each request brings the whole draft, so the server keeps none."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from bridge.bidding import SystemFileError, frozen
from bridge.model import BridgeError
from bridge.web.ask import Position
from bridge.web.editor import convention_card, differences, upgrading, workbench
from bridge.web.editor.archives import packed
from bridge.web.editor.preview import Editor, fault_json
from bridge.web.jobs import Jobs
from bridge.web.storage.catalog import Catalog, Conflict, NameTaken
from bridge.web.storage.names import check_new_file, clean_name
from bridge.web.storage.pinning import Systems


class Edited(BaseModel):
    files: dict[str, str]


class Check(Edited):
    trial: Position = Position()


class Example(Edited):
    rule: str = Field(max_length=200)


class CardChange(Edited):
    name: str = Field(max_length=200)
    value: bool | str | None
    """A convention's switch, or a value's text. None takes the switch out."""


class NewFile(Edited):
    file: str = Field(max_length=500)


class Accepted(BaseModel):
    file: str


class Upgrade(BaseModel):
    files: dict[str, str | None]
    """Those that change, each with its new text, or null if it goes."""


class Save(Edited):
    name: str = Field(max_length=200)
    replace: bool = False
    bases: dict[str, str | None] | None = None
    """When a system is saved under its own name: each edited file, as it was when the edit began."""


class Contest(Edited):
    against: str = Field(max_length=100)
    boards: int = Field(default=1000, ge=2, le=100_000)


def router(systems: Systems, jobs: Jobs) -> APIRouter:
    routes = APIRouter(prefix="/api/editor")
    routes.include_router(_editing(systems.catalog))
    routes.include_router(_keeping(systems))
    routes.include_router(_testing(systems.catalog, jobs))
    return routes


def _editing(catalog: Catalog) -> APIRouter:
    routes, editor = APIRouter(), Editor(catalog)

    @routes.post("/check")
    def check(asked: Check) -> dict[str, Any]:
        return editor.check(asked.files, asked.trial)

    @routes.post("/example")
    def example(asked: Example) -> Position:
        return editor.example(asked.files, asked.rule)

    @routes.post("/card")
    def card(asked: CardChange) -> dict[str, str]:
        """The first file's new `text`, or the `refusal`."""
        draft = catalog.draft(asked.files)
        try:
            if asked.value is None:
                return {"text": convention_card.without_switch(draft, asked.name)}
            if isinstance(asked.value, bool):
                return {"text": convention_card.with_switch(draft, asked.name, asked.value)}
            return {"text": convention_card.with_value(draft, asked.name, asked.value)}
        except BridgeError as error:
            return {"refusal": str(error)}

    @routes.post("/new-file")
    def new_file(asked: NewFile) -> Accepted:
        """Refuses a file that could not be saved with the others."""
        draft = catalog.draft(asked.files | {asked.file: ""})
        check_new_file(asked.file, draft.texts)
        if frozen.built_in_text(asked.file) is not None:
            raise BridgeError(
                f"{asked.file} would hide the built-in file of that name. Choose another, or edit that one"
            )
        return Accepted(file=asked.file)

    @routes.post("/upgrade")
    def upgrade(asked: Edited) -> Upgrade:
        return Upgrade(files=upgrading.upgrade(catalog.draft(asked.files)))

    return routes


def _keeping(systems: Systems) -> APIRouter:
    routes, catalog = APIRouter(), systems.catalog

    @routes.post("/save")
    def save(asked: Save) -> dict[str, Any]:
        draft, name = catalog.draft(asked.files), clean_name(asked.name)
        try:
            catalog.save(name, draft, asked.replace, asked.bases)
        except SystemFileError as error:
            return {"saved": False, "fault": fault_json(draft, error)}
        except NameTaken:
            return {"saved": False, "taken": True}
        except Conflict as conflict:
            return {"saved": False, "conflict": conflict.files, "free_name": catalog.free_name(name)}
        systems.pin(name)
        return {"saved": True, "name": name, "path": str(catalog.path(name))}

    @routes.post("/download")
    def download(asked: Edited) -> Response:
        return Response(packed(catalog.draft(asked.files).texts), media_type="application/zip")

    return routes


def _testing(catalog: Catalog, jobs: Jobs) -> APIRouter:
    routes = APIRouter()

    @routes.post("/jobs/compare")
    def compare(asked: Contest) -> dict[str, Any]:
        draft, saved = map(catalog.draft, (asked.files, catalog.texts(asked.against)))
        return jobs.start(partial(differences.compare, draft, saved))

    @routes.post("/jobs/check")
    def run_checker(asked: Edited) -> dict[str, Any]:
        return jobs.start(partial(workbench.check, catalog.draft(asked.files)))

    @routes.post("/jobs/match")
    def match(asked: Contest) -> dict[str, Any]:
        draft, rival = map(catalog.draft, (asked.files, catalog.texts(asked.against)))
        return jobs.start(partial(workbench.match, draft, rival, asked.against, asked.boards))

    routes.get("/jobs/{job}")(jobs.status)
    routes.post("/jobs/{job}/cancel")(jobs.cancel)
    return routes
