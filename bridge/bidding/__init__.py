"""YAML rules, read four ways: to choose a call, to infer what it shows, to explain it, and to constrain layouts.

Other packages import from here alone.
"""

from bridge.bidding.bidder import Bidder
from bridge.bidding.dead_rules.anywhere import proved_verdict
from bridge.bidding.dead_rules.in_position import Status, Verdict, verdict_at
from bridge.bidding.engine import judged_calls, revaluing
from bridge.bidding.engine.batch import Hands
from bridge.bidding.engine.options import Option
from bridge.bidding.engine.turn import Turn
from bridge.bidding.engine.unloaded import may_start
from bridge.bidding.explain import english
from bridge.bidding.explain.data import Amount, Cause, Demands, Sense, Statement
from bridge.bidding.explain.explanation import Explanation, Shown, WhyNot, silent_side
from bridge.bidding.explain.what_it_needs import too_strong_for
from bridge.bidding.explain.why import known_ranges
from bridge.bidding.inference import cells
from bridge.bidding.inference.conditions import ALWAYS, AnyOf, Test, Unbeaten
from bridge.bidding.inference.hands import Features, features_of
from bridge.bidding.inference.knowledge import Knowledge, knowledge_of
from bridge.bidding.inference.logic import is_impossible
from bridge.bidding.inference.measures import limits
from bridge.bidding.language.carding import Agreements
from bridge.bidding.language.errors import (
    Place,
    SwitchWarning,
    SystemFileError,
    SystemFileWarning,
    resource_folder,
    suggestion,
)
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.facts import Fact, facts_in
from bridge.bidding.language.features import HCP, length
from bridge.bidding.language.loading import frozen
from bridge.bidding.language.loading.files import MAX_FILES, Files, built_in_systems
from bridge.bidding.language.loading.loader import load_and_warn, load_from, load_system
from bridge.bidding.language.loading.reader import MAX_BYTES, read_yaml
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.patterns import Pattern, Step, Suits
from bridge.bidding.language.rules import Instance, Rule, Situation
from bridge.bidding.language.system import System
from bridge.bidding.language.usage import words_behind, words_used

__all__ = [  # noqa: RUF022 - by subject
    # Bidding, and what is said of a call
    "Bidder", "Explanation", "Shown", "WhyNot", "Amount", "Cause", "Demands", "Sense", "Statement", "english",
    "known_ranges", "silent_side",
    # Systems and their files
    "System", "SystemFileError", "SystemFileWarning", "built_in_systems", "load_system", "load_from", "load_and_warn",
    "SwitchWarning", "Files", "frozen", "MAX_BYTES", "MAX_FILES", "Node", "Place", "read_yaml", "resource_folder",
    "suggestion",
    # A system's parts
    "Agreements", "Situation", "Rule", "Instance", "Pattern", "Step", "Suits",
    "Expr", "Fact", "HCP", "facts_in", "length", "words_behind", "words_used",
    # One position, and the hands that fit it
    "Turn", "Option", "Knowledge", "knowledge_of", "Features", "features_of", "Hands", "cells",
    "Test", "ALWAYS", "AnyOf", "Unbeaten", "is_impossible", "limits", "too_strong_for",
    # For the checker, judgement and the review
    "Status", "Verdict", "proved_verdict", "verdict_at", "judged_calls", "revaluing", "may_start",
]  # fmt: skip
