"""Explanations of calls, as the page takes them."""

from typing import Any

from bridge.bidding import Bidder, Explanation, english
from bridge.judgement import Judge
from bridge.model import Auction, Call, Deal, Hand, Seat
from bridge.web.storage.records import YOU, CallMade

Note = dict[str, Any]
_NONE = "The system gives this call no meaning here."


def note_of(explanation: Explanation) -> Note:
    note = explanation.to_json()
    del note["place"]
    return note | {"reason": explanation.reason or _NONE, "text": explanation.text or _NONE, "force": explanation.force}


def public_note(bidder: Bidder, auction: Auction) -> Note:
    """The last call as the table understands it. No hand goes in, so none can show through."""
    note = note_of(explanation := bidder.explain(auction)) | {"denies": bidder.denials(auction)}
    if isinstance(bidder, Judge):
        by_rule = Bidder.explain(bidder, auction)
        note["by_judgement"] = explanation.rule != by_rule.rule
        note["may_stretch"] = explanation.shows != by_rule.shows and not note["by_judgement"]
    return note


def private_note(bidder: Bidder, auction: Auction, hand: Hand, you: Seat | None = YOU) -> Note:
    """The last call by the rule that the hand fits, with the hand's own numbers. `you` is the reader's seat, if any."""
    numbers = bidder.own_numbers(auction, hand, None if auction.turn.right is you else auction.turn.right)
    explanation = bidder.explain(auction, hand)
    statement = explanation.statement
    faults = {"misfit": statement.misfit is not None, "wrong_pass": statement.wrong_pass is not None}
    return note_of(explanation) | faults | {"denies": bidder.denials(auction), "numbers": numbers}


def call_made(bidder: Bidder, auction: Auction, hand: Hand, you: Seat | None = YOU) -> CallMade:
    public, private = public_note(bidder, auction), private_note(bidder, auction, hand, you)
    return CallMade(call=str(auction.calls[-1]), public=public, private=private)


def calls_made(bidder: Bidder, auction: Auction, deal: Deal, you: Seat | None = YOU) -> list[CallMade]:
    turns = enumerate(auction.turns(), 1)
    return [call_made(bidder, auction.upto(place), deal[seat], you) for place, (seat, _) in turns]


def instead_of(bidder: Bidder, before: Auction, call: Call, hand: Hand) -> Note | None:
    """The system's own call with this hand, and why it is not `call`; None if it is."""
    own = bidder.call(hand, before)
    if own == call:
        return None
    return private_note(bidder, before.call(own), hand, before.turn) | {"why_not": why_not(bidder, before, call, hand)}


def why_not(bidder: Bidder, before: Auction, call: Call, hand: Hand | None, made: Call | None = None) -> str:
    """For a player, who has no use for the files and lines of rules."""
    return english.why_not(bidder.why_not(before, call, hand, made).objection, cite=False)
