"""The systems, and the editor."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bridge.bidding import SystemFileError, built_in_systems
from bridge.web.catalog import NameTaken
from bridge.web.editor import Editor, Position, fault_json
from bridge.web.pinning import Systems
from bridge.web.system_notes import notes_json


class Edited(BaseModel):
    files: dict[str, str]


class Check(Edited):
    trial: Position = Position()


class Example(Edited):
    rule: str = Field(max_length=200)


class Save(Edited):
    name: str = Field(max_length=200)
    replace: bool = False


def router(systems: Systems) -> APIRouter:
    routes, catalog = APIRouter(prefix="/api"), systems.catalog
    editor = Editor(catalog)

    @routes.get("/systems")
    def names() -> list[dict[str, Any]]:
        return [{"name": name, "built_in": name in built_in_systems()} for name in catalog.paths()]

    @routes.get("/systems/{name}/files")
    def files(name: str) -> dict[str, str]:
        return catalog.texts(name)

    @routes.get("/systems/{name}/notes")
    def notes(name: str, examples: bool = False) -> dict[str, Any]:
        catalog.path(name)
        pinned, warning = systems.pin(name)
        return notes_json(systems.system(pinned), examples) | {"warning": warning}

    @routes.post("/editor/check")
    def check(asked: Check) -> dict[str, Any]:
        return editor.check(asked.files, asked.trial)

    @routes.post("/editor/example")
    def example(asked: Example) -> Position:
        return editor.example(asked.files, asked.rule)

    @routes.post("/editor/save")
    def save(asked: Save) -> dict[str, Any]:
        draft, name = catalog.draft(asked.files), asked.name.strip()
        try:
            catalog.save(name, draft, asked.replace)
        except SystemFileError as error:
            return {"saved": False, "fault": fault_json(draft, error)}
        except NameTaken:
            return {"saved": False, "taken": True}
        systems.pin(name)
        return {"saved": True, "name": name, "path": str(catalog.path(name))}

    return routes
