"""The conventions that a system has switched on, by the names that players use."""

from pathlib import Path
from typing import NamedTuple

from bridge.bidding import System, read_yaml


class Convention(NamedTuple):
    name: str
    """What switches it on: its file's stem."""
    title: str
    description: str
    file: str


def conventions_of(system: System) -> list[Convention]:
    return [convention_in(file, text) for file, text in system.sources.items() if is_convention(file)]


def is_convention(file: str) -> bool:
    return Path(file).parent.name == "conventions"


def convention_in(file: str, text: str) -> Convention:
    """A file with no `name` goes by its stem."""
    words = {key.value: node.sentence() for key, node in read_yaml(text, file).pairs() if _is_text(node.value)}
    name = Path(file).stem
    return Convention(name, words.get("name") or default_title(name), words.get("description", ""), file)


def default_title(name: str) -> str:
    return name[:1].upper() + name[1:].replace("-", " ")


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
