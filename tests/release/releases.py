"""The releases whose promises are kept. Each has a folder here, with what it made and what users wrote for it."""

from pathlib import Path

HERE = Path(__file__).parent
RELEASES = {"first": "fc4a1f5", "second": "8404ece"}
INPUTS = HERE / "commands"
"""Small systems and a board that need no built-in file, for any release to work on."""
