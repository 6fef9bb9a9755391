"""A loaded club session: its pairs, and one pair's review."""

from contextlib import suppress
from typing import Any

from bridge.formats import Board
from bridge.formats.travellers import scoring_of, traveller_of
from bridge.lab.club import PairReview, Session, review_pair, wording
from bridge.model import SEATS, BridgeError, Scoring
from bridge.web.storage.records import Record
from bridge.web.storage.store import Store
from bridge.web.table.moves import Table


def club_session(store: Store, deal: int) -> tuple[Session, list[Record]]:
    """That of the file which holds this deal, with the record of each of its boards."""
    records, travellers = [], []
    for first, *_ in store.loaded_boards(store.record(deal).id):
        with suppress(BridgeError):  # The load has reported it.
            record = store.record(first)
            if traveller := traveller_of(board := record.board):
                records.append(record)
                travellers.append((board, traveller))
    if not travellers:
        raise BridgeError("that file has no travellers")
    return Session(travellers, scoring_of(travellers[0][0]) or Scoring.MATCHPOINTS), records


def club_json(table: Table, deal: int, pair: str | None) -> dict[str, Any]:
    """The ranking, and the review of the pair with this label if one is given."""
    session, records = club_session(table.store, deal)
    ranking = [
        {"pair": each.label, "title": session.title(each), "figure": figure}
        for each, figure in wording.ranking(session)
    ]
    page = {"id": deal, "label": records[0].label, "size": len(records), "ranking": ranking}
    if pair is None:
        return page
    standing, current = table.now()
    if current.outcome is None and any(record.deal == current.deal for record in records):
        raise BridgeError("one of these boards is on the table now. Finish the deal to see them all")
    chosen = session.pair_called(pair)
    systems, _ = table.systems.pin_both(standing.settings.our_system, standing.settings.their_system)
    review = review_pair(session, chosen, table.systems.bidder(systems), session.sittings[chosen])
    return page | {"review": _review_json(review, records)}


def _review_json(review: PairReview, records: list[Record]) -> dict[str, Any]:
    scoring = review.session.scoring
    by_board = {id(board): record for (board, _), record in zip(review.session.travellers, records, strict=True)}
    boards = [
        {
            **by_board[id(each.sitting.board)].model_dump(include={"id", "number", "dealer", "vul"}),
            "heading": wording.heading(each, scoring),
            "facts": list(wording.facts(each, scoring)),
            "bar": wording.bar(each, scoring),
            "hands": _hands(each.sitting.board),
        }
        for each in review.boards
    ]
    return {"title": review.session.title(review.pair), "totals": list(wording.totals(review)), "boards": boards}


def _hands(board: Board) -> dict[str, str]:
    return {seat.name: str(board.game.deal[seat]) for seat in SEATS}
