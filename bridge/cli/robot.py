"""`bridge robot`: one line of JSON in, one line out."""

import gc
import json
import os
import sys
from collections.abc import Iterator
from functools import lru_cache, partial, reduce
from typing import Annotated, Any

import typer

from bridge.bidding import Bidder
from bridge.cli._bidders import bidders_by_side
from bridge.cli._level import LevelOption
from bridge.cli._misspellings import check_keys
from bridge.cli._options import JudgementOption, OpponentsOption, ScoringOption, SystemOption, note_dashes
from bridge.model import DECK, Auction, BridgeError, Hand, Play, Scoring, Seat, View, Vul, parse_cards
from bridge.model.scoring import GAME
from bridge.model.text import decode_blocks, plain_newlines
from bridge.play import Level, choose_card

MAX_LINE = 65_536
_ENCODER = json.JSONEncoder(check_circular=False)
"""No answer holds itself, and the check is a good part of the time that writing one takes."""
_OBJECTS_BEFORE_COLLECTING = 500_000
"""More than the bidder's caches hold, so that filling them sets off no search for garbage."""
_parsed_hand = lru_cache(len(Seat))(Hand.parse)
"""A seat sends its hand again with each request."""


def command(
    system: SystemOption = "standard",
    opponents: OpponentsOption = None,
    level: LevelOption = Level.HARD,
    seed: Annotated[int, typer.Option("--seed", help="The same request and seed give the same answer.")] = 0,
    judgement: JudgementOption = False,
    scoring: ScoringOption = Scoring.IMPS,
) -> None:
    """Answer requests for calls and cards, one JSON object a line, on standard input and output."""
    bidders = bidders_by_side(system, opponents, judgement, seed)
    gc.set_threshold(_OBJECTS_BEFORE_COLLECTING)
    for line in _lines():
        try:
            answer = _answer(_request(line), bidders, level, seed, scoring)
        except BridgeError as error:
            answer = {"error": str(error)}
        sys.stdout.write(_ENCODER.encode(answer) + "\n")
        sys.stdout.flush()


def _lines() -> Iterator[str]:
    """The lines of standard input, each as soon as it ends. Of one that is too long, only the start is kept."""
    rest = ""
    for block in plain_newlines(decode_blocks(iter(partial(os.read, 0, MAX_LINE), b""))):
        *lines, rest = (rest[: MAX_LINE + 1] + block).split("\n")
        yield from lines
    if rest:
        yield rest


def _request(line: str) -> dict[str, Any]:
    if len(line) > MAX_LINE:
        raise BridgeError(f"a request may be at most {MAX_LINE:,} characters long")
    try:
        request = json.loads(line)
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        raise BridgeError('a request is one JSON object, like {"hand": "K92.Q43.K8752.64", "auction": "1S P"}')
    return request


def _text(request: dict[str, Any], key: str, default: str | None = None) -> str:
    value = default if request.get(key) is None else request[key]
    if not isinstance(value, str):
        raise BridgeError(f'the request needs "{key}", as a string')
    return value


def _partscore(request: dict[str, Any]) -> tuple[int, int]:
    given = request.get("partscore") or {}
    if isinstance(given, dict) and set(given) <= {"NS", "EW"}:
        ns, ew = given.get("NS", 0), given.get("EW", 0)
        if all(type(points) is int and 0 <= points < GAME for points in (ns, ew)):
            return ns, ew
    raise BridgeError(f'"partscore" looks like {{"NS": 60, "EW": 0}}, with each below {GAME}')


def _answer(
    request: dict[str, Any], bidders: tuple[Bidder, ...], level: Level, seed: int, scoring: Scoring
) -> dict[str, Any]:
    check_keys(request, ("hand", "auction", "dealer", "vul", "partscore"))
    hand = _parsed_hand(_text(request, "hand"))
    dealer, vul = Seat.parse(_text(request, "dealer", "N")), Vul.parse(_text(request, "vul", "None"))
    note_dashes(calls := _text(request, "auction", ""))
    auction = Auction(dealer, vul, calls, _partscore(request), _text(request, "scoring", scoring))
    if auction.is_over:
        check_keys(request, ("played", "dummy", "seat"))
    if not (request.get("played") or (auction.is_over and request.keys() & {"seat", "played"})):
        return bidders[auction.turn.side].choose(hand, auction).to_json()
    view = _view(request, hand, auction)
    return choose_card(view, level, seed, bidders[view.seat.side]).to_json()


def _view(request: dict[str, Any], hand: Hand, auction: Auction) -> View:
    """Without a `seat`, the hand is taken to be that of the player who decides."""
    if not auction.is_over or auction.contract is None:
        raise BridgeError(
            f"no card can be played: the auction {'was passed out' if auction.is_over else 'is not over'}"
        )
    played, play = parse_cards(_text(request, "played", "")), Play.start(auction.contract)
    if len(played) >= len(DECK):
        raise BridgeError("no card can be played: the play is over")
    dummy = _text(request, "dummy", "")
    decider = reduce(Play.add, played, play).decider
    seat = Seat.parse(_text(request, "seat", str(decider)))
    return View.after(seat, hand, auction, Hand.parse(dummy) if dummy else None, played)
