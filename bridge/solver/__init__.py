"""Exact play with all four hands known, and par."""

from bridge.solver.batch import Batch, solve_layouts
from bridge.solver.engine import Limits, SolverTimeout, has_kernel
from bridge.solver.par import Par, par
from bridge.solver.positions import best_line, best_tricks, can_take, card_values
from bridge.solver.tables import TrickTable, declarer_tricks, trick_table, trick_tables

__all__ = [
    "Batch", "Limits", "Par", "SolverTimeout", "TrickTable",
    "best_line", "best_tricks", "can_take", "card_values", "declarer_tricks", "has_kernel", "par",
    "solve_layouts", "trick_table", "trick_tables",
]  # fmt: skip
