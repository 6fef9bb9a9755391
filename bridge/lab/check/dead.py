"""Rules that can never fire.

A rule that is seen to have room in some position is alive. For any other a proof is sought: from its conditions
alone, or by going through every auction that its pattern stands for.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, islice

import attrs

from bridge.bidding import Bidder, Rule, Situation, Status, Verdict, english, facts_in, proved_verdict, verdict_at
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.examples import example
from bridge.lab.check.findings import Example, Finding, Kind, cited
from bridge.lab.practice import positions
from bridge.model import Auction, Call, Vul
from bridge.sampling import Constraint

_MOST_AUCTIONS = 1500
"""For one proof."""
_FEW = 4
_ENOUGH = 20
"""Verdicts against a general rule that make it suspect."""
_PARTSCORES = [(0, 0), (60, 0), (0, 60), *((ours, 0) for ours in (20, 30, 40, 70, 80, 90)), (60, 60)]


@attrs.define
class _Record:
    """How a rule has fared so far."""

    situation: Situation
    patience: int
    """After this many verdicts, the survey looks at the rule only where the engine offers it."""
    best: Verdict = attrs.field(factory=lambda: Verdict(Status.NOT_APPLICABLE))
    where: list[tuple[Auction, Verdict]] = attrs.field(factory=list)
    """The first few positions in which it did that well."""
    winners: dict[Rule, None] = attrs.field(factory=dict)
    verdicts: int = 0

    def add(self, auction: Auction, verdict: Verdict) -> None:
        self.verdicts += verdict.status > Status.ILLEGAL
        self.winners |= dict.fromkeys(verdict.winners)
        if verdict.status > self.best.status:
            self.best, self.where = verdict, []
        if verdict.status is self.best.status and len(self.where) < _FEW:
            self.where.append((auction, verdict))


class DeadRules:
    def __init__(self, bidder: Bidder, authors: Authorship) -> None:
        self._bidder, self._authors, self._system = bidder, authors, bidder.systems[0]
        self._waiting = {
            each: {rule: _Record(each, _ENOUGH if authors.is_top(rule.place) else _FEW) for rule in each.rules}
            for each in self._system.situations
        }
        """The rules not yet seen alive."""
        self.unreached: list[Rule] = []

    def visit(self, auction: Auction, only: Sequence[Rule] = ()) -> None:
        turn = self._bidder.turn(auction)
        offered = {option.instance.rule for option in turn.options}
        for bound in turn.situations:
            if waiting := self._waiting[bound.situation]:
                for rule, instances in bound.groups:
                    record = waiting.get(rule)
                    if record and (rule in only if only else rule in offered or record.verdicts < record.patience):
                        record.add(auction, verdict_at(turn, instances))
                        if record.best.status is Status.ALIVE:
                            del waiting[rule]

    def findings(self) -> Iterator[Finding]:
        for situation, waiting in self._waiting.items():
            is_own = self._authors.is_own(situation.place)
            if is_own and situation.patterns and not self._has_legal_auction(situation):
                auctions = " or ".join(pattern.text for pattern in situation.patterns)
                message = f"No legal auction goes '{auctions}', so '{situation.title}' never applies."
                yield Finding(Kind.ILLEGAL_CALL, situation.place, situation.title, message)
                continue
            own = [rule for rule in waiting if self._authors.is_own(rule.place)]
            proofs = {rule: proved_verdict(self._system, situation, rule) for rule in own}
            open_cases = [rule for rule in own if not proofs[rule] and not self._is_overruled(rule, waiting[rule])]
            is_exhausted = self._try_every_auction(situation, open_cases)
            for rule, record in waiting.items():
                proof = proofs.get(rule)
                if proof is None and is_exhausted and rule in open_cases and not self._needs_others(rule, record):
                    proof = attrs.evolve(record.best, winners=tuple(record.winners))
                if finding := self._proved(rule, record, proof) if proof else self._suspected(rule, record):
                    yield finding
                else:
                    self.unreached.append(rule)

    def _has_legal_auction(self, situation: Situation) -> bool:
        if any(map(positions.has_gap, situation.patterns)):
            return True
        spelled = positions.spellings(self._system, situation, Auction(), lambda auction, _: auction.legal_calls)
        return next(spelled, None) is not None

    def _try_every_auction(self, situation: Situation, rules: list[Rule]) -> bool:
        """Partner and the opponents may call anything; the player's own calls are the system's. False if too many."""
        if not rules or not situation.patterns or any(map(positions.has_gap, situation.patterns)):
            return False

        def calls(auction: Auction, left: int) -> Sequence[Call]:
            return positions.system_calls(self._bidder, auction) if left % 4 == 3 else auction.legal_calls

        starts = [*positions.starts(), *positions.starts(_PARTSCORES[1:], [Vul.NONE])]
        auctions = chain.from_iterable(positions.spellings(self._system, situation, at, calls) for at in starts)
        for auction in islice(auctions, _MOST_AUCTIONS):
            self.visit(auction, rules)
            if not any(rule in self._waiting[situation] for rule in rules):
                break
        return next(auctions, None) is None

    def _needs_others(self, rule: Rule, record: _Record) -> bool:
        """Whether the rule may be waiting for opponents who play another system."""
        situation = record.situation
        forms = [form for pattern in situation.patterns for s in pattern.steps if not s.ours for form in s.forms]
        if record.best.status not in (Status.NOT_APPLICABLE, Status.NO_HAND) or all(form.step == "P" for form in forms):
            return False
        if any(form.mark[0] for form in forms):
            return True
        sample = self._system.instances(rule)[0]
        guard = self._system.guard(situation, situation.suit_choices[0])
        read = facts_in(guard, sample.guard, sample.condition)
        return any(fact.player in ("lho", "rho") or fact.name == "contract.artificial" for fact in read)

    def _is_overruled(self, rule: Rule, record: _Record) -> bool:
        return any(self._authors.overrules(winner.place, rule.place) for winner in record.winners)

    def _proved(self, rule: Rule, record: _Record, proof: Verdict) -> Finding | None:
        is_overruled = any(self._authors.overrules(winner.place, rule.place) for winner in proof.winners)
        is_in_itself = proof.status is Status.ILLEGAL or proof.status >= Status.VETOED
        is_fault = not is_overruled and (is_in_itself or self._authors.is_top(rule.place))
        if proof.status is Status.ILLEGAL:
            kind, message = (
                Kind.ILLEGAL_CALL,
                f"Rule {rule.id} calls {rule.call}, which is never legal where it applies.",
            )
        elif not record.where and proof.status is Status.NOT_APPLICABLE and not rule.fields.get("if"):
            cause = "the system never makes the player's own earlier calls, or the situation's 'if' never holds"
            kind, message = Kind.DEAD_RULE, f"Rule {rule.id} can never fire: {cause}."
        else:
            kind, message = Kind.DEAD_RULE, f"Rule {rule.id} can never fire: {_cause(proof.status, proof.winners)}."
        if is_fault and proof.status is Status.SHADOWED:
            message += " Move it up, or narrow what comes before it."
        return Finding(kind, rule.place, rule.id, message, is_fault, True, self._example(record))

    def _suspected(self, rule: Rule, record: _Record) -> Finding | None:
        """Of an inherited rule, only what the system's own rules do to it is worth saying."""
        is_own = self._authors.is_own
        is_enough = record.situation.patterns or (self._authors.is_top(rule.place) and record.verdicts >= _ENOUGH)
        if not is_enough or record.best.status < Status.VETOED:
            return None
        if not is_own(rule.place) and not any(is_own(winner.place) for winner in record.best.winners):
            return None
        cause = _cause(record.best.status, tuple(record.winners))
        message = f"Rule {rule.id} had no room in any auction tried: {cause}."
        return Finding(Kind.DEAD_RULE, rule.place, rule.id, message, False, False, self._example(record))

    def _example(self, record: _Record) -> Example | None:
        """A hand that fits the rule and is taken by another; failing that, an auction."""
        for auction, verdict in record.where if record.best.status >= Status.VETOED else ():
            turn = self._bidder.turn(auction)
            test = turn.test(verdict.instance.condition) if verdict.instance else None
            if test and (found := example(self._bidder, auction, Constraint.passing(test, turn))):
                return found
        return Example(record.where[0][0]) if record.best.status is not Status.NOT_APPLICABLE else None


def _cause(status: Status, winners: tuple[Rule, ...]) -> str:
    names = english.listed([*map(cited, winners[:3]), *([f"{len(winners) - 3} more"] if winners[3:] else [])])
    return {
        Status.NOT_APPLICABLE: "its 'if' never holds",
        Status.NO_HAND: "no hand that gets here can meet its 'when'",
        Status.VETOED: f"its call is ruled out by {names}",
        Status.TAKEN: f"its call already has another meaning here, given by {names}",
        Status.SHADOWED: f"every hand that fits it is taken first by {names}",
    }[status]
