"""Proofs that a rule is dead in every auction, with the facts of the auction left as unknowns."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from bridge.bidding.dead_rules.in_position import Status, Verdict
from bridge.bidding.inference.conditions import ALWAYS, AllOf, AnyOf, Bound, Test
from bridge.bidding.inference.logic import Unknown, is_impossible
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.facts import fact
from bridge.bidding.language.patterns import Pattern, Suits, bindings, game_level
from bridge.bidding.language.rules import Instance, Rule, Situation
from bridge.bidding.language.system import System
from bridge.model import CALLS, DOUBLE, PASS, Strain

_LAST_BID = "the last bid's index"


def proved_verdict(system: System, situation: Situation, rule: Rule) -> Verdict | None:
    """Why the rule can never fire, if that follows from the conditions alone."""
    verdicts = []
    for pattern, suits in _bindings(situation):
        setting = AllOf([*_laws(), _reached_by(pattern), _formula(system.guard(situation, suits))])
        for instance in system.instances(rule, suits):
            verdict = _of_instance(system, situation, suits, setting, instance)
            if verdict is None:
                return None
            verdicts.append(verdict)
    best = max(verdicts, key=lambda verdict: verdict.status, default=None)
    winners = tuple(dict.fromkeys(winner for verdict in verdicts for winner in verdict.winners))
    return Verdict(best.status, winners, best.instance) if best else None


def _bindings(situation: Situation) -> list[tuple[Pattern | None, Suits]]:
    return [
        (pattern, suits)
        for pattern in situation.patterns or [None]
        for suits in bindings((), tuple(sorted({*situation.variables, *(pattern.variables if pattern else ())})))
    ]


def _of_instance(
    system: System, situation: Situation, suits: Suits, setting: Test, instance: Instance
) -> Verdict | None:
    needs = [setting]
    steps = (Status.NOT_APPLICABLE, _formula(instance.guard)), (Status.ILLEGAL, _legal(instance))
    for status, need in (*steps, (Status.NO_HAND, _formula(instance.condition))):
        needs.append(need)
        if is_impossible(*needs):
            return Verdict(status, (), instance)
    escapes: list[tuple[Rule, Test]] = []
    vetoes = [veto for rule in system.never for veto in system.instances(rule)]
    for rival in _earlier(system, situation, suits, instance.rule):
        fires = [_legal(rival), _formula(rival.guard), _formula(rival.condition)]
        if rival.form.plain != instance.form.plain or rival.form.plain is None:
            fires += [_formula(veto.guard).negated() for veto in vetoes if _may_clash(veto, rival)]
        escape = AllOf(fires).negated()
        if is_impossible(*needs, escape):
            return Verdict(Status.SHADOWED, (rival.rule,), instance)
        if rival.rule in situation.rules and not is_impossible(*needs, *fires):
            escapes.append((rival.rule, escape))
    if escapes and is_impossible(*needs, *(escape for _, escape in escapes)):
        return Verdict(Status.SHADOWED, tuple(dict.fromkeys(rule for rule, _ in escapes)), instance)
    return None


def _earlier(system: System, situation: Situation, suits: Suits, rule: Rule) -> Iterator[Instance]:
    """The instances that are tried before the rule wherever its situation applies."""
    auctions = [pattern.text for pattern in situation.patterns]
    for other in system.situations[: system.situations.index(situation) + 1]:
        if not other.patterns or [pattern.text for pattern in other.patterns] == auctions:
            bound = suits if other.patterns or other is situation else ()
            if other is not situation and other.variables:
                continue
            if other.guard is None or system.guard(other, bound) is system.guard(situation, suits):
                for rival in other.rules[: other.rules.index(rule)] if other is situation else other.rules:
                    yield from system.instances(rival, bound)


def _may_clash(veto: Instance, rival: Instance) -> bool:
    return bool(rival.form.nth) or (veto.form.plain == rival.form.plain and veto.strain is rival.strain)


@lru_cache(4096)
def _formula(truth: Expr) -> Test:
    match truth.op:
        case "truth":
            return ALWAYS if truth.data else ALWAYS.negated()
        case "all" | "any":
            return (AllOf if truth.op == "all" else AnyOf)(list(map(_formula, truth.args)))
        case "not":
            return _formula(truth.args[0]).negated()
        case "term":
            return _formula(truth.args[0])
        case "at_least":
            parts, constant = addends(truth.args[1])
            return Unknown((truth.args[0], frozenset(parts)), constant) if parts else _at_least(truth.args[0], constant)
    return _at_least(truth, 1)


def _at_least(measure: Expr, threshold: int) -> Test:
    if not measure.on_table:
        return Bound(measure, threshold, True)
    if measure is fact("contract.level"):
        return Unknown(_LAST_BID, _index(threshold, Strain.C)) if threshold > 0 else ALWAYS
    if measure.op == "fact" and measure.data.name == "cheapest":
        return Unknown(_LAST_BID, _index(threshold - 1, measure.data.argument)) if threshold > 1 else ALWAYS
    return Unknown(measure, threshold)


def _index(level: int, strain: Strain) -> int:
    return level * 5 + strain - 2


def _fact(name: str) -> Test:
    return _formula(fact(name))


def _legal(instance: Instance) -> Test:
    form, strain = instance.form, instance.strain
    if form.nth:
        return Unknown(("the step is legal", instance.slot))
    if form.plain == PASS:
        return ALWAYS
    if form.plain == DOUBLE:
        return AllOf([_fact("contract.theirs"), _fact("contract.doubled").negated()])
    if strain is None:
        return AllOf([_fact("contract.ours"), _fact("contract.doubled"), _fact("contract.redoubled").negated()])
    if form.step.isdigit() or form.jumps is not None:
        return Unknown(_LAST_BID, _index(int(form.step) if form.jumps is None else 7 - form.jumps, strain), False)
    return AllOf([Unknown(("game is legal", strain)), Unknown(_LAST_BID, _index(game_level(strain), strain), False)])


def _laws() -> list[Test]:
    """What the laws say about the facts."""
    ours, theirs, begun = _fact("contract.ours"), _fact("contract.theirs"), Unknown(_LAST_BID, _index(1, Strain.C))
    actions = [fact(name, None, who) for who in ("me", "lho", "partner", "rho") for name in ("acted", "opened")]
    seat = fact("seat")
    return [
        AllOf([ours, theirs]).negated(),
        AnyOf([begun, AnyOf([ours, theirs, *map(_formula, actions)]).negated()]),
        Unknown(_LAST_BID, len(CALLS), False),
        Unknown(seat, 1),
        Unknown(seat, 5, False),
    ]


def _reached_by(pattern: Pattern | None) -> Test:
    """The bidding is at least as high as any bid that the pattern names."""
    forms = [step.forms[0] for step in pattern.steps if len(step.forms) == 1] if pattern else []
    bids = [_index(int(f.step), Strain.C if f.variables else f.strain_with(())) for f in forms if f.step.isdigit()]
    return Unknown(_LAST_BID, max(bids)) if bids else ALWAYS
