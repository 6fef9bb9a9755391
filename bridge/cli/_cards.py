"""`bridge why --played`."""

import json

from bridge.bidding import Bidder
from bridge.cli._calls import show_note
from bridge.model import Auction, BridgeError, Play, parse_cards


def show_meanings(auction: Auction, played: str, dummy: str | None, system: str, as_json: bool) -> None:
    from bridge.play import card_meanings  # Card play is slow to import, and explaining a call must be quick.

    cards = parse_cards(played)
    if not cards:
        raise BridgeError('give at least the opening lead, as in: --played "S5"')
    meanings = card_meanings(auction, cards, dummy, Bidder(system))
    assert auction.contract
    play = Play.start(auction.contract)
    for card, meaning in zip(cards, meanings, strict=True):
        if as_json:
            print(json.dumps({"seat": str(play.turn), "card": str(card), "meaning": meaning or None}))
        elif play.turn.side is not auction.contract.declarer.side:
            show_note(meaning or "No agreed meaning.", f"{play.turn.word:6} {card.pretty}")
        play = play.add(card)
