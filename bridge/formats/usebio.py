"""USEBIO, the XML in which scoring programs publish a club's results. Each traveller becomes a `ScoreTable`."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError

import attrs
from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from bridge.formats.board import Board, Problem, Tag
from bridge.formats.drafts.draft import board_number
from bridge.formats.lines import Line
from bridge.model import SEATS, BridgeError, Deal, Seat

XML_START = re.compile(r"(?i)\s*<(?:\?xml|!DOCTYPE USEBIO|USEBIO)")
MOST_CHARACTERS = 20_000_000
_HEADING = "Section;PairId_NS;PairId_EW;Contract;Declarer;Lead;Result;Score_NS;Score_EW;MP_NS;MP_EW;Names_NS;Names_EW"
_SUITS = ("SPADES", "HEARTS", "DIAMONDS", "CLUBS")
_ARTIFICIAL = re.compile(r"(?i)A(\d\d)(\d\d)")

Names = dict[tuple[str, str], str]
"""By a pair's number and, if it has one, its direction."""


def read_usebio(lines: Iterable[Line]) -> Iterator[Board]:
    root = _parsed(lines)
    rows: dict[str, list[str]] = defaultdict(list)
    for section in list(root.iter("SECTION")) or [root]:
        names = _names(section)
        label = section.get("SECTION_ID", "")
        for played in section.iter("BOARD"):
            rows[_text(played, "BOARD_NUMBER")] += [_row(each, label, names) for each in played.iter("TRAVELLER_LINE")]
    dealt = {_text(each, "BOARD_NUMBER"): each for each in root.iter("BOARD") if each.find("HAND") is not None}
    tags = _event_tags(root)
    for number in dict.fromkeys([*rows, *dealt]):
        table = [Tag("ScoreTable", _HEADING, tuple(rows[number]))] if rows[number] else []
        hands, problems = _deal(dealt.get(number))
        board = Board(number=board_number(number), hands=hands, tags=(*tags, *table), line=1, problems=problems)
        yield attrs.evolve(board, dealer=board.start.dealer, vul=board.start.vul)


def _parsed(lines: Iterable[Line]) -> Element:
    texts, size = [], 0
    for _, text in lines:
        texts.append(text)
        size += len(text)
        if size > MOST_CHARACTERS:
            raise BridgeError(f"a USEBIO file may hold at most {MOST_CHARACTERS:,} characters")
    try:
        root = fromstring("\n".join(texts).strip())
    except ParseError as error:
        raise BridgeError(f"the XML cannot be read: {error}") from None
    except DefusedXmlException:
        raise BridgeError("the XML declares entities, which are not read") from None
    if root.tag != "USEBIO":
        raise BridgeError("no board found: it is XML, but not USEBIO")
    return root


def _text(element: Element, path: str) -> str:
    return " ".join((element.findtext(path) or "").split())


def _event_tags(root: Element) -> list[Tag]:
    event = root.find("EVENT")
    kind = f"{event.get('EVENT_TYPE', '') if event is not None else ''} {_text(root, './/BOARD_SCORING_METHOD')}"
    values = {
        "Event": _text(root, ".//EVENT_DESCRIPTION"),
        "Site": _text(root, ".//CLUB_NAME"),
        "Date": ".".join(reversed(_text(root, ".//DATE").split("/"))),
        "Scoring": "IMP" if re.search("IMP|BUTLER", kind.upper()) else "MP",
    }
    return [Tag(name, value) for name, value in values.items() if value]


def _names(section: Element) -> Names:
    found = {}
    for pair in section.iter("PAIR"):
        players = (_text(player, "PLAYER_NAME") for player in pair.iter("PLAYER"))
        found[_text(pair, "PAIR_NUMBER"), _text(pair, "DIRECTION").upper()] = " - ".join(filter(None, players))
    return found


def _pair_name(names: Names, number: str, direction: str) -> str:
    """A pair keeps its number when it changes direction for a round."""
    with_number = [name for (each, _), name in names.items() if each == number]
    return names.get((number, direction), with_number[0] if len(with_number) == 1 else "")


def _row(line: Element, section: str, names: Names) -> str:
    ns, ew = _text(line, "NS_PAIR_NUMBER"), _text(line, "EW_PAIR_NUMBER")
    artificial = _ARTIFICIAL.fullmatch(_text(line, "SCORE"))
    scores = [f"{artificial[1]}%", f"{artificial[2]}%"] if artificial else [_text(line, "SCORE"), ""]
    play = [_text(line, name).replace(" ", "") for name in ("CONTRACT", "PLAYED_BY", "LEAD", "TRICKS")]
    matchpoints = [_text(line, "NS_MATCH_POINTS"), _text(line, "EW_MATCH_POINTS")]
    cells = [section, ns, ew, *play, *scores, *matchpoints, _pair_name(names, ns, "NS"), _pair_name(names, ew, "EW")]
    return " ".join(map(_cell, cells))


def _cell(text: str) -> str:
    return text if text.isalnum() else '"{}"'.format(text.replace('"', "'")) if text else "-"


def _deal(board: Element | None) -> tuple[Deal | None, tuple[Problem, ...]]:
    if board is None:
        return None, ()
    try:
        hands = {Seat.parse(_text(hand, "DIRECTION")): _hand(hand) for hand in board.iter("HAND")}
        return Deal.parse("N:" + " ".join(hands.get(seat, "-") for seat in SEATS)), ()
    except BridgeError as error:
        return None, (Problem(1, f"the deal is not read: {error}", damage=True),)


def _hand(hand: Element) -> str:
    return ".".join(_text(hand, suit).replace(" ", "").replace("-", "") for suit in _SUITS)
