"""When a simulation by our system would not be true to the table: another method, or a misread auction.

A simulation deals hands that fit the system's reading of each call, and has the system bid on. The review sees all four
hands and the rest of the auction, so it can tell where either is false.
"""

from collections.abc import Mapping, Sequence

from bridge.bidding import Bidder
from bridge.formats import Note
from bridge.lab.distance import FAR, distance
from bridge.lab.review.calls.alerts import is_alerted, is_explained_otherwise, shows_another_suit
from bridge.lab.review.calls.hindsight import Hindsight
from bridge.lab.review.calls.results import CallReview, Excuse, Ground
from bridge.model import PASS, SUITS, Auction, Deal, Seat, Side

_STRETCH = 2
"""The points by which a hand is no longer quite what it showed, as a weak notrump is not a strong one."""
_UNRECOGNISABLE = 6
"""With partner's hand so many points out, no result of a simulation means anything."""
_SWING = 2
"""The IMPs by which one contract is really better than another."""
_LONG_SUIT, _A_FIT = 5, 8


class Methods:
    """Is told of an auction's calls in order, and remembers which were by another method."""

    def __init__(
        self, deal: Deal, auction: Auction, bidder: Bidder, calls: Sequence[CallReview], notes: Mapping[int, Note]
    ) -> None:
        self._deal, self._auction, self._bidder, self._calls, self._notes = deal, auction, bidder, calls, notes
        self._hindsight = {side: Hindsight(deal, auction, side, bidder) for side in Side}
        self._methods: dict[Side, int] = {}
        """The place of each side's latest call by a method that the system cannot follow."""

    def note_system_call(self, place: int) -> None:
        """It may be the system's by chance: 1D with four diamonds, explained as showing hearts."""
        review, note = self._calls[place], self._notes.get(place)
        if note and shows_another_suit(note, review, self._deal[review.seat]):
            self._methods[review.seat.side] = place

    def is_noted_as_ours(self, place: int) -> bool:
        """The call has a note, which gives it no other meaning. Then there is nothing to guess."""
        return place in self._notes and not self._is_explained(place)

    def excuse_convention(self, place: int) -> Excuse:
        """The convention is only a guess, so partner is not blamed for answering otherwise."""
        self._methods[self._calls[place].seat.side] = place
        return self._excuse(Ground.FITS_ANOTHER, place)

    def excuse_outright(self, place: int) -> Excuse | None:
        """Why the call is not worth simulating."""
        seat = self._calls[place].seat
        if self._is_explained(place):
            return self._excuse(Ground.EXPLAINED, place)
        if seat.side in self._methods and self._is_still_lost(place):
            return self._after_method(seat.side, place)
        if misread := self._misread(seat.partner, place, _UNRECOGNISABLE):
            return misread
        if self._was_understood(place):
            self._methods[seat.side] = place
            return self._excuse(Ground.UNDERSTOOD, place)
        # Told that their 1H shows spades, nobody bids the system's natural 1S.
        if self._methods.get(seat.side.other) in self._notes and self._misreads_their_method(place):
            return self._after_method(seat.side.other, place)
        return None

    def excuse_cost(self, place: int) -> Excuse | None:
        """Why the cost that a simulation found is not to be trusted."""
        seat = self._calls[place].seat
        if seat.side in self._methods:
            return self._after_method(seat.side, place)
        if self._misreads_their_method(place):
            return self._after_method(seat.side.other, place)
        for player in (seat.partner, seat, seat.right, seat.left):
            if misread := self._misread(player, place, FAR):
                return misread
        if not self._auction.is_over:
            return None
        if self._bid_on_better(place):
            return self._excuse(Ground.BID_ON_BETTER, place)
        # Passing a 12-14 notrump with 11 points misses no game, whatever the system takes the opening for.
        stretched = self._misread(seat.partner, place, _STRETCH)
        return stretched if stretched and self._gain(seat, place) >= 0 else None

    def _excuse(self, ground: Ground, place: int) -> Excuse:
        return Excuse(ground, self._calls[place].seat, self._calls[place].call)

    def _after_method(self, side: Side, place: int) -> Excuse:
        method = self._methods[side]
        return self._excuse(Ground.ANSWER if place == method + 2 else Ground.AFTER_METHOD, method)

    def _is_still_lost(self, place: int) -> bool:
        """Past the answer to a pair's own method, natural calls may have given the system partner's hand again."""
        seat = self._calls[place].seat
        return place == self._methods[seat.side] + 2 or self._misread(seat.partner, place, _STRETCH) is not None

    def _misreads_their_method(self, place: int) -> bool:
        """Whether the opponents used a method of their own, and the system still has one of their hands wrong."""
        seat = self._calls[place].seat
        if seat.side.other not in self._methods:
            return False
        return any(self._misread(opponent, place, _STRETCH) for opponent in (seat.left, seat.right))

    def _is_explained(self, place: int) -> bool:
        review, note = self._calls[place], self._notes.get(place)
        if note is None:
            return False
        has_alert = is_alerted(note, review.meaning)
        has_acted = self._has_acted(review.seat, place)
        if not has_alert and not is_explained_otherwise(note, review, self._deal[review.seat], has_acted):
            return False
        # A notrump of 14-16 changes nothing that follows it.
        if has_alert or review.gap >= _STRETCH or review.meaning.artificial:
            self._methods[review.seat.side] = place
        return True

    def _has_acted(self, seat: Seat, place: int) -> bool:
        return any(each.seat is seat and each.call != PASS for each in self._calls[:place])

    def _misread(self, seat: Seat, place: int, points: int) -> Excuse | None:
        """The call since which the system has had this hand wrong by so many points. Passes alone mislead nobody."""
        if not self._has_acted(seat, place):
            return None
        places = [at for at in range(place) if self._calls[at].seat is seat]
        found = None
        for at in reversed(places):
            shown = self._bidder.turn(self._auction.upto(at + 1)).rho.knowledge
            if distance(self._deal[seat], shown.cells) < points:
                break
            found = self._excuse(Ground.AFTER_MISREADING, at)
        return found

    def _was_understood(self, place: int) -> bool:
        """As when 2D is opened with six spades, and partner, who would raise a weak two, bids 2H."""
        review = self._calls[place]
        if review.call == PASS or review.gap < FAR or not self._auction.is_over:
            return False
        departures = [each.call for each in self._calls[place + 2 :: 4] if each.system_call]
        if departures and review.meaning.artificial and self._is_long_suit(review):
            # Opening 2C with six clubs, which partner passes.
            return True
        if set(departures) <= {PASS}:
            return False
        return self._gain(review.seat, place) > -_SWING or self._gain(review.seat, place + 1) > _SWING

    def _bid_on_better(self, place: int) -> bool:
        """As when a natural 4H is passed, and the system would take it for a cue bid and go on to fail in a slam."""
        review = self._calls[place]
        departures = [each.call for each in self._calls[place + 2 :: 2] if each.system_call]
        if not departures or (set(departures) == {PASS} and not self._is_playable(review)):
            return False
        return self._gain(review.seat, place) > -_SWING and self._gain(review.seat, place + 1) >= _SWING

    def _is_playable(self, review: CallReview) -> bool:
        """Whether partner can have passed it knowingly: a long suit or a raise, but not 3NT with nothing."""
        if review.gap < FAR or not review.call.is_bid:
            return True
        strain, hands = review.call.strain, (self._deal[review.seat], self._deal[review.seat.partner])
        has_fit = strain in SUITS and sum(hand.length(strain) for hand in hands) >= _A_FIT
        return has_fit or self._is_long_suit(review)

    def _is_long_suit(self, review: CallReview) -> bool:
        call = review.call
        return call.is_bid and call.strain in SUITS and self._deal[review.seat].length(call.strain) >= _LONG_SUIT

    def _gain(self, seat: Seat, place: int) -> float:
        return self._hindsight[seat.side].gain_over_system(place)
