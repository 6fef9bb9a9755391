"""`bridge notes`."""

from pathlib import Path
from typing import Annotated

import typer

from bridge.bidding import Bidder, load_system
from bridge.cli._options import DealerOption, OpponentsOption, VulOption, note_dashes
from bridge.cli._output import Target, output
from bridge.lab.notes import calls_after, menu_page, notes_page, system_notes
from bridge.lab.notes.glossary import glossary_page
from bridge.model import Auction, BridgeError, Seat, Vul, quoted

_FORMATS = {"markdown": "markdown", "md": "markdown", "html": "html", "htm": "html"}


def command(
    system: Annotated[str, typer.Argument(metavar="SYSTEM", help="A built-in name or a YAML file.")] = "standard",
    after: Annotated[
        str | None, typer.Option(metavar="CALLS", help='A handout on the calls after this auction, such as "1NT P".')
    ] = None,
    card: Annotated[bool, typer.Option("--card", help="Only the one-page convention card.")] = False,
    source: Annotated[bool, typer.Option("--source", help="Add each rule's conditions as they are written.")] = False,
    glossary: Annotated[bool, typer.Option("--glossary", help="Only the words for writing a convention.")] = False,
    to: Annotated[
        str | None, typer.Option(metavar="FORMAT", help="markdown or html. Otherwise the output file's name decides.")
    ] = None,
    opponents: OpponentsOption = None,
    dealer: DealerOption = None,
    vul: VulOption = None,
    target: Target = None,
) -> None:
    """Print a system for people: a convention card, and full notes with an example hand for each rule."""
    form = _format(to, target)
    if source and (card or after is not None):
        raise BridgeError("--source goes with the full notes, not with --card or --after")
    if glossary:
        if card or source or after is not None or form != "markdown":
            raise BridgeError("--glossary prints Markdown, and goes with no other option but -o")
        page = glossary_page(load_system(system), system)
    elif after is None:
        if opponents or dealer or vul:
            raise BridgeError("--opponents, --dealer and --vul go with --after")
        page = notes_page(system_notes(system, examples=not card), form, card_only=card, source=source)
    elif card:
        raise BridgeError("give --card or --after, not both")
    else:
        note_dashes(after)
        auction = Auction.parse(after, Seat.parse(dealer or "N"), Vul.parse(vul or "None"))
        pair = (system, opponents or system)[:: -1 if auction.turn.side else 1]
        page = menu_page(calls_after(Bidder(*pair), auction), form)
    with output(target, form, inputs=[system, opponents]) as stream:
        stream.write(page)


def _format(asked: str | None, target: Path | None) -> str:
    if asked is None:
        return _FORMATS.get(target.suffix[1:].lower() if target else "", "markdown")
    if asked.lower() not in _FORMATS:
        raise BridgeError(f"{quoted(asked)} is not a format for notes: use markdown or html")
    return _FORMATS[asked.lower()]
