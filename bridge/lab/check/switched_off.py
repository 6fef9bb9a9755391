"""What an edit has switched off: agreements of the parent system that other rules have taken the hands of."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

import attrs

from bridge.bidding import Bidder, Option, Rule, Turn, cells
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.examples import example
from bridge.lab.check.findings import Example, Finding, Kind, cited
from bridge.lab.conventions import conventions_of
from bridge.model import CALLS, Auction
from bridge.sampling import Constraint

_FIRST_ROUNDS = 6
"""Calls from the opening bid. What is lost later nearly always follows from something that was lost by then."""
_MOST_KEPT = 0.5
"""A rule that keeps less than this share of its hands has lost most of them."""
_TRACE = 0.01
"""And with less than this it no longer comes up."""

Opening = tuple[int, ...]
"""The opening bid's index, or nothing before it. Stayman may be lost over 2NT, and kept over 1NT."""


@attrs.define
class _Fate:
    """One of the parent's rules, with how many hands it had, has kept, and has lost to each other rule."""

    had: float = 0
    kept: float = 0
    takers: dict[Rule, float] = attrs.field(factory=dict)
    where: dict[Rule, tuple[Auction, int]] = attrs.field(factory=dict)
    """For each taker, the first position in which it took some, with those cells."""
    displacer: Rule | None = None
    """A rule that has given the call another meaning."""

    @property
    def by_share(self) -> list[Rule]:
        return sorted(self.takers, key=self.takers.__getitem__, reverse=True)


class SwitchedOff:
    def __init__(self, bidder: Bidder, authors: Authorship) -> None:
        self._bidder, self._authors = bidder, authors
        self._system, self._parent = bidder.systems[0], authors.parent
        self._rules = {rule.id: rule for rule in self._system.rules}
        self._fates: dict[str, dict[Opening, _Fate]] = defaultdict(lambda: defaultdict(_Fate))
        self._first_met: dict[str, Opening] = {}
        parents = self._parent.systems[0] if self._parent else None
        self._inherited = set(parents.sources) if parents else set()
        self._general = {rule.id for each in self._system.situations if not each.patterns for rule in each.rules}

    def visit(self, auction: Auction) -> None:
        turn = self._bidder.turn(auction)
        if self._parent and len(turn.calls) <= _FIRST_ROUNDS and self._is_read_alike(auction, self._parent):
            self._compare(auction, self._parent.turn(auction), turn)

    def _is_read_alike(self, auction: Auction, parent: Bidder) -> bool:
        for length in range(1, len(auction.calls) + 1):
            now, before = (each.turn(auction.upto(length)).rho for each in (self._bidder, parent))
            if now.off_system or before.off_system or now.meaning != before.meaning:
                return False
        return True

    def _compare(self, auction: Auction, before: Turn, now: Turn) -> None:
        for option in before.options:
            self._first_met.setdefault(option.instance.rule.id, now.calls[:1])
        if not any(self._is_edit(option.instance.rule) for option in now.options):
            return
        taken = now.shares()
        for option, share in before.shares():
            share &= now.me.knowledge.cells
            if share & cells.USUAL and self._is_agreement(option):
                self._note(self._fates[option.instance.rule.id][now.calls[:1]], auction, option, share, taken)

    def _is_edit(self, rule: Rule) -> bool:
        """Whether the rule, or some of it, is not the parent's."""
        return any(node.place.file not in self._inherited for node in rule.fields.values())

    def _is_agreement(self, option: Option) -> bool:
        """One that is still in the system as it was. General principles and passes give way all the time."""
        rule = self._rules.get(option.instance.rule.id)
        is_general = rule is not None and rule.id in self._general and not option.instance.meaning.alert
        return rule is not None and not is_general and not self._is_edit(rule) and "when" in rule.fields

    def _note(self, fate: _Fate, auction: Auction, option: Option, share: int, taken: list[tuple[Option, int]]) -> None:
        name = option.instance.rule.id
        own = 0
        for other, hands in taken:
            rule = other.instance.rule
            if rule.id == name:
                own |= hands
            elif share & hands & cells.USUAL:
                fate.takers[rule] = fate.takers.get(rule, 0) + cells.weight(share & hands)
                fate.where.setdefault(rule, (auction, share & hands))
            if other.call == option.call and other.instance.sense != option.instance.sense:
                fate.displacer = fate.displacer or rule
        fate.had += cells.weight(share)
        fate.kept += cells.weight(share & own)

    def findings(self) -> Iterator[Finding]:
        """One for each rule, where it first lost most of its hands."""
        for name, fates in self._fates.items():
            for opening, fate in fates.items():
                edits = [rule for rule in fate.by_share if self._is_edit(rule)]
                taker = fate.displacer or next(iter(edits), None)
                if taker and fate.kept < fate.had * _MOST_KEPT:
                    yield self._finding(self._rules[name], opening, fate, taker)
                    break

    def _finding(self, rule: Rule, opening: Opening, fate: _Fate, taker: Rule) -> Finding:
        is_gone = fate.kept < fate.had * _TRACE
        loss = "no longer comes up" if is_gone else f"has lost {1 - fate.kept / fate.had:.0%} of its hands"
        loss += "".join(f" after an opening {CALLS[index]}" for index in opening)
        cause = f"{cited(taker)} comes first"
        if taker is fate.displacer:
            cause = f"{cited(taker)} gives its call another meaning"
        message = f"Rule {cited(rule)} {loss}: {cause}."
        convention = self._convention_lost(rule, taker) if is_gone and opening == self._first_met[rule.id] else None
        if convention:
            message += f" That is the main call of '{convention}', which is on. Write '{convention}: off'"
            message += (
                f", or 'joins: {rule.id}' to add hands to its call." if fate.displacer else ", or narrow your rule."
            )
        place = taker.place if self._authors.is_own(taker.place) else self._authors.start
        return Finding(Kind.SWITCHED_OFF, place, rule.id, message, bool(convention), False, self._example(fate, taker))

    def _convention_lost(self, rule: Rule, taker: Rule) -> str | None:
        """A convention's main call is made by the first alerted rule in its file, or the first of all if none is.

        It is not lost to a convention that says it builds on this one, as key cards build on Blackwood.
        """
        in_file = [each for each in self._system.rules if each.place.file == rule.place.file]
        first = min([each for each in in_file if "alert" in each.fields] or in_file, key=_line)
        by_file = {each.file: each for each in conventions_of(self._system)}
        loser = by_file.get(rule.place.file)
        if loser is None or first is not rule:
            return None
        source = taker.place.file
        winners = [each for each in by_file.values() if each.file == source or each.includes(source)]
        is_meant = any(each.group and loser.name in (*each.needs, *each.comes_before) for each in winners)
        return None if is_meant else loser.name

    def _example(self, fate: _Fate, taker: Rule) -> Example | None:
        """A hand that made the call, and now makes another."""
        rule = taker if taker is not fate.displacer or not fate.takers else fate.by_share[0]
        if rule not in fate.where:
            return None
        auction, hands = fate.where[rule]
        chooses = Constraint.choosing(self._bidder.turn(auction), lambda option: option.instance.rule is rule)
        return example(self._bidder, auction, Constraint(hands) & chooses)


def _line(rule: Rule) -> int:
    return rule.place.line
