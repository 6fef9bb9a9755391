"""Each call of an auction: held against the system, then graded by what it cost."""

from bridge.lab.review.calls.grades import review_calls
from bridge.lab.review.calls.results import CallReview, Excuse, Grade, Ground, Theme, Verdict

__all__ = ["CallReview", "Excuse", "Grade", "Ground", "Theme", "Verdict", "review_calls"]
