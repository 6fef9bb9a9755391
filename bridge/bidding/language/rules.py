"""Situations, their rules, and each rule in particular suits."""

from __future__ import annotations

from functools import cached_property

import attrs

from bridge.bidding.language import expr, facts, features
from bridge.bidding.language.compiler import Scope, Vocabulary
from bridge.bidding.language.errors import Place
from bridge.bidding.language.expr import Expr, Text
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.patterns import CallForm, Label, Pattern, Suits, bindings, split_label, strain_named
from bridge.model import Strain


@attrs.frozen(slots=False)
class Meaning:
    """What a call says besides describing the hand."""

    forcing: str = ""
    """`round`, `game` or nothing."""
    alert: str = ""
    means: frozenset[Label] = frozenset()
    """One with a suit is here without it too."""
    agrees: Strain | None = None
    passable: str = ""
    """`yes`, `in trumps` or nothing."""

    @property
    def words(self) -> list[str]:
        return sorted(label for label in self.means if isinstance(label, str))

    @cached_property
    def marks(self) -> frozenset[Label]:
        """What a pattern may ask of the call."""
        return self.means | ({"artificial"} if self.alert else {"natural", "ordinary"})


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

    @property
    def means(self) -> list[tuple[str, str]]:
        """Each meaning, with its suit or nothing."""
        return [split_label(item.sentence()) for item in self.fields["means"].items()] if "means" in self.fields else []

    @property
    def is_built_in(self) -> bool:
        """Whether no user's file has changed any of it."""
        return all(node.place.is_built_in for node in self.fields.values())

    def setting(self, key: str) -> str:
        """The value of a key such as `forcing`, where `no` is the same as leaving it out."""
        word = self.fields[key].sentence().lower() if key in self.fields else ""
        return "" if word == "no" else word


@attrs.frozen(eq=False)
class Role:
    """What a call by some rules is for in some auctions. Its `why` is said in place of theirs, and chooses nothing."""

    rule: Rule
    """Its `call`, `means`, `if`, `when` and `why`."""
    names: tuple[str, ...]
    """The ids of those rules, or the titles of their situations. None: any rules that have no `why` in common."""
    fits_any_call: bool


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
    variables: tuple[str, ...] = ()
    """The suit variables that its `if` mentions."""

    @property
    def suit_choices(self) -> list[Suits]:
        """The ways to fill in the suit variables of its `if`, and those that all its patterns bind."""
        names = set.intersection(*(pattern.variables for pattern in self.patterns)) if self.patterns else ()
        return bindings((), tuple(sorted({*names, *self.variables})))


class Instance:
    """A rule with its suits filled in. Its texts and its condition are compiled when first needed."""

    def __init__(self, rule: Rule, suits: Suits, form: CallForm, vocabulary: Vocabulary) -> None:
        self.rule, self.suits, self.form, self._vocabulary = rule, suits, form, vocabulary
        self.strain = form.strain_with(suits) if form.strain else None
        self.slot = form.slot(suits)
        """Its call's place in `patterns.call_table`."""

    @cached_property
    def scope(self) -> Scope:
        if self.form.nth:
            level = facts.fact("step_level", self.slot)
        elif self.strain is None:
            level = facts.fact("contract.level")
        elif self.form.step.isdigit():
            level = expr.number(int(self.form.step))
        elif self.form.jumps is None:
            level = facts.fact("game_level", self.strain)
        else:
            level = expr.total([(facts.fact("cheapest", self.strain), 1)], self.form.jumps)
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
    def condition(self) -> Expr:
        return self._part("when")

    @cached_property
    def measure(self) -> Expr:
        node = self.rule.measure
        if node and node.value != "longest":
            return self._vocabulary.number(node, self.scope)
        return features.length(dict(self.suits)[self.rule.variables[0]])

    @cached_property
    def why(self) -> Text:
        return self._vocabulary.fill(self.rule.fields["why"], self.scope)

    @cached_property
    def meaning(self) -> Meaning:
        fields = self.rule.fields
        suited = [(word, strain_named(suit, self.suits)) for word, suit in self.rule.means if suit]
        return Meaning(
            self.rule.setting("forcing"),
            self._vocabulary.fill(fields["alert"], self.scope) if "alert" in fields else "",
            frozenset([*(word for word, _ in self.rule.means), *suited]),
            strain_named(fields["agrees"].sentence(), self.suits) if "agrees" in fields else None,
            self.rule.setting("passable"),
        )

    @cached_property
    def sense(self) -> tuple[object, ...]:
        """What two rules must share to make the same call in the same position."""
        meaning = self.meaning
        is_double = self.form.step in ("X", "XX")
        artificial = meaning.alert and (meaning.agrees, meaning.passable)
        return meaning.forcing, meaning.alert, artificial, is_double and meaning.means
