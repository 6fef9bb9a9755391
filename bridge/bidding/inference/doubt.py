"""Whether a hand is so far from what its calls showed that they must have been meant otherwise."""

from bridge.bidding.inference import cells
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.language.features import HCP, length
from bridge.model import SUITS

_NEARLY_ALL = 0.98
"""The share of the hands that fit, leaving out the freaks that make a guaranteed range wide."""
_STYLE_IN_POINTS = 1
"""People shade a call by a point, and still mean it as we do. Partner counts on every card that it promised."""


def is_misread(shown: Knowledge, hand: Features) -> bool:
    """As when 2D was read as a weak two, and the hand has six spades and two diamonds."""
    if shown.cells >> cells.place_of(hand.lengths, hand.hcp) & 1:
        return False
    if hand.hcp + _STYLE_IN_POINTS < shown.central(HCP, _NEARLY_ALL)[0]:
        return True
    return any(hand.lengths[suit] < shown.bounds[length(suit)][0] for suit in SUITS)
