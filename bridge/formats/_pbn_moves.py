"""The rows under PBN's Auction and Play tags: calls and cards, with their notes and marks."""

import re

import attrs

from bridge.formats._draft import CALLS_BY_NAME, CARDS_BY_NAME, Draft
from bridge.formats._pbn_scan import RawTag, is_move
from bridge.formats._symbols import with_symbols
from bridge.formats.board import Note
from bridge.model import BridgeError, Card, Seat, quoted

Notes = dict[tuple[str, int], str]
"""The texts of a game's Note tags, by section and number."""

TOKEN = re.compile(
    r"= ?\d{1,4} ?=|=\d{1,4}|\$\d{1,3}|[!?]{1,2}|\^[A-Za-z]|[*+]|-+|(?i:all +pass\b)|[^\s,=$!?^*+-]+|[=$^]"
)
SUFFIXES = ("!", "?", "!!", "??", "!?", "?!")
"""The standard numbers them from `$1` on a call, and from `$7` on a card."""
_STAR = re.compile(r"(?<=[\w=!])\*+")
_STARRED = "$999"
"""Stands in for a star on a call, which is an alert. The standard's marks end at 255."""
_ALERT = re.compile(r"(?i)alert(?:[.!]?$|[:.]\s+)")
_NO_NOTE = Note()
_PLAIN_WORDS = {*CALLS_BY_NAME, *CARDS_BY_NAME, "AP", "-", "*"}


@attrs.define
class Moves:
    words: list[tuple[str, int]]
    """Each call, card or dash as written, with its line."""
    notes: dict[int, Note]
    """By the word's place."""


def is_script(auction: RawTag) -> bool:
    """Whether it is a practice set's pattern for an auction, in which `AC` or a blank stands for any call."""
    text = " ".join([row for _, row in auction.rows]).upper()
    return "__" in text or ("AC" in text and "AC" in TOKEN.findall(text))


def annotated(draft: Draft, tag: RawTag, notes: Notes, unused: Notes) -> Moves:
    """The notes that the moves refer to are struck from `unused`."""
    words: list[tuple[str, int]] = []
    found: dict[int, Note] = {}
    is_auction = tag.name == "Auction"
    for line, row in tag.rows:
        tokens = row.split()
        if _PLAIN_WORDS.issuperset(tokens):
            words += [(word, line) for word in tokens]
            continue
        if is_auction and tokens[-1:] == ["?"] and line == tag.rows[-1][0]:  # it asks for the next call
            row = row.rstrip("? ") + " +"
        for word in TOKEN.findall(_STAR.sub(f" {_STARRED} ", row) if is_auction and "*" in row else row):
            place = len(words) - 1
            note = found.get(place, _NO_NOTE)
            if is_auction and word.upper() == "^S":
                draft.warn(line, "a player's turn is skipped (^S); it counts as a pass")
                words.append(("Pass", line))
            elif word[0] == "^" and word != "^":
                draft.warn(line, f"the {tag.name.lower()} is marked {word}, an irregularity")
            elif word[0] not in "=$!?" or not words or word in "=$":
                words.append((word, line))
            elif word == _STARRED:
                found[place] = attrs.evolve(note, alert=True)
            elif word[0] != "=":
                found[place] = attrs.evolve(note, marks=_with_mark(note.marks, word, is_auction))
            elif key := _note_key(tag.name, int(word.strip("= ")), notes):
                unused.pop(key, None)
                text = with_symbols(notes[key])
                alert = _ALERT.match(text) if is_auction else None
                text = " ".join(dict.fromkeys([note.text[:10_000], text[alert.end() if alert else 0 :]])).strip()
                if text or alert:
                    found[place] = Note(text, note.alert or bool(alert), note.marks)
            else:
                draft.warn(line, f"the {tag.name.lower()} refers to note {word.strip('= ')}, which is not given")
    return Moves(words, found)


def _with_mark(marks: tuple[str, ...], mark: str, is_call: bool) -> tuple[str, ...]:
    """In one spelling and one order, whichever the file has."""
    if mark[0] == "$" and (place := int(mark[1:]) - (1 if is_call else 7)) in range(6):
        mark = SUFFIXES[place]
    return tuple(sorted({*marks[:8], mark}, key=lambda each: (each[0] == "$", len(each), each)))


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
            draft.in_progress |= word == "+" and not draft.calls_have_ended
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
    if not is_move(word):
        draft.warn(line, f"{quoted(word)} stands after the end of the {section}, and is left out")
        return
    draft.damaged(line, f"the {section} goes on with {quoted(word)} after a gap or its closing mark")
    draft.calls_are_whole &= section != "auction"


def read_cards(draft: Draft, seat: Seat | None, moves: Moves) -> None:
    draft.play_heading = seat
    draft.first_column = seat if seat is not None else Seat.N if draft.declarer is None else draft.declarer.left
    closed, cards, notes = False, draft.cards, moves.notes
    for at, (word, line) in enumerate(moves.words):
        if word == "*":
            closed = True
        elif word[0] in "-+":
            cards.append((None, line))
            draft.in_progress |= word == "+"
        elif closed or (len(cards) >= 52 and not is_move(word)):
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
