"""A system as the editor holds it: the text of each file, by its name within the system."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import attrs

from bridge.bidding import MAX_FILES, Bidder, Files, Place, System, SystemFileError, frozen, load_from, resource_folder
from bridge.model import BridgeError, Game, quoted
from bridge.web.storage.names import FILE_NAME

TOP = frozen.TOP
_TRIAL_BOARDS = 32


@attrs.frozen
class Draft:
    """Some of the files may be edited and unsaved."""

    texts: Mapping[str, str]
    root: Path
    """Where the files pretend to be, among the user's systems."""

    def __attrs_post_init__(self) -> None:
        if TOP not in self.texts or len(self.texts) > MAX_FILES:
            raise BridgeError(f"a system is {TOP} and at most {MAX_FILES - 1} other files")
        for name in self.texts:
            if not FILE_NAME.fullmatch(name):
                raise BridgeError(f"{quoted(name)} is not the name of a file within a system")

    def with_texts(self, texts: Mapping[str, str]) -> Draft:
        return Draft({**self.texts, **texts}, self.root)

    def load(self) -> System:
        texts = {str(self.root / name): text for name, text in self.texts.items()}
        return load_from(self.root / TOP, Files(texts, within=[self.root.parent]))

    def verified(self) -> Draft:
        """The whole copy to save. It must bid some boards, as a system with no call for some hand stops a game."""
        try:
            system = self.load()
            bidder = Bidder(system)
            for number in range(1, _TRIAL_BOARDS + 1):
                bidder.bid(Game.dealt(number, 0))
        except SystemFileError:
            raise
        except BridgeError as error:
            raise SystemFileError(Place(str(self.root / TOP), 1), str(error)) from None
        return self.with_texts(self.drawn_in(system)).with_manifest(system)

    def with_manifest(self, system: System) -> Draft:
        """With the list of its frozen files. A system saved before there was one stays all the user's own."""
        built_in = [self.name_of(file) for file in system.sources if Place(file, 1).is_built_in]
        if frozen.MANIFEST not in self.texts and not any(name.startswith("chapters/") for name in built_in):
            return self
        copies = {name: self.texts[name] for name in (*built_in, *self.frozen_files()) if name != TOP}
        return self.with_texts({frozen.MANIFEST: frozen.manifest_text(copies)})

    def frozen_files(self) -> list[str]:
        """The unchanged copies of built-in files, in use or not."""
        if frozen.MANIFEST not in self.texts:
            return []
        manifest = frozen.Manifest.parse(self.texts[frozen.MANIFEST], self.root / frozen.MANIFEST)
        return [name for name, text in self.texts.items() if manifest.is_frozen(name, text)]

    def drawn_in(self, system: System) -> dict[str, str]:
        """The built-in files that the system uses, and of which the draft has no copy yet."""
        built_in = (file for file in system.sources if Path(file).is_relative_to(resource_folder("systems")))
        return {name: system.sources[file] for file in built_in if (name := self.name_of(file)) not in self.texts}

    def used(self, system: System) -> dict[str, str]:
        """The texts that the system was loaded from. An earlier one's values prevail."""
        return {self.name_of(file): text for file, text in system.sources.items()}

    def name_of(self, file: str) -> str:
        return name_within(self.root / TOP, file)

    def remark(self, place: Place, cause: str) -> dict[str, Any]:
        """Something to show at a line of the editor."""
        cause = cause.replace(f"{self.root}/", "")
        return {"file": self.name_of(place.file), "line": place.line, "column": place.column, "cause": cause}


def name_within(top: Path, file: str) -> str:
    """What the editor calls one file of the system that starts at `top`."""
    path = Path(file)
    if path == top:
        return TOP
    homes = (home for home in (top.parent, resource_folder("systems")) if path.is_relative_to(home))
    return next((path.relative_to(home).as_posix() for home in homes), path.name)
