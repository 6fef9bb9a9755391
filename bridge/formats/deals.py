"""Deals in PBN's notation, whole or in part."""

import re
from functools import lru_cache

from bridge.formats.drafts.draft import deal_of, parse_seat
from bridge.model import BridgeError, Deal, Hand, Seat, Strain, quoted

_PLAIN_HAND = re.compile(r"([2-9TJQKA]{0,13})\.([2-9TJQKA]{0,13})\.([2-9TJQKA]{0,13})\.([2-9TJQKA]{0,13})")
_PLAIN_DEAL = re.compile("([NESW]):" + " ".join([_PLAIN_HAND.pattern] * 4))
_LETTERED_HAND = re.compile(r"S([2-9TJQKA]{0,13})H([2-9TJQKA]{0,13})D([2-9TJQKA]{0,13})C([2-9TJQKA]{0,13})")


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
    words = text.replace(",", " ").split()
    if len(words) == 3:
        words.append("-")
    if len(words) != 4:
        raise BridgeError(f"{quoted(text, 80)} needs four hands, parted by spaces")
    return deal_of([parse_hand(word) for word in words], first)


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
