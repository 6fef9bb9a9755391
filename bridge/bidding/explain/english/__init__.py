"""The one renderer: explanations in English. Nothing parses its words back."""

from bridge.bidding.explain.english.phrases import listed, phrases_for, span, unnamed
from bridge.bidding.explain.english.sentences import FORCE, has, shortfall, shows, side, why_not

__all__ = ["FORCE", "has", "listed", "phrases_for", "shortfall", "shows", "side", "span", "unnamed", "why_not"]
