"""Reviews as one HTML page that needs no other file and runs no script."""

from collections.abc import Sequence

from bridge.lab.pages import render
from bridge.lab.review import wording
from bridge.lab.review.boards import Review
from bridge.lab.review.summary import Summary
from bridge.model import STRAINS, Seat


def review_page(reviews: Sequence[Review], title: str = "Review", remarks: Sequence[str] = ()) -> str:
    """`remarks` are sentences to stand under the title."""
    summary = Summary()
    for review in reviews:
        summary.add(review)
    return render(
        __package__,
        "review.html",
        title=title,
        remarks=remarks,
        reviews=reviews,
        players=summary.players,
        say=wording,
        seats=(Seat.N, Seat.S, Seat.E, Seat.W),
        strains=STRAINS,
    )
