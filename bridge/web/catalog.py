"""The systems on offer: the built-in ones, and the user's own in the data folder.

A system saved from the editor is a folder, `systems/NAME/`, with `system.yaml` and its own copy of every file that
this draws on. A single file, `systems/NAME.yaml`, is offered too.
"""

from __future__ import annotations

import re
import shutil
import tempfile
import threading
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path

import attrs

from bridge.bidding import (
    MAX_FILES,
    Bidder,
    Files,
    Place,
    System,
    SystemFileError,
    built_in_systems,
    load_from,
    resource_folder,
)
from bridge.model import BridgeError, Game, quoted
from bridge.web.store import NotFound

TOP = "system.yaml"
_TRIAL_BOARDS = 32
_NAME = re.compile(r"\w(?:[\w +-]{0,38}\w)?")
_FILE = re.compile(r"(?:\w[\w .+-]{0,80}/){0,4}\w[\w .+-]{0,80}\.ya?ml")


class NameTaken(BridgeError):
    """Saving would replace another system."""


@attrs.frozen
class Draft:
    """A system's files by their names within it, some of them perhaps edited and unsaved."""

    texts: Mapping[str, str]
    root: Path
    """Where the files pretend to be, among the user's systems."""

    def load(self) -> System:
        texts = {str(self.root / name): text for name, text in self.texts.items()}
        return load_from(self.root / TOP, Files(texts, within=[self.root.parent]))

    def verify(self) -> None:
        """Load it and bid some boards: a system with no call for some hand would stop a game dead."""
        try:
            bidder = Bidder(self.load())
            for number in range(1, _TRIAL_BOARDS + 1):
                bidder.bid(Game.dealt(number, 0))
        except SystemFileError:
            raise
        except BridgeError as error:
            raise SystemFileError(Place(str(self.root / TOP), 1), str(error)) from None

    def name_of(self, file: str) -> str:
        return name_within(self.root / TOP, file)

    def may_take(self, file: str) -> bool:
        """Whether this is a built-in file of which the draft has no copy yet."""
        return Path(file).is_relative_to(resource_folder("systems")) and self.name_of(file) not in self.texts


def name_within(top: Path, file: str) -> str:
    """What the editor calls one file of the system that starts at `top`."""
    path = Path(file)
    if path == top:
        return TOP
    homes = (home for home in (top.parent, resource_folder("systems")) if path.is_relative_to(home))
    return next((path.relative_to(home).as_posix() for home in homes), path.name)


class Catalog:
    def __init__(self, data: Path) -> None:
        self.folder = data.resolve() / "systems"
        self._drafts, self._lock = self.folder / ".draft", threading.RLock()
        self._load = lru_cache(4)(self._load_afresh)
        self._drafts.mkdir(parents=True, exist_ok=True)
        for previous in self.folder.glob(".*.previous"):  # A save was cut off between its two renames.
            if not (home := self.folder / previous.stem[1:]).exists() and any(self._drafts.iterdir()):
                previous.rename(home)
        for leftover in self._drafts.iterdir():
            shutil.rmtree(leftover, ignore_errors=True)

    def paths(self) -> dict[str, Path]:
        """Each system's first file, by name: `standard`, the other built-in ones, then the user's."""
        names = sorted(built_in_systems(), key=lambda name: name != "standard")
        found = {name: resource_folder("systems") / f"{name}.yaml" for name in names}
        with self._lock:
            own = [(path.parent.name, path) for path in self.folder.glob(f"*/{TOP}")]
            own += [(path.stem, path) for path in self.folder.glob("*.y*ml")]
        for name, path in sorted(own):
            if not name.startswith("."):
                found.setdefault(name, path)
        return found

    def path(self, name: str) -> Path:
        if (path := self.paths().get(name)) is None:
            raise NotFound(f"there is no system called {quoted(name)}")
        return path

    def load(self, name: str) -> System:
        with self._lock:
            return self._load(self.path(name), self._stamps())

    def _load_afresh(self, top: Path, _stamps: object) -> System:
        return load_from(top, Files(within=[self.folder]))

    def _stamps(self) -> frozenset[tuple[Path, int, int]]:
        """Changes when any system file does."""
        paths = (path for home in (self.folder, resource_folder("systems")) for path in home.rglob("*.y*ml"))
        return frozenset((path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths if path.exists())

    def texts(self, name: str) -> dict[str, str]:
        """A system's files as they stand, even if it does not load."""
        with self._lock:
            top, files = self.path(name), Files(within=[self.folder])
            try:
                load_from(top, files, lazy=True)
            except BridgeError:
                for path in sorted(top.parent.rglob("*.y*ml")) if top.name == TOP else ():
                    with suppress(BridgeError):
                        files.read(path)
        named = {name_within(top, file): text for file, text in files.read_so_far.items()}
        return {file: text for file, text in named.items() if _FILE.fullmatch(file)}

    def draft(self, texts: Mapping[str, str]) -> Draft:
        if TOP not in texts or len(texts) > MAX_FILES:
            raise BridgeError(f"a system is {TOP} and at most {MAX_FILES - 1} other files")
        for name in texts:
            if not _FILE.fullmatch(name):
                raise BridgeError(f"{quoted(name)} is not the name of a file within a system")
        return Draft(texts, self._drafts)

    def save(self, name: str, draft: Draft, replace: bool) -> None:
        """Keep a draft under a name, if it loads and bids. The version that it replaces stays as `.NAME.previous`."""
        if not _NAME.fullmatch(name):
            raise BridgeError("a name is 1 to 40 letters, digits, spaces and dashes")
        if name.lower() in built_in_systems():
            raise BridgeError(f"{quoted(name)} is a built-in system. Save yours under another name")
        draft.verify()
        with self._lock:
            home, previous = self.folder / name, self.folder / f".{name}.previous"
            if name in self.paths() and self.path(name).parent != home:
                raise BridgeError(f"{quoted(name)} is a file that you keep by hand. Save this under another name")
            if home.exists() and not replace:
                raise NameTaken(f"you already have a system called {quoted(name)}")
            with tempfile.TemporaryDirectory(dir=self._drafts) as scratch:
                new = Path(scratch) / "new"
                if home.exists():
                    shutil.copytree(home, new)
                for file, text in draft.texts.items():
                    (new / file).parent.mkdir(parents=True, exist_ok=True)
                    (new / file).write_text(text, encoding="utf-8", newline="\n")
                if home.exists():
                    shutil.rmtree(previous, ignore_errors=True)
                    home.rename(previous)
                new.rename(home)
