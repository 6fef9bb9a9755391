"""A contract bridge engine whose bidding system is a YAML file.

The names here are the public API. Each is imported when first used, which keeps a cold start short.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from bridge.model import Auction, BridgeError, Call, Card, Deal, Game, Hand, Seat, Vul

if TYPE_CHECKING:
    from bridge.bidding import Bidder, load_system
    from bridge.formats import read_boards
    from bridge.lab.review import review_board
    from bridge.play import autoplay, check_claim, choose_card
    from bridge.solver import trick_table

__all__ = [
    "Auction", "Bidder", "BridgeError", "Call", "Card", "Deal", "Game", "Hand", "Seat", "Vul",
    "autoplay", "check_claim", "choose_card", "load_system", "read_boards", "review_board", "trick_table",
]  # fmt: skip

_HOMES = {
    **dict.fromkeys(("Bidder", "load_system"), "bidding"),
    **dict.fromkeys(("autoplay", "check_claim", "choose_card"), "play"),
    "read_boards": "formats",
    "review_board": "lab.review",
    "trick_table": "solver",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'bridge' has no attribute {name!r}")
    return getattr(import_module(f"bridge.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
