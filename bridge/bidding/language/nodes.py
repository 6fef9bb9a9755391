"""YAML's texts, lists and mappings, each knowing where it stands."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable

import attrs

from bridge.bidding.language.errors import Place, SystemFileError, suggestion
from bridge.model import quoted

SLIPS = (
    (re.compile(r" *(?:- +)?[A-Za-z_][\w-]*(:)[^\s:/]"), "put a space after this ':'"),
    (re.compile(r" *(-)[A-Za-z_]\w*:"), "put a space after this '-'"),
    (re.compile(r" *([–—•*]) +\w+:"), "an item of a list starts with a plain '-'"),
)


@attrs.frozen(eq=False)
class Node:
    value: str | list[Node] | dict[str, tuple[Node, Node]]
    place: Place
    written: str = ""
    """A text as it stands in the file, with its quotes and line breaks."""
    size: int = 1
    comment: str = ""
    """What follows an unquoted text on its line."""

    def error(self, cause: str, offset: int = 0) -> SystemFileError:
        error = SystemFileError(self._place_of(offset), cause)
        if isinstance(self.value, str):
            paths = (
                path for path in re.finditer(r"(\w+)(?:\.\w+)*", self.value) if path.start() <= offset < path.end()
            )
            error.text, error.word = self.value, next((path[1] for path in paths), "")
        return error

    def _place_of(self, offset: int) -> Place:
        """Where the character at this offset of the text stands, allowing for quotes and folding."""
        if not isinstance(self.value, str) or not offset:
            return self.place
        end = self.written.find("\n") + 1 if self.written[:1] in ("|", ">") else 0
        for char in "".join(self.value[: offset + 1].split()):
            end = self.written.find(char, end) + 1 or end
        before = self.written[: max(end - 1, 0)]
        column = len(before) - before.rfind("\n") if "\n" in before else self.place.column + len(before)
        return Place(self.place.file, self.place.line + before.count("\n"), column)

    def text(self) -> str:
        if isinstance(self.value, dict) and self.written == "{":
            raise self.error("a text that starts with '{' needs quotes around it")
        if not isinstance(self.value, str):
            raise self.error("expected a line of text here. If it holds ': ', put it in quotes")
        if not self.value.strip():
            raise self.error("a value is missing here")
        return self.value

    def sentence(self) -> str:
        return " ".join(self.text().split())

    def items(self) -> list[Node]:
        """A list's items; anything else is a list of one, and nothing a list of none."""
        return self.value if isinstance(self.value, list) else [self] if self.value else []

    def pairs(self) -> list[tuple[Node, Node]]:
        if self.value == "":
            return []
        if not isinstance(self.value, dict):
            for slip, advice in SLIPS if isinstance(self.value, str) else ():
                if found := slip.match(self.written):
                    raise self.error(advice, found.start(1))
            raise self.error("expected lines of the form 'name: value' here")
        return list(self.value.values())

    def fields(self, known: Collection[str], required: Iterable[str] = ()) -> dict[str, Node]:
        """A mapping's values, checked against the keys that belong in it."""
        for key, _ in self.pairs():
            if key.value not in known:
                raise key.error(f"unknown key {quoted(key.text())}.{suggestion(key.text(), known)}")
        found = {key.text(): value for key, value in self.pairs()}
        for name in required:
            if name not in found:
                raise self.error(f"'{name}:' is missing here")
        return found
