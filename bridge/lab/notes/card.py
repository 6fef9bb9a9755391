"""The convention card: what the first calls of an auction show."""

from __future__ import annotations

import re
from pathlib import Path

import attrs

from bridge.bidding import Bidder, System, cells, reasons, wording
from bridge.bidding.knowledge import Knowledge
from bridge.bidding.language.compiler import Range
from bridge.bidding.language.expr import Expr
from bridge.bidding.language.features import HCP_FEATURE
from bridge.bidding.options import Option
from bridge.lab.practice import positions
from bridge.model import SUITS, Auction, Call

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
_STRENGTH = re.compile(r"(?:at most \d+|(\d+)(?:-(\d+)|\+)?) (?:HCP|(?:\w+ )?points)[^,]*(?:, )?")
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
    paths = [Path(file) for file in system.sources]
    names = ", ".join(path.stem.replace("-", " ").capitalize() for path in paths if path.parent.name == "conventions")
    panels.append(Panel("Conventions", (Line("", re.sub(r"(?<=\d)nt\b", "NT", names)),) if names else ()))
    values = "; ".join(f"{name.replace('_', ' ')} {text}" for name, text in values_of(system).items())
    panels.append(Panel("Numbers", (Line("", values),) if values else ()))
    return tuple(panel for panel in panels if panel.lines)


def values_of(system: System) -> dict[str, str]:
    found = {}
    for name, definition in system.vocabulary.definitions.items():
        value = system.vocabulary.expand(name) if definition.is_value else None
        if isinstance(value, Range | Expr):
            found[name] = wording.span(value.low.data, value.high.data) if isinstance(value, Range) else str(value.data)
    return found


def _panel(bidder: Bidder, title: str, auction: Auction) -> Panel:
    """Calls that show the same thing in different suits share a line."""
    alike: dict[str, list[Line]] = {}
    for call in positions.system_calls(bidder, auction) if positions.is_in_system(bidder, auction) else ():
        line = _line(bidder, auction, call)
        if call.index and (call.level <= _HIGHEST or not auction.calls):
            alike.setdefault(_in_any_suit(line.text, call), []).append(line)
    lines = [
        Line(" ".join(line.head for line in same), text, same[0].is_artificial) if same[1:] else same[0]
        for text, same in alike.items()
    ]
    return Panel(title, tuple(lines))


def _line(bidder: Bidder, auction: Auction, call: Call) -> Line:
    before, after = bidder.turn(auction), bidder.turn(auction.call(call))
    options, meaning = reasons.likeliest(before, after)[:2], after.players[3].meaning
    known = after.known[3]
    options = [option for option in options if _covers(option, known)][:1] or options
    shown = dict.fromkeys(", ".join(wording.phrases(option.test, known)) for option in options)
    low, high = known.central(HCP_FEATURE, _MOST_HANDS)
    if any(_misleads(text, low, high) or not (meaning.alert or _STRENGTH.search(text)) for text in shown):
        shapes = list(dict.fromkeys(filter(None, (_STRENGTH.sub("", text).strip(", ") for text in shown))))
        if shapes[1:] and call.is_bid and call.strain in SUITS and not meaning.alert:
            least = bidder.explain(auction.call(call)).shows[call.strain.name][0]
            shapes = [f"{least}+ {call.strain.word}"] if least else shapes
        shown = {", ".join(filter(None, [f"usually {wording.span(low, high)} HCP", "; or ".join(shapes)])): None}
    marks = [word.replace("_", "-") for word in sorted(meaning.means) if not meaning.alert]
    marks += {"round": ["forcing"], "game": ["forcing to game"]}.get(meaning.forcing, [])
    text = ": ".join(filter(None, [meaning.alert, "; or ".join(filter(None, shown))])) or options[0].instance.why
    head = call.pretty if call.is_bid else str(call)
    return Line(head, f"{text} ({', '.join(marks)})" if marks else text, bool(meaning.alert))


def _misleads(text: str, low: int, high: int) -> bool:
    """Whether freak hands stretch the stated strength well beyond the usual HCP."""
    stated = _STRENGTH.search(text)
    least, most = (int(stated[1] or low), int(stated[2] or high)) if stated else (low, high)
    return least < low - 2 or most > high + 3


def _covers(option: Option, known: Knowledge) -> bool:
    """Whether one rule's condition describes nearly all the hands that make the call."""
    return cells.chance(known.cells & option.test.may()) >= _MOST_HANDS * cells.chance(known.cells)


def _in_any_suit(text: str, call: Call) -> str:
    if not call.is_bid or call.strain.name == "NT":
        return text
    text = text.replace(f"no suit longer than {call.strain.word}", "no longer suit")
    text = re.sub(rf"(\d\+?) {call.strain.word}", r"\1 cards", text)
    return re.sub(rf"\b(in|than) {call.strain.word}", r"\1 the suit", text).replace(call.strain.word, "suit")
