"""What a reader has found in one record, before the parts are checked against each other."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import TypeVar

import attrs

from bridge.formats.board import Comment, Note, Problem, Tag
from bridge.model import (
    CALLS,
    DECK,
    PASS,
    SEATS,
    BridgeError,
    Call,
    Card,
    Contract,
    Deal,
    Hand,
    Seat,
    Side,
    Strain,
    Vul,
    quoted,
)
from bridge.model.hands import WHOLE_DECK
from bridge.model.scoring import GAME

T = TypeVar("T")
MOST_PROBLEMS = 20
"""Of each kind, for one board."""

CALLS_BY_NAME = {str(call): call for call in CALLS} | {"Pass": PASS}
CARDS_BY_NAME = {str(card): card for card in DECK}
_CONTRACTS_BY_NAME = {str(bid): Contract(bid.level, bid.strain, Seat.N) for bid in CALLS if bid.is_bid}
"""The usual spellings, which need no parsing."""

_TRICKS = {text: count for count in range(14) for text in (str(count), f"{count:02}")}
_CONTRACT = re.compile(
    r"(?i)([1-7]\s*(?:NT?|[CDHS♣♦♥♠]))\s*(XX|X|\*\*?|RD?(?:BL)?|D(?:BL)?|)\s*(?:(?:by|/)?\s*([NESW]))?\s*(XX|X|)"
    r"\s*(=|[+-]\d\d?)?"
)
_SIDES_IN_WORDS = {"northsouth": "NS", "eastwest": "EW", "nobody": "None"}
_SIDES_SCORE = re.compile(r"(?i)(N-?S|E-?W)[ :]*([0-9]{1,2})(?![0-9])")
_PASSED_OUT = re.compile(r"(?i)A?P|NB|no +bid|(?:all[ -]*)?(?:pas|paso|pass[eo]?|passed)(?:[ -]*out)?")
"""Programs write the word in their own language: Dutch and Polish have `pas`, French `passe`."""


parse_seat = lru_cache(maxsize=64)(Seat.parse)
_parse_call = lru_cache(maxsize=256)(Call.parse)
_parse_contract = lru_cache(maxsize=256)(partial(Contract.parse, declarer=Seat.N))


@lru_cache(maxsize=64)
def parse_vul(text: str) -> Vul:
    return Vul.parse(_SIDES_IN_WORDS.get(re.sub(r"\W", "", text.lower()), text))


def parse_partscore(text: str) -> tuple[int, int]:
    """`NS 60 EW 0`. A side that is left out has nothing."""
    found = re.findall(_SIDES_SCORE, text)
    points = {side.upper().replace("-", ""): int(score) for side, score in found}
    if len(points) < len(found) or re.sub(_SIDES_SCORE, "", text).strip(" ,;"):
        raise BridgeError(f"{quoted(text)} should look like NS 60 EW 0, with each side below {GAME}")
    return points.get("NS", 0), points.get("EW", 0)


def board_number(text: str) -> int | str | None:
    text = text.strip()
    return int(text) if text.isascii() and text.isdigit() and len(text) <= 12 else text or None


@attrs.define
class Replay:
    """`order` gives the sound cards in the order played, by their places in the draft. `won` counts declarer's."""

    order: list[int]
    won: int
    problem: Problem | None = None


@attrs.define
class Draft:
    line: int
    number: int | str | None = None
    dealer: Seat | None = None
    vul: Vul | None = None
    partscore: tuple[int, int] = (0, 0)
    hands: Deal | None = None
    first_caller: Seat | None = None
    calls: list[tuple[Call, int]] = attrs.Factory(list)
    """Each with its line."""
    calls_are_whole: bool = True
    cards: list[tuple[Card | None, int]] = attrs.Factory(list)
    """In the order played; or, if `first_column` is set, in rows of four seats with None for a gap."""
    bare_suits: dict[int, Strain] = attrs.Factory(dict)
    """The places in `cards` where only the suit is given, meaning the player's lowest card of it."""
    first_column: Seat | None = None
    play_heading: Seat | None = None
    """The seat that the Play tag names, if it names one."""
    contract: Contract | None = None
    """As the record states it. Its declarer means nothing: see `declarer`."""
    declarer: Seat | None = None
    is_swapped: bool = False
    """Whether `declarer` is marked as having changed places with dummy."""
    passed_out: bool = False
    in_progress: bool = False
    tricks: int | None = None
    tricks_side: Side | None = None
    """Whose tricks those are, where the record names a side."""
    tricks_agreed: bool = False
    """Whether the result is marked as standing, whatever the play shows."""
    players: tuple[str, ...] = ("", "", "", "")
    call_notes: dict[int, Note] = attrs.Factory(dict)
    card_notes: dict[int, Note] = attrs.Factory(dict)
    double_dummy: tuple[tuple[int, ...], ...] | None = None
    tags: list[Tag] = attrs.Factory(list)
    comments: list[Comment] = attrs.Factory(list)
    lines: dict[str, int] = attrs.Factory(dict)
    """Where each part stands, by its PBN name."""
    problems: list[Problem] = attrs.Factory(list)
    replays: dict[tuple[Strain, Seat], Replay] = attrs.Factory(dict)
    """The cards played through, for each strain and declarer tried."""

    def warn(self, where: int | str, message: str, damage: bool = False) -> None:
        """`where` is a line, or the name of a part."""
        if len(self.problems) < MOST_PROBLEMS or sum(old.damage == damage for old in self.problems) < MOST_PROBLEMS:
            line = self.lines.get(where, self.line) if isinstance(where, str) else where
            self.problems.append(Problem(line, message, damage))

    def damaged(self, where: int | str, message: str) -> None:
        self.warn(where, message, damage=True)

    def read(self, part: str, parse: Callable[[str], T], text: str | None) -> T | None:
        """The parsed text; None if there is none, or if it is damaged."""
        if not text:
            return None
        try:
            return parse(text)
        except BridgeError as error:
            self.damaged(part, f"{part}: {error}")
            return None

    def add_call(self, word: str, line: int) -> None:
        """Nothing after an unreadable call can be placed, so the auction stops there."""
        if not self.calls_are_whole:
            return
        try:
            if word in CALLS_BY_NAME or word.upper().replace(" ", "") not in ("AP", "ALLPASS"):
                self.calls.append((CALLS_BY_NAME.get(word) or _parse_call(word), line))
                return
        except BridgeError as error:
            if self.calls_have_ended:
                self.warn(line, f"{quoted(word)} stands after the end of the auction, and is left out")
            else:
                self.damaged(line, f"call {len(self.calls) + 1} of the auction: {error}")
            self.calls_are_whole = False
            return
        while not self.calls_have_ended:
            self.calls.append((PASS, line))

    @property
    def calls_have_ended(self) -> bool:
        calls = self.calls
        return len(calls) > 3 and calls[-1][0] is calls[-2][0] is calls[-3][0] is PASS

    def read_contract(self, text: str | None) -> None:
        """`4SX`, or with the declarer and the result as well, as in `4SWx-4` and `3NT by N +1`."""
        if usual := _CONTRACTS_BY_NAME.get(text or ""):
            self.contract = usual
        elif text and _PASSED_OUT.fullmatch(text):
            self.passed_out = True
        elif parts := _CONTRACT.fullmatch(text or ""):
            bid, risk, seat, later_risk, result = parts.groups()
            risk = (risk or later_risk).upper()
            doubled = 2 if risk[:1] == "R" or risk in ("XX", "**") else bool(risk)
            contract = self.contract = _parse_contract(bid + "X" * doubled)
            if seat and self.declarer is None:
                self.declarer = parse_seat(seat)
            if result and self.tricks is None:
                self.tricks = self.read("Result", partial(relative_tricks, contract), result)
        else:
            self.contract = self.read("Contract", _parse_contract, text)

    def stated_tricks(self, contract: Contract) -> int | None:
        """Declarer's, whichever side's the record gives."""
        if self.tricks is None or self.tricks_side in (None, contract.declarer.side):
            return self.tricks
        return 13 - self.tricks

    def share_deal(self, other: Draft) -> None:
        """Take the deal from the record of another table, if this can be the same board."""
        mine, theirs = (self.number, self.dealer, self.vul), (other.number, other.dealer, other.vul)
        if all(own is None or own == given for own, given in zip(mine, theirs, strict=True)):
            self.number, self.dealer, self.vul = theirs
            self.hands = other.hands


def same_bid(one: Contract, other: Contract) -> bool:
    return (one.level, one.strain, one.doubled) == (other.level, other.strain, other.doubled)


def declared_by(contract: Contract, declarer: Seat) -> Contract:
    return Contract(contract.level, contract.strain, declarer, contract.doubled)


def parse_tricks(text: str) -> int:
    if text not in _TRICKS:
        raise BridgeError(f"{quoted(text)} is not a number of tricks from 0 to 13")
    return _TRICKS[text]


def relative_tricks(contract: Contract, text: str) -> int:
    """Declarer's total, from `=`, `+1` or `-2`."""
    return parse_tricks(str(contract.target + (0 if text == "=" else int(text))))


def deal_of(hands: Sequence[Hand], first: Seat) -> Deal | None:
    """The hands clockwise from a seat. An empty one is unknown, and a single unknown hand holds the rest."""
    deal = Deal([*hands[-first:], *hands[:-first]])
    sizes = [hand.mask.bit_count() for hand in deal.hands]
    if sizes == [13, 13, 13, 13]:
        return deal
    if sorted(sizes) == [0, 13, 13, 13]:
        rest = Hand(WHOLE_DECK - sum(hand.mask for hand in hands))
        return Deal(hand if hand.mask else rest for hand in deal.hands)
    if max(sizes) > 13 or (max(sizes) > 11 and len(set(sizes) - {0}) > 1):  # shorter hands are a teacher's diagram
        wrong = (f"{seat.word} has {size}" for seat, size in zip(SEATS, sizes, strict=True) if size not in (0, 13))
        raise BridgeError(f"{' and '.join(wrong)} cards, not 13")
    return deal if any(sizes) else None
