"""Grades each call that is not the system's by what it cost, where that can be told."""

from collections.abc import Iterator, Mapping

import attrs

from bridge.bidding import Bidder
from bridge.formats import Note
from bridge.judgement import Evidence
from bridge.lab.distance import point_out
from bridge.lab.other_conventions import read_with_conventions
from bridge.lab.review.calls.costs import BLUNDER, weigh
from bridge.lab.review.calls.methods import Methods
from bridge.lab.review.calls.results import CallReview, Excuse, Grade, Ground
from bridge.lab.review.calls.themes import theme_of
from bridge.lab.review.calls.verdicts import by_the_rules
from bridge.model import SEATS, Auction, Deal, Hand


def review_calls(
    deal: Deal, auction: Auction, bidder: Bidder, notes: Mapping[int, Note] | None = None
) -> Iterator[CallReview]:
    """Each call is judged in the auction as it really went, whatever the earlier calls were worth."""
    tables, conventions = read_with_conventions(bidder, auction, {seat: deal[seat] for seat in SEATS})
    calls = list(by_the_rules(deal, auction, tables))
    methods = Methods(deal, auction, tables[-1], calls, notes or {})
    for place, review in enumerate(calls):
        if review.system_call is None:
            methods.note_system_call(place)
            yield review
        elif (other := conventions.get(place)) and not methods.is_noted_as_ours(place):
            finding = other.sentence(bidder.systems[review.seat.side].name)
            excused = _excused(review, methods.excuse_convention(place))
            yield attrs.evolve(excused, convention=other.convention, mismatch=finding)
        elif excuse := methods.excuse_outright(place):
            yield _excused(review, excuse)
        else:
            graded = _by_cost(review, deal[review.seat], auction.upto(place), tables[place])
            excuse = methods.excuse_cost(place) if graded.grade.is_mistake else None
            yield _excused(review, excuse) if excuse else graded


def _excused(review: CallReview, excuse: Excuse) -> CallReview:
    is_method = excuse.ground in (Ground.EXPLAINED, Ground.FITS_ANOTHER, Ground.UNDERSTOOD, Ground.ANSWER)
    return attrs.evolve(review, grade=Grade.CONVENTION if is_method else Grade.NOT_JUDGED, excuse=excuse)


def _by_cost(review: CallReview, hand: Hand, before: Auction, bidder: Bidder) -> CallReview:
    assert review.system_call is not None
    evidence, own, is_mistake = weigh(review, review.system_call.call, hand, before, bidder)
    review, turn = attrs.evolve(review, evidence=evidence, system_worth=own), bidder.turn(before)
    if is_mistake:
        grade = Grade.BLUNDER if -evidence.worth.imps >= BLUNDER else Grade.ERROR
        return attrs.evolve(review, grade=grade, theme=theme_of(review, turn, evidence.worth, own))
    # An answer to Blackwood is true or false, though a king may stand next to an ace.
    is_answer = turn.partner.meaning.alert and review.meaning.artificial
    out = 0 if is_answer else point_out(turn, review.call, hand)
    if _is_sound(evidence, is_near=review.fits or out != 0):
        return attrs.evolve(review, grade=Grade.SOUND)
    if out:
        return attrs.evolve(review, grade=Grade.CLOSE, gap=out)
    return attrs.evolve(review, grade=Grade.SECOND_CHOICE)


def _is_sound(evidence: Evidence, is_near: bool) -> bool:
    """A call that misdescribes the hand must gain clearly. One that is near to it must only not lose."""
    return evidence.worth.gain >= 0 if is_near else evidence.worth.gain_interval[0] > 0
