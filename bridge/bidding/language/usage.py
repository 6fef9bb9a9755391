"""Which of a system's words its texts use, judged from the texts alone."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Iterator, Mapping

from bridge.bidding.language.compiler import Definition
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.system import System

_READ_BY_THE_ENGINE = ("points", "point_leeway")
_NEAR_MISS = 0.85
"""How alike two names must be for one to be a slip for the other: one letter in seven may differ."""


def expressions(system: System) -> Iterator[tuple[Node, str]]:
    """Every condition of the situations and the rules, and what their sentences have in braces."""
    yield from ((each.guard, each.guard.text()) for each in system.situations if each.guard)
    for rule in (*system.all_rules, *(role.rule for role in system.roles)):
        yield from (
            (rule.fields[key], rule.fields[key].text()) for key in ("if", "when", "prefer") if key in rule.fields
        )
        yield from ((rule.fields[key], _braced(rule.fields[key])) for key in ("why", "alert") if key in rule.fields)


def words_used(system: System, *more: str) -> list[str]:
    """The values and terms that the rules, or these other texts, depend on."""
    texts = [*_READ_BY_THE_ENGINE, *more, *(text for _, text in expressions(system))]
    return words_behind(texts, system.vocabulary.definitions)


def unused(system: System, keys: list[Node]) -> Iterator[tuple[Node, str, str]]:
    """Those of these definitions that nothing uses, each with its name, and the word that it may be a slip for."""
    used, definitions = set(words_used(system)) if keys else set(), system.vocabulary.definitions
    texts = system.sources | system.idle_sources
    for key in keys:
        name = key.sentence().partition("(")[0].strip()
        if name in used:
            continue
        is_mentioned = any(
            len(re.findall(rf"\b{re.escape(name)}\b", text)) > (file == key.place.file) for file, text in texts.items()
        )
        near = difflib.get_close_matches(name, definitions.keys() - {name}, 1, _NEAR_MISS)
        if not is_mentioned or definitions[name].is_value:
            yield key, name, near[0] if near and not is_mentioned else ""


def words_behind(texts: Iterable[str], definitions: Mapping[str, Definition]) -> list[str]:
    """The definitions that these texts use, directly or through others, the nearest first."""
    used: dict[str, None] = {}
    for text in (waiting := list(texts)):
        for name in (*re.findall(r"\b(?=(\w+\.\w+))", text), *re.findall(r"\w+", text)):
            if name in definitions and name not in used:
                used[name], definition = None, definitions[name]
                waiting += [definition.body.text(), *map(_braced, (definition.say, definition.deny))]
                waiting.append(_braced(definition.explain))
    return list(used)


def _braced(node: Node | None) -> str:
    return " ".join(re.findall(r"\{[^{}]*\}", node.text())) if node else ""
