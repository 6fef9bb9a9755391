"""The files that players have: PBN, LIN, BBO hand-viewer links and JSON lines."""

from bridge.formats.board import Board, Comment, Note, Problem, Tag
from bridge.formats.reading import parse_boards, read_boards
from bridge.formats.writing import format_boards, write_boards

__all__ = ["Board", "Comment", "Note", "Problem", "Tag", "format_boards", "parse_boards", "read_boards", "write_boards"]
