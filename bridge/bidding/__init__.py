"""YAML rules, read four ways: to choose a call, to infer what it shows, to explain it, and to constrain layouts.

Other packages import from here alone. Of the modules, they may use `cells`, `batch`, `phrases` and `wording`.
"""

from bridge.bidding.bidder import Bidder
from bridge.bidding.conditions import ALWAYS, AllOf, AnyOf, Bound, Test, Unbeaten
from bridge.bidding.demands import conjuncts
from bridge.bidding.evaluator import value
from bridge.bidding.explanation import Explanation, Shown, WhyNot
from bridge.bidding.hands import Features, features_of
from bridge.bidding.knowledge import Knowledge, knowledge_of
from bridge.bidding.language.carding import Agreements
from bridge.bidding.language.compiler import Definition
from bridge.bidding.language.errors import Place, SystemFileError, SystemFileWarning, resource_folder, suggestion
from bridge.bidding.language.expr import Expr, addends
from bridge.bidding.language.facts import Fact, fact, facts_in
from bridge.bidding.language.features import HCP, is_strength, length
from bridge.bidding.language.files import MAX_FILES, Files, built_in_systems
from bridge.bidding.language.loader import load_from, load_system, warned
from bridge.bidding.language.nodes import Node
from bridge.bidding.language.patterns import Pattern, Step, Suits, bindings, game_level
from bridge.bidding.language.reader import MAX_BYTES, read_yaml
from bridge.bidding.language.rules import Instance, Rule, Situation
from bridge.bidding.language.system import System
from bridge.bidding.language.usage import reached, words_used
from bridge.bidding.latitude import guarantee, is_overridable, is_understood, listed, nearly_fits, readings
from bridge.bidding.logic import Unknown, is_impossible
from bridge.bidding.measures import cut, hangs_on_honours
from bridge.bidding.options import Option
from bridge.bidding.reasons import summary
from bridge.bidding.statements import Amount, Cause, Demands, Objection, Sense, Statement
from bridge.bidding.turn import Turn

__all__ = [  # noqa: RUF022 - by subject
    # Bidding, and what is said of a call
    "Bidder", "Explanation", "Shown", "WhyNot", "Amount", "Cause", "Demands", "Objection", "Sense",
    "Statement",
    # Systems and their files
    "System", "SystemFileError", "SystemFileWarning", "built_in_systems", "load_system", "load_from", "warned",
    "Files", "MAX_BYTES", "MAX_FILES", "Node", "Place", "read_yaml", "resource_folder", "suggestion",
    # A system's parts
    "Agreements", "Situation", "Rule", "Instance", "Definition", "Pattern", "Step", "Suits", "bindings", "game_level",
    "Expr", "Fact", "HCP", "addends", "fact", "facts_in", "length", "reached", "words_used",
    # One position, and the hands that fit it
    "Turn", "Option", "Knowledge", "Test", "ALWAYS", "AllOf", "AnyOf", "Bound", "Unbeaten", "Unknown",
    "conjuncts", "cut", "features_of", "hangs_on_honours", "is_impossible", "is_strength", "knowledge_of", "value",
    "Features",
    # What judgement may weigh
    "guarantee", "is_overridable", "is_understood", "listed", "nearly_fits", "readings", "summary",
]  # fmt: skip
