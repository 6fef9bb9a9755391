"""A club's session: its travellers and pairs, and where one pair's percentage went."""

from bridge.lab.club.review import PairReview, review_pair
from bridge.lab.club.session import Session

__all__ = ["PairReview", "Session", "review_pair"]
