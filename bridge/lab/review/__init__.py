"""Going through a played board: each call by what it cost, each card against best play, the result against par."""

from bridge.lab.review.boards import Review, review_board
from bridge.lab.review.calls import CallReview, Grade, Verdict
from bridge.lab.review.cards import CardReview
from bridge.lab.review.page import review_page
from bridge.lab.review.summary import Summary

__all__ = ["CallReview", "CardReview", "Grade", "Review", "Summary", "Verdict", "review_board", "review_page"]
