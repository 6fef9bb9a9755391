"""Calls with suit variables, and auction patterns made of them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache

import attrs

from bridge.bidding.language.nodes import Node
from bridge.bidding.language.syntax import Syntax, branches, parse
from bridge.model import CALLS, DOUBLE, PASS, REDOUBLE, STRAINS, SUITS_DOWN, Call, Strain
from bridge.model.scoring import GAME, trick_points

Suits = tuple[tuple[str, Strain], ...]
"""Suit variables with their suits, sorted by name."""

VARIABLES = {
    **dict.fromkeys(("M", "OM"), (Strain.S, Strain.H)),
    **dict.fromkeys(("m", "om"), (Strain.D, Strain.C)),
    **dict.fromkeys("wxyz", SUITS_DOWN),
}
_JUMPS = {"cheapest": 0, "jump": 1, "double-jump": 2}
_PLAIN = {"P": PASS, "PASS": PASS, "X": DOUBLE, "XX": REDOUBLE}


@lru_cache(4096)
def bindings(suits: Suits, names: tuple[str, ...]) -> list[Suits]:
    """Every way to give the unbound names suits of their own, higher suits first."""
    found = [suits]
    for name in names:
        found = [
            tuple(sorted({*bound, (name, suit)}))
            for bound in found
            for suit in VARIABLES[name]
            if (name, suit) in bound or all(name != other and suit is not taken for other, taken in bound)
        ]
    return found


def cheapest_level(strain: int, last_bid: int) -> int:
    """The lowest level at which a strain can be bid over the bid with this index (2 for none)."""
    return (last_bid + 2 - strain) // 5 + 1


def game_level(strain: Strain, partscore: int = 0) -> int:
    """The lowest level that completes a game."""
    return next(level for level in range(1, 6) if trick_points(level, strain) + partscore >= GAME)


@cache
def call_table(last_bid: int, double: int, game_levels: tuple[int, ...]) -> tuple[int, ...]:
    """For each `CallForm.slot`, the index of the call that it stands for here, or -1 if that is not legal.

    `double` is the index of the double or redouble that is allowed, or 0.
    """
    cheapest = [cheapest_level(strain, last_bid) for strain in STRAINS]
    levels = [*(level + jumps for jumps in _JUMPS.values() for level in cheapest), *game_levels]
    indexes = [*range(len(CALLS)), *(level * 5 + place % 5 - 2 for place, level in enumerate(levels))]
    return tuple(index if index in (0, double) or last_bid < index < len(CALLS) else -1 for index in indexes)


@attrs.frozen
class CallForm:
    """A call as written: `P`, `2M`, `jump x`. `step` is a level, a word such as `jump`, or a plain call's name."""

    step: str
    strain: str = ""

    @classmethod
    def of(cls, tree: Syntax) -> CallForm:
        step, *rest = map(str, tree.children)
        strain = rest[0] if rest else ""
        step = step.upper() if step.upper() in _PLAIN else step.lower()
        return cls(step, strain if not strain or strain in VARIABLES else Strain.parse(strain).name)

    @property
    def plain(self) -> Call | None:
        return _PLAIN.get(self.step)

    @property
    def jumps(self) -> int | None:
        return _JUMPS.get(self.step)

    @property
    def variables(self) -> tuple[str, ...]:
        return (self.strain,) if self.strain in VARIABLES else ()

    def strain_with(self, suits: Suits) -> Strain:
        return dict(suits)[self.strain] if self.variables else Strain[self.strain]

    def slot(self, strain: Strain | None) -> int:
        """Its place in `call_table`, given its strain."""
        if strain is None:
            return _PLAIN[self.step].index
        if self.step.isdigit():
            return Call.bid(int(self.step), strain).index
        return len(CALLS) + 5 * _JUMPS.get(self.step, len(_JUMPS)) + strain

    def matches(self, call: Call, last_bid: int, suits: Suits) -> Iterator[Suits]:
        """The bindings under which this is the call."""
        if not self.strain:
            if self.step == "*" or call == self.plain or (self.step == "bid" and call.is_bid):
                yield suits
        elif call.is_bid and self._is_at(call, last_bid):
            yield from (bound for bound in bindings(suits, self.variables) if self.strain_with(bound) is call.strain)

    def _is_at(self, call: Call, last_bid: int) -> bool:
        if self.jumps is not None:
            return call.level == cheapest_level(call.strain, last_bid) + self.jumps
        if self.step == "game":
            return call.level == game_level(call.strain)
        return self.step in ("any", str(call.level))

    def __str__(self) -> str:
        return f"{self.step}{'' if self.step.isdigit() else ' '}{self.strain}".strip()


@attrs.frozen
class Step:
    """One turn of a pattern; with no forms it is `...`, which stands for any calls."""

    ours: bool
    forms: tuple[CallForm, ...]


@attrs.frozen(eq=False)
class Pattern:
    steps: tuple[Step, ...]
    text: str

    @classmethod
    def parse(cls, node: Node) -> Pattern:
        """Read a pattern, filling in the passes that it leaves out."""
        steps: list[Step] = []
        for part in branches(parse(node, "pattern")):
            forms = tuple(CallForm.of(form) for choices in branches(part) for form in branches(choices))
            step = Step(part.data == "ours", forms)
            if not steps and forms and all(form.plain == PASS for form in forms):
                raise node.error("leave out the opening passes. Use 'start', with 'if: seat == 3' or the like")
            if forms and steps and steps[-1].forms and steps[-1].ours == step.ours:
                steps.append(Step(not step.ours, (CallForm("P"),)))
            steps.append(step)
        if steps and steps[-1].ours:
            steps.append(Step(False, (CallForm("P"),)))
        return cls(tuple(steps), node.sentence())

    @property
    def variables(self) -> set[str]:
        """The variables that every match binds."""
        return {
            name
            for step in self.steps
            for name in VARIABLES
            if step.forms and all(form.strain == name for form in step.forms)
        }

    def spelled_out(self, suits: Suits) -> tuple[Call, ...]:
        """The calls of a pattern that has one exact call at each turn."""
        forms = [step.forms[0] for step in self.steps]
        return tuple(form.plain or Call.bid(int(form.step), form.strain_with(suits)) for form in forms)


def parse_call(node: Node) -> CallForm:
    form = CallForm.of(parse(node, "call"))
    if not form.strain and form.plain is None:
        raise node.error(f"'{form}' stands for many calls. A rule makes one, such as P, 1NT or cheapest x")
    return form
