"""Calls and cards as LIN and the hand viewer spell them, with their explanations."""

import re

from bridge.formats.board import Comment, Note
from bridge.formats.drafts.draft import CARDS_BY_NAME, Draft, parse_tricks
from bridge.formats.lin.scanning import KEYS, Pair
from bridge.formats.symbols import with_symbols
from bridge.model import BridgeError, Card, Strain, quoted

_CALL = re.compile(
    r"(?i)([1-7](?:NT|[NCDHS])|pass|ap|xx|dbl|rdbl|[pdrx])([!*]*)\s*(?:\(((?:[^()]++|\([^()]*+\))*+|[^)]*+)\))?[\s,]*"
)
CARD = re.compile(r"(?i)[SHDC](?:10|[2-9TJQKAX])?")
_BARE_SUIT = re.compile(r"(?i)[SHDC]X?")


def read_moves(draft: Draft, record: list[Pair]) -> None:
    cards_are_whole = True
    for key, value, line in record:
        if key == "pc":
            cards_are_whole = cards_are_whole and add_cards(draft, value, line)
        elif key == "mb":
            draft.lines.setdefault("Auction", line)
            add_calls(draft, value, line)
        elif key == "an" and draft.calls:
            _explain(draft, value)
        elif key == "mc":
            draft.lines["Result"] = line
            draft.tricks = draft.read("Result", parse_tricks, value) if value else draft.tricks
        elif key in ("ub", "up"):
            _undo(draft, key == "ub", draft.read("Undo", _undo_count, value) or 0)
        else:
            _read_remark(draft, key, value, line)


def _read_remark(draft: Draft, key: str, value: str, line: int) -> None:
    if key in ("an", "nt", "at"):
        draft.comments += [Comment(with_symbols(value), "Result")] if value else []
    elif key in "!?":
        draft.warn(line, value, damage=key == "!")
    elif key not in KEYS:
        draft.warn(line, f"{quoted(f'{key}|{value}|')} is not understood, and is left out")


def _undo_count(text: str) -> int:
    if not re.fullmatch("[0-9]{1,3}", text):
        raise BridgeError(f"{quoted(text)} is not a number of calls or cards")
    return int(text)


def _undo(draft: Draft, is_calls: bool, count: int) -> None:
    """A lesson takes back calls or cards to show another line. The last one shown is read."""
    moves = draft.calls if is_calls else draft.cards
    del moves[max(len(moves) - count, 0) :]
    draft.call_notes = {place: note for place, note in draft.call_notes.items() if place < len(draft.calls)}
    draft.bare_suits = {place: suit for place, suit in draft.bare_suits.items() if place < len(draft.cards)}


def _explain(draft: Draft, text: str, alert: bool = False) -> None:
    place = len(draft.calls) - 1
    note = draft.call_notes.get(place, Note())
    if draft.calls_are_whole and (text or alert):
        texts = dict.fromkeys([note.text[:10_000], with_symbols(text)])
        draft.call_notes[place] = Note(" ".join(texts).strip(), alert or note.alert)


def add_calls(draft: Draft, text: str, line: int) -> None:
    """Read calls that run together, each with an optional `!` and `(explanation)`.

    Dashes before the first call fill the seats before the dealer, and a last `?` asks for the next call.
    """
    text = text.rstrip("? ")
    at = 0 if draft.calls else len(text) - len(text.lstrip("- "))
    while at < len(text) and draft.calls_are_whole:
        call = _CALL.match(text, at)
        draft.add_call(call[1] if call else text[at:], line)
        if call is None:
            return
        _explain(draft, call[3] or "", bool(call[2]))
        at = call.end()


def add_cards(draft: Draft, text: str, line: int) -> bool:
    """Read cards that run together; a suit alone is its lowest card. Returns whether they all were cards."""
    if usual := CARDS_BY_NAME.get(text.upper()):
        draft.cards.append((usual, line))
        return True
    words = [text] if CARD.sub("", text).strip(" ,") else CARD.findall(text)
    for word in words:
        if _BARE_SUIT.fullmatch(word):
            draft.bare_suits[len(draft.cards)] = Strain.parse(word[0])
            draft.cards.append((None, line))
            continue
        try:
            draft.cards.append((Card.parse(word), line))
        except BridgeError as error:
            draft.damaged(line, f"trick {len(draft.cards) // 4 + 1} of the play: {error}")
            return False
    return True
