"""Hands, deals and auctions as HTML, for notebooks and reports. The styles are inline, so a fragment stands alone."""

import re
from collections.abc import Sequence
from html import escape

from bridge.model.cards import SUITS_DOWN
from bridge.model.seats import SEATS, Seat, Vul

_RED = "#d8342c"


def text_html(text: str) -> str:
    """Any text, escaped, with the red suits in red."""
    return re.sub("[♥♦]", rf'<span style="color:{_RED}">\g<0></span>', escape(text))


def hand_html(hand: str, title: str = "") -> str:
    """A hand, given as `AKQ2.J3.T98.7654`."""
    small = "font-size:.8em;opacity:.75;white-space:pre-line;overflow-wrap:anywhere;word-spacing:0"
    heading = f'<div style="{small}">{escape(title)}</div>' if title else ""
    suits = "".join(
        f'<div><span style="display:inline-block;width:1.1em">{text_html(suit.symbol)}</span>'
        f"{' '.join(ranks).replace('T', '10') or '–'}</div>"
        for suit, ranks in zip(SUITS_DOWN, hand.split("."), strict=True)
    )
    return f'<div class="hand" style="text-align:left;line-height:1.3;word-spacing:-.1em">{heading}{suits}</div>'


def deal_html(deal: Sequence[tuple[str, int]], corner: str = "", names: Sequence[str] = ("", "", "", "")) -> str:
    """Each hand with its HCP and its player's name, North first, round a table. `corner` is text for the top left."""
    places = ("1/2", "2/3", "3/2", "2/1")
    hands = "".join(
        f'<div style="grid-area:{places[seat]}">'
        + hand_html(hand, f"{seat.word} · {hcp} HCP\n{names[seat]}".strip())
        + "</div>"
        for seat, (hand, hcp) in zip(SEATS, deal, strict=True)
    )
    return (
        '<div class="deal" style="display:inline-grid;grid-template-columns:repeat(3,minmax(0,9em));gap:.3em">'
        f'<div style="grid-area:1/1;font-size:.85em;white-space:pre-line">{text_html(corner)}</div>{hands}'
        '<div style="grid-area:2/2;place-self:center start;width:4.5em;height:4.5em;border-radius:.4em;'
        'background:#2f6f4f"></div></div>'
    )


def auction_html(dealer: Seat, vul: Vul, calls: list[str]) -> str:
    """Four columns, West first. A vulnerable seat's heading is red."""
    style = "text-align:left;padding:.15em .7em"
    headings = "".join(
        f'<th style="{style}{f";background:{_RED};color:#fff" if vul.includes(seat.side) else ""}">{seat.word}</th>'
        for seat in (Seat.W, Seat.N, Seat.E, Seat.S)
    )
    cells = [f'<td style="{style}">{text_html(word)}</td>' for word in [""] * dealer.left + calls]
    rows = "".join(f"<tr>{''.join(cells[start : start + 4])}</tr>" for start in range(0, len(cells), 4))
    return f'<table class="auction" style="border-collapse:collapse"><tr>{headings}</tr>{rows}</table>'


def row_html(*parts: str) -> str:
    return f'<div style="display:flex;flex-wrap:wrap;gap:1.5em;align-items:center">{"".join(parts)}</div>'
