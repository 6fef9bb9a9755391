"""Suits, strains and cards."""

from __future__ import annotations

import re
from collections.abc import Iterable

import attrs

from bridge.model.arguments import Parsable, ParsableIntEnum, expect, unexpected, whole_number
from bridge.model.errors import BridgeError, quoted

RANKS = "23456789TJQKA"
TEN, JACK, QUEEN, KING, ACE = range(10, 15)

_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤–—", "CDHSCDHS--", "\ufe0e\ufe0f\ufeff")


def normalized(text: str) -> str:
    """Typed text in one spelling: upper case, letters for suit symbols, T for ten."""
    return text.translate(_PLAIN).upper().replace("10", "T").strip()


class Strain(ParsableIntEnum):
    """What a bid names, in rank order. The first four are the suits."""

    C = 0
    D = 1
    H = 2
    S = 3
    NT = 4

    @classmethod
    def parse(cls, text: str) -> Strain:
        word = normalized(expect(text, str, "a strain"))
        for strain in STRAINS:
            if word in (strain.name, strain.name[0], strain.word.upper()):
                return strain
        raise BridgeError(f"{quoted(text)} is not a strain: use C, D, H, S or NT")

    @property
    def word(self) -> str:
        return ("clubs", "diamonds", "hearts", "spades", "notrump")[self]

    @property
    def symbol(self) -> str:
        return ("♣", "♦", "♥", "♠", "NT")[self]

    @property
    def is_major(self) -> bool:
        return self in (Strain.H, Strain.S)

    @property
    def is_minor(self) -> bool:
        return self in (Strain.C, Strain.D)

    def __str__(self) -> str:
        return self.name


STRAINS = tuple(Strain)
SUITS = STRAINS[:4]
SUITS_DOWN = SUITS[::-1]
"""Spades first, as hands are written."""


@attrs.frozen(order=True, repr=False, init=False)
class Card(Parsable):
    """A suit and a rank from 2 to 14 (the ace)."""

    suit: Strain
    rank: int

    def __init__(self, suit: Strain | str, rank: int) -> None:
        self.__attrs_init__(Strain.coerce(suit), whole_number(rank, "a rank", 2, ACE))
        if self.suit is Strain.NT:
            raise BridgeError("a card's suit is C, D, H or S, not NT")

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read `SA`, `h10`, `♦Q` or `QD`."""
        expect(text, str, "a card")
        card = _BY_NAME.get(text) or _BY_NAME.get(normalized(text)) or _BY_NAME.get(normalized(text)[::-1])
        if card is None:
            raise BridgeError(f"{quoted(text)} is not a card: write the suit and the rank, like SA or HT")
        return card

    @property
    def index(self) -> int:
        """The card's place in `DECK`, and its bit in a hand's mask."""
        return self.suit * 13 + self.rank - 2

    @property
    def pretty(self) -> str:
        return self.suit.symbol + ("10" if self.rank == TEN else RANKS[self.rank - 2])

    def __hash__(self) -> int:
        return self.suit * 13 + self.rank

    def __str__(self) -> str:
        return self.suit.name + RANKS[self.rank - 2]

    def __repr__(self) -> str:
        return f"<Card {self}>"


DECK = tuple(Card(suit, rank) for suit in SUITS for rank in range(2, 15))
_BY_NAME = {str(card): card for card in DECK}


def parse_cards(text: str | Iterable[Card | str]) -> tuple[Card, ...]:
    """Read cards parted by spaces, commas or dashes, or given one by one."""
    if isinstance(text, str):
        text = re.findall(r"[^\s,;-]+", text)
    elif type(text) is not tuple and not isinstance(text, Iterable):
        raise unexpected(text, "cards")
    return tuple([card if type(card) is Card else Card.coerce(card) for card in text])
