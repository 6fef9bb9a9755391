"""Each call of an auction, held against the system."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import Any

import attrs

from bridge.bidding import Bidder, Cause, Explanation, english
from bridge.formats import Note
from bridge.judgement import Evidence, weigh_call
from bridge.lab.review.alerts import is_other_convention
from bridge.lab.review.grades import Grade, graded, is_sound
from bridge.model import PASS, SUITS, Auction, Call, Deal, Hand, Seat, Side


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
    grade: Grade = Grade.SYSTEM
    gap: int = 0
    """How many points the hand is out. For a close call: 1 if it is too strong, and -1 if too weak."""
    alerted: Call | None = None
    """This call, or the side's earlier one, that was alerted as another convention."""
    evidence: Evidence | None = None
    """What it was worth against the system's call, if that was simulated."""

    @property
    def badness(self) -> tuple[float, ...]:
        return -self.evidence.worth.imps if self.evidence else 0, self.grade.rank, abs(self.gap)

    @property
    def fits(self) -> bool:
        """Whether the hand had what the call shows."""
        return self.verdict in (Verdict.SYSTEM, Verdict.SECOND_CHOICE)

    def to_json(self) -> dict[str, Any]:
        return {
            "seat": self.seat.name,
            "call": str(self.call),
            "verdict": self.verdict.value,
            "grade": self.grade.value,
            "fits": self.fits,
            "meaning": self.meaning.to_json(),
            "mismatch": self.mismatch or None,
            "system_call": self.system_call and self.system_call.to_json(),
            "evidence": self.evidence and self.evidence.to_json(),
        }


def review_calls(
    deal: Deal, auction: Auction, bidder: Bidder, notes: Mapping[int, Note] | None = None
) -> Iterator[CallReview]:
    """Each call is judged in the auction as it really went, whatever the earlier calls were worth."""
    earlier: dict[Seat, Explanation] = {}
    alerted: dict[Side, Call] = {}
    for place, (seat, call) in enumerate(auction.turns()):
        hand, before, after = deal[seat], auction.upto(place), auction.upto(place + 1)
        own = bidder.choose(hand, before)
        meaning = own if own.call == call else bidder.explain(after, hand)
        if own.call == call:
            verdict, mismatch = Verdict.SYSTEM, ""
        elif bidder.fits(after, hand):
            # The rule for a pass asks for little or nothing: what a pass means is what it denies.
            mismatch = _beyond_limits(seat, hand, meaning, earlier.get(seat)) if call == PASS else ""
            verdict = Verdict.MISDESCRIBES if mismatch else Verdict.SECOND_CHOICE
        elif (objection := bidder.why_not(before, call, hand).objection).cause is not Cause.LACKS:
            verdict, mismatch = Verdict.OUTSIDE, english.why_not(objection, seat, cite=False)
        elif meaning.off_system:
            verdict, mismatch = Verdict.OUTSIDE, "No hand that has bid this way makes this call here."
        else:
            verdict, mismatch = Verdict.MISDESCRIBES, f"It {english.shortfall(objection, seat)}."
        earlier[seat] = meaning
        review = CallReview(seat, call, verdict, meaning, mismatch, None if own.call == call else own)
        if review.system_call and is_other_convention((notes or {}).get(place), meaning):
            alerted[seat.side] = call
        if review.system_call and seat.side in alerted:
            review = attrs.evolve(review, grade=Grade.CONVENTION, alerted=alerted[seat.side])
        elif review.system_call:
            grade, gap = graded(bidder, before, call, hand, review.fits)
            review = attrs.evolve(review, grade=grade, gap=gap)
        yield review


def weighed(review: CallReview, hand: Hand, before: Auction, bidder: Bidder) -> CallReview:
    """A mistake with its worth by simulation, from the player's own hand and the calls before it."""
    if not (review.grade.is_mistake and review.system_call):
        return review
    evidence = weigh_call(hand, before, review.call, review.system_call.call, system=bidder)
    grade = Grade.SOUND if evidence and is_sound(review.grade, evidence) else review.grade
    return attrs.evolve(review, grade=grade, evidence=evidence)


def _beyond_limits(seat: Seat, hand: Hand, meaning: Explanation, earlier: Explanation | None) -> str:
    """The first limit that this call sets and the hand breaks. One broken by an earlier call is not counted again."""
    counts = [("hcp", "HCP", hand.hcp), *((suit.name, suit.word, hand.length(suit)) for suit in SUITS)]
    for name, word, count in counts:
        low, high = meaning.shows[name]
        was_within = earlier is None or earlier.shows[name][0] <= count <= earlier.shows[name][1]
        if was_within and not low <= count <= high:
            limit = f"at most {high}" if count > high else f"at least {low}"
            return f"A pass here shows {limit} {word}, and {english.has(seat)} {count}."
    return ""
