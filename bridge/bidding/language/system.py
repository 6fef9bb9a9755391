"""A loaded system."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Any

import attrs

from bridge.bidding.language import expr, features, varying, whole_deal
from bridge.bidding.language.carding import CardingSection
from bridge.bidding.language.compiler import Range, Vocabulary, ends_of
from bridge.bidding.language.errors import Place, SystemFileError, SystemFileWarning, resource_folder
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.patterns import Suits, bindings
from bridge.bidding.language.rules import Instance, Role, Rule, Situation
from bridge.model import BridgeError, quoted

PortableFiles = tuple[tuple[bool, str, str], ...]
"""For each file: whether it is built in, its path (then from `systems`), and its text."""


@attrs.frozen(eq=False, slots=False, repr=False)
class System:
    """A bidding system, ready to use. Make one with `load_system`. It pickles as the texts of its files."""

    name: str
    description: str
    situations: tuple[Situation, ...]
    never: tuple[Rule, ...]
    """Calls that no rule may make while a fact about the auction holds."""
    natural: tuple[Rule, ...]
    """How to read a call that no rule makes."""
    judgement: tuple[Rule, ...]
    """The calls that a player who uses judgement may weigh against the rules' own."""
    vocabulary: Vocabulary
    sources: dict[str, str]
    """The text of every file that it was loaded from, its own first."""
    carding: CardingSection
    _restore: Callable[[PortableFiles], System]
    roles: tuple[Role, ...] = attrs.field(default=(), kw_only=True)
    idle_sources: dict[str, str] = attrs.field(factory=dict, kw_only=True)
    """Other texts that loading it again would need, such as those of its own conventions that are off."""
    warnings: list[SystemFileWarning] = attrs.field(factory=list)
    """Likely slips in a user's files. `load_system` issues them too."""
    _instances: dict[tuple[Rule, Suits, str], Instance] = attrs.field(factory=dict, init=False)
    _roles: dict[Role, list[Instance]] = attrs.field(factory=dict, init=False)

    @property
    def rules(self) -> list[Rule]:
        """The rules that choose calls, in order."""
        return [rule for situation in self.situations for rule in situation.rules]

    @property
    def all_rules(self) -> list[Rule]:
        """Those, and the ones that forbid, read or weigh a call."""
        return [*self.rules, *self.never, *self.natural, *self.judgement]

    @cached_property
    def roles_for(self) -> dict[str, list[Role]]:
        """By a rule's id. A built-in role does not speak for a rule that a user has worded or changed."""
        by_title: dict[str, list[Rule]] = {}
        for situation in self.situations:
            by_title.setdefault(situation.title, []).extend(situation.rules)
        named = by_title | {rule.id: [rule] for rule in (*self.rules, *self.natural)}
        found: dict[str, list[Role]] = {}
        for role in self.roles:
            for rule in (rule for name in role.names for rule in named.get(name, ())):
                if rule.is_built_in or not role.rule.is_built_in:
                    found.setdefault(rule.id, []).append(role)
        return found

    @cached_property
    def general_roles(self) -> list[Role]:
        return [role for role in self.roles if not role.names]

    @cached_property
    def points(self) -> Expr:
        """The system's own `points`, or HCP if it has none."""
        found = self._term("points")
        return found if found is not None and found.on_hand and found.is_steady else features.HCP

    @cached_property
    def point_leeway(self) -> Expr | None:
        """The points by which judgement may revalue a hand. It is a term about the auction alone, or else ignored."""
        found = self._term("point_leeway")
        return found if found is not None and not found.on_hand and not found.is_truth else None

    def _term(self, name: str) -> Expr | None:
        """One that the engine reads, if the system defines it as an expression without parameters."""
        definition = self.vocabulary.definitions.get(name)
        found = self.vocabulary.expand(name) if definition and not definition.parameters else None
        return found if isinstance(found, Expr) else None

    @cached_property
    def values(self) -> dict[str, tuple[int, ...]]:
        """Each value's number, or the two ends of its range. One that varies is given for a dealer at love all."""
        return {name: next(iter(varying.cases(*ends))) for name, ends in self._value_ends.items()}

    def value_in_words(self, name: str) -> str:
        """As "15-17", or "12-14 not vulnerable, 15-17 vulnerable"."""
        return varying.in_words(*self._value_ends[name])

    @cached_property
    def varying_values(self) -> list[str]:
        """Those that go by vulnerability or seat."""
        return [name for name, ends in self._value_ends.items() if varying.varies(*ends)]

    @cached_property
    def _value_ends(self) -> dict[str, tuple[Expr, ...]]:
        """A range that a user has put under `terms` is a value too."""
        words = self.vocabulary
        plain = {name: words.expand(name) for name, each in words.definitions.items() if each.may_be_value}
        found = {name: each for name, each in plain.items() if words.definitions[name].is_value or type(each) is Range}
        ends = {name: ends_of(each) for name, each in found.items()}
        return {name: each for name, each in ends.items() if each and varying.is_known_before_the_deal(*each)}

    def instances(self, rule: Rule, suits: Suits = ()) -> list[Instance]:
        """The rule in each suit that its free variables can take, in the order that it tries them."""
        steps = "1234567" if rule.call.step == "any" else [rule.call.step]
        found = []
        for bound in bindings(suits, rule.variables)[:: -1 if rule.order == "lower" else 1]:
            mentioned = tuple(pair for pair in bound if pair[0] in rule.variables)
            for step in steps:
                if (key := (rule, mentioned, step)) not in self._instances:
                    instance = Instance(rule, mentioned, attrs.evolve(rule.call, step=step), self.vocabulary)
                    self._instances.setdefault(key, instance)  # another thread's stands, if it came first
                found.append(self._instances[key])
        return found

    def role_instances(self, role: Role) -> list[Instance]:
        if role not in self._roles:
            self._roles[role] = self.instances(role.rule)
        return self._roles[role]

    def guard(self, situation: Situation, suits: Suits) -> Expr:
        if situation.guard is None:
            return expr.truth(True)
        guard = self.vocabulary.condition(situation.guard, dict(suits))
        if guard.on_hand:
            raise situation.guard.error("'if' is for facts about the auction. Put this under a rule's 'when'")
        return guard

    def condition(self, text: str, name: str = "the condition") -> Expr:
        """A condition typed on its own, in the system's words. `name` stands for it in an error."""
        return _typed(text, name, lambda node: self.vocabulary.condition(node, {}))

    def about_the_deal(self, text: str, name: str, is_condition: bool) -> Expr:
        """The same for a condition or a number that spans hands, like `north.hcp + south.hcp`."""
        return _typed(text, name, lambda node: whole_deal.about_the_deal(self.vocabulary, node, is_condition))

    def __reduce__(self) -> tuple[Any, ...]:
        home = resource_folder("systems")
        texts = self.sources | self.idle_sources
        files = [(Place(file, 1).is_built_in, Path(file), text) for file, text in texts.items()]
        portable = [(ours, (path.relative_to(home) if ours else path).as_posix(), text) for ours, path, text in files]
        return self._restore, (tuple(portable),)

    def __repr__(self) -> str:
        return f"<System {self.name}: {len(self.rules)} rules>"


def _typed(text: str, name: str, compiled: Callable[[Node], Expr]) -> Expr:
    if not isinstance(text, str):
        raise BridgeError(f"{name} must be a text, like 'balanced and hcp in 15..17'")
    try:
        return compiled(Node(text, Place("", 1), text))
    except SystemFileError as error:
        if error.place.file:
            raise
        raise BridgeError(f"{name}, {quoted(text)}, at character {error.place.column}: {error.cause}") from None
