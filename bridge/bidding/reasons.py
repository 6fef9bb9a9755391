"""Works out what there is to say of a call: its sense, what it denies, the hand's own numbers, and why not another."""

from __future__ import annotations

from functools import lru_cache

from bridge.bidding import cells, inference, wording
from bridge.bidding.conditions import ALWAYS, AllOf, AnyOf, Bound, Named, Test
from bridge.bidding.demands import conjuncts, demands_of, is_plain
from bridge.bidding.evaluator import value
from bridge.bidding.explanation import Explanation, Ranges
from bridge.bidding.hands import Features
from bridge.bidding.knowledge import Knowledge
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.features import HCP, OF_HAND, is_strength, length
from bridge.bidding.measures import hangs_on_honours
from bridge.bidding.options import Option
from bridge.bidding.statements import Amount, Cause, Count, Demands, Denial, Objection, Sense
from bridge.bidding.turn import Turn
from bridge.model import CALLS, SUITS, SUITS_DOWN, Call

LIKELY_SHARE = 0.98
_NARROW = 9
"""Partner's guaranteed range is quoted if it is no wider than this, and otherwise the likely one."""
_ALL_HCP = 40
_LONGEST_DENIAL = 3
_WORTH_SAYING = 0.03
"""The share of a call's hands that an alternative or a denial must cover to be mentioned."""


def explanation(before: Turn, after: Turn, options: list[Option], is_consistent: bool = True) -> Explanation:
    """Explain the call between two turns by these rules. `is_consistent`: the hand fits its earlier calls."""
    caller, points = after.rho, before.system.points
    known = caller.knowledge if is_consistent else None
    is_news = known and len(options) == 1 and known.bounds[points] != before.me.knowledge.bounds[points]
    senses = tuple([_sense(o, demands_of(o.test, known, points=points if is_news else None)) for o in options])
    force = ("game" if caller.meaning.forcing == "game" else "round") if caller.forcing else ""
    words = (
        wording.OUTSIDE if caller.off_system and is_consistent else "",
        wording.meaning(senses),
        wording.FORCE[force],
    )
    shows, likely = summary(caller.knowledge, points)
    return Explanation(
        CALLS[caller.index],
        reason=" ".join(filter(None, words)),
        rule=senses[0].rule if senses else None,
        place=senses[0].place if senses else None,
        forcing=caller.forcing,
        alert=str(caller.meaning.alert),
        off_system=caller.off_system,
        shows=dict(shows),
        likely=dict(likely),
        senses=senses,
        force=force,
        passable=caller.passable,
    )


@lru_cache(4096)
def summary(known: Knowledge, points: Expr) -> tuple[Ranges, Ranges]:
    """What is certain about a hand, and what is likely."""
    measures = [("points", points), ("hcp", HCP), *((suit.name, length(suit)) for suit in SUITS_DOWN)]
    return {name: known.bounds[measure] for name, measure in measures}, {"hcp": known.central(HCP, LIKELY_SHARE)}


def _sense(option: Option, demands: Demands = ()) -> Sense:
    rule = option.instance.rule
    return Sense(CALLS[option.call], rule.id, rule.place, option.instance.why, demands)


def likeliest(before: Turn, after: Turn) -> list[Option]:
    """The rules that a listener should have in mind for the call between two turns: at most three.

    Those with one purpose, such as a rule in either of two suits, come as one.
    """
    if len(after.reading) < 2 or after.rho.off_system:
        return list(after.reading[:1])
    chances = [(cells.chance(share), o) for o, share in inference.shares(before, before.options, after.rho.index)]
    chances.sort(key=lambda pair: -pair[0])
    by_purpose: dict[str, list[Option]] = {}
    for chance, option in chances:
        if chance >= chances[0][0] * 5 * _WORTH_SAYING:
            by_purpose.setdefault(option.instance.why, []).append(option)
    return [
        first._replace(test=AnyOf([option.test for option in (first, *others)])) if others else first
        for first, *others in list(by_purpose.values())[:3]
    ]


def denials(turn: Turn, made: Option) -> list[Denial]:
    """The two earlier rules that take the most hands away from this one."""
    everyone = fitting = turn.me.knowledge.cells & made.test.may()
    whole, removed = cells.chance(fitting), []
    own = demands_of(made.test, in_full=True)
    for option in turn.options:
        if option.instance is made.instance or not whole:
            break
        if option.call != made.call and option.instance.rule is not made.instance.rule:
            kept = fitting & option.test.may_fail()
            share, before, fitting = cells.chance(fitting ^ kept) / whole, fitting, kept
            if share < _WORTH_SAYING:
                continue
            needs = _without_repeats(_one_way(option.test, before), everyone)
            extra = tuple(demand for demand in demands_of(AllOf(needs), in_full=True) if demand not in own)
            if 0 < len(extra) <= _LONGEST_DENIAL and all(map(is_plain, needs)):
                removed.append((share, Denial(extra, CALLS[option.call])))
    return [denial for _, denial in sorted(removed, key=lambda pair: -pair[0])[:2]]


def _one_way(test: Test, hands: int) -> list[Test]:
    """All that the commonest way of passing a test asks for. To deny only a part of that would be untrue."""
    passing, found = hands & test.may(), []
    for part in conjuncts(test):
        if isinstance(part, AnyOf):
            found += _one_way(max(part.parts, key=lambda way: cells.chance(passing & way.may())), passing)
        else:
            found.append(part)
    return found


def _without_repeats(needs: list[Test], hands: int) -> list[Test]:
    """Leave out what follows, for these hands, from the rest."""
    for need in needs[::-1]:
        rest = [other for other in needs if other is not need]
        if not cells.is_possible(hands & AllOf(rest).may() & need.may_fail()):
            needs = rest
    return needs


def _measures(test: Test) -> list[Expr]:
    found: list[Expr] = []
    for part in conjuncts(test):
        if isinstance(part, Bound):
            found += [each for each, _ in addends(part.measure)[0] if each.op in ("term", "feature")]
        elif isinstance(part, AnyOf):
            found += [measure for choice in part.parts for measure in _measures(choice)]
    return list(dict.fromkeys(found))


def _has(measures: list[Expr], hand: Features, turn: Turn) -> tuple[Amount, ...]:
    values = {measure: int(value(measure, hand, turn)) for measure in measures}
    if any(values.get(length(suit)) == max(hand.lengths) for suit in SUITS):
        values.pop(OF_HAND["longest"], None)
    return tuple(Amount(measure, held, held) for measure, held in values.items())


def count(turn: Turn, hand: Features, test: Test = ALWAYS) -> Count:
    """The hand's count of whatever the rule counts, and the sum with what partner has shown."""
    points, measures, partner = turn.system.points, _measures(test), turn.partner.knowledge
    has, mine = _has([HCP, points, *measures], hand, turn), value(points, hand)
    if not turn.partner.actions:
        return Count(has, mine)
    low, high = min(partner.bounds[points], partner.bounds[HCP], key=lambda ends: ends[1] - ends[0])
    if high - low > _NARROW:
        low, high = partner.central(points, 0.95)
        high = min(high, max(_ALL_HCP - hand.hcp, partner.bounds[points][0]))
        low = min(low, high)
    counted = next(filter(is_strength, measures), points)
    if counted in (points, HCP) or not hangs_on_honours(counted):
        return Count(has, mine, (low, high))
    return Count(has, mine, (low, high), (counted, value(counted, hand, turn), partner.estimates[counted][1]))


def _failed(option: Option, hand: Features, turn: Turn) -> list[Test]:
    return [part for part in conjuncts(option.test) if not part.holds(hand, turn)]


def fitting(turn: Turn, hand: Features, call: Call) -> Option | None:
    """A rule for this call that the hand fits, whether or not an earlier rule wins."""
    first = turn.choice(hand)
    if first and first.call == call.index:
        return first
    return next((o for o in turn.options if o.call == call.index and not _failed(o, hand, turn)), None)


def objection(turn: Turn, hand: Features | None, call: Call) -> Objection:
    if veto := turn.vetoes.get(call.index):
        return Objection(call, Cause.VETOED, (_sense(Option(call.index, veto, ALWAYS)),))
    rivals = [option for option in turn.options if option.call == call.index]
    if not rivals:
        return Objection(call, Cause.NO_RULE)
    if hand is None:
        return Objection(call, Cause.NEEDS, tuple(_sense(o, demands_of(o.test, in_full=True)) for o in rivals[:3]))
    winner = turn.choice(hand)
    if winner and winner.call == call.index:
        return Objection(call, Cause.CHOSEN, (_sense(winner),))
    if winner and (second := fitting(turn, hand, call)):
        return Objection(call, Cause.OUTRANKED, (_sense(second),), winner=_sense(winner))
    nearest = min(rivals, key=lambda option: len(_failed(option, hand, turn)))
    failed = _failed(nearest, hand, turn)
    counted = {part.measure for part in failed if isinstance(part, Bound)}
    asked = [p for p in conjuncts(nearest.test) if p in failed or (isinstance(p, Bound) and p.measure in counted)]
    has = _has([measure for part in failed if not isinstance(part, Named) for measure in _measures(part)], hand, turn)
    return Objection(call, Cause.LACKS, (_sense(nearest, demands_of(AllOf(asked), in_full=True)),), has)
