"""The call that a hand which passes nearly made, if a player would have thought of it."""

from __future__ import annotations

from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.explain.data import Miss
from bridge.bidding.explain.what_it_needs import conjuncts, demands_of
from bridge.bidding.explain.what_it_shows.lengths import named_strain
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import Named
from bridge.bidding.inference.hands import Features
from bridge.model import CALLS, PASS, SUITS, Strain

_LOW_LEVEL = 2
"""Over a higher bid of theirs, staying out is the normal thing and needs no excuse."""
_LEAST_HCP = 5
"""A weaker hand is not tempted by anything."""
_LONG_SUIT = 5
"""The fewest cards that tempt a player to open, overcall or pre-empt with a suit that is not good enough."""


def nearest_miss(turn: Turn, hand: Features) -> Miss | None:
    """As 1♣ with 11 points, 2NT facing 1NT with 7, or a weak two in a poor suit."""
    if hand.hcp < _LEAST_HCP or not _is_a_decision(turn):
        return None
    stronger = Features(hand.holdings, hand.lengths, hand.hcp + 1)
    fitting = (option for option in turn.options if option.test.holds(stronger, turn))
    option = next((each for each in fitting if _is_within_reach(each, stronger)), None)
    if option and _comes_to_mind(option, turn):
        return Miss(CALLS[option.call])
    return None if turn.me.actions or turn.partner.actions else _lacks_a_feature(turn, hand)


def _is_a_decision(turn: Turn) -> bool:
    """Whether to open, to come in at the first chance, or to go on from partner's uncontested part-score."""
    contract = turn.contract
    if contract.ours:
        return not (contract.game or turn.lho.actions or turn.rho.actions)
    return not turn.me.turns and contract.level <= _LOW_LEVEL and not contract.artificial


def _is_within_reach(option: Option, hand: Features) -> bool:
    """Whether a hand of this shape and strength may fit the option."""
    return bool(option.test.may() >> cells.place_of(hand.lengths, hand.hcp) & 1)


def _comes_to_mind(option: Option, turn: Turn) -> bool:
    """A natural call that is no jump. Nobody passes 1NT thinking of 4♠, or stays out thinking of a pre-empt."""
    is_jump = option.call > turn.contract.index + len(Strain)
    return option.call != PASS.index and not option.instance.meaning.alert and not is_jump


def _lacks_a_feature(turn: Turn, hand: Features) -> Miss | None:
    """A call for which the hand has all but one thing with a name, such as a stopper for 1NT.

    Only a natural bid is tempting, in notrump or in the hand's own long suit.
    """
    longest = max(*hand.lengths, _LONG_SUIT)
    tempting = [Strain.NT, *(suit for suit in SUITS if hand.lengths[suit] == longest)]
    for option in turn.options:
        if named_strain(option) in tempting and _is_within_reach(option, hand):
            failed = [part for part in conjuncts(option.test) if not part.holds(hand, turn)]
            if len(failed) == 1 and isinstance(failed[0], Named) and failed[0].is_affirmed:
                return Miss(CALLS[option.call], demands_of(failed[0], in_full=True))
    return None
