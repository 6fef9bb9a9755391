"""The systems, and the editor."""

from typing import Any

from fastapi import APIRouter
from pydantic import BaseModel, Field

from bridge.bidding import SystemFileError, built_in_systems
from bridge.web.handbook import handbook
from bridge.web.pinning import Systems
from bridge.web.shelf import NameTaken
from bridge.web.workshop import Trial, Workshop, fault_json


class Edited(BaseModel):
    files: dict[str, str]


class Check(Edited):
    trial: Trial = Trial()


class Example(Edited):
    rule: str = Field(max_length=200)


class Save(Edited):
    name: str = Field(max_length=200)
    replace: bool = False


def router(systems: Systems) -> APIRouter:
    routes, shelf = APIRouter(prefix="/api"), systems.shelf
    workshop = Workshop(shelf)

    @routes.get("/systems")
    def names() -> list[dict[str, Any]]:
        return [{"name": name, "built_in": name in built_in_systems()} for name in shelf.tops()]

    @routes.get("/systems/{name}/files")
    def files(name: str) -> dict[str, str]:
        return shelf.texts(name)

    @routes.get("/systems/{name}/notes")
    def notes(name: str, examples: bool = False) -> dict[str, Any]:
        shelf.top(name)
        pinned, warning = systems.pin(name)
        return handbook(systems.system(pinned), examples) | {"warning": warning}

    @routes.post("/editor/check")
    def check(asked: Check) -> dict[str, Any]:
        return workshop.check(asked.files, asked.trial)

    @routes.post("/editor/example")
    def example(asked: Example) -> Trial:
        return workshop.example(asked.files, asked.rule)

    @routes.post("/editor/save")
    def save(asked: Save) -> dict[str, Any]:
        draft, name = shelf.draft(asked.files), asked.name.strip()
        try:
            shelf.save(name, draft, asked.replace)
        except SystemFileError as error:
            return {"saved": False, "fault": fault_json(draft, error)}
        except NameTaken:
            return {"saved": False, "taken": True}
        systems.pin(name)
        return {"saved": True, "name": name, "path": str(shelf.top(name))}

    return routes
