"""The Python names that `docs/api.md` documents, each with its parameters if it is a function."""

import inspect
import re
from enum import Enum
from importlib import import_module

from tests.release.interface import parameters
from tests.release.releases import HERE

PACKAGES = ["", ".model", ".bidding", ".solver", ".formats", ".judgement", ".play"]
PACKAGES += [f".lab.{tool}" for tool in ("check", "match", "notes", "practice", "review")]
CODE = " ".join(re.findall(r"```.*?```|`[^`]+`", (HERE.parents[1] / "docs" / "api.md").read_text("utf-8"), re.DOTALL))
WORDS = set(re.findall(r"\w+", CODE))
BIDDING = {
    "Bidder": "bid call choose explain meets shown why_not",
    "Explanation": "alert artificial call forcing likely off_system place reason rule shows to_json",
    "Judge": "bid call choose explain meets shown why_not",
    "Shown": "points hcp spades hearts diamonds clubs",
    "System": "name description",
    "SystemFileError": "",
    "SystemFileWarning": "",
    "built_in_systems": "",
    "load_system": "",
}
"""The rest of what `bridge.bidding` exports is internal, though the page uses some of the same words."""


def _members(kind):
    ours = [each for each in kind.__mro__ if each.__module__.startswith("bridge")]
    names = {*getattr(kind, "__members__", ()), *(name for each in ours for name in vars(each))}
    documented = BIDDING.get(kind.__name__, " ".join(WORDS)).split()
    is_made_by_users = f"{kind.__name__}(" in CODE and not issubclass(kind, Enum)
    return ["__init__"] * is_made_by_users + sorted(names.intersection(documented))


def _names():
    """A class is described once."""
    seen = set()
    for package in PACKAGES:
        module = import_module(f"bridge{package}")
        for name in module.__all__:
            if name not in (BIDDING if package == ".bidding" else WORDS):
                continue
            yield f"bridge{package}:{name}", (value := getattr(module, name))
            if inspect.isclass(value) and value not in seen:
                seen.add(value)
                yield from ((f"bridge{package}:{name}.{member}", getattr(value, member)) for member in _members(value))


def found():
    return {name: " ".join(parameters(value)) if inspect.isroutine(value) else None for name, value in _names()}
