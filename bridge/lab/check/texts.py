"""Faults that show in the text alone: typed point counts, and words that nothing uses."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from bridge.bidding import Place, System, frozen, words_behind, words_used
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.findings import Finding, Kind

_SPELLED = (
    "four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen"
    r"|(?:twenty|thirty)(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?"
)
_NUMBER = rf"(?:\d\d?|{_SPELLED})"
_TO = r"\s*(?:[-–—]|\.\.|to|or|and)\s*"
_OPEN_END = r"(?:\s*\+|\s+or\s+(?:more|less|fewer|better))"
_POINTS = (
    r"(?:(?:high[- ]card|total|playing|support|combined|dummy|working|good|bad)\s+)?(?:points?|hcps?|pts?|count)\b"
)
_OF_SOMETHING_ELSE = r"[- ]*(?:cards?|tricks?|trumps?|spades|hearts|diamonds|clubs|fit|losers|%|\{|[♠♥♦♣])"
_TYPED = re.compile(
    rf"""(?ix) (?<![\w-]) (?:
        {_NUMBER} (?:{_TO}{_NUMBER} | {_OPEN_END})? [- ]* {_POINTS}
      | (?:points|hcp) [\s:]+ (?:of\s+)? \d\d? (?:{_TO}\d\d? | {_OPEN_END})? (?!\w | {_OF_SOMETHING_ELSE})
      | (?: \d\d? {_TO} (?:9|[1-3]\d) | (?:9|[1-3]\d) {_OPEN_END} | (?:least|most|than|with|to) \s+ [1-3]\d )
        (?![\w-] | {_OF_SOMETHING_ELSE})
    )"""
)
_BRACES = re.compile(r"\{[^{}]*\}")


def typed_numbers(system: System, authors: Authorship) -> Iterator[Finding]:
    texts = [
        (rule.id, rule.fields[key], [rule.fields[name] for name in ("if", "when") if name in rule.fields])
        for rule in system.all_rules
        for key in ("why", "alert")
        if key in rule.fields
    ]
    definitions = system.vocabulary.definitions
    texts += [(name, node, [each.body]) for name, each in definitions.items() for node in (each.say, each.deny) if node]
    for subject, node, conditions in texts:
        typed = _TYPED.search(_BRACES.sub(lambda braced: "{" * len(braced[0]), node.text()))
        if typed and authors.is_own(node.place):
            used = words_behind([condition.text() for condition in conditions], definitions)
            value = _value_named(system, used, tuple(map(int, re.findall(r"\d+", typed[0]))))
            yield Finding(
                Kind.TYPED_NUMBER,
                node.error("", typed.start()).place,
                subject,
                f"The text of {subject} has the point count '{' '.join(typed[0].split())}' typed in, which will be "
                f"wrong once the agreement changes. Write {f'{{{value}}}' if value else 'a value in braces'}, "
                "or leave it out: every reason ends with the rule's own numbers.",
            )


def _value_named(system: System, used: list[str], numbers: tuple[int, ...]) -> str | None:
    """Only a value that the condition uses: another may have the same numbers by chance."""
    return next((name for name, ends in system.values.items() if name in used and ends == numbers), None)


def unused_words(system: System, authors: Authorship) -> Iterator[Finding]:
    definitions = system.vocabulary.definitions
    used = words_used(system, *authors.spare_texts())
    for name, definition in definitions.items():
        if name not in used and not definition.example and _is_users_to_remove(definition.key.place, authors):
            near = difflib.get_close_matches(name, used, 1, 0.8)
            yield Finding(
                Kind.UNUSED_WORD,
                definition.key.place,
                name,
                f"No rule uses the {'value' if definition.is_value else 'term'} '{name}', so it has no effect. "
                + (f"Did you mean '{near[0]}'?" if near else "Use it or remove it."),
                is_fault=authors.is_top(definition.key.place),
            )


def _is_users_to_remove(place: Place, authors: Authorship) -> bool:
    """A built-in chapter serves other systems too, and so does an older saved system's copy of one."""
    name = "/".join(Path(place.file).parts[-2:])
    is_shared = place.is_built_in or frozen.built_in_text(name) is not None
    return authors.is_top(place) or (authors.is_own(place) and not is_shared)
