"""The rows under PBN's Auction and Play tags: calls and cards, with their notes and marks."""

import re

import attrs

from bridge.formats.board import Note
from bridge.formats.drafts.draft import CALLS_BY_NAME, CARDS_BY_NAME, Draft
from bridge.formats.pbn.scanning import RawTag, is_move
from bridge.formats.symbols import with_symbols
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
    moves = Moves([], {})
    for line, row in tag.rows:
        words = row.split()
        if _PLAIN_WORDS.issuperset(words):
            moves.words += [(word, line) for word in words]
            continue
        for word in _tokens(tag, line, row):
            if word[0] == "^" and word != "^":
                _add_irregularity(draft, moves, tag.name, word, line)
            elif not (moves.words and _is_annotation(word)):
                moves.words.append((word, line))
            elif word[0] != "=":
                _add_mark(moves, word, is_call=tag.name == "Auction")
            elif key := _note_key(tag.name, int(word.strip("= ")), notes):
                unused.pop(key, None)
                _add_note(moves, notes[key], is_call=tag.name == "Auction")
            else:
                draft.warn(line, f"the {tag.name.lower()} refers to note {word.strip('= ')}, which is not given")
    return moves


def _tokens(tag: RawTag, line: int, row: str) -> list[str]:
    if tag.name == "Auction":
        if row.split()[-1:] == ["?"] and line == tag.rows[-1][0]:  # it asks for the next call
            row = row.rstrip("? ") + " +"
        if "*" in row:
            row = _STAR.sub(f" {_STARRED} ", row)
    return TOKEN.findall(row)


def _is_annotation(word: str) -> bool:
    """Such as `=1=`, `$4` or `!`. A sign that lacks its number is not."""
    return word[0] in "=$!?" and word not in ("=", "$")


def _add_irregularity(draft: Draft, moves: Moves, section: str, mark: str, line: int) -> None:
    if section == "Auction" and mark.upper() == "^S":
        draft.warn(line, "a player's turn is skipped (^S); it counts as a pass")
        moves.words.append(("Pass", line))
    else:
        draft.warn(line, f"the {section.lower()} is marked {mark}, an irregularity")


def _add_mark(moves: Moves, mark: str, is_call: bool) -> None:
    """To the latest move."""
    place = len(moves.words) - 1
    note = moves.notes.get(place, _NO_NOTE)
    if mark == _STARRED:
        moves.notes[place] = attrs.evolve(note, alert=True)
    else:
        moves.notes[place] = attrs.evolve(note, marks=_with_mark(note.marks, mark, is_call))


def _add_note(moves: Moves, text: str, is_call: bool) -> None:
    """To the latest move, after any that it has. A call's note that begins `Alert` alerts it."""
    place = len(moves.words) - 1
    note = moves.notes.get(place, _NO_NOTE)
    text = with_symbols(text)
    if alert := _ALERT.match(text) if is_call else None:
        text = text[alert.end() :]
    text = " ".join(dict.fromkeys([note.text[:10_000], text])).strip()
    if text or alert:
        moves.notes[place] = Note(text, note.alert or bool(alert), note.marks)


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
