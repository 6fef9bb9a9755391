"""What the editor asks of a draft system: does it load, and what does it call with this hand?"""

from __future__ import annotations

from functools import lru_cache
from typing import Any

from bridge.bidding import Bidder, SystemFileError
from bridge.lab.practice import deal_for_rule
from bridge.model import BridgeError
from bridge.web import explained_calls
from bridge.web.ask import Position
from bridge.web.editor.convention_card import card, older_copy
from bridge.web.editor.upgrading import is_outdated
from bridge.web.editor.words import words
from bridge.web.storage.catalog import Catalog
from bridge.web.storage.drafts import Draft


class Editor:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._loaded = lru_cache(2)(self._load)

    def _load(self, files: tuple[tuple[str, str], ...]) -> tuple[Bidder, dict[str, Any]]:
        """With where each rule stands, which files are in use, and the text of any that are newly drawn in."""
        draft = self._catalog.draft(dict(files))
        system = draft.load()
        used, names = draft.used(system), {file: draft.name_of(file) for file in system.sources}
        return Bidder(system), {
            "used": list(used),
            "added": draft.drawn_in(system),
            "rules": {rule.id: [names[rule.place.file], rule.place.line] for rule in system.all_rules},
            "warnings": [draft.remark(warning.place, warning.cause) for warning in system.warnings],
            "card": card(draft, system),
            "words": words(draft, system),
            "frozen": [*draft.frozen_files(), *draft.drawn_in(system)],
        }

    def example(self, files: dict[str, str], rule: str) -> Position:
        """A position in which this rule makes the call."""
        found = deal_for_rule(self._loaded(tuple(files.items()))[0], rule)
        return Position.of(found.lead_in, found.game.deal[found.lead_in.turn])

    def check(self, files: dict[str, str], position: Position) -> dict[str, Any]:
        """A fault in the draft or in the position is an answer like any other, as most keystrokes make one."""
        draft = self._catalog.draft(files)
        try:
            bidder, contents = self._loaded(tuple(files.items()))
            return {"fault": None, "outdated": is_outdated(draft), **contents, **_tried(bidder, position)}
        except BridgeError as error:
            return {"fault": fault_json(draft, error)}


def fault_json(draft: Draft, error: BridgeError) -> dict[str, Any]:
    if not isinstance(error, SystemFileError):
        return {"cause": str(error)}
    file = draft.name_of(error.place.file)
    return draft.remark(error.place, ("" if file in draft.texts else older_copy(draft, file)) + error.cause)


def _tried(bidder: Bidder, position: Position) -> dict[str, Any]:
    problems: dict[str, str] = {}
    auction, hand = position.parsed(problems)
    answer: dict[str, Any] = {"calls": [], "hand": hand and list(map(str, hand)), "choice": None, "problems": problems}
    if auction is None:
        return answer
    for place, (seat, _) in enumerate(auction.turns(), 1):
        answer["calls"].append({"seat": seat.name, **explained_calls.public_note(bidder, auction.upto(place))})
    answer |= {"dealer": auction.dealer.name, "turn": None if auction.is_over else auction.turn.name}
    if auction.is_over:
        problems["auction"] = "this auction is over, so there is no call to make"
    elif hand is not None:
        note = explained_calls.private_note(bidder, auction.call(bidder.call(hand, auction)), hand)
        answer["choice"] = {"seat": auction.turn.name, **note}
    return answer
