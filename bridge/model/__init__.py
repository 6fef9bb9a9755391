"""The one state model: immutable values, with no I/O, clock or hidden randomness."""

from bridge.model.arguments import expect, unexpected, whole_number
from bridge.model.auction import Auction
from bridge.model.calls import CALLS, DOUBLE, PASS, REDOUBLE, Call, Contract
from bridge.model.cards import DECK, STRAINS, SUITS, SUITS_DOWN, Card, Strain, parse_cards
from bridge.model.errors import BridgeError, printable, quoted
from bridge.model.game import Game, View
from bridge.model.hands import Deal, Hand
from bridge.model.scoring import duplicate_score, imps, north_south_score
from bridge.model.scoring.matchpoints import Scoring
from bridge.model.scoring.rubber import Rubber
from bridge.model.seats import SEATS, Seat, Side, Vul, board_dealer, board_vul
from bridge.model.tricks import Play, Position, Trick

__all__ = [
    "CALLS", "DECK", "DOUBLE", "PASS", "REDOUBLE", "SEATS", "STRAINS", "SUITS", "SUITS_DOWN",
    "Auction", "BridgeError", "Call", "Card", "Contract", "Deal", "Game", "Hand", "Play", "Position",
    "Rubber", "Scoring", "Seat", "Side", "Strain", "Trick", "View", "Vul",
    "board_dealer", "board_vul", "duplicate_score", "expect", "imps", "north_south_score", "parse_cards",
    "printable", "quoted", "unexpected", "whole_number",
]  # fmt: skip
