"""Hands, deals and auctions as the terminal shows them."""

import sys

from rich.console import Console
from rich.text import Text

from bridge.model import SUITS_DOWN, Auction, Deal, Hand, Seat, Vul, printable

_COLUMN = 18


def show(text: str = "", style: str = "") -> None:
    """Print plain text (never markup or control codes), with the red suits in red."""
    styled = Text(printable(text), style=style)
    styled.highlight_regex("[♥♦]", "red")
    Console(highlight=False, soft_wrap=True).print(styled)


def warn(message: str) -> None:
    print(f"bridge: {printable(message)}", file=sys.stderr)


def board_heading(board: object, dealer: Seat, vul: Vul) -> str:
    vulnerable = {Vul.NONE: "nobody", Vul.NS: "North-South", Vul.EW: "East-West", Vul.ALL: "both sides"}[vul]
    return f"{f'Board {board}. ' if board else ''}Dealer {dealer.word}, {vulnerable} vulnerable."


def hand_lines(hand: Hand) -> list[str]:
    return [f"{suit.symbol} {hand.ranks(suit) or '-'}" for suit in SUITS_DOWN]


def deal_diagram(deal: Deal) -> str:
    def block(seat: Seat) -> list[str]:
        return [f"{seat.word} ({deal[seat].hcp} HCP)", *hand_lines(deal[seat])]

    north, south = ([" " * _COLUMN + line for line in block(seat)] for seat in (Seat.N, Seat.S))
    middle = [f"{west:{2 * _COLUMN}}{east}" for west, east in zip(block(Seat.W), block(Seat.E), strict=True)]
    return "\n".join(north + middle + south)


def auction_table(auction: Auction) -> str:
    """Four columns, West first."""
    cells = [
        "West",
        "North",
        "East",
        "South",
        *[""] * auction.dealer.left,
        *(c.pretty for c in auction.calls),
    ]
    rows = (cells[start : start + 4] for start in range(0, len(cells), 4))
    return "\n".join("".join(f"{cell:10}" for cell in row).rstrip() for row in rows)
