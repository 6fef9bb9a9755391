"""Finds and reads the files of a system."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

import attrs

from bridge.bidding.language.errors import Place, SystemFileError, resource_folder, suggestion
from bridge.bidding.language.loading import frozen
from bridge.bidding.language.loading.reader import IS_CARD, MAX_BYTES
from bridge.bidding.language.nodes import Node
from bridge.model import BridgeError, quoted
from bridge.model.text import decode

MAX_FILES = 300
RETIRED = "retired.yaml"
"""It lies among the built-in systems, and holds the names that they no longer use."""
_ALSO_CALLED = re.compile(r"^also_called: \[(.*)\]$", re.MULTILINE)
_SUFFIXES = (".yaml", ".yml")


def built_in_systems() -> list[str]:
    return sorted(path.stem for path in resource_folder("systems").glob("*.yaml") if path.name != RETIRED)


def _file_names(name: str) -> list[str]:
    return [name] if name.lower().endswith(_SUFFIXES) else [name + suffix for suffix in _SUFFIXES]


def _hint(name: str, folder: Path) -> str:
    """The nearest name in a built-in folder, or the convention that is also called so, as Cappelletti is Hamilton."""
    known = {path.relative_to(folder).with_suffix("").as_posix(): path for path in sorted(folder.rglob("*.yaml"))}
    for stem, path in known.items():
        listed = _ALSO_CALLED.search(path.read_text(encoding="utf-8"))
        if listed and name.lower().replace("-", " ") in listed[1].lower().replace("-", " ").split(", "):
            return f" Did you mean {quoted(stem)}?"
    return suggestion(name, list(known))


@attrs.define
class Files:
    """`texts` stand in for the files at their paths. If `within` is given, no file outside those folders is read."""

    texts: Mapping[str, str] = attrs.field(factory=dict)
    within: Sequence[Path] | None = None
    read_so_far: dict[str, str] = attrs.field(factory=dict, init=False)
    _saved: frozen.Manifest | None = attrs.field(default=None, init=False)
    _frozen: dict[str, str] = attrs.field(factory=dict, init=False)
    """A saved system's own copies of built-in files, which stand in for today's."""
    _identities: dict[Path, Path] = attrs.field(factory=dict, init=False)

    def identity(self, path: Path) -> Path:
        """The same for every path to one file. Asking the disk each time would take most of a load."""
        if path not in self._identities:
            self._identities[path] = path.resolve()
        return self._identities[path]

    def top(self, source: str | Path) -> Path:
        """The file of a built-in name, or of a path."""
        if isinstance(source, str) and source.lower() in built_in_systems():
            return resource_folder("systems") / f"{source.lower()}.yaml"
        for name in (str(source), *_file_names(str(source))):
            if self._exists(Path(name)):
                return Path(name)
        hint = suggestion(str(source), built_in_systems())
        if self._exists(Path(f"{source}.txt")):
            hint = f" Did you mean {quoted(f'{source}.txt', 200)}?"  # Notepad adds it, and Windows hides it
        raise BridgeError(f"{quoted(str(source), 200)} is no system file or built-in name.{hint}")

    def named(self, node: Node, folder: str = "") -> Path:
        """The file that another one names: beside that one, beside the system's first file, or built in."""
        name, asker = node.sentence().replace("\\", "/"), Path(node.place.file)
        files, built_in = _file_names(name), resource_folder("systems")
        homes = [asker.parent, Path(next(iter(self.read_so_far), asker)).parent]
        if self._saved and node.place.is_built_in:
            homes.reverse()
        places = [*(home / folder / file for home in homes for file in files), built_in / folder / files[0].lower()]
        found = [self._thawed(path) for path in places if self._exists(path)]
        if not found:
            if name.lower().endswith(".bbsa"):
                raise node.error(IS_CARD)
            raise node.error(f"there is no file {quoted(files[0])} here or built in.{_hint(name, built_in / folder)}")
        return next((path for path in found if self.identity(path) != self.identity(asker)), found[0])

    def has(self, node: Node, folder: str) -> bool:
        try:
            self.named(node, folder)
        except SystemFileError:
            return False
        return True

    def keep(self, path: Path) -> None:
        """A file that is named but not used is read all the same, so that a stored system can be loaded again."""
        if not Place(str(path), 1).is_built_in:
            with suppress(SystemFileError):
                self.read(path)

    def _thawed(self, path: Path) -> Path:
        """The built-in file's path, if this is a saved system's unchanged copy of it."""
        if self._saved is None or not path.is_relative_to(self._saved.folder):
            return path
        name, text = path.relative_to(self._saved.folder).as_posix(), self._text(path)
        if not self._saved.is_frozen(name, text):
            return path
        self._frozen[str(resource_folder("systems") / name)] = text
        return resource_folder("systems") / name

    def _exists(self, path: Path) -> bool:
        if str(path) in self.texts:
            return True
        try:
            homes = None if self.within is None else [resource_folder("systems"), *self.within]
            is_allowed = homes is None or any(path.resolve().is_relative_to(home.resolve()) for home in homes)
            return is_allowed and path.is_file()
        except (OSError, ValueError, RuntimeError):
            return False

    def read(self, path: Path) -> str:
        if str(path) not in self.read_so_far and len(self.read_so_far) >= MAX_FILES:
            raise SystemFileError(Place(str(path), 1), f"a system may have at most {MAX_FILES} files")
        is_first = not self.read_so_far
        text = self.read_so_far[str(path)] = self._text(path)
        manifest = path.with_name(frozen.MANIFEST)
        if is_first and path.name == frozen.TOP and self._exists(manifest):
            self._saved = frozen.Manifest.parse(self.read(manifest), manifest)
        return text

    def _text(self, path: Path) -> str:
        start = Place(str(path), 1)
        text = self._frozen.get(str(path), self.texts.get(str(path)))
        if text is None:
            try:
                with path.open("rb") as file:
                    data = file.read(MAX_BYTES + 1)
            except OSError as error:
                raise SystemFileError(start, f"cannot read the file: {error.strerror}") from None
            text = decode(data) if len(data) <= MAX_BYTES else None
        if text is None or len(text) > MAX_BYTES:
            raise SystemFileError(start, f"a system file may hold at most {MAX_BYTES:,} bytes")
        return text
