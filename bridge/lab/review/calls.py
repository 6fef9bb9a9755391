"""Each call of an auction, held against the system."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Any

import attrs

from bridge.bidding import Bidder, Explanation
from bridge.model import PASS, SUITS, Auction, Call, Deal, Hand, Seat


class Verdict(StrEnum):
    SYSTEM = "system"
    """The system's own call."""
    SECOND_CHOICE = "second choice"
    """The hand fits a rule for the call, but another rule comes first."""
    MISDESCRIBES = "misdescribes"
    """The call has a meaning, and this hand is not it."""
    OUTSIDE = "outside"
    """The system gives the call no meaning here."""


@attrs.frozen
class CallReview:
    seat: Seat
    call: Call
    verdict: Verdict
    meaning: Explanation
    """What the call means in the system."""
    mismatch: str
    """How the hand differs from that meaning; empty if it does not."""
    system_call: Explanation | None
    """What the system calls with this hand, where that is something else."""

    @property
    def fits(self) -> bool:
        """Whether the hand had what the call shows."""
        return self.verdict in (Verdict.SYSTEM, Verdict.SECOND_CHOICE)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat.name,
            "call": str(self.call),
            "verdict": self.verdict.value,
            "fits": self.fits,
            "meaning": self.meaning.to_json(),
            "mismatch": self.mismatch or None,
            "system_call": self.system_call and self.system_call.to_json(),
        }


def review_calls(deal: Deal, auction: Auction, bidder: Bidder) -> Iterator[CallReview]:
    """Each call is judged in the auction as it really went, whatever the earlier calls were worth."""
    earlier: dict[Seat, Explanation] = {}
    for place, (seat, call) in enumerate(auction.turns()):
        hand, before, after = deal[seat], auction.upto(place), auction.upto(place + 1)
        own = bidder.choose(hand, before)
        meaning = own if own.call == call else bidder.explain(after, hand)
        if own.call == call:
            verdict, mismatch = Verdict.SYSTEM, ""
        elif bidder.fits(after, hand):
            # The rule for a pass asks for little or nothing: what a pass means is what it denies.
            mismatch = _beyond_limits(hand, meaning, earlier.get(seat)) if call == PASS else ""
            verdict = Verdict.MISDESCRIBES if mismatch else Verdict.SECOND_CHOICE
        elif not any(option.call == call.index for option in bidder.turn(before).options):
            verdict, mismatch = Verdict.OUTSIDE, bidder.why_not(before, call, hand)
        elif meaning.off_system:
            verdict, mismatch = Verdict.OUTSIDE, "No hand that has bid this way makes this call here."
        else:
            verdict, mismatch = Verdict.MISDESCRIBES, _shortfall(bidder.why_not(before, call, hand), meaning)
        earlier[seat], mismatch = meaning, mismatch.replace("you have", f"{seat.word} has")
        yield CallReview(seat, call, verdict, meaning, mismatch, None if own.call == call else own)


def _shortfall(why_not: str, meaning: Explanation) -> str:
    """Of the rules that could make the call, what the hand lacks for the one that its partner would have in mind."""
    lacks = re.findall(r"Not \S+ \(rule ([^,]+), .*?\): it (needs .*?\.)(?= Not |$)", why_not)
    lacks.sort(key=lambda lack: lack[0] != meaning.rule)
    return f"It {lacks[0][1]}" if lacks else why_not


def _beyond_limits(hand: Hand, meaning: Explanation, earlier: Explanation | None) -> str:
    """The first limit that this call sets and the hand breaks. One broken by an earlier call is not counted again."""
    counts = [("hcp", "HCP", hand.hcp), *((suit.name, suit.word, hand.length(suit)) for suit in SUITS)]
    for name, word, count in counts:
        low, high = meaning.shows[name]
        was_within = earlier is None or earlier.shows[name][0] <= count <= earlier.shows[name][1]
        if was_within and not low <= count <= high:
            limit = f"at most {high}" if count > high else f"at least {low}"
            return f"A pass here shows {limit} {word}, and you have {count}."
    return ""
