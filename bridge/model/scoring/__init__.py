"""What a result is worth: at duplicate, and in a rubber."""

from bridge.model.scoring.duplicate import GAME, duplicate_items, duplicate_score, imps, north_south_score, trick_points

__all__ = ["GAME", "duplicate_items", "duplicate_score", "imps", "north_south_score", "trick_points"]
