"""Duplicate matches between bidding systems, scored double dummy or played out."""

from bridge.lab.match.entrants import Entrant, entrant
from bridge.lab.match.report import match_page, swing_boards
from bridge.lab.match.running import play_match
from bridge.lab.match.scoring import MatchResult

__all__ = ["Entrant", "MatchResult", "entrant", "match_page", "play_match", "swing_boards"]
