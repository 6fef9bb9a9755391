"""A robot's choice between its rules' call and those that the system allows to judgement."""

from typing import NamedTuple

import attrs

from bridge.bidding import Bidder, Features, Option, Turn, features_of, judged_calls, revaluing
from bridge.judgement.lot import Lot
from bridge.judgement.point import bridge_point
from bridge.judgement.results import Evidence
from bridge.judgement.trial import Trial
from bridge.model import CALLS, Auction, Call, Hand

_FIRST_LOT, _LATER_LOTS = 24, (40, 64)
"""The deals for a first look at each call, and for each further round with those that are still in the running."""
_LAST_LOT = 128
"""More deals, only for a call that is still neither clearly better nor clearly worse."""
_MARGIN = 0.2
"""The IMPs that a departure must gain, after a standard error is taken off."""
_AT_A_GLANCE, _IN_THE_RUNNING = 0.3, 0.55
"""The IMPs that must be within a call's reach for it to be bid out, and to get more deals. Few recover from less."""


class Verdict(NamedTuple):
    option: Option
    evidence: Evidence
    points: int = 0
    """If the call is the rules' own for a hand that is worth so many points more. Otherwise it is a listed one."""


def weigh(bidder: Bidder, hand: Hand, auction: Auction, seed: int, partner_judges: bool) -> Verdict | None:
    """The call that does clearly better than the rules' own, if any does: a listed one, or theirs after revaluing."""
    turn, features = bidder.turn(auction), features_of(hand)
    option = turn.choice(features)
    if option is None:
        return None
    own = CALLS[option.call]
    listed = [each for each in _listed(turn, features, own) if judged_calls.may_replace(option, each.call, turn)]
    revalued = _revalued(turn, features, own)
    # The rules fall back on another call if the hand is far from its earlier calls, and then partner misreads it too.
    if not (listed or revalued) or own != Bidder.call(bidder, hand, auction):
        return None
    trial = Trial(bidder, hand, auction, own, seed, steady=True, partner_judges=partner_judges)
    lot = trial.deal(_FIRST_LOT)
    live: dict[Call, Option] = {}
    for each in _hopeful(trial, listed, lot):
        if judged_calls.is_understood(each, bidder.after(turn, each.call)):
            live.setdefault(CALLS[each.call], each)
    best = _best(trial, list(dict.fromkeys([*live, *revalued])), lot)
    if best is None:
        return None
    if best in live:
        return Verdict(live[best], _evidence(trial, live[best], own, auction))
    worth = attrs.evolve(trial.worth(best), contract=None)  # It need not be the choice of a contract.
    return Verdict(revalued[best].option, Evidence(worth, own), revalued[best].points)


def _is_worth_weighing(turn: Turn, call: int, own: Call) -> bool:
    """Once anybody has left the system, the imagined deals are too unsure to justify a bolder call than the rules'."""
    return call < own.index if any(player.strayed for player in turn.players) else call != own.index


def _listed(turn: Turn, hand: Features, own: Call) -> list[Option]:
    others = (each for each in judged_calls.allowed(turn) if _is_worth_weighing(turn, each.call, own))
    return [each for each in others if each.test.holds(hand, turn)]


def _revalued(turn: Turn, hand: Features, own: Call) -> dict[Call, revaluing.Revaluation]:
    """Each other call that the rules would make, with the least revaluation that leads to it."""
    found: dict[Call, revaluing.Revaluation] = {}
    for each in revaluing.revaluations(turn, hand):
        if _is_worth_weighing(turn, each.option.call, own):
            found.setdefault(CALLS[each.option.call], each)
    return found


def _hopeful(trial: Trial, listed: list[Option], lot: Lot) -> list[Option]:
    """The calls that might gain as the final contract, and those that ask partner, which cannot be judged so."""
    if not listed:
        return []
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
        if not (calls := _in_the_running(trial, calls)):
            return None
        trial.run(calls, count)
    if not (calls := _in_the_running(trial, calls)):
        return None
    if all(trial.gain(call).plus(-2) < _MARGIN for call in calls):
        trial.run(calls, _LAST_LOT)
    best = max(calls, key=lambda call: trial.gain(call).plus(-1))
    return best if trial.gain(best).plus(-1) >= _MARGIN else None


def _in_the_running(trial: Trial, calls: list[Call]) -> list[Call]:
    return [call for call in calls if trial.gain(call).plus(1) > _IN_THE_RUNNING]


def _evidence(trial: Trial, option: Option, own: Call, auction: Auction) -> Evidence:
    worth = trial.worth(CALLS[option.call])
    if judged_calls.asks_partner(option):
        worth = attrs.evolve(worth, contract=None)
    return Evidence(worth, own, bridge_point(worth, trial.worth(own), auction))
