"""Hands and deals."""

from __future__ import annotations

import random
import re
from collections.abc import Iterable, Iterator, Sequence
from numbers import Integral

import attrs

from bridge.model.arguments import Parsable, expect, unexpected
from bridge.model.cards import DECK, RANKS, SUITS, SUITS_DOWN, Card, Strain, normalized, parse_cards
from bridge.model.drawing import deal_html, hand_html
from bridge.model.errors import BridgeError, quoted
from bridge.model.seats import SEATS, Seat

WHOLE_DECK = (1 << 52) - 1
_SUIT_BITS = (1 << 13) - 1
_RANK_BIT = {rank: 1 << place for place, rank in enumerate(RANKS)}
_POINTS = [sum(place + 1 for place in range(4) if top >> place & 1) for top in range(16)]
"""By the four bits of a suit's jack, queen, king and ace."""
_USUAL_SPELLING = re.compile(r"\.".join([f"([{RANKS}]*)"] * len(SUITS)))


@attrs.frozen(repr=False, init=False)
class Hand(Parsable):
    """A set of cards. Bit `card.index` of the mask is set for each one."""

    mask: int

    def __init__(self, mask: int = 0) -> None:
        if type(mask) is not int or mask >> 52:
            if not isinstance(mask, Integral) or isinstance(mask, bool) or not 0 <= mask <= WHOLE_DECK:
                raise unexpected(mask, "a mask of 52 bits (Hand.parse reads text, and Hand.of takes cards)")
            mask = int(mask)
        _set_mask(self, mask)

    @classmethod
    def of(cls, cards: Iterable[Card | str] | str) -> Hand:
        mask = 0
        for card in parse_cards(cards):
            mask |= 1 << card.suit * 13 + card.rank - 2
        return cls(mask)

    @classmethod
    def parse(cls, text: str, size: int | None = 13) -> Hand:
        """Read `AKQ2.J3.T98.7654`, `AKQ2 J3 1098 7654` or `♠AKQ2 ♥J3 ♦T98 ♣7654`, of any size if None."""
        return cls(_mask(text, typed_holdings(text), size))

    @classmethod
    def sketched(cls, text: str) -> Hand:
        """Like `parse`, but an `x` stands for the lowest card left in its suit: `Kxx Qxx Kxxxx xx`."""
        holdings = []
        for suit, ranks in typed_holdings(text):
            spots = [rank for rank in RANKS[:8] if rank not in ranks][: ranks.count("X")]
            if len(spots) < ranks.count("X"):
                raise BridgeError(f"hand {quoted(text)} has more small {suit.word} than the eight in the deck")
            holdings.append((suit, ranks.replace("X", "") + "".join(spots)))
        return cls(_mask(text, holdings, 13))

    def holding(self, suit: Strain | str | int) -> int:
        """The suit's cards as 13 bits, the two lowest."""
        if not (type(suit) is Strain or (type(suit) is int and 0 <= suit < 5)):
            suit = Strain.coerce(suit)
        return self.mask >> 13 * suit & _SUIT_BITS

    def length(self, suit: Strain | str) -> int:
        return self.holding(suit).bit_count()

    def suit(self, suit: Strain | str) -> tuple[Card, ...]:
        """The cards in a suit, highest first."""
        suit = suit if type(suit) is Strain else Strain.coerce(suit)
        return tuple(Hand(self.mask & _SUIT_BITS << 13 * suit))

    def ranks(self, suit: Strain | str) -> str:
        return "".join(RANKS[card.rank - 2] for card in self.suit(suit))

    @property
    def shape(self) -> tuple[int, ...]:
        """The four suits' lengths, spades first."""
        return tuple(map(self.length, SUITS_DOWN))

    @property
    def hcp(self) -> int:
        """High-card points, 4-3-2-1."""
        tops = self.mask >> 9
        return _POINTS[tops & 15] + _POINTS[tops >> 13 & 15] + _POINTS[tops >> 26 & 15] + _POINTS[tops >> 39]

    def without(self, *cards: Card | str) -> Hand:
        return Hand(self.mask & ~Hand.of(cards).mask)

    def __contains__(self, card: Card | str) -> bool:
        card = card if type(card) is Card else Card.coerce(card)
        return self.mask >> card.suit * 13 + card.rank - 2 & 1 == 1

    def __iter__(self) -> Iterator[Card]:
        """Spades first, each suit from the top."""
        mask = self.mask
        while mask:
            index = mask.bit_length() - 1
            mask ^= 1 << index
            yield DECK[index]

    def __len__(self) -> int:
        return self.mask.bit_count()

    def __str__(self) -> str:
        return ".".join(self.ranks(suit) for suit in SUITS_DOWN)

    def __repr__(self) -> str:
        return f"<Hand {self}>"

    def to_html(self, title: str = "") -> str:
        return hand_html(str(self), title)

    _repr_html_ = to_html


_set_mask = Hand.__dict__["mask"].__set__
"""The slot's own setter, which is quick enough to pay for the check on the mask."""


def _mask(text: str, holdings: Iterable[tuple[Strain, str]], size: int | None) -> int:
    """The cards of the holdings, which were read from `text`."""
    mask = 0
    for suit, ranks in holdings:
        start = 13 * suit
        for rank in ranks:
            if rank not in _RANK_BIT:
                raise BridgeError(f"hand {quoted(text)}: {quoted(rank)} in {suit.word} is not a card")
            bit = _RANK_BIT[rank] << start
            if mask & bit:
                raise BridgeError(f"hand {quoted(text)} holds {suit}{rank} twice")
            mask |= bit
    if size is not None and mask.bit_count() != size:
        raise BridgeError(f"hand {quoted(text)} has {mask.bit_count()} cards, not {size!r}")
    return mask


def typed_holdings(text: str) -> Iterable[tuple[Strain, str]]:
    """Split a typed hand into its suits' ranks."""
    if usual := _USUAL_SPELLING.fullmatch(expect(text, str, "a hand")):
        return zip(SUITS_DOWN, usual.groups(), strict=True)
    spelled = normalized(text)
    if spelled[:1] in ("S", "H", "D", "C"):
        parts = re.findall(r"([SHDC])([^SHDC]*)", spelled)
        return [(Strain[suit], re.sub(r"[\s.,:;/-]", "", ranks)) for suit, ranks in parts]
    for separator in (r"\.", r"[,/;]", r"\s+", "-"):
        suits = re.split(separator, spelled)
        if len(suits) == 4:
            return zip(SUITS_DOWN, (re.sub(r"[\s-]", "", ranks) for ranks in suits), strict=True)
    raise BridgeError(f"hand {quoted(text)} needs four suits, spades first, like AKQ2.J3.T98.7654")


@attrs.frozen(repr=False, init=False)
class Deal(Parsable):
    """Four hands, North first, with no card in two of them. During play they hold fewer than 13 cards."""

    hands: tuple[Hand, ...]

    def __init__(self, hands: Iterable[Hand | str]) -> None:
        if type(hands) is not list and (isinstance(hands, str) or not isinstance(hands, Iterable)):
            raise unexpected(hands, "four hands (Deal.parse reads text)")
        self.__attrs_init__(tuple([hand if type(hand) is Hand else Hand.coerce(hand) for hand in hands]))
        if len(self.hands) != 4:
            raise BridgeError(f"a deal has four hands, not {len(self.hands)}")
        seen = 0
        for seat, hand in enumerate(self.hands):
            if seen & hand.mask:
                card = next(iter(Hand(seen & hand.mask)))
                raise BridgeError(f"{self.holder(card).word} and {SEATS[seat].word} both hold {card}")
            seen |= hand.mask

    @classmethod
    def parse(cls, text: str, size: int | None = 13) -> Deal:
        """Read `N:hand hand hand hand`, clockwise from the seat named. One full hand may be left as `-`."""
        named = re.match(r"\s*([A-Za-z]+)\s*:(.*)", expect(text, str, "a deal"), re.DOTALL)
        first, rest = (Seat.parse(named[1]), named[2]) if named else (Seat.N, text)
        words = [word for word in re.split(r"[\s,|]+", rest) if word]
        if len(words) == 16:
            words = [" ".join(words[start : start + 4]) for start in range(0, 16, 4)]
        if len(words) == 3 and size == 13:
            words.append("-")
        if len(words) != 4:
            raise BridgeError(f"deal {quoted(text, 80)} needs four hands, parted by spaces")
        hands = [Hand() if word == "-" else Hand.parse(word, size) for word in words]
        if size == 13 and "-" in words:
            if words.count("-") > 1:
                raise BridgeError(f"deal {quoted(text, 80)} leaves out more than one hand")
            hands[words.index("-")] = Hand(
                WHOLE_DECK & ~(hands[0].mask | hands[1].mask | hands[2].mask | hands[3].mask)
            )
        return cls(hands[(seat - first) % 4] for seat in SEATS)

    @classmethod
    def shuffled(cls, rng: random.Random) -> Deal:
        """A fair deal, drawn from the generator given."""
        if not hasattr(rng, "shuffle"):
            raise unexpected(rng, "a generator, like random.Random(1)")
        bits = [1 << index for index in range(52)]
        rng.shuffle(bits)
        return cls(Hand(sum(bits[start : start + 13])) for start in range(0, 52, 13))

    def holder(self, card: Card | str) -> Seat:
        for seat in SEATS:
            if card in self.hands[seat]:
                return seat
        raise BridgeError(f"nobody holds {card}")

    def without(self, *cards: Card | str) -> Deal:
        kept = ~Hand.of(cards).mask
        return Deal([Hand(hand.mask & kept) for hand in self.hands])

    def __getitem__(self, seat: Seat | str | int) -> Hand:
        if not (type(seat) is Seat or (type(seat) is int and 0 <= seat < 4)):
            seat = Seat.coerce(seat)
        return self.hands[seat]

    def __iter__(self) -> Iterator[Hand]:
        return iter(self.hands)

    def __str__(self) -> str:
        return "N:" + " ".join(map(str, self.hands))

    def __repr__(self) -> str:
        return f"<Deal {self}>"

    def to_html(self, corner: str = "", names: Sequence[str] = ("", "", "", "")) -> str:
        return deal_html([(str(hand), hand.hcp) for hand in self.hands], corner, names)

    _repr_html_ = to_html
