"""Card play that never peeks, with a reason for every card; and claims."""

from bridge.play.choice import Choice
from bridge.play.claims import Claim, check_claim
from bridge.play.explain.plan import Plan, declarer_plan
from bridge.play.explain.what_a_card_says import card_meanings
from bridge.play.levels import Level
from bridge.play.player import autoplay, choose_card

__all__ = [
    "Choice",
    "Claim",
    "Level",
    "Plan",
    "autoplay",
    "card_meanings",
    "check_claim",
    "choose_card",
    "declarer_plan",
]
