"""`bridge review`."""

import json
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer

from bridge.bidding import Bidder, suggestion
from bridge.cli._club import print_pair, session_of, show_ranking, with_deals
from bridge.cli._input import Boards, Source
from bridge.cli._options import JsonOption, SystemOption
from bridge.cli._output import output
from bridge.cli._progress import progress
from bridge.cli._review_text import show_mistakes, show_review, show_summary
from bridge.formats import Board
from bridge.formats.travellers import has_traveller, scoring_of
from bridge.lab.club import PairReview, Session, review_pair
from bridge.lab.club.wording import club_page
from bridge.lab.review import Review, Summary, review_board, review_page
from bridge.lab.review.mistakes import mistakes_in, seats_of
from bridge.model import BridgeError, Scoring, quoted

_NAMES_SHOWN = 12
_BOARDS_TO_TELL = 4
"""A club's file has a traveller among its first so many boards, as a few may not have been played."""


def command(
    source: Source = "-",
    system: SystemOption = "standard",
    opponents: Annotated[
        str | None, typer.Option(metavar="SYSTEM", help="East-West's system, if it is another.")
    ] = None,
    only: Annotated[
        list[str] | None, typer.Option("--board", metavar="N", help="Review only these boards, as in `3` or `3,7`.")
    ] = None,
    player: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Keep to one player: a name in the file, a seat, or a pair's number."),
    ] = None,
    mistakes: Annotated[bool, typer.Option("--mistakes", help="List only the mistakes, the worst first.")] = False,
    judgement: Annotated[
        bool, typer.Option("--judgement", help="Changes nothing: calls are always weighed by simulation.")
    ] = False,
    scoring: Annotated[
        Scoring | None, typer.Option(case_sensitive=False, help="IMPs unless given, or unless the file says otherwise.")
    ] = None,
    deals: Annotated[
        str | None, typer.Option(metavar="FILE", help="The cards, for a file of travellers that lacks them.")
    ] = None,
    as_json: JsonOption = False,
    html: Annotated[
        Path | None, typer.Option(metavar="PAGE", help="Write one self-contained page; `-` for standard output.")
    ] = None,
) -> None:
    """Go through played boards: each call by what it cost, each card against best play, the result against par."""
    if as_json and html:
        raise BridgeError("choose one of --json and --html")
    bidder, numbers = Bidder(system, opponents), _numbers(only or [])
    with Boards(source) as boards:
        records, session = _records(boards, deals, scoring)
        page = partial(output, html, "html", inputs=[boards.file, system, opponents, deals])
        if session and player is not None and not any(seats_of(board, player) for board in _played(session)):
            review = _review_of_pair(session, player, numbers, bidder)
            if html is None:
                print_pair(review, as_json)
                return
            with page(is_whole=lambda: not boards.failed) as stream:
                stream.write(club_page(review))
            return
        reviews = _reviews(boards, records, _Request(bidder, numbers, player, scoring))
        if html is None:
            _print(reviews, player, mistakes, as_json, session)
            return
        with page(is_whole=lambda: not boards.failed) as stream:
            stream.write(_page(reviews, boards, bidder, player, mistakes))


class _Request(NamedTuple):
    bidder: Bidder
    numbers: list[str]
    player: str | None
    scoring: Scoring | None


def _numbers(given: list[str]) -> list[str]:
    labels = (label.strip() for each in given for label in each.split(","))
    return [label.lstrip("0") or "0" if label.isdigit() else label for label in labels if label]


def _records(boards: Boards, deals: str | None, scoring: Scoring | None) -> tuple[Iterable[Board], Session | None]:
    """A club's file is read whole, as each board's percentages depend on the others. Any other is streamed."""
    rest = iter(boards)
    first = list(islice(rest, _BOARDS_TO_TELL))
    if not any(map(has_traveller, first)):
        if deals is not None:
            raise BridgeError("--deals is for a file of travellers, and this one has none")
        return chain(first, rest), None
    records = with_deals([*first, *rest], boards.name, deals)
    return records, session_of(records, boards, scoring)


def _played(session: Session) -> Iterator[Board]:
    """Those that record one table's auction or play as well."""
    return (board for board, _ in session.travellers if board.auction or board.played)


def _review_of_pair(session: Session, player: str, numbers: list[str], bidder: Bidder) -> PairReview:
    pair = session.pair_called(player)
    wanted = [each for each in session.sittings[pair] if not numbers or str(each.board.number) in numbers]
    if missing := [number for number in numbers if all(str(each.board.number) != number for each in wanted)]:
        raise BridgeError(f"{session.title(pair)} did not play board {' or '.join(missing)}")
    return review_pair(session, pair, bidder, progress(wanted, "Reviewing"))


def _page(reviews: Iterable[Review], boards: Boards, bidder: Bidder, player: str | None, mistakes: bool) -> str:
    if not (done := list(progress(reviews, "Reviewing"))):
        raise BridgeError("no board could be reviewed, so there is no page")
    title = f"Review of {Path(boards.name).name}" if Path(boards.name).is_file() else "Review"
    return review_page(done, title, _remarks(bidder, player, boards.failed), player=player, mistakes=mistakes)


def _reviews(boards: Boards, records: Iterable[Board], request: _Request) -> Iterator[Review]:
    bidder, only, player, scoring = request
    missing, names, has_played = dict.fromkeys(only), set[str](), False
    for board in boards.with_cards(among=records):
        if only and str(board.number) not in only:
            continue
        missing.pop(str(board.number), None)
        if not seats_of(board, player):
            names.update(filter(None, board.players))
            continue
        has_played = True
        try:
            yield review_board(board, bidder, scoring=scoring or scoring_of(board) or Scoring.IMPS)
        except BridgeError as error:
            boards.report(board, f"not reviewed: {error}")
    if missing:
        raise BridgeError(f"there is no board {' or '.join(missing)} to review")
    if player is not None and not has_played and (names or not boards.failed):
        raise _nobody(player, names)


def _nobody(player: str, names: set[str]) -> BridgeError:
    listed = f"The players are {', '.join(sorted(names))}." if names else "The boards name no players: give a seat."
    hint = suggestion(player, names) if len(names) > _NAMES_SHOWN else f" {listed}"
    return BridgeError(f"nobody called {quoted(player)} played these boards.{hint}")


def _print(
    reviews: Iterable[Review], player: str | None, mistakes: bool, as_json: bool, session: Session | None
) -> None:
    summary, kept = Summary(player), []
    for review in progress(reviews, "Reviewing") if mistakes else reviews:
        summary.add(review)
        if mistakes:
            kept.append(review)
        elif as_json:
            print(json.dumps(review.to_json() | _field(review.board, session)), flush=True)
        else:
            show_review(review, player)
    if as_json:
        _print_json_ending(kept, summary, player, mistakes)
        return
    if kept:
        show_mistakes(kept, player)
    if summary.players:
        show_summary(summary)
    if session:
        show_ranking(session)


def _field(board: Board, session: Session | None) -> dict[str, Any]:
    found = (traveller for each, traveller in (session.travellers if session else ()) if each is board)
    traveller = next(found, None)
    return {"field": session.field_json(traveller)} if session and traveller else {}


def _print_json_ending(kept: list[Review], summary: Summary, player: str | None, mistakes: bool) -> None:
    found = mistakes_in(kept, player)
    for line in [call.to_json() for call in found.calls] + [card.to_json() for card in found.cards]:
        print(json.dumps(line))
    gaps = [{"board": each.board.number, "incomplete": each.incomplete} for each in found.incomplete]
    print(json.dumps(summary.to_json() | ({"incomplete": gaps} if mistakes else {})))


def _remarks(bidder: Bidder, player: str | None, is_partial: bool) -> list[str]:
    ours, theirs = (system.name for system in bidder.systems)
    sides = "" if ours == theirs else f" for North-South, and {theirs} for East-West"
    return [
        f"Calls are judged by {ours}{sides}.",
        *[f"It keeps to {player}."] * (player is not None),
        *["Part of the file could not be read or reviewed."] * is_partial,
    ]
