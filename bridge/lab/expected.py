"""Files of expected auctions: the calls that a system should make with given hands."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

import attrs

from bridge.bidding import MAX_BYTES, Bidder, Node, Place, built_in_systems, read_yaml
from bridge.model import SEATS, Auction, BridgeError, Call, Hand, Seat, Side, Vul, quoted
from bridge.model.scoring import GAME
from bridge.model.text import decode

T = TypeVar("T")

FORMAT = 1
_SEAT_KEYS = {seat.word.lower(): seat for seat in SEATS}
_KEYS = ("title", "dealer", "vul", "partscore", *_SEAT_KEYS, "calls", "from")


@attrs.frozen
class Mismatch:
    """A turn at which the system does not make the expected call."""

    place: Place
    title: str
    before: Auction
    hand: Hand
    expected: Call
    made: Call | None
    """None if no rule fits the hand."""
    rule: str | None
    reason: str
    why_not: str

    @property
    def headline(self) -> str:
        when = f"after {self.before}" if self.before.calls else "as dealer"
        made = "has no rule" if self.made is None else f"calls {self.made}"
        return f"{self.title}: {self.before.turn.word} should call {self.expected} {when}, but {made}."

    def __str__(self) -> str:
        hand = f"{self.before.turn.word} holds {self.hand} ({self.hand.hcp} HCP)."
        return "\n  ".join(filter(None, [f"{self.place}: {self.headline}", hand, self.reason, self.why_not]))


@attrs.frozen
class Outcome:
    mismatches: tuple[Mismatch, ...]
    rules: frozenset[str]
    """The ids of the rules that made expected calls."""


@attrs.frozen(eq=False)
class ExpectedAuction:
    title: str
    place: Place
    hands: dict[Seat, Hand]
    auction: Auction
    first: int = 1
    """The first call that is checked, counted from 1."""

    def checked(self) -> Iterator[tuple[Auction, Hand, Call]]:
        """Each call that is checked, with the auction before it and the caller's hand."""
        for place, (seat, call) in enumerate(self.auction.turns()):
            if place + 1 >= self.first and seat in self.hands:
                yield self.auction.upto(place), self.hands[seat], call

    def run(self, bidder: Bidder) -> Outcome:
        """Ask for each checked call. After a mismatch the auction goes on as written."""
        mismatches, rules = [], set()
        for before, hand, expected in self.checked():
            try:
                answer = bidder.choose(hand, before)
            except BridgeError:
                made, rule, reason = None, None, ""
            else:
                if answer.call == expected:
                    rules.add(answer.rule or "")
                    continue
                made, rule, reason = answer.call, answer.rule, f"{answer} (rule {answer.rule}, {answer.place})"
            why_not = bidder.why_not(before, expected, hand)
            mismatches.append(Mismatch(self.place, self.title, before, hand, expected, made, rule, reason, why_not))
        return Outcome(tuple(mismatches), frozenset(rules))


@attrs.frozen
class ExpectedFile:
    path: Path
    system: str
    """A built-in name or a path, ready for `load_system`."""
    auctions: tuple[ExpectedAuction, ...]

    def run(self, bidder: Bidder | None = None) -> Outcome:
        """Run every auction, by the file's own system unless a bidder is given."""
        bidder = bidder or Bidder(self.system)
        outcomes = [auction.run(bidder) for auction in self.auctions]
        return Outcome(
            tuple(mismatch for outcome in outcomes for mismatch in outcome.mismatches),
            frozenset(rule for outcome in outcomes for rule in outcome.rules),
        )


def read_expected(path: str | Path) -> ExpectedFile:
    path = Path(path)
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BridgeError(f"{path}: cannot read the file: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise BridgeError(f"{path}: a file of expected auctions may hold at most {MAX_BYTES:,} bytes")
    root = read_yaml(decode(data), str(path))
    for key, version in root.pairs():
        if key.value == "format" and version.sentence() != str(FORMAT):
            raise version.error(f"this release reads format {FORMAT}, not {quoted(version.sentence())}")
    fields = root.fields(("format", "system", "auctions"), ["auctions"])
    if not fields["auctions"].items():
        raise fields["auctions"].error("there are no auctions here")
    system = fields["system"].sentence() if "system" in fields else "standard"
    if system.lower() not in built_in_systems():
        system = str(path.parent / system.replace("\\", "/"))
    return ExpectedFile(path, system, tuple(map(_expected_auction, fields["auctions"].items())))


def _expected_auction(node: Node) -> ExpectedAuction:
    fields = node.fields(_KEYS, ("title", "calls"))
    dealer = _parsed(fields["dealer"], Seat.parse) if "dealer" in fields else Seat.N
    vul = _parsed(fields["vul"], Vul.parse) if "vul" in fields else Vul.NONE
    partscore = _partscore(fields["partscore"]) if "partscore" in fields else (0, 0)
    auction = _parsed(fields["calls"], lambda text: Auction.parse(text, dealer, vul, partscore))
    first = _whole_number(fields["from"], 1, len(auction.calls)) if "from" in fields else 1
    found = ExpectedAuction(fields["title"].sentence(), fields["calls"].place, _hands(fields), auction, first)
    if not any(found.checked()):
        raise node.error("nothing is checked here. Give the hand of a seat that calls, as in 'north: AKQ2.J3.T98.7654'")
    return found


def _parsed(node: Node, parse: Callable[[str], T]) -> T:
    """A text, or a list of texts, read by one of the model's parsers."""
    text = " ".join(item.sentence() for item in node.items() or [node])
    try:
        return parse(text)
    except BridgeError as error:
        raise node.error(str(error)) from None


def _hands(fields: dict[str, Node]) -> dict[Seat, Hand]:
    hands: dict[Seat, Hand] = {}
    for key, seat in _SEAT_KEYS.items():
        if key in fields:
            hand = _parsed(fields[key], Hand.parse)
            for other, held in hands.items():
                if shared := Hand(hand.mask & held.mask):
                    raise fields[key].error(f"{other.word} and {seat.word} both hold {next(iter(shared))}")
            hands[seat] = hand
    return hands


def _partscore(node: Node) -> tuple[int, int]:
    """`{NS: 60, EW: 0}`, or `NS 60`."""
    if isinstance(node.value, str) and (typed := re.fullmatch(r"(?i)(NS|EW)\s*(\d+)", node.sentence())):
        points = {typed[1].upper(): attrs.evolve(node, value=typed[2])}
    elif isinstance(node.value, dict):
        points = node.fields([side.name for side in Side])
    else:
        raise node.error("write a part-score like {NS: 60} or {NS: 40, EW: 30}")
    ns, ew = (_whole_number(points[side.name], 0, GAME - 1) if side.name in points else 0 for side in Side)
    return ns, ew


def _whole_number(node: Node, least: int, most: int) -> int:
    text = node.sentence()
    if not re.fullmatch("[0-9]{1,4}", text) or not least <= int(text) <= most:
        raise node.error(f"expected a number from {least} to {most} here, not {quoted(text)}")
    return int(text)
