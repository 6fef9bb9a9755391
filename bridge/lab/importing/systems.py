"""From a card's switches to a parent, conventions and values, by the table in `switches.yaml`."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import attrs
import yaml

from bridge.bidding import Files, System, load_from, load_system
from bridge.lab.conventions import conventions_of, library, system_file
from bridge.lab.importing.cards import Card
from bridge.model import printable


@attrs.frozen
class Entry:
    """What some switches mean when they are all on. `switches.yaml` explains each key."""

    card: list[str]
    rule: str
    conventions: list[str] = attrs.Factory(list)
    values: dict[str, str] = attrs.Factory(dict)
    without: list[str] = attrs.Factory(list)
    parents: list[str] = attrs.Factory(list)

    def is_on(self, on: set[str], parent: str) -> bool:
        is_wanted = _plain(self.card) <= on and on.isdisjoint(_plain(self.without))
        return is_wanted and (not self.parents or parent in self.parents)


class Imported(NamedTuple):
    text: str
    """Of the system file."""
    followed: list[Entry]
    unfollowed: list[str]
    """A sentence for each thing on the card that the system does not play."""


@cache
def _table() -> dict[str, Any]:
    table: dict[str, Any] = yaml.safe_load(Path(__file__).with_name("switches.yaml").read_text(encoding="utf-8"))
    return table


def entries() -> list[Entry]:
    return [Entry(**each) for each in _table()["switches"]]


def _plain(names: list[str]) -> set[str]:
    return {name.lower() for name in names}


def imported(card: Card, name: str) -> Imported:
    parents = _table()["parents"]
    parent = parents.get(card.system_type, parents[0])
    on = _plain([switch for switch, is_on in card.switches.items() if is_on])
    followed = [entry for entry in entries() if entry.is_on(on, parent)]
    while True:
        text = _text(card, parent, followed, name)
        system = load_from("imported.yaml", Files({"imported.yaml": text}, within=[]), lazy=True)
        lost = next((entry for entry in reversed(followed) if not _is_played(entry, system)), None)
        if lost is None:
            break
        followed.remove(lost)
    unfollowed = _unfollowed(card, followed, system)
    if card.system_type not in parents:
        unfollowed.insert(0, f"System type {card.system_type}: there is no such built-in system, so {parent} stands in")
    remarks = "".join(f"# {printable(each)}\n" for each in unfollowed)
    return Imported(text + (f"\n# On the card, but not followed:\n{remarks}" if remarks else ""), followed, unfollowed)


def _text(card: Card, parent: str, followed: list[Entry], name: str) -> str:
    """It holds only what differs from the parent."""
    base = load_system(parent)
    played = {each.name for each in conventions_of(base)}
    wanted = {*_table()["always"], *(convention for entry in followed for convention in entry.conventions)}
    on_card = _plain(list(card.switches))
    refused = {each for entry in entries() if _plain(entry.card) <= on_card for each in entry.conventions}
    refused.update(_table()["never"])
    refused -= _with_needs(wanted)
    refused |= {each.name for each in library() if refused.intersection(each.needs)}
    switches = dict.fromkeys(sorted(wanted - played), True) | dict.fromkeys(sorted(refused & played), False)
    values = {key: str(value) for entry in followed for key, value in entry.values.items()}
    changed = {key: value for key, value in values.items() if value != "..".join(map(str, base.values.get(key, ())))}
    return system_file(parent, switches, changed, printable(name))


def _with_needs(names: set[str]) -> set[str]:
    needed = {need for each in library() if each.name in names for need in each.needs}
    return names if needed <= names else _with_needs(names | needed)


def _is_played(entry: Entry, system: System) -> bool:
    """It is not, if another switch on the card or the parent has taken its calls."""
    played = {each.name for each in conventions_of(system)}
    return played.issuperset(entry.conventions) and any(rule.id == entry.rule for rule in system.rules)


def _unfollowed(card: Card, followed: list[Entry], system: System) -> list[str]:
    done = _plain([switch for entry in followed for switch in entry.card])
    on = _plain([switch for switch, is_on in card.switches.items() if is_on])
    built_in = {
        entry.card[0].lower()
        for entry in entries()
        if not (entry.conventions or entry.values or entry.parents or entry.card[1:])
        and on.isdisjoint(_plain(entry.without))
        and _is_played(entry, system)
    }
    found = []
    for switch, is_on in card.switches.items():
        if is_on and switch.lower() not in done:
            found.append(f"{switch}: {_obstacle(switch, on)}")
        elif not is_on and switch.lower() in built_in:
            found.append(f"{switch}: it is off on the card, but the system plays it and has no switch for it")
    return found


def _obstacle(switch: str, on: set[str]) -> str:
    """Why a switch that is on is not followed."""
    uses = [each for each in entries() if switch.lower() in _plain(each.card)]
    if not uses:
        return "we do not have it"
    entry = min(uses, key=lambda each: len(_plain(each.card) - on))
    if missing := [name for name in entry.card if name.lower() not in on]:
        return f"we play it only with {' and '.join(missing)}"
    if rivals := [name for name in entry.without if name.lower() in on]:
        return f"it gives way to {' and '.join(rivals)}"
    if entry.parents:
        return f"we play it only in {' and '.join(entry.parents)}"
    return "another switch on this card takes its calls"
