"""Finds the faults in a bidding system."""

from bridge.lab.check.findings import Example, Finding, Kind, Report
from bridge.lab.check.survey import DEALS, check_system

__all__ = ["DEALS", "Example", "Finding", "Kind", "Report", "check_system"]
