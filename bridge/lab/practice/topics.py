"""What there is to practise: a rule, a convention or a situation, found by its name."""

import re
from pathlib import Path
from typing import NamedTuple

from bridge.bidding import Rule, System, resource_folder, suggestion
from bridge.model import BridgeError, expect, quoted


class Topic(NamedTuple):
    words: str
    """What messages call it."""
    rules: list[Rule]


def topic_named(system: System, rule: str | None, convention: str | None) -> Topic | None:
    if rule is not None:
        return _rule(system, expect(rule, str, "a rule's id"))
    return None if convention is None else _convention(system, expect(convention, str, "a convention's name"))


def _rule(system: System, name: str) -> Topic:
    rules = {rule.id: rule for rule in system.rules}
    if found := rules.get(name) or rules.get(_plain(name)):
        return Topic(f"the rule {found.id}", [found])
    if any(rule.id == name for rule in (*system.never, *system.natural)):
        raise BridgeError(f"the rule {quoted(name)} never chooses a call, so it cannot be practised")
    raise BridgeError(f"{system.name} has no rule {quoted(name)}.{suggestion(name, rules)}")


def _convention(system: System, name: str) -> Topic:
    """A convention has the rules that its file adds or changes. It wins over a situation of the same name."""
    files = {_plain(Path(file).stem): file for file in system.sources if Path(file).parent.name == "conventions"}
    wanted = _plain(name)
    if wanted in files:
        if rules := [rule for rule in system.rules if rule.place.file == files[wanted]]:
            return Topic(f"the convention {wanted}", rules)
        raise BridgeError(f"{wanted} has no calls of its own, so it cannot be practised")
    if situations := [each for each in system.situations if _plain(each.title) == wanted and each.rules]:
        return Topic(
            f"the situation {quoted(situations[0].title)}", [rule for each in situations for rule in each.rules]
        )
    others = [path.stem for path in (resource_folder("systems") / "conventions").glob("*.yaml")]
    if wanted in others:
        raise BridgeError(f"{system.name} does not play {wanted}. Use a system that does, or switch it on in your own")
    names = [*files, *others, *(each.title for each in system.situations)]
    raise BridgeError(f"{system.name} has no convention or situation {quoted(name)}.{suggestion(name, names)}")


def _plain(name: str) -> str:
    return "-".join(re.findall(r"[^\s_-]+", name.lower()))
