"""Compiles everything once, so that a fault shows when the file is loaded, and at the line where it was typed."""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection, Mapping

from bridge.bidding.language import usage
from bridge.bidding.language.compiler import Definition, Range, Vocabulary
from bridge.bidding.language.errors import SystemFileError, suggestion
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.rules import Rule
from bridge.bidding.language.syntax import parse
from bridge.bidding.language.system import System
from bridge.model import quoted

_TOO_MANY_SUITS = "there are too many suit variables here for each to have its own suit"
_RANGE, _NUMBER = "a range", "one number"


def verify(system: System, trusted: Collection[str]) -> None:
    """The `trusted` files are left until an auction reaches them."""
    for rule in system.all_rules:
        if rule.place.file not in trusted:
            _verify_rule(system, rule)
    for role in system.roles:
        if role.rule.place.file not in trusted:
            _verify_rule(system, role.rule)
    for situation in system.situations:
        if situation.place.file not in trusted:
            for pattern in situation.patterns:
                for word in filter(None, (form.mark[0] for step in pattern.steps for form in step.forms)):
                    _verify_meaning(system, pattern.node, word, "natural", "artificial", "ordinary")
            if not situation.suit_choices:
                raise SystemFileError(situation.place, _TOO_MANY_SUITS)
            system.guard(situation, situation.suit_choices[0])
    for name, definition in system.vocabulary.definitions.items():
        if definition.key.place.file not in trusted:
            _ = parse(definition.body) if definition.parameters else system.vocabulary.expand(name)


def _verify_meaning(system: System, node: Node, word: str, *others: str) -> None:
    if word not in (known := [*system.vocabulary.meanings, *others]):
        cause = f"{quoted(word)} is not under 'meanings'.{suggestion(word, known)}"
        raise node.error(cause, max(node.text().find(word), 0))


def _verify_rule(system: System, rule: Rule) -> None:
    for word, _ in rule.means:
        _verify_meaning(system, next(item for item in rule.fields["means"].items() if word in item.sentence()), word)
    instances = system.instances(rule)
    if not instances:
        raise SystemFileError(rule.place, _TOO_MANY_SUITS)
    sample = instances[0]
    _ = sample.guard, sample.condition, sample.why, sample.meaning, rule.measure and sample.measure


def kind_of(definition: Definition, vocabulary: Vocabulary) -> str:
    """What sort of word it is, as far as that decides where it can stand."""
    count = len(definition.parameters)
    value = vocabulary.sample(definition)
    if isinstance(value, Range) or (isinstance(value, Expr) and definition.is_value):
        return _RANGE if isinstance(value, Range) else _NUMBER
    sort = "a term" if not isinstance(value, Expr) else "true or false" if value.is_truth else "a number"
    subject = " about the hand" if isinstance(value, Expr) and value.on_hand else ""
    return f"{sort}{subject}, with {count or 'nothing'} in brackets"


def misfits(system: System, overridden: Mapping[str, Definition]) -> dict[str, str]:
    """The user's words that are of another kind than the ones that they override, with the kinds of those."""
    now = system.vocabulary
    was = Vocabulary({**now.definitions, **overridden}, now.meanings, now.shadowed)
    kinds = {name: kind_of(before, was) for name, before in overridden.items()}
    return {name: kind for name, kind in kinds.items() if kind != kind_of(now.definitions[name], now)}


def at_its_source(error: SystemFileError, system: System) -> SystemFileError:
    """A fault that shows where a word is used may lie where it is defined: misspelt, or a number for a range."""
    word, definitions = error.word, system.vocabulary.definitions
    texts = [text for _, text in usage.expressions(system)] + [each.body.text() for each in definitions.values()]
    uses = re.findall(rf"(\bin\s+)?\b{word}\b(\.m(?:in|ax)\b|\s*\.\.|\s*[-+*/])?", "\n".join(texts)) if word else []
    if not uses:
        return error
    # One use in the user's own file is as likely to be the slip as the definition is.
    is_only_use = len(uses) == 1 and not error.place.is_built_in
    if word not in definitions:
        return _misspelt_definition(error, system, is_only_use) or error
    return error if is_only_use else _wrong_kind(error, system, uses) or error


def misspelt_override(error: SystemFileError, system: System, keys: list[Node]) -> SystemFileError | None:
    """A value that misses its parent's by a letter leaves the parent's standing, which may then misfit the others."""
    if "runs backwards" not in error.cause:
        return None
    for key, name, near in usage.unused(system, keys):
        if near:
            return key.error(f"nothing uses '{name}'. Did you mean '{near}'?")
    return None


def _misspelt_definition(error: SystemFileError, system: System, is_only_use: bool) -> SystemFileError | None:
    """A word is unknown, and the user has defined one like it that nothing uses."""
    word, definitions = error.word, system.vocabulary.definitions
    used = usage.words_used(system)
    spare = [name for name, each in definitions.items() if name not in used and not each.key.place.is_built_in]
    near = difflib.get_close_matches(word, spare, 1, 0.7)
    if not near or not error.cause.startswith("unknown word"):
        return None
    key = definitions[near[0]].key
    if is_only_use:
        cause = f"unknown word '{word}', while {key.place} defines '{near[0]}', which nothing uses. Spell the two alike"
        return SystemFileError(error.place, cause)
    return key.error(f"nothing uses '{near[0]}', and {error.place} needs '{word}'. Did you mean '{word}'?")


def _wrong_kind(error: SystemFileError, system: System, uses: list[tuple[str, str]]) -> SystemFileError | None:
    """A user's value is a number where most of its uses want a range, or the other way round.

    Each use is the `in` before the word and the sign after it, where it has them.
    """
    definition = system.vocabulary.definitions[error.word]
    if not definition.is_value or definition.key.place.is_built_in:
        return None
    as_range = sum(after.startswith(".m") or bool(before and not after) for before, after in uses)
    wanted = _RANGE if as_range * 2 > len(uses) else _NUMBER
    if {wanted, kind_of(definition, system.vocabulary)} != {_RANGE, _NUMBER}:
        return None
    return definition.body.error(f"'{error.word}' must be {wanted}, as {error.place} uses it so")
