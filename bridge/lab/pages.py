"""The templates of the lab's reports. Whatever text they are given stays text."""

import re

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined, select_autoescape
from markupsafe import Markup

from bridge.model import Auction, printable
from bridge.model.drawing import text_html


def _markdown(text: object) -> str:
    return re.sub(r"[\\`*_\[\]<>|#&~$]", r"\\\g<0>", " ".join(printable(str(text)).split()))


def _printable(value: object) -> object:
    """A page may be sent to a terminal, so no control code gets into it."""
    return type(value)(printable(value)) if type(value) in (str, Markup) and isinstance(value, str) else value


def calls_text(auction: Auction) -> str:
    """The calls on one line. Those of the opponents of the player in turn are in brackets."""
    words = [
        (seat.side is auction.turn.side, call.pretty if call.is_bid else str(call)) for seat, call in auction.turns()
    ]
    return " ".join(word if is_ours else f"({word})" for is_ours, word in words)


def render(package: str, template: str, **facts: object) -> str:
    """Fill in a template from the package's `templates` folder."""
    environment = Environment(
        loader=ChoiceLoader([PackageLoader(package), PackageLoader(__package__)]),
        autoescape=select_autoescape(),
        finalize=_printable,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= {
        "suits": lambda text: Markup(text_html(printable(str(text)))),
        "hand": lambda hand, *facts: Markup(hand.to_html(*facts)),
        "diagram": lambda deal, *facts: Markup(deal.to_html(*facts)),
        "auction": lambda auction: Markup(auction.to_html()),
        "calls": calls_text,
        "md": _markdown,
        "code": lambda text: "`{}`".format(" ".join(printable(text).replace("`", "'").split())),
    }
    return environment.get_template(template).render(facts)
