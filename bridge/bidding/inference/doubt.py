"""Whether a hand is so far from what its calls showed that they must have been meant otherwise."""

from bridge.bidding.inference import cells
from bridge.bidding.inference.hands import Features
from bridge.bidding.inference.knowledge import Knowledge
from bridge.bidding.language.features import HCP

_NEARLY_ALL = 0.98
"""The share of the hands that fit, leaving out the freaks that make a guaranteed range wide."""
_STYLE_IN_POINTS = 1
"""People shade a call by a point, and still mean it as we do."""


def is_misread(shown: Knowledge, hand: Features) -> bool:
    """As when 2D was read as a weak two, and the hand has six spades and two diamonds.

    A hand that is merely stronger than it has shown is not misread: it has something to add.
    """
    if _fits(shown, hand, hand.hcp):
        return False
    most = hand.hcp + _STYLE_IN_POINTS
    if most < shown.central(HCP, _NEARLY_ALL)[0]:
        return True
    return not any(_fits(shown, hand, hcp) for hcp in range(most + 1))


def _fits(shown: Knowledge, hand: Features, hcp: int) -> bool:
    """Whether a hand of this shape would fit, if it had so many HCP."""
    place = cells.place_of(hand.lengths, hcp)
    return bool(place and shown.cells >> place & 1)
