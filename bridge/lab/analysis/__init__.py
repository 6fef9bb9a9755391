"""An analyst's questions, answered on many deals."""

from bridge.lab.analysis.figures import Analysis, Figure
from bridge.lab.analysis.study import analyse

__all__ = ["Analysis", "Figure", "analyse"]
