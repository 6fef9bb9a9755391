"""Reviews as one HTML page that needs no other file and runs no script."""

from collections.abc import Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from bridge.lab.review import wording
from bridge.lab.review.boards import Review
from bridge.lab.review.summary import Summary
from bridge.model import STRAINS, Seat, printable
from bridge.model.drawing import auction_html, deal_html, text_html


def review_page(reviews: Sequence[Review], title: str = "Review", remarks: Sequence[str] = ()) -> str:
    """`remarks` are sentences to stand under the title."""
    summary = Summary()
    for review in reviews:
        summary.add(review)
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "suits": lambda text: Markup(text_html(printable(text))),
        "diagram": lambda *facts: Markup(deal_html(*facts)),
        "auction": lambda auction: Markup(auction_html(auction)),
    }
    return environment.get_template("review.html").render(
        title=title,
        remarks=remarks,
        reviews=reviews,
        players=summary.players,
        say=wording,
        seats=(Seat.N, Seat.S, Seat.E, Seat.W),
        strains=STRAINS,
    )
