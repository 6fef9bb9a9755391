"""A robot's choice between its rules' call and those that the system lists for judgement."""

from typing import NamedTuple

import attrs

from bridge.bidding import Bidder, Option, features_of, judged_calls
from bridge.judgement.lot import Lot
from bridge.judgement.point import bridge_point
from bridge.judgement.results import Evidence
from bridge.judgement.trial import Trial
from bridge.model import CALLS, Auction, Call, Hand

_FIRST_LOT, _LATER_LOTS = 24, (40, 64)
"""The deals for a first look at each call, and for each further round with those that are still in the running."""
_MARGIN = 0.3
"""The IMPs that a departure must gain, after a standard error is taken off."""
_AT_A_GLANCE, _IN_THE_RUNNING = 0.3, 0.6
"""The IMPs that must be within a call's reach for it to be bid out, and to get more deals. Few recover from less."""


class Verdict(NamedTuple):
    option: Option
    evidence: Evidence


def weigh(bidder: Bidder, hand: Hand, auction: Auction, seed: int, partner_judges: bool) -> Verdict | None:
    """The listed call that does clearly better than the rules' own, if any does."""
    turn = bidder.turn(auction)
    option = turn.choice(features_of(hand))
    if option is None or not judged_calls.is_overridable(option, turn):
        return None
    own = CALLS[option.call]
    listed = _listed(bidder, hand, auction, own)
    # The rules fall back on another call if the hand is far from its earlier calls, and then partner misreads it too.
    if not listed or own != Bidder.call(bidder, hand, auction):
        return None
    trial = Trial(bidder, hand, auction, own, seed, steady=True, partner_judges=partner_judges)
    lot = trial.deal(_FIRST_LOT)
    live: dict[Call, Option] = {}
    for each in _hopeful(trial, listed, lot):
        if judged_calls.is_understood(each, bidder.after(turn, each.call)):
            live.setdefault(CALLS[each.call], each)
    best = _best(trial, list(live), lot)
    return None if best is None else Verdict(live[best], _evidence(trial, live[best], own, auction))


def _listed(bidder: Bidder, hand: Hand, auction: Auction, own: Call) -> list[Option]:
    """Once anybody has left the system, the imagined deals are too unsure to justify a bolder call than the rules'."""
    turn, features = bidder.turn(auction), features_of(hand)
    others = [each for each in judged_calls.allowed(turn) if each.call != own.index]
    if any(player.strayed for player in turn.players):
        others = [each for each in others if each.call < own.index]
    return [each for each in others if each.test.holds(features, turn)]


def _hopeful(trial: Trial, listed: list[Option], lot: Lot) -> list[Option]:
    """The calls that might gain as the final contract, and those that ask partner, which cannot be judged so."""
    glance = trial.glance({CALLS[each.call] for each in listed}, lot)
    return [
        each for each in listed if judged_calls.asks_partner(each) or glance[CALLS[each.call]].plus(0.75) > _AT_A_GLANCE
    ]


def _best(trial: Trial, calls: list[Call], lot: Lot) -> Call | None:
    """Bid the calls out on more and more deals, dropping those that fall behind."""
    if not calls:
        return None
    trial.bid_out(calls, lot)
    for count in _LATER_LOTS:
        calls = [call for call in calls if trial.gain(call).plus(1) > _IN_THE_RUNNING]
        if not calls:
            return None
        trial.run(calls, count)
    best = max(calls, key=lambda call: trial.gain(call).plus(-1))
    return best if trial.gain(best).plus(-1) >= _MARGIN else None


def _evidence(trial: Trial, option: Option, own: Call, auction: Auction) -> Evidence:
    worth = trial.worth(CALLS[option.call])
    if judged_calls.asks_partner(option):
        worth = attrs.evolve(worth, contract=None)
    return Evidence(worth, own, bridge_point(worth, trial.worth(own), auction))
