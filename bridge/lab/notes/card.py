"""The convention card: what the first calls of an auction show."""

from __future__ import annotations

import random
from collections.abc import Iterable
from functools import cache

import attrs

from bridge.bidding import HCP, Amount, Bidder, Demands, Knowledge, Option, Sense, System, english, length
from bridge.lab.conventions import conventions_of
from bridge.lab.notes.examples import hand_for
from bridge.lab.notes.ways import main_ways
from bridge.lab.practice import positions
from bridge.model import PASS, SUITS, Auction, Call, Game, Hand, Strain, Vul

_ALWAYS_ANSWERED = tuple(map(Call.parse, ("1D", "1H", "1NT", "2C", "2H")))
"""The responses to these openings are on every card, with those to each artificial one."""
_CONTESTED = {
    "Over their 1♥": "1H",
    "Over their 1NT": "1NT",
    "Over their 2♥": "2H",
    "After 1♦ and their 1♠": "1D 1S",
    "After 1♥ and their double": "1H X",
}
_TARGETS = {
    "game": "3NT, 4♥ or 4♠",
    "minor_game": "5♣ or 5♦",
    "small_slam": "A small slam",
    "grand_slam": "A grand slam",
}
_VARIATIONS = {
    "vulnerable": (True, False, 0),
    "against vulnerable opponents": (False, True, 0),
    "in third seat": (False, False, 2),
    "in fourth seat": (False, False, 3),
}
"""Whether we are vulnerable, whether they are, and how many have passed."""
_DEALS = 300
_MOST_HANDS = 0.95
_ALL_HCP = 37
_HIGHEST = Call.parse("4S")
"""A higher call is left to the full notes, unless it is an opening."""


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
    system, start = bidder.systems[0], Auction()
    answered = [
        call
        for call in positions.system_calls(bidder, start)
        if call in _ALWAYS_ANSWERED or (call.is_bid and bidder.explain(start.call(call)).artificial)
    ]
    auctions = {
        "Opening bids": start,
        **{f"Responses to {call.pretty}": start.call(call).call(PASS) for call in answered},
        **{title: Auction.parse(calls) for title, calls in _CONTESTED.items()},
    }
    panels = [_panel(bidder, title, auction) for title, auction in auctions.items()]
    if system.varying_values:
        varied = zip(panels, auctions.values(), strict=True)
        panels = [_with_variations(bidder, panel, auction) for panel, auction in varied]
    return tuple(panel for panel in (*panels, *_agreements(system)) if panel.lines)


def _with_variations(bidder: Bidder, panel: Panel, auction: Auction) -> Panel:
    """After the lines for a dealer at love all, those that differ at another vulnerability or in another seat."""
    lines, seen = list(panel.lines), set(panel.lines)
    we = auction.turn.side
    if any(call != PASS for seat, call in auction.turns() if seat.side is not we):
        return panel
    for words, (are_we, are_they, passes) in _VARIATIONS.items():
        vul = next(each for each in Vul if (each.includes(we), each.includes(we.other)) == (are_we, are_they))
        other = Auction(auction.dealer.after(-passes), vul, (*[PASS] * passes, *auction.calls))
        news = [line for line in _panel(bidder, panel.title, other).lines if line not in seen]
        if news and (not passes or not auction.calls):  # a passed hand's responses differ in any system
            seen.update(news)
            lines += [attrs.evolve(line, text=f"{words}: {line.text}") for line in news]
    return Panel(panel.title, tuple(lines))


def _agreements(system: System) -> list[Panel]:
    names = ", ".join(sorted((each.title for each in conventions_of(system)), key=str.lower))
    targets = [f"{words}: {system.value_in_words(name)}." for name, words in _TARGETS.items() if name in system.values]
    carding = [f"{title}: {text}." for title, text in system.carding.summary().items()]
    varying = [
        f"{name.replace('_', ' ').capitalize()}: {system.value_in_words(name)}." for name in system.varying_values
    ]
    texts = {
        "Conventions": [names],
        "By vulnerability and seat": varying,
        "Points needed between the hands": targets,
        "Leads and signals": carding,
    }
    return [Panel(title, tuple(Line("", text) for text in lines if text)) for title, lines in texts.items()]


def _panel(bidder: Bidder, title: str, auction: Auction) -> Panel:
    """Calls that show the same thing in different suits share a line."""
    if not positions.is_in_system(bidder, auction):
        return Panel(title, ())
    alike: dict[str, list[Line]] = {}
    for call, options in main_ways(bidder, auction, _dealt()).items():
        is_wanted = call != PASS and (call <= _HIGHEST or not auction.calls)
        if is_wanted and (senses := _senses(bidder, auction, options)):
            after, suit = auction.call(call), _suit_bid(call)
            alike.setdefault(_line(bidder, after, senses, suit).text, []).append(_line(bidder, after, senses))
    lines = [
        Line(" ".join(line.head for line in same), text, same[0].is_artificial) if same[1:] else same[0]
        for text, same in alike.items()
    ]
    return Panel(title, tuple(lines))


@cache
def _dealt() -> list[Hand]:
    """Each panel is of a player's first call, so any hand will do."""
    return [hand for number in range(1, _DEALS + 1) for hand in Game.dealt(number, 0).deal.hands]


def _senses(bidder: Bidder, auction: Auction, options: list[Option]) -> list[Sense]:
    """Of the options that some hand really takes."""
    hands = [hand_for(bidder, auction, option, random.Random(0)) for option in options]
    return [bidder.choose(hand, auction).senses[0] for hand in hands if hand]


def _line(bidder: Bidder, auction: Auction, senses: list[Sense], unnamed: Strain | None = None) -> Line:
    """The auction's last call. With an `unnamed` suit, it is worded to fit any suit."""
    call, caller = auction.calls[-1], bidder.turn(auction).rho
    meaning = caller.meaning
    ways, usual = _ways(bidder, auction, senses), ""
    low, high = caller.knowledge.central(HCP, _MOST_HANDS)
    if any(_needs_usual_range(way, bool(meaning.alert), low, high) for way in ways):
        usual = f"usually {english.span(low, high)} HCP"
        ways = _shapes(ways, None if meaning.alert else _suit_bid(call), caller.knowledge)
    shown = ", ".join(filter(None, [usual, _either(ways, unnamed)]))
    text = ": ".join(filter(None, [english.unnamed(meaning.alert, unnamed), shown]))
    text = text or english.unnamed(senses[0].purpose, unnamed)
    head = call.pretty if call.is_bid else str(call)
    marks = _marks(() if meaning.alert else meaning.words, meaning.forcing)
    return Line(head, text + marks, bool(meaning.alert))


def _ways(bidder: Bidder, auction: Auction, senses: list[Sense]) -> list[Demands]:
    """What each sense of the last call asks. A natural call with one sense is given as the table is told it."""
    ways = [_plain(sense.demands) for sense in senses]
    told = bidder.explain(auction)
    if not len(senses) == len(told.senses) == 1 or bidder.turn(auction).rho.meaning.alert:
        return ways
    call, news = auction.calls[-1], told.statement.shows
    if not _count(news):
        return ways
    own = _length(ways[0], call)
    return [(*news, own) if own and not _length(news, call) else news]


def _needs_usual_range(way: Demands, is_artificial: bool, low: int, high: int) -> bool:
    """Whether the stated strength misleads, or a natural call states none."""
    count = _count(way)
    return _misleads(count, low, high) if count else not is_artificial


def _shapes(ways: list[Demands], natural_suit: Strain | None, known: Knowledge) -> list[Demands]:
    """The ways without their strength. Several ways to bid a suit come down to its least length, as in "4+ hearts"."""
    shapes = list(dict.fromkeys(map(_without_count, ways)))
    if len(shapes) > 1 and natural_suit is not None:
        least, _ = known.bounds[length(natural_suit)]
        if least:
            return [(Amount(length(natural_suit), least, 13),)]
    return shapes


def _without_count(way: Demands) -> Demands:
    count = _count(way)
    return tuple(each for each in way if each is not count)


def _either(ways: list[Demands], unnamed: Strain | None) -> str:
    texts = [", ".join(english.phrases_for(way, unnamed)) for way in ways if way]
    return "; or ".join(dict.fromkeys(texts))


def _marks(words: Iterable[str], forcing: str) -> str:
    """What follows in brackets, as in " (forcing)"."""
    marks = [word.replace("_", " ") for word in words]
    marks += {"round": ["forcing"], "game": ["forcing to game"]}.get(forcing, [])
    return f" ({', '.join(marks)})" if marks else ""


def _suit_bid(call: Call) -> Strain | None:
    return call.strain if call.is_bid and call.strain in SUITS else None


def _plain(demands: Demands) -> Demands:
    """Without a choice between ranges of strength, which only steers round another rule."""
    return tuple(each for each in demands if isinstance(each, Amount) or not all(map(_count, each.ways)))


def _length(demands: Demands, call: Call) -> Amount | None:
    """Of the suit bid. A card gives it even where it is no news, as with a short minor."""
    suit = _suit_bid(call)
    measure = None if suit is None else length(suit)
    return next((each for each in demands if isinstance(each, Amount) and each.measure is measure), None)


def _count(demands: Demands) -> Amount | None:
    return next((each for each in demands if isinstance(each, Amount) and each.is_strength), None)


def _misleads(count: Amount, low: int, high: int) -> bool:
    """Whether freak hands stretch the stated strength well beyond the usual HCP."""
    return count.low > 0 and (count.low < low - 2 or high + 3 < count.high < _ALL_HCP)
