"""Deals in PBN's notation, whole or in part."""

import re
from collections.abc import Callable
from functools import lru_cache

from bridge.formats.drafts.draft import Draft, deal_of, parse_seat
from bridge.model import DECK, BridgeError, Card, Deal, Hand, Seat, Strain, quoted
from bridge.model.hands import typed_holdings

_PLAIN_HAND = re.compile(r"([2-9TJQKA]{0,13})\.([2-9TJQKA]{0,13})\.([2-9TJQKA]{0,13})\.([2-9TJQKA]{0,13})")
_PLAIN_DEAL = re.compile("([NESW]):" + " ".join([_PLAIN_HAND.pattern] * 4))
_LETTERED_HAND = re.compile(r"S([2-9TJQKA]{0,13})H([2-9TJQKA]{0,13})D([2-9TJQKA]{0,13})C([2-9TJQKA]{0,13})")
_HIGHEST_SMALL_CARD = 9
"""A ten is an honour, so an `x` is never one."""


@lru_cache(maxsize=1 << 14)
def _holding(ranks: str) -> int:
    return sum({1 << "23456789TJQKA".index(rank) for rank in ranks})


def parse_hand(text: str) -> Hand:
    """A hand of any size; empty if unknown. The two usual spellings take a short cut."""
    if usual := _PLAIN_HAND.fullmatch(text) or _LETTERED_HAND.fullmatch(text):
        spades, hearts, diamonds, clubs = map(_holding, usual.groups())
        mask = spades << 39 | hearts << 26 | diamonds << 13 | clubs
        if mask.bit_count() == len(text) - (3 if "." in text else 4):
            return Hand(mask)
    if text in ("", "-", "?"):
        return Hand()
    while text.count(".") > 3 and text.endswith("."):
        text = text[:-1]
    if text[:1] == "." and text.lstrip(".")[:1] in tuple("HDChdc"):
        text = text.lstrip(".")
    return Hand.parse(text, size=None)


def parse_deal(text: str, first: Seat | None = None) -> Deal | None:
    """Read `N:hand hand hand hand`. `first` is the seat to start from if the text names none."""
    if len(text) == 69 and (usual := _PLAIN_DEAL.fullmatch(text)):  # a short cut for 52 cards in the usual spelling
        seat, *ranks = usual.groups()
        suits = list(map(_holding, ranks))
        masks = [suits[at] << 39 | suits[at + 1] << 26 | suits[at + 2] << 13 | suits[at + 3] for at in (0, 4, 8, 12)]
        if list(map(int.bit_count, masks)) == [13, 13, 13, 13]:
            turn = "NESW".index(seat)
            return Deal(map(Hand, masks[-turn:] + masks[:-turn]))
    if len(text) > 400:
        raise BridgeError(f"{quoted(text)} is too long to be a deal")
    named, colon, rest = text.partition(":")
    if colon:
        first, text = parse_seat(named), rest
    elif first is None:
        raise BridgeError(f"{quoted(text)} does not say whose hand comes first: start it like N:")
    words = text.replace(",", " ").replace("|", " ").split()
    if len(words) == 3:
        words.append("-")
    if len(words) != 4:
        raise BridgeError(f"{quoted(text, 80)} needs four hands, parted by spaces")
    return parse_hands(words, first)


def parse_hands(words: list[str], first: Seat) -> Deal | None:
    """Four hands, clockwise from a seat. An `x` is the lowest card of its suit that no hand shows."""
    if "x" not in "".join(words).lower():
        return deal_of([parse_hand(word) for word in words], first)
    words = words[-first:] + words[:-first]  # from North, so that every format fills them alike
    hands = [parse_hand(re.sub("(?i)x", "", word)) for word in words]
    shown = {card for hand in hands for card in hand}
    spare = [card for card in DECK if card.rank <= _HIGHEST_SMALL_CARD and card not in shown]
    return deal_of([_filled(hand, word, spare) for hand, word in zip(hands, words, strict=True)], Seat.N)


def _filled(shown: Hand, text: str, spare: list[Card]) -> Hand:
    """The hand with a card for each `x` in its text. They are taken out of `spare`."""
    cards = list(shown)
    for suit, ranks in typed_holdings(text) if "x" in text.lower() else ():
        small = [card for card in spare if card.suit is suit][: ranks.count("X")]
        if len(small) < ranks.count("X"):
            raise BridgeError(f"{quoted(text)} has more small cards than are left in {suit.word}")
        spare[:] = [card for card in spare if card not in small]
        cards += small
    return Hand.of(cards)


def read_deal(draft: Draft, parse: Callable[[str], Deal | None], text: str | None) -> None:
    """Give a draft its hands, with a warning if any small cards had to be made up."""
    draft.hands = draft.read("Deal", parse, text)
    if draft.hands and text and "x" in text.lower():
        draft.warn("Deal", "each x is taken as the lowest card left in its suit")


def read_hands(draft: Draft, hands: list[str]) -> None:
    """The same, from a text for each seat, North first."""
    read_deal(draft, lambda _: parse_hands(hands, Seat.N), " ".join(hands))


@lru_cache(maxsize=1 << 13)
def _ranks(holding: int) -> str:
    return Hand(holding).ranks(Strain.C)


def hand_text(hand: Hand, form: str = "{}.{}.{}.{}") -> str:
    """The four suits, spades first, set into a form. Much quicker than `str`, which tells in a large file."""
    mask = hand.mask
    return form.format(_ranks(mask >> 39), _ranks(mask >> 26 & 8191), _ranks(mask >> 13 & 8191), _ranks(mask & 8191))


def deal_text(deal: Deal, first: Seat = Seat.N) -> str:
    hands = (deal[first.after(turn)] for turn in range(4))
    return f"{first}:" + " ".join(hand_text(hand) if hand.mask else "-" for hand in hands)
