"""Each call of an auction, held against the system's rules."""

from collections.abc import Iterator, Sequence

from bridge.bidding import Bidder, Cause, Explanation, english
from bridge.lab.distance import gap
from bridge.lab.review.calls.results import CallReview, Grade, Verdict
from bridge.model import PASS, SUITS, Auction, Deal, Hand, Seat


def by_the_rules(deal: Deal, auction: Auction, tables: Sequence[Bidder]) -> Iterator[CallReview]:
    """Each call as it really went, read by its own table. Those that are not the system's are left for grading."""
    earlier: dict[Seat, Explanation] = {}
    for place, (seat, call) in enumerate(auction.turns()):
        hand, before, after = deal[seat], auction.upto(place), auction.upto(place + 1)
        bidder = tables[place]
        own = bidder.choose(hand, before)
        if own.call == call:
            review = CallReview(seat, call, Verdict.SYSTEM, own, "", None)
        else:
            meaning = bidder.explain(after, hand)
            verdict, mismatch = _verdict(bidder, before, hand, meaning, earlier.get(seat))
            points = gap(bidder.turn(before), bidder.turn(after), call, hand)
            review = CallReview(seat, call, verdict, meaning, mismatch, own, Grade.NOT_JUDGED, points)
        earlier[seat] = review.meaning
        yield review


def _verdict(
    bidder: Bidder, before: Auction, hand: Hand, meaning: Explanation, earlier: Explanation | None
) -> tuple[Verdict, str]:
    """With how the hand differs from the meaning. `earlier` is the meaning of the player's call before."""
    seat, call = before.turn, meaning.call
    if bidder.fits(before.call(call), hand):
        # The rule for a pass asks for little or nothing: what a pass means is what it denies.
        mismatch = _beyond_limits(seat, hand, meaning, earlier) if call == PASS else ""
        return Verdict.MISDESCRIBES if mismatch else Verdict.SECOND_CHOICE, mismatch
    objection = bidder.why_not(before, call, hand).objection
    if objection.cause is not Cause.LACKS:
        return Verdict.OUTSIDE, english.why_not(objection, seat, cite=False)
    if meaning.off_system:
        return Verdict.OUTSIDE, "No hand that has bid this way makes this call here."
    return Verdict.MISDESCRIBES, f"It {english.shortfall(objection, seat)}."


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
