"""Numbers and truths about a whole deal. Dealer scripts and conditions that span hands both become these."""

from bridge.sampling.formulas.batch import DealBatch, Solve
from bridge.sampling.formulas.formula import Formula

__all__ = ["DealBatch", "Formula", "Solve"]
