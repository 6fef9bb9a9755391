"""A saved system's copies of the built-in files, which still count as built in while they are unchanged."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from pathlib import Path

import attrs
import yaml

from bridge.bidding.language.errors import resource_folder
from bridge.bidding.language.loading.reader import read_yaml

TOP = "system.yaml"
MANIFEST = "built-in.yaml"
"""Beside a saved system's first file, it lists the copies."""
_HEADING = "# Frozen copies of built-in files, with their checksums. One that you edit becomes your own.\n"
_DIGITS = 16


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:_DIGITS]


def built_in_text(name: str) -> str | None:
    """Today's, by a name such as `chapters/slam.yaml`."""
    path = resource_folder("systems") / name
    return path.read_text(encoding="utf-8") if path.is_file() else None


@attrs.frozen
class Manifest:
    folder: Path
    digests: Mapping[str, str]

    @classmethod
    def parse(cls, text: str, path: Path) -> Manifest:
        listed = read_yaml(text, str(path)).fields(["copies"], ["copies"])["copies"]
        return cls(path.parent, {name.sentence(): value.sentence() for name, value in listed.pairs()})

    def is_frozen(self, name: str, text: str) -> bool:
        return self.digests.get(name) == digest(text) or text == built_in_text(name)


def manifest_text(copies: Mapping[str, str]) -> str:
    return _HEADING + yaml.safe_dump({"copies": {name: digest(text) for name, text in copies.items()}})
