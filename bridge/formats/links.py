"""Reading BBO hand-viewer links, with the viewer's own defaults. Nothing is fetched."""

import re
from collections.abc import Iterator

from bridge.formats.board import Board, Comment
from bridge.formats.deals import read_hands
from bridge.formats.drafts.draft import Draft, board_number, parse_tricks
from bridge.formats.drafts.reconcile import reconcile
from bridge.formats.escapes import unquote
from bridge.formats.lin.moves import CARD, add_calls, add_cards
from bridge.formats.lin.reading import read_linked_lin
from bridge.formats.lin.scanning import LIN_START
from bridge.model import Seat, Vul, quoted

LINK = re.compile(r"(?i)https?://|\bwww\.|handviewer\.html|[?&]lin=|^(?:lin=|(?:pn|md|qx|vg|st)%7C)")
_NEXT_LINK = re.compile(r"""(?i)(?<![^\s"'(<>\[,;])(?=(?:https?://|www\.)\S{0,200}?(?:handviewer|lin=))""")
_MEANT_AS_BOARD = re.compile(r"(?i)handviewer|lin=|[?&][nesw]=|bridgebase\.com/\w|tinyurl|bit\.ly")


def read_links(text: str, line: int) -> Iterator[Board]:
    """The boards of the links on a line. Another site's address among words is only a caption."""
    for query, link in _links_in(text).items():
        if _MEANT_AS_BOARD.search(link) or " " not in text:
            yield from _read_link(link, query, line)


def _with_spaces(query: str) -> str:
    """A plus is a space in a link that spells its spaces no other way, unless it follows a number, as in `3+`."""
    if "Board+" in query:
        return query.replace("+", " ")
    if " " in query or "%20" in query:
        return query
    return re.sub(r"\+" if "%2B" in query.upper() else r"(?<!\d)\+", " ", query)


def _links_in(line: str) -> dict[str, str]:
    """The line's links by their queries, so that one which is also its own caption counts once."""
    pieces = [(piece, LINK.search(piece)) for piece in _NEXT_LINK.split(line)]
    links = [piece[start.start() :] for piece, start in pieces if start]
    return {_query(link): link for link in links}


def _query(link: str) -> str:
    """What follows the question mark, without the text in which the link stands."""
    bare = re.match(r"(?i)lin=|(?=\w\w%7C)", link)
    query = (f"lin={link[bare.end() :]}" if bare else link.partition("?")[2]).replace("&amp;", "&")
    if wrapped := re.search(r"(?i)=(https?%3A[^&\s]{0,200}?handviewer[^&\s]*)", query):  # by a mail program
        query = unquote(wrapped[1]).partition("?")[2]
    if "%7c" in query.lower() and "|" not in query:  # properly encoded, so it ends at a space or a bracket
        query = re.split(r'[\s<>"#\]]', query)[0]
        query = re.sub(r"(?i)(?<=%7C)[).,;'][^%]*$", "", query)
    return query.rstrip(" \"'>.;")


def _read_link(link: str, query: str, line: int) -> Iterator[Board]:
    parts = (part.partition("=") for part in re.split(r"&(?=\w+=)", _with_spaces(query).rstrip("&")))
    values = {name.lower(): unquote(value).strip() for name, _, value in parts}
    lin = values.get("lin", "")
    lin = lin if "|" in lin else unquote(_with_spaces(lin))  # encoded twice
    if LIN_START.search(lin):
        yield from read_linked_lin((line, " ".join(lin.splitlines())))
        return
    draft = Draft(line)
    if any(values.get(seat) for seat in "nesw") or (values.get("a") and "handviewer" in link.lower()):
        _read_query(draft, values)
    else:
        cause = "holds no cards, and links are never fetched: open it, and copy the hand viewer's full address"
        draft.damaged(line, f"the link {quoted(link)} {cause}")
    yield reconcile(draft)


def _read_query(draft: Draft, values: dict[str, str]) -> None:
    """The form `?n=...&e=...&d=n&v=b&a=...&p=...`."""
    draft.number = board_number(values.get("b", ""))
    draft.dealer = draft.read("Dealer", Seat.parse, values.get("d") or "N")
    draft.vul = draft.read("Vulnerable", Vul.parse, values.get("v") or "None")
    read_hands(draft, [values.get(seat, "") for seat in "nesw"])
    draft.players = tuple(values.get(f"{seat}n", "") for seat in "nesw")
    moves = values.get("a", ""), values.get("p", "")
    draft.comments = [Comment(values["i"])] if values.get("i") else []
    draft.comments += [Comment(text, "Result") for text in re.findall(r"\{([^{}]+)\}", "".join(moves))]
    calls, cards = (re.sub(r"\{[^{}]*\}", "", text).strip() for text in moves)
    if re.fullmatch(r"(?i)-[1-7](?:nt|[ncdhs])x{0,2}[nesw]x{0,2}", calls):
        draft.read_contract(calls[1:])
    else:
        add_calls(draft, calls, draft.line)
    for word in re.findall(rf"{CARD.pattern}|\S\S?", cards):
        if not add_cards(draft, word, draft.line):
            break
    draft.tricks = draft.read("Result", parse_tricks, values.get("c"))
