"""Sets of deals that can be taught, as PBN, as sheets to print, and as a page that a class can open."""

from bridge.lab.lessons.exercise import Exercise
from bridge.lab.lessons.request import THEMES, Wanted, exercises, from_board
from bridge.lab.lessons.writing import Handout

__all__ = ["THEMES", "Exercise", "Handout", "Wanted", "exercises", "from_board"]
