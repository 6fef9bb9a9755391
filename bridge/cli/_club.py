"""The part of `bridge review` that is about a club's travellers."""

import json
from collections.abc import Iterable
from pathlib import Path

from bridge.cli._display import board_heading, deal_diagram, show
from bridge.cli._input import Boards
from bridge.formats import Board
from bridge.formats.travellers import scoring_of, traveller_of, with_cards_from
from bridge.lab.club import PairReview, Session, wording
from bridge.model import BridgeError, Scoring


def with_deals(boards: list[Board], source: str, deals: str | None) -> list[Board]:
    """A board with no cards takes them from the file of deals, or else from a PBN file of the same name."""
    beside = Path(source).with_suffix(".pbn") if Path(source).is_file() else None
    if deals is None and beside and beside != Path(source) and beside.is_file():
        deals = str(beside)
    if deals is None or all(board.deal for board in boards):
        return boards
    with Boards(deals) as file:
        return with_cards_from(boards, (board for board, _ in file.deals()))


def session_of(records: list[Board], file: Boards, scoring: Scoring | None) -> Session:
    """A traveller that cannot be read is reported, and left out."""
    travellers = []
    for board in records:
        try:
            if traveller := traveller_of(board):
                travellers.append((board, traveller))
        except BridgeError as error:
            file.report(board, str(error))
    return Session(travellers, scoring or next(filter(None, map(scoring_of, records)), Scoring.MATCHPOINTS))


def print_pair(review: PairReview, as_json: bool) -> None:
    if as_json:
        for board in review.boards:
            print(json.dumps(review.board_json(board)))
        print(json.dumps({"summary": [], "session": review.to_json()}))
        return
    scoring = review.session.scoring
    for board in review.boards:
        record = board.sitting.board
        show(f"{wording.heading(board, scoring)}. {board_heading(None, record.start.dealer, record.start.vul)}", "bold")
        show(f"\n{deal_diagram(record.deal)}\n" if record.deal else "")
        _show_labelled(wording.facts(board, scoring))
        show()
    show(review.session.title(review.pair), "bold")
    _show_labelled(wording.totals(review))


def show_ranking(session: Session) -> None:
    if ranking := wording.ranking(session):
        show("The pairs. Give one to --player for its own review.\n", "bold")
        _show_labelled((figure, session.title(pair)) for pair, figure in ranking)


def _show_labelled(lines: Iterable[tuple[str, str]]) -> None:
    for label, text in lines:
        show(f"{label:13}{text}")
