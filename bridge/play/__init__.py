"""Card play that never peeks, with a reason for every card; and claims."""

from bridge.play.choice import Choice
from bridge.play.claims import Claim, check_claim
from bridge.play.levels import Level
from bridge.play.player import autoplay, choose_card

__all__ = ["Choice", "Claim", "Level", "autoplay", "check_claim", "choose_card"]
