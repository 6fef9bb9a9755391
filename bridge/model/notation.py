"""Auctions as players type them: `1S P 2S`, `1S - P - 2S`, or `1S (2H) 3S` with the opponents in brackets."""

import re

from bridge.model.calls import DOUBLE, PASS, REDOUBLE, Call
from bridge.model.errors import BridgeError, quoted

ALL_PASS = "AP"

_ALL_PASS = re.compile(r"(?i)\ball\s+pass\b")
_SPLIT_BID = re.compile(r"(?i)(?<!\d)([1-7]) (?=(?:nt?|[cdhs])\b|[♣♦♥♠])")
_DASH = re.compile("[–—-]")
_WORD = re.compile(r"[^\s,;:/()–—-]+")


def _words(text: str) -> list[str]:
    return _WORD.findall(_SPLIT_BID.sub(r"\1", _ALL_PASS.sub(ALL_PASS, text)))


def _call(word: str) -> Call | None:
    try:
        return PASS if word.upper() == ALL_PASS else Call.parse(word)
    except BridgeError:
        return None  # The auction refuses it, and says where it stands.


def call_words(text: str) -> list[str]:
    """A word for each call in turn. Where brackets put two calls of one side together, a pass goes between them."""
    if "(" not in text and ")" not in text:
        return _words(text)
    words: list[str] = []
    first_is_theirs = None
    for word, is_theirs in _sides(text):
        if is_theirs is not None:
            implied = is_theirs != (len(words) % 2 == 1)
            if first_is_theirs is None:
                first_is_theirs = implied
            elif first_is_theirs != implied:
                words.append(str(PASS))
        words.append(word)
    return words


def _sides(text: str) -> list[tuple[str, bool | None]]:
    """Each word, and whether it is an opponent's call. With None it is the next player's, of either side.

    Players leave the brackets off an opponent's pass, or a double of their own call, since no one could mistake it.
    """
    parts = re.split(r"\(([^()]*)\)", text)
    if any("(" in part or ")" in part for part in parts):
        raise BridgeError(f"the brackets in the auction {quoted(text)} do not pair up: write it like 1S (2H) 3S")
    groups = [(_words(part), place % 2 == 1) for place, part in enumerate(parts)]
    every_word = _words(text)
    if not any(words for words, _ in groups[::2]) and (len(groups) == 3 or PASS in map(_call, every_word)):
        return [(word, None) for word in every_word]  # Brackets round all four players' calls tell nothing.
    sides: list[tuple[str, bool | None]] = []
    for words, is_theirs in groups:
        for place, word in enumerate(words):
            call = _call(word)
            is_pass = call is PASS and (not is_theirs or len(words) > 1 or word.upper() == ALL_PASS)
            is_double = call in (DOUBLE, REDOUBLE) and place > 0 and _call(words[place - 1]) is not PASS
            sides.append((word, None if is_pass or is_double else is_theirs))
    return sides


def dash_note(text: str) -> str | None:
    """What to tell someone who may have meant `1S - 2S` for opener and responder. Each call is the next player's."""
    if "(" in text or not _DASH.search(text):
        return None
    calls = [_call(word) for word in _words(text)]
    bids = [str(call) for call in calls if call and call.is_bid]
    if not 2 <= len(bids) == len(calls):
        return None
    return (
        f"{quoted(text.strip())} is read as one call by each player in turn, so {bids[1]} is an opponent's bid. "
        f'For opener and responder alone, write "{" P ".join(bids)}"'
    )
