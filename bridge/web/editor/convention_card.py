"""The editor's convention card: a view of a draft's switches and values, which edits the same text."""

import re
from collections.abc import Mapping
from itertools import takewhile
from pathlib import PurePosixPath
from typing import Any

from bridge.bidding import System, SystemFileError, resource_folder
from bridge.lab.conventions import default_title
from bridge.model import BridgeError, quoted
from bridge.web.editor import yaml_text
from bridge.web.storage.drafts import TOP, Draft

_VALUE = re.compile(r"\w[\w .+*()–-]*")


def conventions_in(texts: Mapping[str, str]) -> dict[str, str]:
    """The names of the conventions among these files, each with its file."""
    paths = map(PurePosixPath, texts)
    return {path.stem: str(path) for path in paths if str(path.parent) == "conventions"}


def description(text: str) -> str:
    """A convention's sentence; for a file that has none, its opening comment."""
    comment = takewhile(lambda line: line.startswith("#"), text.splitlines())
    return yaml_text.scalar(text, "description") or " ".join(line.lstrip("# ") for line in comment)


def title(name: str, text: str) -> str:
    return yaml_text.scalar(text, "name") or default_title(name)


def _built_in(name: str) -> str | None:
    path = resource_folder("systems") / name
    return path.read_text(encoding="utf-8") if path.is_file() else None


def card(draft: Draft, system: System) -> dict[str, Any]:
    """Every convention, built in or the draft's own; and the values that the system and its parents set."""
    used, numbers = draft.used(system), system.values
    names = (f"conventions/{path.name}" for path in (resource_folder("systems") / "conventions").glob("*.yaml"))
    texts = {name: _built_in(name) or "" for name in names} | dict(draft.texts)
    on = conventions_in(used)
    conventions = [
        {"name": name, "title": title(name, texts[file]), "description": description(texts[file])}
        | {"file": file, "on": name in on}
        for name, file in conventions_in(texts).items()
    ]
    conventions.sort(key=lambda each: str(each["title"]).lower())
    values: dict[str, dict[str, Any]] = {}
    for file, text in reversed(list(used.items())):
        for name, entry in yaml_text.entries(text, "values").items():
            if "/" not in file or name in values:
                comment = entry.comment or values.get(name, {}).get("comment", "")
                values[name] = {"name": name, "file": file, **entry._asdict(), "comment": comment}
                values[name]["numbers"] = numbers.get(name, ())
    return {"conventions": conventions, "values": list(values.values())}


def with_value(draft: Draft, name: str, value: str) -> str:
    """The first file's new text. A value that would break the system is refused."""
    if not (name.isidentifier() and _VALUE.fullmatch(value.strip())):
        raise BridgeError("a value is a number or a range, like 12 or 15..17")
    text = yaml_text.with_entry(draft.texts[TOP], "values", name, value.strip())
    try:
        draft.with_texts({TOP: text}).load()
    except SystemFileError as error:
        raise BridgeError(str(draft.remark(error.place, error.cause)["cause"])) from None
    return text


def with_switch(draft: Draft, name: str, on: bool) -> str:
    """The first file's new text. A switch that would break the system, or not take, is refused."""
    word = "on" if on else "off"
    if not re.fullmatch(r"\w[\w .+-]*", name):
        raise BridgeError(f"{quoted(name)} is not the name of a convention")
    text = yaml_text.with_entry(draft.texts[TOP], "conventions", name, word)
    changed, refusal = draft.with_texts({TOP: text}), f"{quoted(name)} cannot be switched {word}"
    try:
        used = changed.used(changed.load())
    except SystemFileError as error:
        fault = changed.remark(error.place, error.cause)
        why = older_copy(changed, str(fault["file"]))
        cause = fault["cause"].partition(" Did you mean")[0] if why else fault["cause"]
        raise BridgeError(f"{refusal}. {why}{fault['file']}, line {fault['line']}: {cause}") from None
    if (name in conventions_in(used)) is not on:
        raise BridgeError(f"{refusal}, as a convention above it in {TOP} says otherwise")
    return text


def older_copy(draft: Draft, file: str) -> str:
    """What to say first of a fault in one of today's built-in files, if the draft's chapters are not today's."""
    chapters = {name: text for name, text in draft.texts.items() if name.startswith("chapters/")}
    is_todays = (text := _built_in(file)) is not None and draft.texts.get(file, text) == text
    if not is_todays or all(_built_in(name) == text for name, text in chapters.items()):
        return ""
    return (
        "This system has its own copy of the chapters, older than today's or edited, and a built-in file needs "
        "something that they lack. Start from a built-in system and repeat your changes there, or mend it here. "
    )
