"""Reviews as one HTML page that needs no other file and runs no script."""

from collections.abc import Sequence

from bridge.lab.pages import render
from bridge.lab.review import wording
from bridge.lab.review.boards import Review
from bridge.lab.review.calls.wording import call_findings, call_meaning
from bridge.lab.review.mistakes import mistakes_in, seats_of
from bridge.lab.review.summary import Summary
from bridge.model import STRAINS, Seat


def review_page(
    reviews: Sequence[Review],
    title: str = "Review",
    remarks: Sequence[str] = (),
    *,
    player: str | None = None,
    mistakes: bool = False,
) -> str:
    """`remarks` are sentences to stand under the title. It may keep to one `player`, and to the `mistakes`."""
    reviews, summary = [review for review in reviews if seats_of(review.board, player)], Summary(player)
    for review in reviews:
        summary.add(review)
    return render(
        __package__,
        "mistakes.html" if mistakes else "review.html",
        title=title,
        remarks=remarks,
        reviews=reviews,
        players=summary.players,
        pairs=summary.pairs,
        mistakes=mistakes_in(reviews, player),
        judged_seats=lambda board: seats_of(board, player),
        say=wording,
        call_meaning=call_meaning,
        call_findings=call_findings,
        seats=(Seat.N, Seat.S, Seat.E, Seat.W),
        strains=STRAINS,
    )
