"""Brings a saved system's copies of the built-in files up to this release. The user's own files stay as they are."""

import json
from functools import cache
from pathlib import Path

from bridge.bidding import SystemFileError, frozen
from bridge.model import BridgeError
from bridge.web.storage.drafts import TOP, Draft


@cache
def _released() -> dict[str, list[str]]:
    """The checksums of each built-in file in the releases whose saved systems had no list of their copies."""
    found: dict[str, list[str]] = json.loads(
        Path(__file__).with_name("released_files.json").read_text(encoding="utf-8")
    )
    return found


def unedited_copies(draft: Draft) -> list[str]:
    if frozen.MANIFEST in draft.texts:
        return draft.frozen_files()
    return [
        name
        for name, text in draft.texts.items()
        if frozen.digest(text) in _released().get(name, ()) or text == frozen.built_in_text(name)
    ]


def is_outdated(draft: Draft) -> bool:
    return any(draft.texts[name] != frozen.built_in_text(name) for name in unedited_copies(draft))


def upgrade(draft: Draft) -> dict[str, str | None]:
    """The files that change, each with its new text, or None if it goes."""
    copies = set(unedited_copies(draft))
    own = {name: text for name, text in draft.texts.items() if name not in copies}
    fresh = Draft(own | {frozen.MANIFEST: frozen.manifest_text({})}, draft.root)
    try:
        texts = fresh.verified().texts
    except SystemFileError as error:
        fault = fresh.remark(error.place, error.cause)
        edited = ", ".join(sorted(name for name in own if name != TOP and frozen.built_in_text(name))) or TOP
        raise BridgeError(
            f"today's built-in files do not work with your own ({edited}), so nothing has changed. "
            f"{fault['file']}, line {fault['line']}: {fault['cause']}"
        ) from None
    return {name: texts.get(name) for name in {*draft.texts, *texts} if texts.get(name) != draft.texts.get(name)}
