"""What a call would mean by the library's conventions that are off, and which of them a hand fits."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import attrs

from bridge.bidding import Bidder, Explanation, System, may_start
from bridge.lab.conventions import Convention, conventions_of, library, switched
from bridge.lab.distance import gap
from bridge.model import PASS, Auction, BridgeError, Hand, Seat, Side

_NEARLY = 2
"""A queen, or one card. Pairs differ by about so much in what they ask of a convention."""
_CLEARLY_WORSE = 2
"""The points by which a hand must be further from our meaning, before a near miss counts as a convention."""
_HOLDINGS = ("both ", "one ", "the two ", "four ", "clubs", "hearts", "spades")
"""An alert that starts so says what the hand holds. Others say what the call does."""


@attrs.frozen
class OtherMeaning:
    convention: Convention
    bidder: Bidder
    """The same table, with the convention switched on for the caller's side."""
    meaning: Explanation
    gap: int = 0
    """How many points the hand is out, if a hand was given."""
    also: tuple[Convention, ...] = ()
    """Others that the hand fits as well, or nearly fits if the call is natural in both."""

    @property
    def gist(self) -> str:
        """The alert without the convention's name, or else the call's purpose."""
        name, _, rest = self.meaning.alert.partition(", ")
        said = rest if name in self.convention.title else self.meaning.alert
        if said and said.lower() not in self.convention.title.lower():
            return said
        purpose = self.meaning.text.partition(". ")[0].removesuffix(".")
        name, _, action = purpose.partition(", which ")
        if action and name == self.convention.title:
            return action
        return purpose if purpose.split()[0].strip(",") in self.convention.title else purpose[0].lower() + purpose[1:]

    def sentence(self, system: str) -> str:
        """For a hand that fits it."""
        link = ", which shows" if self.gist.startswith(_HOLDINGS) else ":"
        fits = "nearly fits" if self.gap else "fits"
        call = self.meaning.call.pretty
        said = f"This hand does not fit {call} in {system}. It {fits} {self.convention.title}{link} {self.gist}."
        return f"{said} It could also be {' or '.join(each.title for each in self.also)}." if self.also else said

    def to_json(self) -> dict[str, Any]:
        return {"convention": self.convention.name, "title": self.convention.title, "reason": self.meaning.reason}


def other_meanings(bidder: Bidder, auction: Auction) -> Iterator[OtherMeaning]:
    """Of the last call."""
    if auction.calls[-1] == PASS:
        return
    side, own = auction.turn.right.side, bidder.explain(auction)
    for convention in _candidates(bidder, auction, side):
        table = _with(bidder, side, convention)
        if table is None or not _is_its_own(convention, table, auction):
            continue
        meaning = table.explain(auction)
        if meaning.reason != own.reason:
            yield OtherMeaning(convention, table, meaning)


def fitting_convention(
    bidder: Bidder, auction: Auction, hand: Hand, partner: Hand | None = None
) -> OtherMeaning | None:
    """The convention that best explains a last call which the hand does not fit. `partner` is the hand opposite."""
    if auction.calls[-1] == PASS or fits_a_rule(bidder, auction, hand):
        return None
    others = [each for each in other_meanings(bidder, auction) if not _misreads(each, bidder, auction, partner)]
    measured = [_measured(other, auction, hand) for other in others]
    found = [other for other in measured if _explains(other, bidder, auction, hand)]
    if not found:
        return None
    best = min(found, key=lambda each: (_doubt(each, found), len(each.convention.needs)))
    return attrs.evolve(best, also=tuple(each.convention for each in measured if _is_as_good(each, best, found)))


def _misreads(other: OtherMeaning, bidder: Bidder, auction: Auction, partner: Hand | None) -> bool:
    """Of partner's last call: an answer to 2♦ is none to Flannery, if the opener has the six diamonds of a weak two."""
    asked = auction.upto(max(len(auction.calls) - 2, 0))
    if partner is None or not asked.calls or not fits_a_rule(bidder, asked, partner):
        return False
    is_further = _gap(other.bidder, asked, partner) >= _gap(bidder, asked, partner) + _NEARLY
    return is_further and not _has_the_shape(other.bidder, asked, partner)


def _is_as_good(other: OtherMeaning, best: OtherMeaning, found: list[OtherMeaning]) -> bool:
    """2♥ is hearts and a minor in both Cappelletti and Multi-Landy, and a queen either way cannot tell them apart."""
    if other is best:
        return False
    if other in found and other.gap <= best.gap:
        return True
    return other.gap <= _NEARLY and not (other.meaning.artificial or best.meaning.artificial)


def _doubt(other: OtherMeaning, found: list[OtherMeaning]) -> int:
    """A variant, such as reverse Bergen, must fit better by more than a point to be named before the usual form."""
    is_variant = any(each.convention.name in other.convention.needs for each in found)
    return other.gap + is_variant


def _measured(other: OtherMeaning, auction: Auction, hand: Hand) -> OtherMeaning:
    if other.bidder.fits(auction, hand) and _has_the_shape(other.bidder, auction, hand):
        return attrs.evolve(other, meaning=other.bidder.explain(auction, hand))
    return attrs.evolve(other, gap=max(_gap(other.bidder, auction, hand), 1))


def _explains(other: OtherMeaning, bidder: Bidder, auction: Auction, hand: Hand) -> bool:
    """A near miss counts if the hand is much further from our meaning, or if we have no use for the call."""
    is_idle, is_artificial = bidder.turn(auction).rho.off_system, other.meaning.artificial
    if not other.gap:
        # A natural call that is one point out is a matter of style, whatever convention would allow it.
        return is_idle or is_artificial or _gap(bidder, auction, hand) != 1
    if other.gap > _NEARLY:
        return False
    if is_idle and (is_artificial or other.gap == 1):
        return True
    return _gap(bidder, auction, hand) >= other.gap + _CLEARLY_WORSE


def read_with_conventions(
    bidder: Bidder, auction: Auction, hands: Mapping[Seat, Hand]
) -> tuple[list[Bidder], dict[int, OtherMeaning]]:
    """The table that reads each call, and the calls that fit another convention.

    Once a call is read by a convention, so is the rest of its side's auction.
    """
    tables, found = [], {}
    for place, (seat, _) in enumerate(auction.turns()):
        tables.append(bidder)
        if seat not in hands:
            continue
        if other := fitting_convention(bidder, auction.upto(place + 1), hands[seat], hands.get(seat.partner)):
            found[place], bidder = other, other.bidder
    return [*tables, bidder], found


def fits_a_rule(bidder: Bidder, auction: Auction, hand: Hand) -> bool:
    """By a rule that makes the call, and not by one that only reads it."""
    is_made = not bidder.turn(auction).rho.off_system and bidder.fits(auction, hand)
    return is_made and _has_the_shape(bidder, auction, hand)


def _has_the_shape(bidder: Bidder, auction: Auction, hand: Hand) -> bool:
    """That the call is said to show. A last resort, such as a rebid in the longer minor, may ask for none itself."""
    misfit = bidder.explain(auction, hand).statement.misfit
    return not misfit or bool(misfit.promised) or all(each.is_strength for each in misfit.has)


def _gap(bidder: Bidder, auction: Auction, hand: Hand) -> int:
    before = auction.upto(len(auction.calls) - 1)
    return gap(bidder.turn(before), bidder.turn(auction), auction.calls[-1], hand)


def _candidates(bidder: Bidder, auction: Auction, side: Side) -> Iterator[Convention]:
    """Those that could have made the last call, or an earlier one of its side that it answers."""
    on = {each.name for each in conventions_of(bidder.systems[side])}
    ours = [(place, call) for place, (seat, call) in enumerate(auction.turns()) if seat.side is side and call != PASS]
    latest = [(bidder.turn(auction.upto(place)), call) for place, call in ours[-2:]]
    off = [each for each in library() if each.name not in on]
    starting = {each.name for each in off if any(may_start(_text(each.file), each.file, *made) for made in latest)}
    for each in off:
        if each.name in starting or starting.intersection(each.needs):
            yield each


@cache
def _text(file: str) -> str:
    return Path(file).read_text(encoding="utf-8")


def _with(bidder: Bidder, side: Side, convention: Convention) -> Bidder | None:
    ns, ew = bidder.systems
    return _table(ns, ew, side, convention.name)


@lru_cache(128)
def _table(ns: System, ew: System, side: Side, name: str) -> Bidder | None:
    """None if the convention cannot be added, as to a system that is not built on ours."""
    changed = _switched_on((ns, ew)[side], name)
    if changed is None:
        return None
    return Bidder(changed, ew) if side is Side.NS else Bidder(ns, changed)


@lru_cache(128)
def _switched_on(system: System, name: str) -> System | None:
    if not any(file.endswith("auction-terms.yaml") for file in system.sources):
        return None
    try:
        return switched(system, {name: True})
    except BridgeError:
        return None


def _is_its_own(convention: Convention, table: Bidder, auction: Auction) -> bool:
    """Whether this convention makes or alters the last call, or asks the question that it answers."""
    places = [len(auction.calls)]
    if not table.turn(auction).rho.off_system and table.turn(auction).rho.meaning.alert:
        places.append(len(auction.calls) - 2)
    readings = (option for place in places if place > 0 for option in table.turn(auction.upto(place)).reading)
    written = (part for option in readings for part in option.instance.rule.fields.values())
    return any(part.place.file == convention.file for part in written)
