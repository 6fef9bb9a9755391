"""What the editor asks of a draft system: does it load, and what does it call with this hand?"""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from pydantic import BaseModel, Field

from bridge.bidding import Bidder, System, SystemFileError
from bridge.lab.practice import deal_for_rule
from bridge.model import Auction, BridgeError, Hand, Seat, Vul
from bridge.web import notes
from bridge.web.catalog import Catalog, Draft


class Position(BaseModel):
    """A position to try the draft on, as typed."""

    hand: str = Field(default="", max_length=200)
    auction: str = Field(default="", max_length=1500)
    dealer: str = Field(default="S", max_length=10)
    vul: str = Field(default="None", max_length=10)


class Editor:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._bidders = lru_cache(2)(lambda files: Bidder(catalog.draft(dict(files)).load()))

    def bidder(self, files: dict[str, str]) -> Bidder:
        return self._bidders(tuple(files.items()))

    def example(self, files: dict[str, str], rule: str) -> Position:
        """A position in which this rule makes the call."""
        found = deal_for_rule(self.bidder(files), rule)
        auction = found.lead_in
        hand = found.game.deal[auction.turn]
        return Position(hand=str(hand), auction=str(auction), dealer=auction.dealer.name, vul=str(auction.vul))

    def check(self, files: dict[str, str], trial: Position) -> dict[str, Any]:
        """A fault in the draft or in the trial is an answer like any other, as most keystrokes make one."""
        draft = self._catalog.draft(files)
        try:
            bidder = self.bidder(files)
            return {"fault": None, **_contents(draft, bidder.systems[0]), **_tried(bidder, trial)}
        except BridgeError as error:
            return {"fault": fault_json(draft, error)}


def fault_json(draft: Draft, error: BridgeError) -> dict[str, Any]:
    if not isinstance(error, SystemFileError):
        return {"cause": str(error)}
    place, cause = error.place, error.cause.replace(f"{draft.root}/", "")
    return {"file": draft.name_of(place.file), "line": place.line, "column": place.column, "cause": cause}


def _contents(draft: Draft, system: System) -> dict[str, Any]:
    """Where each rule stands, which files are in use, and the text of any that the draft has newly drawn in."""
    names = {file: draft.name_of(file) for file in system.sources}
    return {
        "used": list(names.values()),
        "added": {name: system.sources[file] for file, name in names.items() if draft.may_take(file)},
        "rules": {rule.id: [names[rule.place.file], rule.place.line] for rule in (*system.rules, *system.natural)},
    }


def _tried(bidder: Bidder, trial: Position) -> dict[str, Any]:
    answer: dict[str, Any] = {"calls": [], "hand": None, "choice": None, "problems": {}}
    auction = hand = None
    try:
        auction = Auction.parse(trial.auction, Seat.parse(trial.dealer), Vul.parse(trial.vul))
    except BridgeError as error:
        answer["problems"]["auction"] = str(error)
    try:
        hand = Hand.parse(trial.hand) if trial.hand.strip() else None
    except BridgeError as error:
        answer["problems"]["hand"] = str(error)
    if hand is not None:
        answer["hand"] = [str(card) for card in hand]
    if auction is None:
        return answer
    for place, (seat, _) in enumerate(auction.turns(), 1):
        answer["calls"].append({"seat": seat.name, **notes.public_note(bidder, auction.upto(place))})
    answer |= {"dealer": auction.dealer.name, "turn": None if auction.is_over else auction.turn.name}
    if auction.is_over:
        answer["problems"]["auction"] = "this auction is over, so there is no call to make"
    elif hand is not None:
        note = notes.private_note(bidder, auction.call(bidder.call(hand, auction)), hand)
        answer["choice"] = {"seat": auction.turn.name, **note}
    return answer
