"""Every name that the built-in systems define."""

import tempfile
import textwrap
from itertools import product
from pathlib import Path

from bridge import BridgeError, load_system
from bridge.bidding import built_in_systems
from tests.release.releases import HERE

BUILT_IN = HERE.parents[1] / "systems"
HEADING = """\
# Every name that this release's systems defined. A term is listed as a condition that uses it.
# The other systems have standard's names, less those under `without`, and their own.
# Under `switched_on` are the further names of each convention that no system plays, when sayc takes it up.
"""


def _use(system, term):
    """A condition with this term in it, and whether that is about the hand."""
    choices = [(suit, "1") for suit in "SHDC"[: len(term.parameters)]]
    for arguments, comparison in product(product(*choices), ("", ">=1", "==S")):
        text = term.name + (f"({','.join(arguments)})" if arguments else "") + comparison
        try:
            return text, system.condition(text).on_hand
        except BridgeError:
            continue
    raise LookupError(f"no use was found for {term.name}")


def _names(system):
    words = system.vocabulary
    uses = [_use(system, term) for term in words.definitions.values() if not term.is_value]
    return {
        "rules": [rule.id for rule in system.all_rules],
        "meanings": list(words.meanings),
        "values": [f"{name}={'..'.join(map(str, ends))}" for name, ends in system.values.items()],
        "auction_terms": [text for text, on_hand in uses if not on_hand],
        "hand_terms": [text for text, on_hand in uses if on_hand],
    }


def _beyond(names, base):
    return {kind: [name for name in names[kind] if name not in base[kind]] for kind in names}


def _differences(names, standard):
    lost = _beyond(standard, names) | {"values": []}  # one with another number is not lost
    return _beyond(names, standard) | {"without": [word for words in lost.values() for word in words]}


def _with_convention(name):
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "mine.yaml")).write_text(f"extends: sayc\nconventions: {{{name}: on}}", encoding="utf-8")
        return load_system(path)


def _lines(tree, indent=""):
    for key, inner in tree.items():
        if isinstance(inner, dict):
            yield f"{indent}{key}:"
            yield from _lines(inner, indent + "  ")
        elif inner:
            yield f"{indent}{key}: >"
            for line in textwrap.wrap(" ".join(inner), 114, break_on_hyphens=False):
                yield f"{indent}  {line}"


def as_yaml():
    tree = {kind: sorted(path.stem for path in (BUILT_IN / kind).iterdir()) for kind in ("chapters", "conventions")}
    loaded = {name: load_system(name) for name in built_in_systems()}
    names = {name: _names(system) for name, system in loaded.items()}
    standard = names.pop("standard")
    tree["systems"] = {"standard": standard} | {name: _differences(own, standard) for name, own in names.items()}
    played = {Path(file).stem for system in loaded.values() for file in system.sources}
    unplayed = [name for name in tree["conventions"] if name not in played]
    tree["switched_on"] = {name: _beyond(_names(_with_convention(name)), names["sayc"]) for name in unplayed}
    return HEADING + "\n".join(_lines(tree)) + "\n"
