"""A system as people read it: a convention card, full notes, and the calls in one position."""

from bridge.lab.notes.book import Notes, notes_page, system_notes
from bridge.lab.notes.menu import Menu, calls_after, menu_page

__all__ = ["Menu", "Notes", "calls_after", "menu_page", "notes_page", "system_notes"]
