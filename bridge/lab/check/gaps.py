"""Hands that a system has forgotten: no rule fits them, or they are strong and only the last-resort pass does."""

from __future__ import annotations

from collections import Counter

from bridge.bidding import ALWAYS, HCP, Bidder, Option, Situation, Turn, Unbeaten, cells
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.examples import example, is_misread_by, is_shared
from bridge.lab.check.findings import Finding, Kind
from bridge.model import PASS, Auction
from bridge.sampling import Constraint

_USUAL_VALUES = {"opening": 12, "response": 6, "game": 25}
"""For a system that has no values of these names."""
_SPARE = 2
"""The extra HCP that put a pass past argument."""
_SEARCHES = 6
"""For an example of any one gap."""
_FIRST_ROUNDS = 6
"""Calls from the opening bid."""


class Gaps:
    def __init__(self, bidder: Bidder, authors: Authorship) -> None:
        self._bidder, self._authors = bidder, authors
        values = _USUAL_VALUES | {name: ends[0] for name, ends in bidder.systems[0].values.items() if len(ends) == 1}
        self._opening, self._response, self._game = (values[name] for name in _USUAL_VALUES)
        self._searches: Counter[object] = Counter()
        self._found: dict[object, Finding] = {}

    def findings(self) -> list[Finding]:
        return list(self._found.values())

    def visit(self, auction: Auction) -> None:
        turn = self._bidder.turn(auction)
        last = turn.options[-1] if turn.options else None
        if last is None or last.test is not ALWAYS:
            self._look_for_no_rule(auction, turn)
            self._look_for_incomplete(auction, turn)
        elif last.call == PASS.index and "when" not in last.instance.rule.fields:
            self._look_for_strong_pass(auction, turn, last)

    def _look_for_no_rule(self, auction: Auction, turn: Turn) -> None:
        situation = self._situation(turn)
        key = "no rule", situation
        if self._is_wanted(key) and cells.is_possible(left := turn.unmet(turn.last_resorts)):
            self._searches[key] += 1
            rules = [(option.test,) for option in (*turn.options, *turn.last_resorts)]
            if found := example(self._bidder, auction, Constraint(left, ((Unbeaten(ALWAYS, rules), turn),))):
                at = situation or turn.system.situations[-1]
                message = "No rule fits this hand, so the robot cannot call. End with a rule that has no conditions."
                self._found[key] = Finding(Kind.GAP, at.place, at.title, message, example=found)

    def _look_for_incomplete(self, auction: Auction, turn: Turn) -> None:
        """A hand that no rule of a `complete` situation fits makes a call that partner cannot read."""
        situation = next((bound.situation for bound in turn.situations if bound.situation.is_complete), None)
        key = "incomplete", situation
        if situation is None or not self._is_wanted(key) or not (left := turn.unmet(turn.options)) & cells.USUAL:
            return
        self._searches[key] += 1
        no_rule = Unbeaten(ALWAYS, [(option.test,) for option in turn.options])
        found = example(self._bidder, auction, Constraint(left, ((no_rule, turn),)))
        if found and found.rule and not is_misread_by(self._authors.built_in_parent, found):
            message = (
                f"'{situation.title}' is marked complete, but none of its rules fits this hand. The robot then makes "
                "a call that partner misreads. End the situation with a rule that has no 'when'."
            )
            self._found[key] = Finding(Kind.GAP, situation.place, situation.title, message, example=found)

    def _look_for_strong_pass(self, auction: Auction, turn: Turn, last: Option) -> None:
        need = self._too_strong_to_pass(turn)
        if need is None:
            return
        left = turn.me.knowledge.cells & cells.pack(need <= cells.HCP)
        if not left & cells.USUAL:
            return
        rule, early = last.instance.rule, is_early(turn)
        situation = self._situation(turn) if early else None
        key = rule, situation, early
        if not self._is_wanted(key) or not (left := left & turn.unmet(turn.options[:-1])) & cells.USUAL:
            return
        self._searches[key] += 1
        found = example(self._bidder, auction, Constraint(left) & Constraint.choosing(turn, lambda each: each is last))
        if found is None or is_shared(self._authors.built_in_parent, found):
            return
        message = f"A strong hand falls through to the last-resort pass, {rule.id}"
        if turn.partner.actions:
            low, high = turn.partner.knowledge.central(HCP, 0.9)
            message += f", facing about {low}-{high} HCP"
        place = situation.place if situation and rule not in situation.rules else rule.place
        self._found[key] = Finding(Kind.GAP, place, rule.id, f"{message}.", early, early, found)

    def _too_strong_to_pass(self, turn: Turn) -> int | None:
        """The HCP with which nobody would pass here."""
        partner, right, contract, level = turn.partner, turn.rho, turn.contract, turn.contract.level
        if not turn.calls:
            return max(self._opening, _USUAL_VALUES["opening"]) + 1
        if not partner.actions:
            return self._game - 5 if len(turn.calls) == 1 and level <= 2 and not right.forcing else None
        is_settled = contract.game or contract.doubled or (contract.theirs and level > 3)
        if is_settled or right.call != PASS:
            return None
        if len(turn.calls) == 2 and level == 1:
            return max(self._game - turn.partner.knowledge.central(HCP, 0.98)[1], self._response) + _SPARE
        return self._game + _SPARE - turn.partner.knowledge.estimates[HCP][0]

    def _is_wanted(self, key: object) -> bool:
        return key not in self._found and self._searches[key] < _SEARCHES

    def _situation(self, turn: Turn) -> Situation | None:
        """The situation that was written for this auction: the system's own if it has one, else the first."""
        written = [bound.situation for bound in turn.situations if bound.situation.patterns and bound.groups]
        return min(written, key=lambda situation: not self._authors.is_own(situation.place), default=None)


def is_early(turn: Turn) -> bool:
    """An opening, a first call over theirs, or the first rounds of an auction that we have to ourselves."""
    is_uncontested = not turn.lho.actions and not turn.rho.actions
    is_in_system = not any(player.off_system for player in turn.players)
    return is_in_system and (len(turn.calls) < 2 or (is_uncontested and len(turn.calls) <= _FIRST_ROUNDS))
