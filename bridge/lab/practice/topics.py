"""What there is to practise: a rule, a convention or a situation, found by its name."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bridge.bidding import Rule, System, resource_folder, suggestion
from bridge.lab.conventions import conventions_of
from bridge.lab.practice.positions import is_contested
from bridge.model import BridgeError, expect, quoted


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
        homes = {rule: each for each in system.situations for rule in each.rules}
        if rules := [rule for rule in system.rules if rule.place.file == files[wanted].file]:
            first = homes[min(rules, key=lambda rule: rule.place.line)]
            rules.sort(key=lambda rule: (is_contested(homes[rule]) > is_contested(first), rule.place.line))
            main = [rule for rule in rules if homes[rule] is first]
            main = [rule for rule in main if "alert" in rule.fields] or main
            return Topic(f"the convention {wanted}", rules, files[wanted].title, main)
        raise BridgeError(f"{wanted} has no calls of its own, so it cannot be practised")
    if situations := [each for each in system.situations if _plain(each.title) == wanted and each.rules]:
        title = situations[0].title
        return Topic(f"the situation {quoted(title)}", [rule for each in situations for rule in each.rules], title)
    others = [path.stem for path in (resource_folder("systems") / "conventions").glob("*.yaml")]
    if wanted in others:
        raise BridgeError(f"{system.name} does not play {wanted}. Use a system that does, or switch it on in your own")
    names = [*files, *others, *(each.title for each in system.situations)]
    raise BridgeError(f"{system.name} has no convention or situation {quoted(name)}.{suggestion(name, names)}")


def _plain(name: str) -> str:
    return "-".join(re.findall(r"[^\s_-]+", name.lower()))
