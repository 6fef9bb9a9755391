"""The systems on offer: the built-in ones, and the user's own in the data folder.

A system saved from the editor is a folder, `systems/NAME/`, with `system.yaml` and its own copy of every file that
this draws on. A single file, `systems/NAME.yaml`, is offered too.
"""

from __future__ import annotations

import re
import shutil
import tempfile
import threading
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from itertools import count
from pathlib import Path

from bridge.bidding import Files, System, built_in_systems, load_from, resource_folder
from bridge.model import BridgeError, quoted
from bridge.web.errors import NotFound, unwritable
from bridge.web.storage.drafts import FILE_NAME, NAME_CHARACTERS, TOP, Draft, name_within

_LONGEST_NAME = 40
_NAME = re.compile(rf"\w{NAME_CHARACTERS}{{0,{_LONGEST_NAME - 1}}}(?<![ .])")


class NameTaken(BridgeError):
    """Saving would replace another system."""


class Conflict(BridgeError):
    """Saving would undo what was changed elsewhere in these files."""

    def __init__(self, files: list[str]) -> None:
        super().__init__(f"{', '.join(files)} changed while you were editing")
        self.files = files


def clean_name(name: str) -> str:
    """The name that a system of the user's would be kept under."""
    name = unicodedata.normalize("NFC", name.strip())
    if not _NAME.fullmatch(name):
        raise BridgeError(
            f"a name is 1 to {_LONGEST_NAME} letters, digits, spaces and any of . , ' + & ( ) - –. "
            "It starts with a letter or a digit, and does not end with a dot"
        )
    if name.lower() in built_in_systems():
        raise BridgeError(f"{quoted(name)} is a built-in system. Give yours another name")
    return name


class Catalog:
    def __init__(self, data: Path) -> None:
        self.folder = data.resolve() / "systems"
        self._drafts, self._lock = self.folder / ".draft", threading.RLock()
        self._load = lru_cache(4)(self._load_afresh)
        try:
            self._drafts.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BridgeError(f"{self.folder}: {unwritable(error) or error.strerror}") from None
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
            own += [(path.stem, path) for path in self.folder.glob("*.y*ml") if path.is_file()]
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
        homes = [resource_folder("systems"), *self.folder.glob("[!.]*/")]
        paths = [*self.folder.glob("*.y*ml"), *(path for home in homes for path in home.rglob("*.y*ml"))]
        return frozenset((path, (stat := path.stat()).st_mtime_ns, stat.st_size) for path in paths if path.exists())

    def texts(self, name: str) -> dict[str, str]:
        """A system's files as they stand, even if it does not load. A saved one's include those not in use."""
        with self._lock:
            top, files = self.path(name), Files(within=[self.folder])
            with suppress(BridgeError):
                load_from(top, files, lazy=True)
            for path in sorted(top.parent.rglob("*.y*ml")) if top.parent.parent == self.folder else ():
                with suppress(BridgeError):
                    if path.resolve().is_relative_to(self.folder):
                        files.read(path)
        named = {name_within(top, file): text for file, text in files.read_so_far.items()}
        return {file: text for file, text in named.items() if FILE_NAME.fullmatch(file)}

    def draft(self, texts: Mapping[str, str]) -> Draft:
        return Draft(texts, self._drafts)

    def free_name(self, wanted: str) -> str:
        """This name if it is free, or the nearest that is."""
        stem = " ".join(re.findall(f"{NAME_CHARACTERS}+", unicodedata.normalize("NFC", wanted)))
        stem = re.sub(r"^\W+| \(\d+\)$", "", stem)[: _LONGEST_NAME - 6].rstrip(" .") or "my system"
        taken = {name.lower() for name in self.paths()}
        names = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        return next(name for name in names if name.lower() not in taken)

    def save(self, name: str, draft: Draft, replace: bool, bases: Mapping[str, str | None] | None = None) -> None:
        """Keep a draft under a name, if it loads and bids.

        `bases` are the files that were edited, each with the text that the edit began from (None for a new file).
        Given those, only these files of a system that exists are written, and none that has changed meanwhile.
        """
        with self._lock:
            if name in self.paths() and self.path(name).parent != self.folder / name:
                raise BridgeError(f"{quoted(name)} is a file that you keep by hand. Save this under another name")
            if name in self.paths():
                saved = self.texts(name)
                draft = self.draft({**saved, **draft.texts} if bases is None else _merged(saved, draft.texts, bases))
            draft = draft.verified()
            if (self.folder / name).exists() and not replace:
                raise NameTaken(f"you already have a system called {quoted(name)}")
            self.write(name, draft)

    def write(self, name: str, draft: Draft) -> None:
        """All at once. The version that it replaces stays as `.NAME.previous`."""
        home, previous = self.folder / name, self.folder / f".{name}.previous"
        with self._lock, tempfile.TemporaryDirectory(dir=self._drafts) as scratch:
            new = Path(scratch) / "new"
            if home.exists():
                shutil.copytree(home, new)
                for file in self.texts(name).keys() - draft.texts.keys() if name in self.paths() else ():
                    (new / file).unlink(missing_ok=True)
            for file, text in draft.texts.items():
                (new / file).parent.mkdir(parents=True, exist_ok=True)
                (new / file).write_text(text, encoding="utf-8", newline="\n")
            if home.exists():
                shutil.rmtree(previous, ignore_errors=True)
                home.rename(previous)
            new.rename(home)

    def rename(self, name: str, new: str) -> None:
        with self._lock:
            old = self._own(name)
            target = self.folder / (new if old.is_dir() else new + old.suffix)
            if new in self.paths() or (target.exists() and not target.samefile(old)):
                raise NameTaken(f"you already have a system called {quoted(new)}")
            old.rename(target)
            self._discard(self.folder / f".{name}.previous")

    def delete(self, name: str) -> Path:
        """Move a system to the `.deleted` folder, and say where it now is."""
        with self._lock:
            old = self._own(name)
            self._discard(self.folder / f".{name}.previous")
            return self._discard(old)

    def _own(self, name: str) -> Path:
        """The folder or the single file that is this system of the user's."""
        if name in built_in_systems():
            raise BridgeError(f"{quoted(name)} is a built-in system, and stays as it is")
        path = self.path(name)
        return path if path.parent == self.folder else path.parent

    def _discard(self, path: Path) -> Path:
        target = self.folder / ".deleted" / f"{datetime.now():%Y-%m-%d %H.%M.%S.%f}" / path.name
        if path.exists():
            target.parent.mkdir(parents=True, exist_ok=True)
            path.rename(target)
        return target


def _merged(saved: dict[str, str], edited: Mapping[str, str], bases: Mapping[str, str | None]) -> dict[str, str]:
    if clashes := [file for file, base in bases.items() if saved.get(file) not in (None, base, edited.get(file))]:
        raise Conflict(clashes)
    kept = {file: text for file, text in saved.items() if file not in bases}
    return kept | {file: edited[file] for file in bases if file in edited}
