"""The rows under PBN's Auction and Play tags: calls and cards, with their notes and marks."""

import re

import attrs

from bridge.formats._draft import CALLS_BY_NAME, CARDS_BY_NAME, Draft, with_symbols
from bridge.formats._pbn_scan import RawTag
from bridge.formats.board import Note
from bridge.model import BridgeError, Card, Seat, quoted

Notes = dict[tuple[str, int], str]
"""The texts of a game's Note tags, by section and number."""

TOKEN = re.compile(r"=\d{1,4}=|\$\d{1,3}|[!?]{1,2}|\^[A-Za-z]|[*+]|-+|(?i:all +pass\b)|[^\s,=$!?^*+-]+|[=$^]")
_ALERT = re.compile(r"(?i)alert(?:[.!]?$|[:.]\s+)")
_NO_NOTE = Note()
_PLAIN_WORDS = {*CALLS_BY_NAME, *CARDS_BY_NAME, "AP", "-", "*"}


@attrs.define
class Moves:
    words: list[tuple[str, int]]
    """Each call, card or dash as written, with its line."""
    notes: dict[int, Note]
    """By the word's place."""


def annotated(draft: Draft, tag: RawTag, notes: Notes, unused: Notes) -> Moves:
    """The notes that the moves refer to are struck from `unused`."""
    words: list[tuple[str, int]] = []
    found: dict[int, Note] = {}
    for line, row in tag.rows:
        tokens = row.split()
        for word in tokens if _PLAIN_WORDS.issuperset(tokens) else TOKEN.findall(row):
            if word[0] not in "=$!?^" or not words or word in "=$^":
                words.append((word, line))
                continue
            place = len(words) - 1
            note = found.get(place, _NO_NOTE)
            if word[0] == "^":
                draft.warn(line, f"the {tag.name.lower()} is marked {word}, an irregularity")
            elif word[0] != "=":
                found[place] = Note(note.text, note.alert, (*note.marks[:8], word))
            elif key := _note_key(tag.name, int(word[1:-1]), notes):
                unused.pop(key, None)
                text = with_symbols(notes[key])
                alert = _ALERT.match(text) if tag.name == "Auction" else None
                text = f"{note.text[:10_000]} {text[alert.end() if alert else 0 :]}".strip()
                if text or alert:
                    found[place] = Note(text, note.alert or bool(alert), note.marks)
            else:
                draft.warn(line, f"the {tag.name.lower()} refers to note {word[1:-1]}, which is not given")
    return Moves(words, found)


def _note_key(section: str, number: int, notes: Notes) -> tuple[str, int] | None:
    """A section's own note, or failing that the other's: some programs list them all at the end."""
    for name in (section, "Auction", "Play"):
        if (name, number) in notes:
            return name, number
    return None


def read_calls(draft: Draft, seat: Seat | None, moves: Moves) -> None:
    stopped, calls, notes = False, draft.calls, moves.notes
    for at, (word, line) in enumerate(moves.words):
        if word[0] == "-" and not calls:
            seat = None if seat is None else seat.left
        elif word[0] in "-*+":
            stopped = True
        elif stopped:
            _text_after_end(draft, word, line, "auction")
            break
        else:
            if at in notes:
                draft.call_notes[len(calls)] = notes[at]
            draft.add_call(word, line)
    draft.first_caller = seat
    if draft.dealer is None and not calls and draft.calls_are_whole:
        draft.dealer = seat


def _text_after_end(draft: Draft, word: str, line: int, section: str) -> None:
    draft.damaged(line, f"the {section} goes on with {quoted(word)} after a gap or its closing mark")
    draft.calls_are_whole &= section != "auction"


def read_cards(draft: Draft, seat: Seat | None, moves: Moves) -> None:
    draft.first_column = Seat.N if seat is None else seat
    closed, cards, notes = False, draft.cards, moves.notes
    for at, (word, line) in enumerate(moves.words):
        if word == "*":
            closed = True
        elif word[0] in "-+":
            cards.append((None, line))
        elif closed:
            _text_after_end(draft, word, line, "play")
            return
        else:
            try:
                card = CARDS_BY_NAME.get(word) or Card.parse(word)
            except BridgeError as error:
                draft.damaged(line, f"trick {len(cards) // 4 + 1} of the play: {error}")
                del cards[len(cards) // 4 * 4 :]
                return
            if at in notes:
                draft.card_notes[len(cards)] = notes[at]
            cards.append((card, line))
