"""Conventions, by the names that players use: those that a system has on, and the built-in library."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from bridge.bidding import Files, Place, System, load_from, read_yaml, resource_folder


class Convention(NamedTuple):
    name: str
    """What switches it on: its file's stem."""
    title: str
    description: str
    file: str
    group: str = ""
    also_called: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    replaces: tuple[str, ...] = ()
    comes_before: tuple[str, ...] = ()
    include: tuple[str, ...] = ()

    def clashes_with(self, other: "Convention") -> bool:
        return other.name in self.replaces or self.name in other.replaces

    def includes(self, file: str) -> bool:
        """By the path that it gives, as "chapters/slam", so that a user's own slam.yaml is not taken for it."""
        return any(Path(file).with_suffix("").match(name.removesuffix(".yaml")) for name in self.include)


def conventions_of(system: System) -> list[Convention]:
    return [convention_in(file, text) for file, text in system.sources.items() if is_convention(file)]


@cache
def library() -> list[Convention]:
    paths = sorted((resource_folder("systems") / "conventions").glob("*.yaml"))
    return [convention_in(str(path), path.read_text(encoding="utf-8")) for path in paths]


def switched(system: System, switches: Mapping[str, bool]) -> System:
    """A child of the system with these conventions on or off. It keeps the system's name."""
    parent = Path(next(iter(system.sources)))
    name = f"{parent.stem} with other conventions.yaml"  # It is never on the disk, and the parent may be such a child.
    child = name if Place(str(parent), 1).is_built_in else str(parent.with_name(name))
    text = system_file(str(parent), switches, name=system.name)
    return load_from(child, Files({child: text, **system.sources, **system.idle_sources}, within=[]), lazy=True)


def system_file(
    parent: str, switches: Mapping[str, bool], values: Mapping[str, str] | None = None, name: str = ""
) -> str:
    """The text of a system that is no more than a parent, switches and values."""
    heading = {"format": 1, **({"name": name} if name else {}), "extends": parent}
    sections = {
        "conventions": {convention: "on" if is_on else "off" for convention, is_on in switches.items()},
        "values": values or {},
    }
    text = yaml.safe_dump(heading, sort_keys=False, allow_unicode=True)
    for title, entries in sections.items():
        if entries:
            text += f"\n{title}:\n" + "".join(f"  {key}: {value}\n" for key, value in entries.items())
    return text


def is_convention(file: str) -> bool:
    return Path(file).parent.name == "conventions"


@lru_cache(512)
def convention_in(file: str, text: str) -> Convention:
    """A file with no `name` goes by its stem."""
    fields = {key.value: node for key, node in read_yaml(text, file).pairs() if isinstance(key.value, str)}
    words = {key: node.sentence() for key, node in fields.items() if _is_text(node.value)}
    name = Path(file).stem
    lists = [
        tuple(item.sentence() for item in fields[key].items()) if key in fields else ()
        for key in ("also_called", "needs", "replaces", "comes_before", "include")
    ]
    title = words.get("name") or default_title(name)
    return Convention(name, title, words.get("description", ""), file, words.get("group", ""), *lists)


def default_title(name: str) -> str:
    return name[:1].upper() + name[1:].replace("-", " ")


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
