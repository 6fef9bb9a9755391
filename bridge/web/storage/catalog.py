"""The systems on offer: the built-in ones, and the user's own in the data folder.

A system saved from the editor is a folder, `systems/NAME/`, with `system.yaml`, the user's other files, and a frozen
copy of each built-in file that they draw on. A single file, `systems/NAME.yaml`, is offered too.
"""

from __future__ import annotations

import shutil
import tempfile
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from bridge.bidding import Files, Place, System, built_in_systems, frozen, load_from, resource_folder
from bridge.model import BridgeError, quoted
from bridge.web.errors import NotFound, unwritable
from bridge.web.storage.drafts import TOP, Draft, name_within
from bridge.web.storage.folders import copy_folder, undone_on_failure
from bridge.web.storage.names import FILE_NAME, check_new_file, check_new_name, free_name


class NameTaken(BridgeError):
    """Saving would replace another system."""


class Conflict(BridgeError):
    """Saving would undo what was changed elsewhere in these files."""

    def __init__(self, files: list[str]) -> None:
        super().__init__(f"{', '.join(files)} changed while you were editing")
        self.files = files


class Catalog:
    def __init__(self, data: Path) -> None:
        self.folder = data.resolve() / "systems"
        self._drafts, self._lock = self.folder / ".draft", threading.RLock()
        self._load = lru_cache(4)(self._load_afresh)
        try:
            self._drafts.mkdir(parents=True, exist_ok=True)
            self._recover()
        except OSError as error:
            raise BridgeError(f"{self.folder}: {unwritable(error) or error.strerror}") from None

    def _recover(self) -> None:
        """A scratch folder that is left over shows that a save was cut off, perhaps between its two renames."""
        leftovers = list(self._drafts.iterdir())
        for previous in self.folder.glob(".*.previous"):
            home = self.folder / previous.stem[1:]
            if leftovers and not home.exists():
                previous.rename(home)
        for leftover in leftovers:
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
        built_in = [name_within(top, file) for file in files.read_so_far if Place(file, 1).is_built_in]
        if any(name.startswith("chapters/") for name in built_in):
            named.setdefault(
                frozen.MANIFEST, frozen.manifest_text({name: named[name] for name in built_in if name != TOP})
            )
        return {file: text for file, text in named.items() if FILE_NAME.fullmatch(file)}

    def draft(self, texts: Mapping[str, str]) -> Draft:
        return Draft(texts, self._drafts)

    def free_name(self, wanted: str) -> str:
        """This name if it is free, or the nearest that is."""
        return free_name(wanted, self._names_in_use())

    def _names_in_use(self) -> set[str]:
        return {*self.paths(), *(path.name for path in self.folder.iterdir())}

    def add(self, wanted: str, draft: Draft) -> str:
        """Keep a draft under the nearest name that is free, and say which."""
        with self._lock:
            name = self.free_name(wanted)
            self.write(name, draft)
        return name

    def save(self, name: str, draft: Draft, replace: bool, bases: Mapping[str, str | None] | None = None) -> None:
        """Keep a draft under a name, if it loads and bids.

        `bases` are the files that were edited, each with the text that the edit began from (None for a new file).
        Given those, only these files of a system that exists are written, and none that has changed meanwhile.
        """
        with self._lock:
            home, top = self.folder / name, self.paths().get(name)
            if home.is_file() or (top and top.parent != home):
                raise BridgeError(f"{quoted(name)} is a file that you keep by hand. Save this under another name")
            if top is None:
                check_new_name(name, self._names_in_use())
            else:
                saved = self.texts(name)
                draft = self.draft({**saved, **draft.texts} if bases is None else _merged(saved, draft.texts, bases))
            draft = draft.verified()
            if home.exists() and not replace:
                raise NameTaken(f"you already have a system called {quoted(name)}")
            self.write(name, draft)

    def write(self, name: str, draft: Draft) -> None:
        """All at once. The version that it replaces stays as `.NAME.previous`."""
        home = self.folder / name
        with self._lock:
            old_files = set(self.texts(name) if name in self.paths() else ())
            for file in sorted(draft.texts.keys() - old_files):
                check_new_file(file, draft.texts)
            is_replacing = home.exists()
            scratch = Path(tempfile.mkdtemp(dir=self._drafts))
            try:
                new = scratch / "new"
                if is_replacing:
                    copy_folder(home, new)
                _write_files(new, draft.texts, removed=old_files - draft.texts.keys())
                self._put_in_place(new, name)
            finally:
                is_lost = is_replacing and not home.exists()
                if not is_lost:  # Otherwise the scratch folder tells the next start to put the old version back.
                    shutil.rmtree(scratch, ignore_errors=True)

    def _put_in_place(self, new: Path, name: str) -> None:
        home, previous = self.folder / name, self._previous(name)
        if not home.exists():
            new.rename(home)
            return
        shutil.rmtree(previous, ignore_errors=True)
        home.rename(previous)
        with undone_on_failure(home, previous):
            new.rename(home)

    def _previous(self, name: str) -> Path:
        return self.folder / f".{name}.previous"

    @contextmanager
    def renaming(self, name: str, new: str) -> Iterator[None]:
        """Rename a system. It gets its old name back if the block fails."""
        with self._lock:
            old = self._own(name)
            target = self.folder / (new if old.is_dir() else new + old.suffix)
            if new in self.paths() or (target.exists() and not target.samefile(old)):
                raise NameTaken(f"you already have a system called {quoted(new)}")
            check_new_name(new, self._names_in_use() - {name, old.name})
            self._discard(self._previous(name))
            old.rename(target)
        with undone_on_failure(old, target):
            yield

    @contextmanager
    def deleting(self, name: str) -> Iterator[Path]:
        """Move a system to the `.deleted` folder, and say where it now is. It comes back if the block fails."""
        with self._lock:
            old = self._own(name)
            self._discard(self._previous(name))
            target = self._discard(old)
        with undone_on_failure(old, target):
            yield target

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


def _write_files(folder: Path, texts: Mapping[str, str], removed: set[str]) -> None:
    for file in removed:
        (folder / file).unlink(missing_ok=True)
    for file, text in texts.items():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_text(text, encoding="utf-8", newline="\n")


def _merged(saved: dict[str, str], edited: Mapping[str, str], bases: Mapping[str, str | None]) -> dict[str, str]:
    if clashes := [file for file, base in bases.items() if saved.get(file) not in (None, base, edited.get(file))]:
        raise Conflict(clashes)
    kept = {file: text for file, text in saved.items() if file not in bases}
    return kept | {file: edited[file] for file in bases if file in edited}
