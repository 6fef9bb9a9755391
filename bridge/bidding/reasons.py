"""The longer answers to "why?": what a call denies, the hand's own numbers, and why not another call."""

from __future__ import annotations

from bridge.bidding import cells, wording
from bridge.bidding.conditions import ALWAYS, AllOf, AnyOf, Bound, Named, Test, hangs_on_honours
from bridge.bidding.inference import shares
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.features import HCP_FEATURE, OF_HAND, Features, length
from bridge.bidding.options import Option, vetoed
from bridge.bidding.turn import Turn
from bridge.model import CALLS, SUITS, Call

_NARROW = 9
"""Partner's guaranteed range is quoted if it is no wider than this, and otherwise the likely one."""
_ALL_HCP = 40
_LONGEST_DENIAL = 3
_WORTH_SAYING = 0.03
"""The share of a call's hands that an alternative or a denial must cover to be mentioned."""


def likeliest(before: Turn, after: Turn) -> list[Option]:
    """The rules that a listener should have in mind for the call between two turns: at most three."""
    assert after.reading is not None and after.players[3].call is not None
    live = after.reading.options
    if len(live) < 2 or after.reading.off_system:
        return live[:1]
    chances = [(cells.chance(share), option) for option, share in shares(before, after.players[3].call.index)]
    chances.sort(key=lambda pair: -pair[0])
    by_purpose: dict[str, Option] = {}
    for chance, option in chances:
        if chance >= chances[0][0] * 5 * _WORTH_SAYING:
            by_purpose.setdefault(option.instance.why, option)
    return list(by_purpose.values())[:3]


def denials(turn: Turn, made: Option) -> list[str]:
    """The two earlier rules that take the most hands away from this one."""
    everyone = fitting = turn.known[0].cells & made.test.may()
    whole, removed = cells.chance(fitting), []
    own = wording.phrases(made.test, in_full=True)
    for option in turn.options:
        if option.instance is made.instance or not whole:
            break
        if option.call != made.call and option.instance.rule is not made.instance.rule:
            kept = fitting & option.test.may_fail()
            share, before, fitting = cells.chance(fitting ^ kept) / whole, fitting, kept
            if share < _WORTH_SAYING:
                continue
            needs = _without_repeats(_one_way(option.test, before), everyone)
            extra = [phrase for phrase in wording.phrases(AllOf(needs), in_full=True) if phrase not in own]
            if 0 < len(extra) <= _LONGEST_DENIAL and all(map(wording.is_plain, needs)):
                what = " with ".join(filter(None, [extra[0], wording.listed(extra[1:])]))
                removed.append((share, f"{what} (that would be {CALLS[option.call].pretty})"))
    return [text for _, text in sorted(removed, reverse=True)[:2]]


def _one_way(test: Test, hands: int) -> list[Test]:
    """All that the commonest way of passing a test asks for. To deny only a part of that would be untrue."""
    passing, found = hands & test.may(), []
    for part in wording.conjuncts(test):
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
    for part in wording.conjuncts(test):
        if isinstance(part, Bound):
            found += [each for each, _ in addends(part.measure)[0] if each.op in ("term", "feature")]
        elif isinstance(part, AnyOf):
            found += [measure for choice in part.parts for measure in _measures(choice)]
    return list(dict.fromkeys(found))


def _has(measures: list[Expr], hand: Features, turn: Turn) -> str:
    values = {measure: int(measure.value(hand, turn)) for measure in measures}
    if any(values.get(length(suit)) == max(hand.lengths) for suit in SUITS):
        values.pop(OF_HAND["longest"], None)
    return wording.listed([wording.amount(measure, value, value) for measure, value in values.items()])


def own_numbers(turn: Turn, hand: Features, test: Test = ALWAYS) -> str:
    """The hand's count of whatever the rule counts, and the sum with what partner has shown."""
    points = turn.system.points
    measures = _measures(test)
    sentence = f"You have {_has(list(dict.fromkeys([HCP_FEATURE, points, *measures])), hand, turn)}."
    if not turn.players[2].actions:
        return sentence
    partner, mine = turn.known[2], points.value(hand, turn)
    low, high = min(partner.bounds[points], partner.bounds[HCP_FEATURE], key=lambda ends: ends[1] - ends[0])
    if high - low > _NARROW:
        low, high = partner.central(points, 0.95)
        high = min(high, max(_ALL_HCP - hand.hcp, partner.bounds[points][0]))
        low = min(low, high)
    sentence += f" Your {mine} and partner's {wording.span(low, high)} make {wording.span(mine + low, mine + high)}."
    counted = next((measure for measure in measures if wording.is_strength(measure)), points)
    if counted in (points, HCP_FEATURE) or not hangs_on_honours(counted):
        return sentence
    mine, theirs = counted.value(hand, turn), partner.estimates[counted][1]
    return f"{sentence} In {wording.noun(counted)}, your {mine} and about {theirs} opposite make {mine + theirs}."


def _lacks(test: Test, hand: Features, turn: Turn) -> str:
    """The parts of a test that the hand fails, with what it has."""
    failed = [part for part in wording.conjuncts(test) if not part.holds(hand, turn)]
    counted = {part.measure for part in failed if isinstance(part, Bound)}
    asked = [p for p in wording.conjuncts(test) if p in failed or (isinstance(p, Bound) and p.measure in counted)]
    needs = wording.listed(wording.phrases(AllOf(asked), in_full=True))
    measures = [m for part in failed if not isinstance(part, Named) for m in _measures(part)]
    return f"it needs {needs}" + (
        f", and you have {_has(list(dict.fromkeys(measures)), hand, turn)}" if measures else ""
    )


def _cited(option: Option) -> str:
    return f"rule {option.instance.rule.id}, {option.instance.rule.place}"


def second_choice(turn: Turn, hand: Features, call: Call) -> Option | None:
    """A rule for this call that the hand fits, whether or not an earlier rule wins."""
    return next(
        (
            option
            for option in turn.options
            if option.call == call.index and all(part.holds(hand, turn) for part in wording.conjuncts(option.test))
        ),
        None,
    )


def why_not(turn: Turn, hand: Features | None, call: Call) -> str:
    name = call.pretty
    if veto := vetoed(turn).get(call.index):
        return f"{name} is ruled out. {veto.why} (rule {veto.rule.id}, {veto.rule.place})"
    rivals = [option for option in turn.options if option.call == call.index]
    if not rivals:
        return f"No rule makes the call {name} in this position."
    if hand is None:
        needs = [
            f"{wording.listed(wording.phrases(o.test, in_full=True)) or 'no better call'} ({_cited(o)})"
            for o in rivals[:3]
        ]
        return f"{name} needs {'; or '.join(needs)}."
    winner = turn.choice(hand)
    if winner and winner.call == call.index:
        return f"{name} is the system's call with this hand ({_cited(winner)})."
    if winner and (fitting := second_choice(turn, hand, call)):
        same = fitting.instance.rule is winner.instance.rule
        wins = "the rule prefers" if same else "an earlier rule wins with"
        return (
            f"{name} also fits ({_cited(fitting)}), but {wins} {CALLS[winner.call].pretty} ({_cited(winner)}). "
            f"{winner.instance.why}"
        )
    nearest = min(rivals, key=lambda option: sum(not part.holds(hand, turn) for part in wording.conjuncts(option.test)))
    return f"Not {name} ({_cited(nearest)}): {_lacks(nearest.test, hand, turn)}."
