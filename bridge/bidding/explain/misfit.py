"""How a hand differs from its call, when the system would have made another."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from operator import and_

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain import hand_count
from bridge.bidding.explain.data import Amount, Demands, Either, Misfit, WrongPass
from bridge.bidding.explain.what_it_needs import common_ranges
from bridge.bidding.explain.what_it_shows.lengths import named_strain
from bridge.bidding.inference import cells
from bridge.bidding.inference.evaluator import value
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.knowledge import knowledge_of
from bridge.bidding.inference.measures import extent
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import HCP, length
from bridge.model import CALLS, DOUBLE, PASS, SUITS, Strain

_GAME_HCP = 25
"""Any player can see that two hands with this much belong in game. A game on less rests on a fit or on shape."""
_NARROW = 3
"""The width of a range that players quote whole, as 15-17 or 15-18."""
_USUAL_SHARE = 0.9
"""The share of a call's hands that its usual range holds."""
_AVERAGE_HCP = 10
"""A weaker hand has no strength of its own to give as the reason for acting."""
_DOUBLETON = 2
_TRUMP_LENGTH = 4
"""So many cards in their suit are a reason to double."""
_MOST_FAULTS = 2
_FAR = 2
"""In cards or in HCP. To be one out is a matter of judgement."""


def has(hand: Features, demand: Amount | Either, turn: Turn) -> bool:
    if isinstance(demand, Either):
        return any(all(has(hand, each, turn) for each in way) for way in demand.ways)
    return demand.low <= value(demand.measure, hand, turn) <= demand.high


def without_leftovers(turn: Turn, hand: Features, shows: Demands, options: Sequence[Option]) -> Demands:
    """What the call shows, less what the hand breaks but no rule for the call asks.

    A takeout double is 12-16 only because another rule doubles with more, so 17 HCP is no fault in it.
    """
    asked = common_ranges(tuple([option.test for option in options])) if options else {}
    counts = [Amount(measure, *limits) for measure, limits in asked.items() if isinstance(measure, Expr)]
    if not any(_is_too_strong(hand, count, turn) for count in counts):
        shows = tuple([each for each in shows if not _is_too_strong(hand, each, turn)])
    named = {named_strain(option) for option in options}
    side_suits = {length(suit) for suit in SUITS if suit not in named} - asked.keys()
    inferred = [each for each in shows if isinstance(each, Amount) and each.measure in side_suits]
    return tuple([each for each in shows if each not in inferred or has(hand, each, turn)])


def _is_too_strong(hand: Features, demand: Amount | Either, turn: Turn) -> bool:
    return isinstance(demand, Amount) and demand.is_strength and value(demand.measure, hand, turn) > demand.high


def misfit(turn: Turn, hand: Features, shows: Demands, own: Option | None) -> Misfit:
    """`shows` is what the call is said to show, and `own` is the system's choice. Numbers tell more than features."""
    broken = [each.measure for each in shows if isinstance(each, Amount) and not has(hand, each, turn)]
    if not broken and (earlier := broken_promise(turn, hand)):
        return earlier
    numbers = [measure for measure in broken if not measure.is_truth]
    features = [measure for measure in broken if measure.is_truth]
    faults = hand_count.amounts([*numbers, *features][:_MOST_FAULTS], hand, turn)
    return Misfit(turn.system.name, CALLS[own.call] if own else None, faults, is_later_call=turn.me.actions > 0)


def broken_promise(turn: Turn, hand: Features) -> Misfit | None:
    """How the hand is far from what its earlier calls showed. A rule for a later call takes that on trust."""
    if turn.me.off_system or turn.partner.strayed:
        return None  # what such a call showed is only a guess, and so is what an answer to one showed
    if turn.me.knowledge.allows(hand):
        return None
    # Only what their rules asked for. What other rules merely leave over is nothing that a player showed.
    asked = knowledge_of(reduce(and_, turn.me.claims, cells.EVERYTHING))
    for measure in (*map(length, SUITS), *([HCP] if _has_told_strength(turn) else [])):
        low, high = asked.bounds[measure]
        if measure is HCP and low:
            low = max(low, turn.me.knowledge.central(HCP, _USUAL_SHARE)[0])  # a strong 2♣ has 16 only on a freak
        held = int(value(measure, hand, turn))
        if held <= low - _FAR:
            promised = Amount(measure, low, extent(measure)[1])
        elif held >= high + _FAR and measure is HCP:
            promised = Amount(measure, 0, high)
        else:
            continue
        return Misfit(turn.system.name, None, (Amount(measure, held, held),), promised)
    return None


def _has_told_strength(turn: Turn) -> bool:
    """An opening or a first natural bid has a range that players know. That of a later call is worked out by sums."""
    me = turn.me
    return not me.actions or (me.actions == 1 and (me.opened or bool(me.strains)))


def wrong_pass(turn: Turn, hand: Features, own: Option) -> WrongPass:
    """What the hand has for the system's own call."""
    call = CALLS[own.call]
    if veto := turn.vetoes.get(PASS.index):
        return WrongPass(call, veto=veto.why)
    if hand.hcp < _AVERAGE_HCP and turn.partner.strayed:
        return WrongPass(call)  # the call then rests on a guess about partner, and not on the hand
    is_natural = call.is_bid and not own.instance.meaning.alert
    suits = [length(call.strain)] if is_natural and _is_held(call.strain, hand) else []
    if call == DOUBLE and turn.contract.strain in SUITS and hand.lengths[turn.contract.strain] >= _TRUMP_LENGTH:
        suits = [length(turn.contract.strain)]
    held = hand_count.amounts([HCP, *suits], hand, turn)
    is_game = is_natural and call.level == turn.we.game_levels[call.strain]
    if is_game and turn.contract.ours and not turn.contract.game:
        return WrongPass(call, held, facing=_enough_facing(turn, hand))
    return WrongPass(call, held)


def _is_held(strain: Strain, hand: Features) -> bool:
    """A doubleton is no reason to bid a suit, though it may be enough to raise one."""
    return strain in SUITS and hand.lengths[strain] > _DOUBLETON


def _enough_facing(turn: Turn, hand: Features) -> Amount | None:
    """Partner's HCP, if even the bottom of them makes up a game."""
    low, high = turn.partner.knowledge.bounds[HCP]
    if not low or turn.partner.strayed or hand.hcp + low < _GAME_HCP:
        return None
    return Amount(HCP, low, high if high - low <= _NARROW else extent(HCP)[1])
