"""Why a hand does not make a call: what it lacks, or what makes another call better."""

from __future__ import annotations

import attrs

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.reading import natural_reading
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import hand_count
from bridge.bidding.explain.data import Amount, Cause, Demands, Gap, Objection, Sense
from bridge.bidding.explain.what_for import purpose
from bridge.bidding.explain.what_it_needs import conjuncts, demands_of, is_formula, is_plain
from bridge.bidding.explain.what_parts_calls import what_parts
from bridge.bidding.explain.which_rule import fitting
from bridge.bidding.inference.conditions import ALWAYS, AllOf, AnyOf, Bound, Named, Test
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.measures import hangs_on_honours
from bridge.bidding.language.features import HCP, is_strength, length, mentions_hcp
from bridge.model import CALLS, SUITS_DOWN, Call

_CARD = 3
"""How many points' shortfall is as bad as a missing card or feature."""


def sense(turn: Turn, option: Option, demands: Demands = (), hand: Features | None = None) -> Sense:
    rule, why = option.instance.rule, purpose(turn, option, hand) if hand else option.instance.why
    return Sense(CALLS[option.call], rule.id, rule.place, why, demands)


def _distance(test: Test, hand: Features, turn: Turn) -> int:
    """How far a hand is from passing a test, in points."""
    if test.holds(hand, turn):
        return 0
    if isinstance(test, Bound):
        gap = abs(_gap(test, hand, turn).points)
        return gap * (1 if is_strength(test.measure) else _CARD) + (0 if is_plain(test) else _CARD)
    if isinstance(test, Named) and test.term.data.is_worded:
        return _distance(test.inner, hand, turn) if mentions_hcp(test.term) else _CARD
    if isinstance(test, AnyOf):
        return min(_distance(way, hand, turn) for way in test.parts)
    return sum(_distance(part, hand, turn) for part in conjuncts(test))


def _gap(bound: Bound, hand: Features, turn: Turn) -> Gap:
    nearest = bound.threshold if bound.is_floor else bound.threshold - 1
    return Gap(bound.measure, nearest - value(bound.measure, hand, turn))


def _nearest_way(test: Test, hand: Features, turn: Turn) -> list[Test]:
    """What a test asks for. Of alternatives that are not simple, it takes the one that the hand comes closest to."""
    found = []
    for part in conjuncts(test):
        if isinstance(part, AnyOf) and (part.holds(hand, turn) or not all(map(_is_simple, part.parts))):
            found += _nearest_way(min(part.parts, key=lambda way: _distance(way, hand, turn)), hand, turn)
        else:
            found.append(part)
    return found


def _is_simple(test: Test) -> bool:
    return len(conjuncts(test)) == 1 and not isinstance(test, AnyOf) and is_plain(test)


def objection(turn: Turn, hand: Features | None, call: Call, made: Call | None = None) -> Objection:
    """Without a hand, the call is set against the one that was `made`, if that is given."""
    if veto := turn.vetoes.get(call.index):
        return Objection(call, Cause.VETOED, (sense(turn, Option(call.index, veto, ALWAYS)),))
    rivals = [option for option in turn.options if option.call == call.index]
    if rivals and hand is not None:
        return _with_hand(turn, hand, call, rivals)
    if rivals and turn.shares(call.index):
        return what_parts(turn, call, made)
    return Objection(call, Cause.NO_RULE, tuple(sense(turn, each) for each in natural_reading(turn, call.index)))


def _with_hand(turn: Turn, hand: Features, call: Call, rivals: list[Option]) -> Objection:
    winner = turn.choice(hand)
    if winner and winner.call == call.index:
        return Objection(call, Cause.CHOSEN, (sense(turn, winner, hand=hand),))
    if winner and (second := fitting(turn, hand, call)):
        return _outranked(turn, hand, second, winner)
    live = [option for option, _ in turn.shares(call.index)]
    return _nearest_lack(turn, hand, live or rivals)


def _nearest_lack(turn: Turn, hand: Features, options: list[Option]) -> Objection:
    """What the hand lacks for the rule that it comes nearest to, and for a second if that is about as near."""
    by_distance = sorted(((_distance(o.test, hand, turn), o) for o in options), key=lambda pair: pair[0])
    (gap, nearest), *others = by_distance
    found = _lacking(turn, hand, nearest)
    for other in (_lacking(turn, hand, option) for distance, option in others if distance <= gap + _CARD):
        if _is_other_way(other, found):
            return attrs.evolve(found, senses=found.senses + other.senses, has=found.has + other.has)
    return found


def _is_other_way(other: Objection, first: Objection) -> bool:
    """Whether each lacks one plain thing, and not the same one: "needs 10+ points or 6+ hearts"."""
    is_short = len(first.senses[0].demands) == len(other.senses[0].demands) == 1
    is_spelled_out = not (first.gap or other.gap or other.count)
    return is_short and is_spelled_out and bool(other.has) and not set(other.has) & set(first.has)


def _outranked(turn: Turn, hand: Features, second: Option, winner: Option) -> Objection:
    """What the hand has that the winning call tells partner, and the other does not."""
    told = demands_of(second.test)
    own = list(filter(_is_asset, _nearest_way(winner.test, hand, turn)))
    extra = [each for part in own for each in demands_of(part) if isinstance(each, Amount) and each not in told]
    measures = [each.measure for each in extra if each.measure.op != "sum" and not each.is_strength]
    measures = [each for each in measures if each not in hand_count.BY_SIZE]
    if second.instance.rule is winner.instance.rule:
        suits = [option.instance.strain for option in (winner, second)]
        measures = [length(suit) for suit in suits if suit in SUITS_DOWN]
    else:
        measures = [HCP, *measures]
    has = hand_count.amounts(measures, hand, turn)[:3]
    return Objection(CALLS[second.call], Cause.OUTRANKED, (sense(turn, second),), has, sense(turn, winner, hand=hand))


def _is_asset(test: Test) -> bool:
    if isinstance(test, Named):
        return test.is_affirmed and not mentions_hcp(test.term)
    return isinstance(test, Bound) and test.is_floor


def _lacking(turn: Turn, hand: Features, option: Option) -> Objection:
    way = _nearest_way(option.test, hand, turn)
    failed = [part for part in way if not part.holds(hand, turn)]
    failed = list(filter(is_plain, failed)) or failed
    counted = {part.measure for part in failed if isinstance(part, Bound)}
    asked = [part for part in way if part in failed or (isinstance(part, Bound) and part.measure in counted)]
    measures = [measure for part in failed for measure in hand_count.measures_in(part)]
    if any(isinstance(part, Named) and mentions_hcp(part.term) for part in failed):
        measures.append(HCP)
    fine = next((each for each in measures if is_strength(each) and hangs_on_honours(each)), None)
    gap = _gap_in_formula(failed, hand, turn)
    return Objection(
        CALLS[option.call],
        Cause.LACKS,
        (sense(turn, option, demands_of(AllOf(asked), in_full=True)),),
        hand_count.amounts(measures, hand, turn),
        count=hand_count.worked_out(fine, hand, turn) if fine and not gap else None,
        gap=gap,
    )


def _gap_in_formula(failed: list[Test], hand: Features, turn: Turn) -> Gap | None:
    formulas = [part for part in failed if isinstance(part, Bound) and is_formula(part.measure)]
    return _gap(formulas[0], hand, turn) if formulas else None
