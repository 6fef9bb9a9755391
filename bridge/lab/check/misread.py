"""Calls that a robot makes, and that its own partner reads as outside the system."""

from __future__ import annotations

from collections.abc import Iterator

from bridge.bidding import Bidder, Place, Rule, features_of
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.examples import is_misread_by
from bridge.lab.check.findings import Example, Finding, Kind
from bridge.model import CALLS, Auction, Deal


class Misread:
    def __init__(self, bidder: Bidder, authors: Authorship) -> None:
        self._bidder, self._authors = bidder, authors
        self._found: dict[Place, Finding] = {}

    def findings(self) -> Iterator[Finding]:
        yield from self._found.values()

    def visit_deal(self, deal: Deal, auctions: list[Auction]) -> None:
        """`auctions` are those before each of the robots' calls. Only the first misreading counts."""
        for auction in auctions:
            turn, hand = self._bidder.turn(auction), deal[auction.turn]
            option = turn.choice(features_of(hand))
            if option is None:
                return
            after = self._bidder.after(turn, option.call)
            if after.rho.off_system and not after.is_freak:
                self._report(
                    Example(auction, hand, CALLS[option.call], option.instance.rule, deal), option.instance.rule
                )
                return

    def _report(self, found: Example, rule: Rule) -> None:
        written = [bound.situation for bound in self._bidder.turn(found.auction).situations]
        place = next((each.place for each in written if each.is_complete), rule.place)
        if place in self._found or is_misread_by(self._authors.built_in_parent, found):
            return
        message = (
            f"The robot calls {found.call} by {rule.id}, and its partner reads that as outside the system. "
            "No rule is left for this hand here, so add one."
        )
        self._found[place] = Finding(Kind.OUTSIDE, place, rule.id, message, example=found)
