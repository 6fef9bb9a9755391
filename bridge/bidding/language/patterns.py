"""Calls with suit variables, and auction patterns made of them."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import cache, lru_cache
from itertools import product

import attrs

from bridge.bidding.language.nodes import Node
from bridge.bidding.language.syntax import Syntax, branches, parse, tokens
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
NO_BID = REDOUBLE.index
"""Stands for the last bid's index while nobody has bid: 1C is the next."""
ILLEGAL = -1
"""Stands for a call's index where the call cannot be made."""
MAX_STEPS = 10
_LADDERS = list(product(("", "double", "pass"), (None, *STRAINS)))
"""The ways to count steps: what comes first over interference, and the strain that is skipped."""
_FIRST_STEP_SLOT = len(CALLS) + 5 * (len(_JUMPS) + 1)

Label = str | tuple[str, Strain]
"""A meaning, perhaps with its suit. In a pattern it may also be `natural`, `artificial` or `ordinary`."""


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
    """The lowest level at which a strain can be bid over the bid with this index (or `NO_BID`)."""
    return (last_bid + 2 - strain) // 5 + 1


@cache
def cheapest_levels(last_bid: int) -> tuple[int, ...]:
    return tuple([cheapest_level(strain, last_bid) for strain in STRAINS])


def _strain_of(index: int) -> int:
    """Of a bid's index, even past 7NT."""
    return (index - NO_BID - 1) % len(STRAINS)


def game_level(strain: Strain, partscore: int = 0) -> int:
    """The lowest level that completes a game."""
    return next(level for level in range(1, 6) if trick_points(level, strain) + partscore >= GAME)


@cache
def call_table(last_bid: int, double: int, game_levels: tuple[int, ...], counted_from: int = NO_BID) -> tuple[int, ...]:
    """For each `CallForm.slot`, the index of the call that it stands for here, or `ILLEGAL`.

    `double` is the index of the double or redouble that is allowed, or else that of a pass. Levels are counted from
    `counted_from`, if that is higher than the last bid.
    """
    cheapest = cheapest_levels(max(last_bid, counted_from))
    levels = [*(level + jumps for jumps in _JUMPS.values() for level in cheapest), *game_levels]
    indexes = [*range(len(CALLS)), *(level * 5 + place % 5 - 2 for place, level in enumerate(levels))]
    firsts = {"double": [double, PASS.index], "pass": [PASS.index, double]} if double != PASS.index else {}
    for first, skipped in _LADDERS:
        indexes += [*firsts.get(first, ()), *_bids_above(last_bid, skipped)][:MAX_STEPS]
    legal = {PASS.index, double, *range(last_bid + 1, len(CALLS))}
    return tuple([index if index in legal else ILLEGAL for index in indexes])


@cache
def _bids_above(last_bid: int, skipped: Strain | None) -> list[int]:
    return [index for index in range(last_bid + 1, last_bid + 2 * MAX_STEPS) if _strain_of(index) != skipped]


def split_label(text: str) -> tuple[str, str]:
    """`transfer(H)` as its word and its suit, which may be left out."""
    found = re.fullmatch(r"(.*?)\s*\(\s*(\w+)\s*\)", text)
    return (found[1], found[2]) if found else (text, "")


def strain_named(name: str, suits: Suits) -> Strain:
    return dict(suits)[name] if name in VARIABLES else Strain[name]


@attrs.frozen
class CallForm:
    """A call as written: `P`, `2M`, `jump x`. `step` is a level, a word such as `jump`, or a plain call's name."""

    step: str
    strain: str = ""
    mark: tuple[str, str] = ("", "")
    """In a pattern, what the call must mean, and in which suit."""
    nth: tuple[str, str, int] | None = None
    """For a step: what comes first over interference, the strain that is skipped, and its number."""

    @classmethod
    def of(cls, tree: Syntax, mark: str = "") -> CallForm:
        if tree.data == "nth":
            words = {token.type: str(token) for token in tokens(tree)}
            nth = words.get("FIRST", "").lower(), _strain_name(words.get("STRAIN", "")), int(words["NUMBER"][:9])
            return cls("step", nth=nth)
        step, *rest = map(str, tree.children)
        step = step.upper() if step.upper() in _PLAIN else step.lower()
        return cls(step, _strain_name("".join(rest)), split_label(mark.removeprefix("=")))

    @property
    def plain(self) -> Call | None:
        return _PLAIN.get(self.step)

    @property
    def jumps(self) -> int | None:
        return _JUMPS.get(self.step)

    @property
    def variables(self) -> tuple[str, ...]:
        names = self.strain, self.mark[1], self.nth[1] if self.nth else ""
        return tuple(name for name in names if name in VARIABLES)

    def strain_with(self, suits: Suits) -> Strain:
        return strain_named(self.strain, suits)

    def slot(self, suits: Suits) -> int:
        """Its place in `call_table`."""
        if self.nth:
            first, skipped, number = self.nth
            ladder = _LADDERS.index((first, strain_named(skipped, suits) if skipped else None))
            return _FIRST_STEP_SLOT + ladder * MAX_STEPS + number - 1
        if not self.strain:
            return _PLAIN[self.step].index
        strain = self.strain_with(suits)
        if self.step.isdigit():
            return Call.bid(int(self.step), strain).index
        return len(CALLS) + 5 * _JUMPS.get(self.step, len(_JUMPS)) + strain

    def matches(
        self, call: Call, last_bid: int, suits: Suits, marks: Collection[Label] | None = None
    ) -> Iterator[Suits]:
        """The bindings under which this is the call. Without the call's `marks`, it may mean anything."""
        if self.strain:
            is_form = call.is_bid and self._is_at(call, last_bid)
        else:
            is_form = self.step == "*" or call == self.plain or (self.step == "bid" and call.is_bid)
        word, suit = self.mark
        for bound in bindings(suits, self.variables) if is_form else ():
            is_meant = marks is None or not word or ((word, strain_named(suit, bound)) if suit else word) in marks
            if is_meant and (not self.strain or self.strain_with(bound) is call.strain):
                yield bound

    def _is_at(self, call: Call, last_bid: int) -> bool:
        if self.jumps is not None:
            return call.level == cheapest_level(call.strain, last_bid) + self.jumps
        if self.step == "game":
            return call.level == game_level(call.strain)
        return self.step in ("any", str(call.level))

    def __str__(self) -> str:
        if self.nth:
            first, skipped, number = self.nth
            return f"step {number}{skipped and ' skipping '}{skipped}{first and ' from '}{first}"
        return f"{self.step}{'' if self.step.isdigit() else ' '}{self.strain}".strip()


def _strain_name(typed: str) -> str:
    return typed if not typed or typed in VARIABLES else Strain.parse(typed).name


@attrs.frozen
class Step:
    """One turn of a pattern; with no forms it is `...`, which stands for any calls."""

    ours: bool
    forms: tuple[CallForm, ...]
    is_implied: bool = False
    """A pass that was left out."""


@attrs.frozen(eq=False)
class Pattern:
    steps: tuple[Step, ...]
    node: Node

    @classmethod
    def parse(cls, node: Node) -> Pattern:
        """Read a pattern, filling in the passes that it leaves out."""
        steps: list[Step] = []
        for part in branches(parse(node, "pattern")):
            marked = [each for choices in branches(part) for each in branches(choices)]
            forms = tuple(CallForm.of(branches(each)[0], "".join(map(str, each.children[1:]))) for each in marked)
            step = Step(part.data == "ours", forms)
            if not steps and forms and all(form.plain == PASS for form in forms):
                raise node.error("leave out the opening passes. Use 'start', with 'if: seat == 3' or the like")
            if forms and steps and steps[-1].forms and steps[-1].ours == step.ours:
                steps.append(Step(not step.ours, (CallForm("P"),), True))
            steps.append(step)
        if steps and steps[-1].ours:
            steps.append(Step(False, (CallForm("P"),), True))
        return cls(tuple(steps), node)

    @property
    def text(self) -> str:
        return self.node.sentence()

    @property
    def variables(self) -> set[str]:
        """The variables that every match binds."""
        return {
            name
            for step in self.steps
            for name in VARIABLES
            if step.forms and all(name in form.variables for form in step.forms)
        }

    def spelled_out(self, suits: Suits) -> tuple[Call, ...]:
        """The calls of a pattern that has one exact call at each turn."""
        forms = [step.forms[0] for step in self.steps]
        return tuple(form.plain or Call.bid(int(form.step), form.strain_with(suits)) for form in forms)


def parse_call(node: Node) -> CallForm:
    made = parse(node, "made")
    form = CallForm.of(made if made.data == "nth" else branches(made)[0])
    if form.nth and not 1 <= form.nth[2] <= MAX_STEPS:
        raise node.error(f"steps run from 1 to {MAX_STEPS}")
    if not form.strain and form.plain is None and not form.nth:
        raise node.error(f"'{form}' stands for many calls. A rule makes one, such as P, 1NT or cheapest x")
    return form
