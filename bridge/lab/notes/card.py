"""The convention card: what the first calls of an auction show."""

from __future__ import annotations

import re
from pathlib import Path

import attrs

from bridge.bidding import (
    HCP,
    Amount,
    Bidder,
    Demands,
    Knowledge,
    Option,
    cells,
    length,
    phrases,
)
from bridge.lab.practice import positions
from bridge.model import SUITS, Auction, Strain

_PANELS = {
    "Opening bids": "",
    "Responses to 1♦": "1D P",
    "Responses to 1♥": "1H P",
    "Responses to 1NT": "1NT P",
    "Responses to 2♣": "2C P",
    "Responses to 2♥": "2H P",
    "Over their 1♥": "1H",
    "Over their 1NT": "1NT",
    "After 1♦ and their 1♠": "1D 1S",
}
_MOST_HANDS = 0.95
_ALL_HCP = 37
_HIGHEST = 4
"""The level above which a call is left to the full notes, unless it is an opening."""


@attrs.frozen
class Line:
    head: str
    text: str
    is_artificial: bool = False


@attrs.frozen
class Panel:
    title: str
    lines: tuple[Line, ...]


def card_of(bidder: Bidder) -> tuple[Panel, ...]:
    system = bidder.systems[0]
    panels = [_panel(bidder, title, Auction.parse(calls)) for title, calls in _PANELS.items()]
    carding = system.carding.summary()
    panels.append(Panel("Leads and signals", tuple(Line("", f"{title}: {text}.") for title, text in carding.items())))
    paths = [Path(file) for file in system.sources]
    names = ", ".join(path.stem.replace("-", " ").capitalize() for path in paths if path.parent.name == "conventions")
    panels.append(Panel("Conventions", (Line("", re.sub(r"(?<=\d)nt\b", "NT", names)),) if names else ()))
    values = "; ".join(
        f"{name.replace('_', ' ')} {phrases.span(ends[0], ends[-1])}" for name, ends in system.values.items()
    )
    panels.append(Panel("Numbers", (Line("", values),) if values else ()))
    return tuple(panel for panel in panels if panel.lines)


def _panel(bidder: Bidder, title: str, auction: Auction) -> Panel:
    """Calls that show the same thing in different suits share a line."""
    alike: dict[str, list[Line]] = {}
    for call in positions.system_calls(bidder, auction) if positions.is_in_system(bidder, auction) else ():
        if call.index and (call.level <= _HIGHEST or not auction.calls):
            suit = call.strain if call.is_bid and call.strain in SUITS else None
            alike.setdefault(_line(bidder, auction.call(call), suit).text, []).append(_line(bidder, auction.call(call)))
    lines = [
        Line(" ".join(line.head for line in same), text, same[0].is_artificial) if same[1:] else same[0]
        for text, same in alike.items()
    ]
    return Panel(title, tuple(lines))


def _line(bidder: Bidder, auction: Auction, unnamed: Strain | None = None) -> Line:
    """The auction's last call. With an `unnamed` suit, it is worded to fit any suit."""
    explained, after = bidder.explain(auction), bidder.turn(auction)
    call, meaning, known = explained.call, after.rho.meaning, after.rho.knowledge
    covering = [option.instance.rule.id for option in after.reading if _covers(option, known)]
    senses = [sense for sense in explained.senses[:2] if sense.rule in covering][:1] or explained.senses[:2]
    ways, usual = [sense.demands for sense in senses], ""
    low, high = known.central(HCP, _MOST_HANDS)
    if any(_misleads(count, low, high) if (count := _count(way)) else not meaning.alert for way in ways):
        usual = f"usually {phrases.span(low, high)} HCP"
        ways = list(
            dict.fromkeys(filter(None, (tuple(each for each in way if each is not _count(way)) for way in ways)))
        )
        is_natural_suit = call.is_bid and call.strain in SUITS and not meaning.alert
        if ways[1:] and is_natural_suit and (least := explained.shows[call.strain.name][0]):
            ways = [(Amount(length(call.strain), least, 13),)]
    shown = "; or ".join(dict.fromkeys(", ".join(phrases.phrases(way, unnamed)) for way in ways if way))
    parts = phrases.unnamed(meaning.alert, unnamed), ", ".join(filter(None, [usual, shown]))
    text = ": ".join(filter(None, parts)) or phrases.unnamed(senses[0].purpose, unnamed)
    marks = [word.replace("_", "-") for word in meaning.words if not meaning.alert]
    marks += {"round": ["forcing"], "game": ["forcing to game"]}.get(meaning.forcing, [])
    head = call.pretty if call.is_bid else str(call)
    return Line(head, f"{text} ({', '.join(marks)})" if marks else text, bool(meaning.alert))


def _count(demands: Demands) -> Amount | None:
    return next((each for each in demands if isinstance(each, Amount) and each.is_strength), None)


def _misleads(count: Amount, low: int, high: int) -> bool:
    """Whether freak hands stretch the stated strength well beyond the usual HCP."""
    return count.low > 0 and (count.low < low - 2 or high + 3 < count.high < _ALL_HCP)


def _covers(option: Option, known: Knowledge) -> bool:
    """Whether one rule's condition describes nearly all the hands that make the call."""
    return cells.chance(known.cells & option.test.may()) >= _MOST_HANDS * cells.chance(known.cells)
