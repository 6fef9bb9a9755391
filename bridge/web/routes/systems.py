"""The systems on offer."""

from contextlib import suppress
from pathlib import PurePath
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query

from bridge.bidding import SystemFileError, built_in_systems
from bridge.lab.importing import imported, is_card, read_card
from bridge.model import BridgeError
from bridge.web.editor.archives import unpacked
from bridge.web.editor.yaml_text import scalar
from bridge.web.storage.drafts import TOP
from bridge.web.storage.names import clean_name
from bridge.web.storage.pinning import Systems
from bridge.web.system_notes import notes_json
from bridge.web.table.dealer import Dealer


def router(systems: Systems, dealer: Dealer) -> APIRouter:
    routes, catalog = APIRouter(prefix="/api/systems"), systems.catalog

    @routes.get("")
    def names() -> list[dict[str, Any]]:
        """A built-in system's `title` is the name that its file gives it."""
        return [
            {
                "name": name,
                "built_in": (is_built_in := name in built_in_systems()),
                "title": (is_built_in and scalar(path.read_text(encoding="utf-8"), "name")) or name,
                "by_hand": path.parent == catalog.folder,
            }
            for name, path in catalog.paths().items()
        ]

    @routes.get("/{name}/files")
    def files(name: str) -> dict[str, str]:
        return catalog.texts(name)

    @routes.get("/{name}/notes")
    def notes(name: str, examples: bool = False) -> dict[str, Any]:
        catalog.path(name)
        pinned, warning = systems.pin(name)
        return notes_json(systems.system(pinned), examples) | {"warning": warning}

    @routes.post("/{name}/rename")
    def rename(name: str, to: Annotated[str, Body(embed=True, max_length=200)]) -> dict[str, str]:
        new = clean_name(to)
        with catalog.renaming(name, new):
            dealer.replace_system(name, new)
        systems.pin(new)
        return {"name": new}

    @routes.post("/{name}/delete")
    def delete(name: str) -> dict[str, str]:
        with catalog.deleting(name) as path:
            dealer.replace_system(name, "standard")
        return {"path": str(path)}

    @routes.post("/upload")
    def upload(
        content: Annotated[bytes, Body(media_type="application/octet-stream")] = b"",
        name: Annotated[str, Query(max_length=255)] = "",
    ) -> dict[str, Any]:
        """It never replaces a system. One with a fault is kept too, to be mended in the editor."""
        texts, unfollowed = _uploaded(content, name)
        draft = catalog.draft(texts)
        if not draft.texts[TOP].strip():
            raise BridgeError("that file is empty")
        with suppress(SystemFileError):
            draft = draft.verified()
        return {"name": catalog.add(PurePath(name).stem, draft)} | ({"unfollowed": unfollowed} if unfollowed else {})

    return routes


def _uploaded(content: bytes, name: str) -> tuple[dict[str, str], list[str]]:
    """A system's texts; and, if it came as a convention card, what on that could not be followed."""
    if name.lower().endswith(".bbsa") or is_card(content):
        system = imported(read_card(content, name), PurePath(name).stem)
        return {TOP: system.text}, system.unfollowed
    if not content.startswith(b"PK") and not name.lower().endswith((".yaml", ".yml", ".txt")):
        raise BridgeError("a system comes as a .yaml file, a zip of its files, or a .bbsa convention card")
    return unpacked(content), []
