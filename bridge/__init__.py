"""A contract bridge engine whose bidding system is a YAML file.

The names here are the public API. Each is imported when first used, which keeps a cold start short.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from bridge.model import Auction, BridgeError, Call, Card, Contract, Deal, Game, Hand, Seat, Strain, View, Vul

if TYPE_CHECKING:
    from bridge.bidding import Bidder, Explanation, load_system
    from bridge.formats import read_boards, write_boards
    from bridge.judgement import Judge, simulate_calls, simulate_leads
    from bridge.lab.analysis import analyse
    from bridge.lab.review import review_board
    from bridge.play import autoplay, check_claim, choose_card
    from bridge.sampling import sample_deals
    from bridge.solver import par, trick_table

__all__ = [
    "Auction", "Bidder", "BridgeError", "Call", "Card", "Contract", "Deal", "Explanation", "Game", "Hand", "Judge",
    "Seat", "Strain", "View", "Vul",
    "analyse", "autoplay", "check_claim", "choose_card", "load_system", "par", "read_boards", "review_board",
    "sample_deals", "simulate_calls", "simulate_leads", "trick_table", "write_boards",
]  # fmt: skip

_HOMES = {
    **dict.fromkeys(("Bidder", "Explanation", "load_system"), "bidding"),
    **dict.fromkeys(("autoplay", "check_claim", "choose_card"), "play"),
    **dict.fromkeys(("read_boards", "write_boards"), "formats"),
    **dict.fromkeys(("Judge", "simulate_calls", "simulate_leads"), "judgement"),
    **dict.fromkeys(("par", "trick_table"), "solver"),
    "analyse": "lab.analysis",
    "review_board": "lab.review",
    "sample_deals": "sampling",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module 'bridge' has no attribute {name!r}")
    return getattr(import_module(f"bridge.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
