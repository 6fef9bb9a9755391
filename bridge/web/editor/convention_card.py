"""The editor's convention card: a view of a draft's switches and values, which edits the same text."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from itertools import takewhile
from pathlib import PurePosixPath
from typing import Any

from bridge.bidding import SwitchWarning, System, SystemFileError, frozen
from bridge.lab.conventions import Convention, convention_in, default_title, library
from bridge.model import BridgeError, quoted
from bridge.web.editor import yaml_text
from bridge.web.storage.drafts import TOP, Draft

_VALUE = re.compile(r"\w[\w .+*()<>=–-]*")
_WINNER = re.compile(r", so only '[^']*' is played")
"""What the loader does about a clash. The editor does not let one be made, so it would be untrue there."""
_OWN_GROUP = "Your own"


def conventions_in(texts: Mapping[str, str]) -> dict[str, str]:
    """The names of the conventions among these files, each with its file."""
    paths = map(PurePosixPath, texts)
    return {path.stem: str(path) for path in paths if str(path.parent) == "conventions"}


def description(text: str) -> str:
    """A convention's sentence; for a file that has none, its opening comment."""
    comment = takewhile(lambda line: line.startswith("#"), text.splitlines())
    return yaml_text.scalar(text, "description") or " ".join(line.lstrip("# ") for line in comment)


def _all_conventions(draft: Draft) -> list[tuple[Convention, str]]:
    """The library's and the draft's, each with its text. An older copy takes its group and names from the library."""
    built_in = {each.name: each for each in library()}
    texts = {f"conventions/{name}.yaml": frozen.built_in_text(f"conventions/{name}.yaml") or "" for name in built_in}
    texts |= draft.texts
    found = []
    for name, file in conventions_in(texts).items():
        try:
            convention = convention_in(file, texts[file])
        except SystemFileError:
            convention = Convention(name, default_title(name), "", file)
        if not convention.group and name in built_in:
            convention = convention._replace(group=built_in[name].group, also_called=built_in[name].also_called)
        found.append((convention, texts[file]))
    return sorted(found, key=lambda pair: pair[0].title.lower())


def _switches(draft: Draft, on: Collection[str]) -> list[dict[str, Any]]:
    every = _all_conventions(draft)
    titles = {each.name: each.title for each, _ in every}
    by_name = {each.name: each for each, _ in every}
    return [
        {
            "name": each.name,
            "title": each.title,
            "description": description(text),
            "file": each.file,
            "on": each.name in on,
            "group": each.group or _OWN_GROUP,
            "also_called": list(each.also_called),
            "needs": [titles.get(name, name) for name in each.needs],
            "excludes": [other.title for other, _ in every if _excludes(each, other, by_name)],
        }
        for each, text in every
    ]


def _excludes(one: Convention, other: Convention, by_name: Mapping[str, Convention]) -> bool:
    """Also through what either needs: XYZ needs two-way new minor, and so excludes new minor forcing."""
    ours, theirs = ([each, *(by_name[name] for name in each.needs if name in by_name)] for each in (one, other))
    return one is not other and any(mine.clashes_with(its) for mine in ours for its in theirs)


def card(draft: Draft, system: System) -> dict[str, Any]:
    """Every convention, built in or the draft's own; and the values that the system and its parents set."""
    used, numbers = draft.used(system), system.values
    values: dict[str, dict[str, Any]] = {}
    for file, text in reversed(list(used.items())):
        for name, entry in yaml_text.entries(text, "values").items():
            if "/" not in file or name in values:
                comment = entry.comment or values.get(name, {}).get("comment", "")
                values[name] = {"name": name, "file": file, **entry._asdict(), "comment": comment}
                values[name]["numbers"] = numbers.get(name, ())
                values[name]["varies"] = system.value_in_words(name) if name in system.varying_values else ""
    return {"conventions": _switches(draft, conventions_in(used)), "values": list(values.values())}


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
        system = changed.load()
    except SystemFileError as error:
        fault = changed.remark(error.place, error.cause)
        why = older_copy(changed, str(fault["file"]))
        cause = fault["cause"].partition(" Did you mean")[0] if why else fault["cause"]
        raise BridgeError(f"{refusal}. {why}{fault['file']}, line {fault['line']}: {cause}") from None
    if on and (clash := _new_clash(draft, system)):
        raise BridgeError(f"{refusal}. {_WINNER.sub('', clash)}")
    if (name in conventions_in(changed.used(system))) is not on:
        raise BridgeError(f"{refusal}, as a convention above it in {TOP} says otherwise")
    return text


def _new_clash(before: Draft, system: System) -> str:
    """What the loader says of a switch that clashes with another, or lacks one that it needs."""
    known = set()
    with suppress(BridgeError):
        known = {warning.cause for warning in before.load().warnings}
    return next(
        (each.cause for each in system.warnings if isinstance(each, SwitchWarning) and each.cause not in known), ""
    )


def without_switch(draft: Draft, name: str) -> str:
    """The first file's text once a convention's own file is gone. A built-in one of that name keeps the switch."""
    if frozen.built_in_text(f"conventions/{name}.yaml"):
        return draft.texts[TOP]
    return yaml_text.without_entry(draft.texts[TOP], "conventions", name)


def older_copy(draft: Draft, file: str) -> str:
    """What to say first of a fault in one of today's built-in files, if the draft's chapters are not today's."""
    chapters = {name: text for name, text in draft.texts.items() if name.startswith("chapters/")}
    is_todays = (text := frozen.built_in_text(file)) is not None and draft.texts.get(file, text) == text
    if not is_todays or all(frozen.built_in_text(name) == text for name, text in chapters.items()):
        return ""
    return (
        "This system has its own copy of the chapters, older than today's or edited, and a built-in file needs "
        'something that they lack. Choose "Bring up to date" under the editor, or mend it here. '
    )
