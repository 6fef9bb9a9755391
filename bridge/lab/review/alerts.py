"""What the players' own alerts say of their agreements."""

import re
from pathlib import Path

from bridge.bidding import Explanation
from bridge.formats import Note

_CONVENTIONAL = re.compile(
    r"\b(alert(ed)?|art|artificial|relay|puppet|transfer|trf|splinter|cue ?bid|key ?cards?|rkcb?|multi|checkback"
    r"|bergen|blackwood|cappelletti|drury|gerber|jacoby|jordan|landy|lebensohl|michaels|ogust|smolen|stayman|texas"
    r"|unusual|inverted|new minor forcing|fourth suit forcing|support (re)?double)\b"
)
_FILLERS = {"alert", "alerted", "art", "artificial", "forcing", "bid", "for", "of", "the", "to", "a"}


def is_other_convention(note: Note | None, meaning: Explanation) -> bool:
    """Whether the call was alerted, or explained by a convention's name, in other words than the system's."""
    said = note.text.partition(" -- ")[0].lower() if note else ""
    if note is None or not (note.alert or _CONVENTIONAL.search(said)):
        return False
    words = _words(said) - _FILLERS
    if not words or (note.alert and not meaning.artificial):
        return True
    home = Path(meaning.place.file).stem if meaning.place else ""
    return not words <= _words(f"{meaning.reason} {meaning.alert} {home}".lower())


def _words(text: str) -> set[str]:
    return {word.removesuffix("s") or word for word in re.findall(r"\w+", re.sub(r"![shdc]\b", "", text))}
