"""A seat at a Table Manager, by Blue Chip Bridge's protocol, version 18."""

from bridge.lab.table_manager.line import Address
from bridge.lab.table_manager.seat import Robot, Told, play_session

__all__ = ["Address", "Robot", "Told", "play_session"]
