"""What the players' own alerts and explanations say of their agreements."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from bridge.bidding import Explanation
from bridge.formats import Note
from bridge.lab.review.calls.results import CallReview
from bridge.model import PASS, SUITS, Call, Hand, Strain

_CONVENTIONAL = re.compile(
    r"\b(alert(ed)?|art|artificial|relay|puppet|transfer|trf|splinter|cue ?bid|key ?cards?|rkcb?|multi|checkback"
    r"|bergen|blackwood|cappelletti|drury|gerber|jacoby|jordan|landy|lebensohl|michaels|ogust|smolen|stayman|texas"
    r"|unusual|inverted|new minor forcing|fourth suit forcing|support (re)?double)\b"
)
_FILLERS = {"alert", "alerted", "art", "artificial", "forcing", "bid", "for", "of", "the", "to", "a"}

_SUIT = r"[♠♥♦♣]|![shdc]\b|(?:spade|heart|diamond|club)s?\b|(?<=[\d+])[shdc]\b"
_LENGTH = re.compile(rf"\b(\d)(?:-(\d))?\+? ?(?:cards? (?:in )?)?({_SUIT})")
"""As in "5+♠", "4h" or "1-3 hearts"."""
_RANGE = re.compile(r"\b(\d\d?)(?:-(\d\d?)|\+)(?![\d+]| ?(?:total|cards?\b|m\b|minor|major))")
"""As in "12-14" or "15+ HCP", once the lengths are taken out."""
_BARE_LENGTH = re.compile(r"([0-6])\+(?! ?(?:hcp|p))")
"""A note that starts "2+" speaks of the suit that was bid."""
_NAMED_SUIT = re.compile(_SUIT)
_SYMBOLS = {suit.symbol: suit for suit in SUITS} | {suit.name.lower(): suit for suit in SUITS}
_A_SUIT, _A_KING, _CARDS, _POINTS = 4, 3, 13, 40
_TERSE = 3
"""In a note of so few words, as "spades & minor", a suit's name says that the hand has that suit."""


class _Claim(NamedTuple):
    suit: Strain | None
    """None for high-card points."""
    low: int
    high: int

    def held(self, hand: Hand) -> int:
        return hand.hcp if self.suit is None else hand.length(self.suit)


def is_alerted(note: Note, meaning: Explanation) -> bool:
    """Whether the call was alerted, or explained by a convention's name, in other words than the system's."""
    said = note.text.partition(" -- ")[0].lower()
    if not (note.alert or _CONVENTIONAL.search(said)):
        return False
    words = _words(said) - _FILLERS
    if not words or (note.alert and not meaning.artificial):
        return True
    home = Path(meaning.place.file).stem if meaning.place else ""
    return not words <= _words(f"{meaning.reason} {meaning.alert} {home}".lower())


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") or word for word in re.findall(r"\w+", re.sub(r"![shdc]\b", "", text))}


def is_explained_otherwise(note: Note, review: CallReview, hand: Hand, has_acted: bool) -> bool:
    """Whether the note is true of the hand, and says what the system's meaning does not: 1NT as "12-14".

    Once a player `has_acted`, a range of points may only repeat what went before, so it does not count.
    """
    if review.call == PASS or review.fits:
        return False
    claims = [claim for claim in _true_claims(note, review.call, hand) if claim.suit is not None or not has_acted]
    return any(_is_news(claim, review.meaning, hand) for claim in claims)


def shows_another_suit(note: Note, review: CallReview, hand: Hand) -> bool:
    """Whether a bid that the system takes as natural is truly said to show another suit in place of its own."""
    if not review.call.is_bid or review.call.strain not in SUITS or review.meaning.artificial:
        return False
    suits = {claim.suit for claim in _true_claims(note, review.call, hand) if claim.low >= _A_SUIT}
    is_new = any(review.meaning.shows[suit.name][0] == 0 for suit in suits if suit is not None)
    return is_new and review.call.strain not in suits


def _true_claims(note: Note, call: Call, hand: Hand) -> list[_Claim]:
    """None at all if one is false: a site may print a robot's meaning beside a person's misbid."""
    claims = list(_claims(note.text.lower().partition("usually")[0], call))
    return claims if all(claim.low <= claim.held(hand) <= claim.high for claim in claims) else []


def _is_news(claim: _Claim, meaning: Explanation, hand: Hand) -> bool:
    """It allows a hand that the system does not, or promises a suit or a king that the system does not."""
    if claim.suit is None:
        low, high = meaning.likely["hcp"]
        return not low <= hand.hcp <= high or claim.low >= low + _A_KING
    promised = meaning.shows[claim.suit.name][0]
    is_shorter = meaning.call.is_bid and claim.suit is meaning.call.strain and claim.held(hand) < promised
    return is_shorter or claim.low >= _A_SUIT > promised


def _claims(said: str, call: Call) -> Iterator[_Claim]:
    for least, most, name in _LENGTH.findall(said):
        yield _Claim(_suit(name), int(least), int(most or _CARDS))
    rest = _LENGTH.sub(" ", said)
    if (bare := _BARE_LENGTH.match(rest)) and call.is_bid and call.strain in SUITS:
        yield _Claim(call.strain, int(bare[1]), _CARDS)
        rest = rest[bare.end() :]
    for least, most in _RANGE.findall(rest):
        yield _Claim(None, int(least), int(most or _POINTS))
    if len(said.split()) <= _TERSE:
        yield from (_Claim(_suit(name), _A_SUIT, _CARDS) for name in _NAMED_SUIT.findall(rest))


def _suit(name: str) -> Strain:
    return _SYMBOLS[name.removeprefix("!")[0]]
