"""YAML rules, read four ways: to choose a call, to infer what it shows, to explain it, and to constrain layouts."""

from bridge.bidding.bidder import Bidder
from bridge.bidding.explanation import Explanation
from bridge.bidding.language.files import built_in_systems
from bridge.bidding.language.loader import load_system
from bridge.bidding.language.rules import System
from bridge.bidding.language.source import SystemFileError

__all__ = ["Bidder", "Explanation", "System", "SystemFileError", "built_in_systems", "load_system"]
