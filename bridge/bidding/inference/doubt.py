"""Whether a hand is so far from what its calls showed that they must have been meant otherwise."""

from bridge.bidding.inference import cells
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.language.features import HCP, length
from bridge.model import SUITS

_NEARLY_ALL = 0.98
"""The share of the hands that fit, leaving out the freaks that make a guaranteed range wide."""
_STYLE_IN_POINTS = 2
_STYLE_IN_CARDS = 1
"""People shade a call by a queen or by a card, and still mean it as we do."""


def is_misread(shown: Knowledge, hand: Features) -> bool:
    """As when 2D was read as a weak two, and the hand has six spades and two diamonds."""
    if shown.cells >> cells.place_of(hand.lengths, hand.hcp) & 1:
        return False
    if hand.hcp + _STYLE_IN_POINTS < shown.central(HCP, _NEARLY_ALL)[0]:
        return True
    return any(hand.lengths[suit] + _STYLE_IN_CARDS < shown.bounds[length(suit)][0] for suit in SUITS)
