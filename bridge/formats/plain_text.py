"""Reading plain text: links, and deals as people type them and as Dealer, GIB and BEN write them."""

import re
from collections.abc import Iterable, Iterator

import attrs

from bridge.formats.board import Board, Comment, Problem
from bridge.formats.deals import parse_deal, read_deal, read_hands
from bridge.formats.drafts.draft import MOST_PROBLEMS, Draft, board_number, parse_seat, parse_vul
from bridge.formats.drafts.reconcile import reconcile
from bridge.formats.lines import Line, Lookahead
from bridge.formats.links import LINK, read_links
from bridge.model import SEATS, STRAINS, BridgeError, Deal, Seat, quoted

_SEAT = r"(?:north|east|south|west|[NESW])"
_HAND = r"(?:[-0-9TJQKAX]{0,14}\.){3}[-0-9TJQKAX]*"
_NUMBER = r"(?:(?:board|deal)\s*)?(?P<number>\d{1,9})(?:[.:)]?\s+|[:)])"
_CONDITIONS = rf"(?P<dealer>{_SEAT})\s+(?P<vul>none|love|both|all|n-?s|e-?w)\b\s*"
_HEADING = re.compile(rf"(?i)\s*(?:{_NUMBER})?(?:{_CONDITIONS})?")
_DEAL = re.compile(rf"(?i){_SEAT}\s*:\s*[-\w♠♥♦♣]*[.♥]|{_HAND}[\s,|]+\S*\.|{_SEAT}\s+{_HAND}(?:\s|$)")
_NAMED_HAND = re.compile(rf"(?i)\s*({_SEAT})[\s:]+(\S*\.\S*?)[,;]?(?!\S)")
_FOUR_HANDS = re.compile(rf"(?i)(?:{_SEAT}\s*:\s*)?(?:{_HAND}[\s,|]+){{3}}{_HAND}(?=[\s,;:]|$)")
_GIB_RESULTS = re.compile(r"(?i)\s*:\s*([0-9A-D-]{20})")
_AUCTION_LINE = re.compile(rf"(?i){_CONDITIONS}")
_CELL = r"(?:-|[2-9TJQKA](?: [2-9TJQKA]){0,12})"
_SUIT_ROW = re.compile(rf"\s*{_CELL}(?:\s\s+{_CELL}){{3}}\s*")
_BOARD_FRAGMENT = re.compile(r"(?i)\||%7C|%2C|&\w+=|\[Deal|(?:[0-9TJQKA]{1,13}\W{1,3}){6}|[SHD][2-9TJQKA]{2,13}[HDC]")
_LINK_FRAGMENT = re.compile(r"[a-z0-9]\S{3,}")
_LONE_NUMBER = re.compile(r"(?i)(?:board\s*(\d{1,9})[.:]?|(\d{1,9})\.)")
_CALLS = re.compile(r"(?i)(?:(?:[1-7](?:NT?|[CDHS])|PASS|[PX])\b\W+){2}")
_REMARK = re.compile(r"\s*(?:#(?!\d)|%(?![0-9A-F]{2})|//|;)")
_MOST_REMARKS = 200


def is_remark(text: str) -> bool:
    return bool(_REMARK.match(text))


def starts_deal(text: str) -> bool:
    heading = _HEADING.match(text)
    return bool(_DEAL.match(text, heading.end() if heading else 0) or _SUIT_ROW.fullmatch(text))


def read_plain_text(lines: Iterable[Line]) -> Iterator[Board]:
    """A board for each link and each deal. Words above the first are a title; later ones go with the board above."""
    ahead = Lookahead(lines)
    held: Board | None = None
    label, after_link = None, False
    for number, text in ahead:
        text = text.strip().rstrip(",;").strip()
        boards: list[Board] = []
        if not text or text.startswith("```"):
            continue
        if is_remark(text):
            pass
        elif LINK.search(text):
            boards = list(read_links(text, number))
            after_link |= bool(boards)
        elif starts_deal(text) or (held and _is_fragment(text, after_link)):
            boards = [_read_board(Draft(number, label), text, ahead)]
            after_link &= not starts_deal(text)
        elif not after_link and (alone := _LONE_NUMBER.fullmatch(text)):
            label = board_number(alone[1] or alone[2])
            continue
        for board in boards:
            yield from [held] if held else []
            held, label = board, None
        if held and not boards:
            held = _with_text(held, (number, text), is_remark(text) or (after_link and not _CALLS.match(text)))
    if held:
        yield held


def _is_fragment(text: str, after_link: bool) -> bool:
    """Whether it looks like what is left of a deal, or of a link that was broken over lines."""
    found = _BOARD_FRAGMENT.search(text) or (after_link and _LINK_FRAGMENT.fullmatch(text))
    return bool(found) and not _CALLS.match(text)


def _with_text(board: Board, line: Line, is_caption: bool) -> Board:
    number, text = line
    problems, comments = board.problems, board.comments
    if len(comments) >= _MOST_REMARKS:
        cause = f"more than {_MOST_REMARKS} lines of text follow the board; the rest are left out"
    else:
        comments += (Comment(text, "Result"),)
        cause = "" if is_caption else f"{quoted(text)} is not understood; it is kept as a comment"
    if cause and len(problems) < MOST_PROBLEMS:
        problems += (Problem(number, cause),)
    return attrs.evolve(board, problems=problems, comments=comments)


def _next_line(lines: Lookahead, form: re.Pattern[str]) -> Line | None:
    """The next line that is not blank, if it begins in this form."""
    line = next((line for line in lines if line[1].strip(" \t,;")), None)
    if line and not form.match(line[1].strip()):
        lines.put_back([line])
        return None
    return line and (line[0], line[1].strip(" \t,;"))


def _read_board(draft: Draft, text: str, lines: Lookahead) -> Board:
    heading = _HEADING.match(text)
    if heading and _DEAL.match(text, heading.end()):
        draft.number, text = board_number(heading["number"] or "") or draft.number, text[heading.end() :]
        _read_conditions(draft, heading)
    _read_after_deal(draft, _read_cards(draft, text, lines), lines)
    return reconcile(draft)


def _read_cards(draft: Draft, text: str, lines: Lookahead) -> str:
    """The hands, in whichever layout they have. Returns the text after them."""
    if _SUIT_ROW.fullmatch(text):
        return _read_columns(draft, text, lines)
    if (named := _NAMED_HAND.match(text)) and (named.end() == len(text) or _NAMED_HAND.match(text, named.end())):
        return _read_named_hands(draft, text, lines)
    return _read_row(draft, text)


def _read_after_deal(draft: Draft, rest: str, lines: Lookahead) -> None:
    """The dealer, the vulnerability and the auction, on the deal's own line or the next."""
    line = draft.line
    if not rest and draft.dealer is None and (following := _next_line(lines, _AUCTION_LINE)):
        if starts_deal(following[1]):
            lines.put_back([following])
        else:
            line, rest = following
    if conditions := _AUCTION_LINE.match(rest):
        _read_conditions(draft, conditions)
        for word in re.findall(r"[^\s,-]+", rest[conditions.end() :]):
            draft.add_call(word, line)
    elif rest:
        draft.warn(line, f"{quoted(rest)} after the deal is not understood; it is kept as a comment")
        draft.comments.append(Comment(rest, "Deal"))


def _read_conditions(draft: Draft, found: re.Match[str]) -> None:
    if found["dealer"]:
        draft.dealer, draft.vul = parse_seat(found["dealer"]), parse_vul(found["vul"])


def _read_row(draft: Draft, text: str) -> str:
    """Four hands in a row. Returns the text after them."""
    hands = _FOUR_HANDS.match(text)
    deal, rest = (hands[0], text[hands.end() :]) if hands else (text, "")
    if (results := _GIB_RESULTS.match(rest)) and ":" not in deal:
        deal, rest = f"W:{deal}", rest[results.end() :]
        if "-" not in results[1]:
            draft.double_dummy = _gib_table(results[1])
    read_deal(draft, _typed_deal, deal)
    return rest.strip(" \t,;")


def _gib_table(digits: str) -> tuple[tuple[int, ...], ...]:
    """North-South's tricks, from notrump down, with West, North, East and South as declarer."""
    north_south = [[int(digits[16 - 4 * strain + seat.left], 16) for strain in STRAINS] for seat in SEATS]
    return tuple(tuple(13 - tricks if seat.side else tricks for tricks in north_south[seat]) for seat in SEATS)


def _typed_deal(text: str) -> Deal | None:
    if "x" in text.lower():
        return parse_deal(text, Seat.N)
    try:
        return Deal.parse(text)
    except BridgeError as error:
        try:
            return parse_deal(text, Seat.N)
        except BridgeError:
            raise error from None


def _read_named_hands(draft: Draft, text: str, lines: Lookahead) -> str:
    """`n AKQ.. e JT9..`, on one line or several. Returns the text after them."""
    hands: dict[Seat, str] = {}
    while (named := _NAMED_HAND.match(text)) and parse_seat(named[1]) not in hands:
        hands[parse_seat(named[1])], text = named[2], text[named.end() :].strip()
        if not text and len(hands) < 4 and (following := _next_line(lines, _NAMED_HAND)):
            if parse_seat(following[1][0]) in hands:
                lines.put_back([following])
            else:
                text = following[1]
    read_hands(draft, [hands.get(seat, "") for seat in SEATS])
    return text


def _read_columns(draft: Draft, text: str, lines: Lookahead) -> str:
    """Dealer's usual print: a line for each suit, and a column for each seat from North."""
    rows = [text, *(line[1] for _ in range(3) if (line := _next_line(lines, _SUIT_ROW)))]
    cells = [re.split(r"\s\s+", row) for row in rows]
    read_hands(draft, [".".join(suits).replace(" ", "") for suits in zip(*cells, strict=False)][:4])
    return ""
