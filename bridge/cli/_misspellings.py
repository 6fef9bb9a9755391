"""Keys of a robot's request that were probably meant as others."""

import re
from collections.abc import Mapping, Sequence
from difflib import SequenceMatcher

from bridge.model import BridgeError, quoted

_SYNONYMS = {
    "hand": {"cards", "holding", "myhand"},
    "auction": {"calls", "bids", "bidding", "sequence"},
    "dealer": set(),
    "vul": {"vuln", "vulnerable", "vulnerability"},
    "partscore": set(),
    "seat": set(),
    "dummy": {"dummyhand"},
    "played": {"play", "plays", "cards", "cardsplayed", "playedcards"},
}
_ORDINARY_WORDS = {
    "action": r"(?:\W*(?:[1-7](?:NT?|[CDHS])|PASS|P|XX?)\b)+\W*",
    **dict.fromkeys(("deal", "deals"), r"[NESW]|north|east|south|west"),
    **dict.fromkeys(("player", "players", "play", "cards"), r"(?:\W*[CDHS](?:10|[2-9TJQKA])\b)+\W*|(?:\w*\.){3}\w*"),
}
"""These have uses of their own, so they are slips only with a value in this form."""


def check_keys(request: Mapping[str, object], wanted: Sequence[str]) -> None:
    """Refuse a likely slip for a key that is missing, as the answer would be to another question."""
    for key in sorted(request.keys() - _SYNONYMS.keys()):
        word = re.sub(r"[\W_]", "", key[:40].lower())
        if word in _ORDINARY_WORDS and not re.fullmatch(_ORDINARY_WORDS[word], str(request[key])[:400], re.IGNORECASE):
            continue
        for name in wanted:
            if request.get(name) is None and request[key] is not None and _resembles(word, name):
                raise BridgeError(f'the request has {quoted(key)} but no "{name}": is that what it means?')


def _resembles(word: str, name: str) -> bool:
    is_jumbled = word[:1] == name[0] and sorted(word) == sorted(name)
    return is_jumbled or word in _SYNONYMS[name] or SequenceMatcher(None, word, name).ratio() >= 0.8
