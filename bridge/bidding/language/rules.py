"""A loaded system: situations, their rules, and each rule in particular suits."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

import attrs

from bridge.bidding.conditions import Specialise, specialiser
from bridge.bidding.knowledge import Meaning
from bridge.bidding.language import expr, facts, features
from bridge.bidding.language.compiler import Scope, Vocabulary
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.patterns import VARIABLES, CallForm, Pattern, Suits, bindings
from bridge.bidding.language.source import Node, Place
from bridge.model import Strain

if TYPE_CHECKING:
    from bridge.bidding.matcher import Matcher
    from bridge.bidding.turn import Turn


@attrs.frozen(eq=False)
class Rule:
    id: str
    place: Place
    call: CallForm
    fields: dict[str, Node]
    """The rule as written: `if`, `when`, `why` and the rest."""
    variables: tuple[str, ...]
    """The suit variables that it mentions, its call's first."""
    measure: Node | None = None
    """Among suits that fit, the rule takes the one with most of this."""
    order: str = "higher"
    """How it breaks a tie between suits: `higher`, `lower` or `cheapest`."""


@attrs.frozen(eq=False)
class Situation:
    title: str
    place: Place
    patterns: tuple[Pattern, ...]
    """The auctions that it follows; none means any auction."""
    guard: Node | None
    rules: tuple[Rule, ...]
    like: Pattern | None = None
    """The auction whose rules apply from here on ("systems on")."""
    is_complete: bool = False
    """Its rules cover every hand, so the later situations are not tried."""


class Instance:
    """A rule with its suits filled in. Its texts and its condition are compiled when first needed."""

    def __init__(self, rule: Rule, suits: Suits, form: CallForm, vocabulary: Vocabulary) -> None:
        self.rule, self.suits, self.form, self._vocabulary = rule, suits, form, vocabulary
        self.strain = form.strain_with(suits) if form.strain else None
        self.slot = form.slot(self.strain)
        """Its call's place in `patterns.call_table`."""
        self.rivalry: dict[Instance, Specialise] = {}

    def index_at(self, turn: Turn) -> int:
        """The index of its call, or -1 if that is not legal."""
        return turn.call_table[self.slot]

    @cached_property
    def scope(self) -> Scope:
        if self.strain is None:
            level = facts.turn_fact("contract.level")
        elif self.form.step.isdigit():
            level = expr.number(int(self.form.step))
        elif self.form.jumps is None:
            level = facts.turn_fact("game_level", self.strain)
        else:
            level = expr.total([(facts.turn_fact("cheapest", self.strain), 1)], self.form.jumps)
        return {**dict(self.suits), "level": level}

    def _part(self, key: str) -> Expr:
        node = self.rule.fields.get(key)
        return self._vocabulary.condition(node, self.scope) if node else expr.truth(True)

    @cached_property
    def guard(self) -> Expr:
        guard = self._part("if")
        if guard.on_hand:
            raise self.rule.fields["if"].error("'if' is for facts about the auction. Put this under 'when'")
        return guard

    @cached_property
    def applies(self) -> expr.Evaluate:
        return self.guard.value

    @cached_property
    def condition(self) -> Expr:
        return self._part("when")

    @cached_property
    def specialise(self) -> Specialise:
        return specialiser(self.condition)

    @cached_property
    def measure(self) -> Expr:
        node = self.rule.measure
        if node and node.value != "longest":
            return self._vocabulary.number(node, self.scope)
        return features.length(dict(self.suits)[self.rule.variables[0]])

    def beats(self, other: Instance) -> Specialise:
        """The test that the rule prefers this instance's suit to the other's."""
        if other not in self.rivalry:
            self.rivalry[other] = specialiser(expr.at_least(self.measure, other.measure, 1))
        return self.rivalry[other]

    @cached_property
    def why(self) -> str:
        return self._vocabulary.fill(self.rule.fields["why"], self.scope)

    @cached_property
    def meaning(self) -> Meaning:
        fields = self.rule.fields
        forcing = fields["forcing"].sentence().lower() if "forcing" in fields else ""
        agrees = fields["agrees"].sentence() if "agrees" in fields else ""
        return Meaning(
            forcing if forcing in ("round", "game") else "",
            self._vocabulary.fill(fields["alert"], self.scope) if "alert" in fields else "",
            frozenset(word.sentence() for word in fields["means"].items()) if "means" in fields else frozenset(),
            dict(self.suits)[agrees] if agrees in VARIABLES else Strain[agrees] if agrees else None,
        )

    @cached_property
    def sense(self) -> tuple[object, ...]:
        """What two rules must share to make the same call in the same position."""
        meaning = self.meaning
        is_double = self.form.step in ("X", "XX")
        return meaning.forcing, meaning.alert, meaning.alert and meaning.agrees, is_double and meaning.means


@attrs.frozen(eq=False)
class Setting:
    """A situation with its pattern's suits filled in."""

    situation: Situation
    suits: Suits
    applies: expr.Evaluate
    groups: list[tuple[Rule, list[Instance]]]


@attrs.frozen(eq=False, slots=False, repr=False)
class System:
    """A bidding system, ready to use. Make one with `load_system`."""

    name: str
    description: str
    situations: tuple[Situation, ...]
    never: tuple[Rule, ...]
    """Calls that no rule may make while a fact about the auction holds."""
    natural: tuple[Rule, ...]
    """How to read a call that no rule makes."""
    vocabulary: Vocabulary
    sources: dict[str, str]
    """The text of every file that it was loaded from, its own first."""
    _settings: dict[tuple[Situation, Suits], Setting] = attrs.field(factory=dict, init=False)
    _instances: dict[tuple[Rule, Suits, CallForm], Instance] = attrs.field(factory=dict, init=False)

    @property
    def rules(self) -> list[Rule]:
        """The rules that choose calls, in order."""
        return [rule for situation in self.situations for rule in situation.rules]

    @cached_property
    def matcher(self) -> Matcher:
        from bridge.bidding.matcher import Matcher

        return Matcher(self)

    @cached_property
    def points(self) -> Expr:
        """The system's own `points`, or HCP if it has none."""
        definition = self.vocabulary.definitions.get("points")
        found = self.vocabulary.expand("points") if definition and not definition.parameters else None
        return found if isinstance(found, Expr) and found.on_hand and found.is_steady else features.HCP_FEATURE

    @cached_property
    def vetoes(self) -> list[Instance]:
        return [instance for rule in self.never for instance in self.instances(rule)]

    @cached_property
    def readings(self) -> list[Instance]:
        return [instance for rule in self.natural for instance in self.instances(rule)]

    def instances(self, rule: Rule, suits: Suits = ()) -> list[Instance]:
        """The rule in each suit that its free variables can take, in the order that it tries them."""
        steps = "1234567" if rule.call.step == "any" else [rule.call.step]
        choices = bindings(suits, rule.variables)[:: -1 if rule.order == "lower" else 1]
        found = []
        for bound in choices:
            mentioned = tuple(pair for pair in bound if pair[0] in rule.variables)
            for step in steps:
                key = rule, mentioned, CallForm(step, rule.call.strain)
                if key not in self._instances:
                    self._instances[key] = Instance(*key, self.vocabulary)
                found.append(self._instances[key])
        return found

    def guard(self, situation: Situation, suits: Suits) -> Expr:
        if situation.guard is None:
            return expr.truth(True)
        guard = self.vocabulary.condition(situation.guard, dict(suits))
        if guard.on_hand:
            raise situation.guard.error("'if' is for facts about the auction. Put this under a rule's 'when'")
        return guard

    def setting(self, situation: Situation, suits: Suits) -> Setting:
        if (situation, suits) not in self._settings:
            groups = [(rule, self.instances(rule, suits)) for rule in situation.rules]
            self._settings[situation, suits] = Setting(situation, suits, self.guard(situation, suits).value, groups)
        return self._settings[situation, suits]

    def __repr__(self) -> str:
        return f"<System {self.name}: {len(self.rules)} rules>"
