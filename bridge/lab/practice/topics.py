"""What there is to practise: a rule, a convention or a situation, found by its name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bridge.bidding import Rule, System, resource_folder, suggestion
from bridge.lab.conventions import Convention, conventions_of
from bridge.lab.practice.positions import is_contested
from bridge.model import BridgeError, expect, quoted

_TELLING_LETTERS = 6


class Topic(NamedTuple):
    words: str
    """What messages call it."""
    rules: list[Rule]
    """A convention's main line comes first."""
    title: str = ""
    """A convention's or a situation's. A rule has none that would not give its call away."""
    main: Sequence[Rule] = ()
    """The rules that start a convention, where the others follow it up."""


def topic_named(system: System, rule: str | None, convention: str | None) -> Topic | None:
    if rule is not None:
        return _rule(system, expect(rule, str, "a rule's id"))
    return None if convention is None else _convention(system, expect(convention, str, "a convention's name"))


def _rule(system: System, name: str) -> Topic:
    rules = {rule.id: rule for rule in system.rules}
    if found := rules.get(name) or rules.get(_plain(name)):
        return Topic(f"the rule {found.id}", [found])
    if any(rule.id == name for rule in (*system.never, *system.natural, *system.judgement)):
        raise BridgeError(f"the rule {quoted(name)} never chooses a call, so it cannot be practised")
    raise BridgeError(f"{system.name} has no rule {quoted(name)}.{suggestion(name, rules)}")


def _convention(system: System, name: str) -> Topic:
    """A convention has the rules that its file adds or changes. It wins over a situation of the same name."""
    conventions = conventions_of(system)
    files = {_plain(each.title): each for each in conventions} | {_plain(each.name): each for each in conventions}
    wanted = _plain(name)
    if wanted in files:
        return _of_convention(system, files[wanted], wanted)
    if situations := [each for each in system.situations if _plain(each.title) == wanted and each.rules]:
        title = situations[0].title
        return Topic(f"the situation {quoted(title)}", [rule for each in situations for rule in each.rules], title)
    raise _unknown(system, name, list(files))


def _of_convention(system: System, convention: Convention, name: str) -> Topic:
    """The main line comes first, then the side lines, then the rules for when the opponents come in."""
    own = [rule for rule in system.rules if rule.place.file == convention.file]
    rules = own or [rule for rule in system.rules if convention.includes(rule.place.file)]
    if not rules:
        raise BridgeError(f"{name} has no calls of its own, so it cannot be practised")
    homes = {rule: each for each in system.situations for rule in each.rules}

    def main_line_first(rule: Rule) -> tuple[bool, int]:
        is_aside = _words(convention.title).isdisjoint(_words(homes[rule].title))
        return is_aside, rule.place.line

    start = homes[min(rules, key=main_line_first)]
    rules.sort(key=main_line_first)
    if not is_contested(start):
        rules.sort(key=lambda rule: is_contested(homes[rule]))
    starting = [rule for rule in rules if homes[rule] is start]
    alerted = [rule for rule in starting if "alert" in rule.fields]
    return Topic(f"the convention {name}", rules, convention.title, alerted or starting)


def _unknown(system: System, name: str, conventions: list[str]) -> BridgeError:
    built_in = [path.stem for path in (resource_folder("systems") / "conventions").glob("*.yaml")]
    if _plain(name) in built_in:
        advice = "Use a system that does, or switch it on in your own"
        return BridgeError(f"{system.name} does not play {_plain(name)}. {advice}")
    names = [*conventions, *built_in, *(each.title for each in system.situations)]
    return BridgeError(f"{system.name} has no convention or situation {quoted(name)}.{suggestion(name, names)}")


def _plain(name: str) -> str:
    return "-".join(re.findall(r"[^\s_-]+", name.lower()))


def _words(title: str) -> set[str]:
    """A situation that shares one with its convention is on the main line."""
    return {word.removesuffix("s") for word in _plain(title).split("-") if len(word) >= _TELLING_LETTERS}
