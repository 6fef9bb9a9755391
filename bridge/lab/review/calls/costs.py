"""What a call cost against the system's, on deals that fit the player's own hand and the calls before it."""

from typing import NamedTuple

from bridge.bidding import Bidder
from bridge.judgement import CallWorth, Evidence
from bridge.judgement.trial import Trial
from bridge.lab.distance import FAR
from bridge.lab.review.calls.results import CallReview
from bridge.model import Auction, Call, Hand

BLUNDER = 8
"""In IMPs: between a missed game at one vulnerability and at the other."""
_ERROR = 2
"""Less than this is within what good players' styles, and the simulation's own bias, account for."""
_FAR_ERROR = 1
"""Style does not account for a hand that is far from its call."""
_ROUNDS = 32, 32, 64, 128
"""More deals are drawn only while the grade is in doubt."""
_ERRORS = 2.5
"""The standard errors that settle it: more than the usual two, since it is asked after every round."""


class Weighing(NamedTuple):
    evidence: Evidence
    own: CallWorth
    """Where the system's call leads."""
    is_mistake: bool


def weigh(review: CallReview, own: Call, hand: Hand, before: Auction, bidder: Bidder) -> Weighing:
    """A call is a mistake if it costs enough, and more than the luck of the deals explains."""
    limit = _FAR_ERROR if review.gap >= FAR else _ERROR
    trial = Trial(bidder, hand, before, own, seed=0)
    for count in _ROUNDS:
        trial.run([review.call], count)
        gain = trial.gain(review.call)
        if abs(gain.imps + limit) >= _ERRORS * gain.error:
            break
    evidence = Evidence(trial.worth(review.call), own)
    return Weighing(evidence, trial.worth(own), gain.imps <= -limit and evidence.is_clear)
