"""Reading BBO hand-viewer links, and deals typed one to a line. Nothing is fetched."""

import re
from collections.abc import Iterable, Iterator
from urllib.parse import unquote_to_bytes

from bridge.formats._deals import parse_deal, parse_hand
from bridge.formats._draft import Draft, board_number, deal_of, parse_tricks
from bridge.formats._lin_read import LIN_START, add_calls, add_cards, read_lin
from bridge.formats._lines import Line
from bridge.formats._reconcile import reconcile
from bridge.formats.board import Board, Comment
from bridge.model import BridgeError, Deal, Seat, Vul, quoted
from bridge.model.text import decode

LINK = re.compile(r"(?i)https?://|\bwww\.|handviewer\.html|[?&]lin=")
TYPED_DEAL = re.compile(
    r"(?i)\s*(?:(?:[NESW]|north|east|south|west)\s*:\s*[-\w♠♥♦♣]*[.♥]|(?:[-0-9TJQKA]{0,14}\.){3}[-0-9TJQKA]*[\s,|]+\S*\.)"
)
_NEXT_LINK = re.compile(r"""(?i)(?<![^\s"'(<>\[,;])(?=(?:https?://|www\.)\S{0,200}?(?:handviewer|lin=))""")
_BOARD_FRAGMENT = re.compile(
    r"(?i)\||%7C|%2C|&\w+=|\[Deal|(?:[0-9TJQKA]{1,13}\W{1,3}){6}|[SHD][2-9TJQKA]{2,13}[HDC]|^(?-i:[a-z0-9])\S{3,}$"
)


def read_links_and_deals(lines: Iterable[Line]) -> Iterator[Board]:
    """A board for each link, and for each line that is a deal. Words round them are titles and captions."""
    started = False
    for number, text in lines:
        text = text.strip()
        if LINK.search(text):
            for query, link in _links_in(text).items():
                yield from _read_link(link, query, number)
        elif TYPED_DEAL.match(text) or (started and text[:1] not in "#%" and _BOARD_FRAGMENT.search(text)):
            draft = Draft(number)
            draft.hands = draft.read("Deal", _typed_deal, text.rstrip(",;"))
            yield reconcile(draft)
        else:
            continue
        started = True


def _typed_deal(text: str) -> Deal | None:
    try:
        return Deal.parse(text)
    except BridgeError as error:
        try:
            return parse_deal(text, Seat.N)
        except BridgeError:
            raise error from None


def _unquote(text: str) -> str:
    """A plus is a space only in a link that spells its spaces no other way."""
    if "Board+" in text or not re.search(r"[ |]|%20", text):
        text = text.replace("+", " ")
    return decode(unquote_to_bytes(text))


def _links_in(line: str) -> dict[str, str]:
    """The line's links by their queries, so that one which is also its own caption counts once."""
    pieces = [(piece, LINK.search(piece)) for piece in _NEXT_LINK.split(line)]
    links = [piece[start.start() :] for piece, start in pieces if start]
    return {_query(link): link for link in links}


def _query(link: str) -> str:
    """What follows the question mark, without the text in which the link stands."""
    query = link.partition("?")[2].replace("&amp;", "&")
    if wrapped := re.search(r"(?i)=(https?%3A[^&\s]{0,200}?handviewer[^&\s]*)", query):  # by a mail program
        query = decode(unquote_to_bytes(wrapped[1])).partition("?")[2]
    if "%7c" in query.lower() and "|" not in query:  # properly encoded, so it ends at a space or a bracket
        query = re.split(r'[\s<>"#\]]', query)[0]
        query = re.sub(r"(?i)(?<=%7C)[).,;'][^%]*$", "", query)
    return query.rstrip(" \"'>.;")


def _read_link(link: str, query: str, line: int) -> Iterator[Board]:
    parts = (part.partition("=") for part in re.split(r"&(?=\w+=)", query.rstrip("&")))
    values = {name.lower(): _unquote(value).strip() for name, _, value in parts}
    lin = values.get("lin", "")
    lin = lin if "|" in lin else _unquote(lin)  # encoded twice
    if LIN_START.search(lin):
        yield from read_lin([(line, " ".join(lin.splitlines()))])
        return
    draft = Draft(line)
    if any(values.get(seat) for seat in "nesw"):
        _read_query(draft, values)
    else:
        cause = "holds no cards, and links are never fetched: open it, and copy the hand viewer's full address"
        draft.damaged(line, f"the link {quoted(link)} {cause}")
    yield reconcile(draft)


def _read_query(draft: Draft, values: dict[str, str]) -> None:
    """The form `?n=...&e=...&d=n&v=b&a=...&p=...`."""
    draft.number = board_number(values.get("b", ""))
    draft.dealer = draft.read("Dealer", Seat.parse, values.get("d"))
    draft.vul = draft.read("Vulnerable", Vul.parse, values.get("v"))
    hands = [values.get(seat, "") for seat in "nesw"]
    draft.hands = draft.read("Deal", lambda _: deal_of([parse_hand(hand) for hand in hands], Seat.N), "hands")
    draft.players = tuple(values.get(f"{seat}n", "") for seat in "nesw")
    moves = values.get("a", ""), values.get("p", "")
    draft.comments = [Comment(text, "Result") for text in re.findall(r"\{([^{}]+)\}", "".join(moves))]
    calls, cards = (re.sub(r"\{[^{}]*\}", "", text).strip() for text in moves)
    if stated := re.fullmatch(r"(?i)-([1-7](?:nt|[ncdhs]))(x{0,2})([nesw])(x{0,2})", calls):
        draft.read_contract(stated[1] + (stated[2] or stated[4]))
        draft.declarer = Seat.parse(stated[3])
    else:
        add_calls(draft, calls.removesuffix("?"), draft.line)
    for word in re.findall(r"\S(?:10|\S)?", cards):
        if not add_cards(draft, word, draft.line):
            break
    draft.tricks = draft.read("Result", parse_tricks, values.get("c"))
