"""Turns a convention card of EPBot, BBA or BEN into a system file."""

from bridge.lab.importing.cards import MAX_CARD_BYTES, is_card, read_card
from bridge.lab.importing.systems import Imported, imported

__all__ = ["MAX_CARD_BYTES", "Imported", "imported", "is_card", "read_card"]
