"""A bidder that may depart from its rules, for a clear gain in a simulation."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import Any

import attrs

from bridge.bidding import (
    Bidder,
    Explanation,
    Knowledge,
    Option,
    Sense,
    Statement,
    System,
    english,
    judged_calls,
    known_ranges,
    revaluing,
)
from bridge.judgement.results import Evidence
from bridge.judgement.weighing import Verdict, weigh
from bridge.model import CALLS, DOUBLE, PASS, REDOUBLE, SEATS, Auction, Call, Hand, Seat, Side
from bridge.model.arguments import unexpected
from bridge.sampling import generator

_STRETCH = "Judgement may stretch this."


@attrs.frozen
class Departure(Explanation):
    """A call that judgement made in place of the system's. Its reason and its evidence give the hand away."""

    instead_of: Explanation = attrs.field(kw_only=True)
    evidence: Evidence = attrs.field(kw_only=True)

    def to_json(self) -> dict[str, Any]:
        system = {"system_call": str(self.instead_of.call), "system_rule": self.instead_of.rule}
        return {**super().to_json(), **system, "evidence": self.evidence.to_json()}


class Judge(Bidder):
    """A `Bidder` whose `seats` use judgement. The same hand, auction and `seed` always give the same call."""

    _positions_kept = 1024  # those of a simulation are large, and are seldom met again

    def __init__(
        self,
        system: System | str | Path = "standard",
        opponents: System | str | Path | None = None,
        seats: Iterable[Seat | str] | Seat | Side = SEATS,
        seed: int = 0,
    ) -> None:
        super().__init__(system, opponents)
        generator(seed)  # refuses a bad seed now, and not at the first close call
        self.seats, self.seed = _seats(seats), seed
        self._verdict = lru_cache(64)(self._weigh)
        for each in {self.systems[seat.side] for seat in self.seats}:
            if not each.judgement:
                warnings.warn(f"{each.name} lists no calls for judgement, so it bids by its rules alone", stacklevel=2)
            if "point_leeway" in each.vocabulary.definitions and each.point_leeway is None:
                cause = "point_leeway must be a number that does not depend on the hand"
                warnings.warn(f"{each.name} revalues no hands, since {cause}", stacklevel=2)

    def __repr__(self) -> str:
        return f"{super().__repr__()[:-1]}, with judgement>"

    def __reduce__(self) -> tuple[Any, ...]:
        return _restored, (*self.systems, self.seats, self.seed)

    def call(self, hand: Hand | str, auction: Auction | str) -> Call:
        own = super().call(hand, auction)
        verdict = self._verdict(Hand.coerce(hand), Auction.coerce(auction))
        return CALLS[verdict.option.call] if verdict else own

    def choose(self, hand: Hand | str, auction: Auction | str) -> Explanation:
        auction, own = Auction.coerce(auction), super().choose(hand, auction)
        if not (verdict := self._verdict(Hand.coerce(hand), auction)):
            return self._widened(own, auction.call(own.call))
        after = auction.call(CALLS[verdict.option.call])
        judged = self._as_revalued(verdict.points, after) if verdict.points else self._as_judged(verdict.option, after)
        evidence, is_built_in = verdict.evidence, verdict.option.instance.rule.place.is_built_in
        # A built-in `why` only names the call. The point says more, and a user's own words are kept.
        purpose = f"{evidence.point} {'' if is_built_in and evidence.point else judged.reason}".strip()
        figure = attrs.evolve(evidence, point="")
        reason = f"{purpose} The system would {_doing(own.call)}. {figure}"
        fields = attrs.asdict(attrs.evolve(judged, reason=reason), recurse=False)
        return Departure(**fields, instead_of=own, evidence=verdict.evidence)

    def explain(self, auction: Auction | str, hand: Hand | str | None = None) -> Explanation:
        """Without the hand it says nothing that the table may not know, and so gives no evidence."""
        auction, by_rule = Auction.coerce(auction), super().explain(auction, hand)
        if not self._may_depart(auction):
            return self._widened(by_rule, auction)
        if hand is not None:
            chosen = self.choose(hand, auction.upto(len(auction.calls) - 1))
            return chosen if chosen.call == by_rule.call else self._widened(by_rule, auction)
        if (by_rule.off_system or not by_rule.senses) and (stretches := self._stretches(auction)):
            return self._as_judged(stretches[0], auction)
        reason = f"{by_rule.reason} {_STRETCH}" if by_rule.statement.shows else by_rule.reason
        return self._widened(attrs.evolve(by_rule, reason=reason), auction)

    def knowledge(self, auction: Auction | str, seat: Seat | str) -> Knowledge:
        auction, seat = Auction.coerce(auction), Seat.coerce(seat)
        return self._guarantee(auction, seat) or super().knowledge(auction, seat)

    def denials(self, auction: Auction | str) -> list[str]:
        found = super().denials(auction)
        return [] if self._may_depart(Auction.coerce(auction)) else found

    def _guarantee(self, auction: Auction, seat: Seat) -> Knowledge | None:
        places = [at for at, (caller, _) in enumerate(auction.turns()) if caller is seat and seat in self.seats]
        turns = [(self.turn(auction.upto(at)), self.turn(auction.upto(at + 1))) for at in places]
        return judged_calls.guarantee(turns) if turns else None

    def _stretches(self, auction: Auction) -> list[Option]:
        """The ways in which judgement could have made the last call."""
        before = auction.upto(len(auction.calls) - 1)
        return judged_calls.readings(self.turn(before), self.turn(auction)) if before.turn in self.seats else []

    def _may_depart(self, auction: Auction) -> bool:
        """Whether judgement could have made the last call, from its list or by revaluing the hand."""
        before = auction.upto(len(auction.calls) - 1)
        return before.turn in self.seats and bool(revaluing.may_revalue(self.turn(before)) or self._stretches(auction))

    def _widened(self, explanation: Explanation, auction: Auction) -> Explanation:
        """A call that contradicts only what an earlier one may have stretched is within the system."""
        caller = auction.turn.right
        if caller not in self.seats:
            return explanation
        shows, _ = known_ranges(self.knowledge(auction, caller), self.systems[caller.side].points)
        earlier = (auction.upto(place) for place in range(len(auction.calls) - 4, 0, -4))
        if explanation.off_system and any(map(self._may_depart, earlier)) and self._guarantee(auction, caller):
            reason = f"{explanation.text} {english.FORCE[explanation.force]}".strip()
            explanation = attrs.evolve(explanation, reason=reason, off_system=False)
        return attrs.evolve(explanation, shows=dict(shows))

    def _as_revalued(self, points: int, auction: Auction) -> Explanation:
        """The call means what the rules say, but the ranges in their reason would not be true of this hand."""
        read = self._widened(super().explain(auction), auction)
        amount = "a point" if abs(points) == 1 else f"{abs(points)} points"
        valuation = f"{'Upgrades' if points > 0 else 'Downgrades'} the hand by {amount}."
        read = attrs.evolve(read, statement=Statement(read.statement.purposes), off_system=False)
        return attrs.evolve(read, reason=f"{valuation} {read.text} {english.FORCE[read.force]}".strip())

    def _as_judged(self, option: Option, auction: Auction) -> Explanation:
        rule, why, caller = option.instance.rule, option.instance.why, auction.turn.right
        shows, likely = known_ranges(self.knowledge(auction, caller), self.systems[caller.side].points)
        read = super().explain(auction)
        return Explanation(
            auction.calls[-1],
            reason=f"{why} {english.FORCE[read.force]}".strip(),
            rule=rule.id,
            place=rule.place,
            forcing=read.forcing,
            alert=read.alert,
            off_system=False,
            shows=dict(shows),
            likely=dict(likely),
            senses=(Sense(auction.calls[-1], rule.id, rule.place, why),),
            force=read.force,
            passable=read.passable,
            statement=Statement((why,)),
        )

    def _weigh(self, hand: Hand, auction: Auction) -> Verdict | None:
        if auction.turn not in self.seats:
            return None
        return weigh(self, hand, auction, self.seed, partner_judges=auction.turn.partner in self.seats)


def _seats(given: Iterable[Seat | str] | Seat | Side) -> frozenset[Seat]:
    if isinstance(given, Seat):
        return frozenset([given])
    if isinstance(given, Side):
        return frozenset(seat for seat in SEATS if seat.side is given)
    if not isinstance(given, Iterable):
        raise unexpected(given, 'a seat or several, like "NS"')
    if isinstance(given, str):
        words = given.replace(",", " ").replace("-", " ").split()
        names = {seat.word.lower() for seat in SEATS}
        given = [each for word in words for each in ([word] if word.lower() in names else word)]
    return frozenset(map(Seat.coerce, given))


def _doing(call: Call) -> str:
    return f"bid {call.pretty}" if call.is_bid else {PASS: "pass", DOUBLE: "double", REDOUBLE: "redouble"}[call]


@lru_cache(4)
def _restored(ns: System, ew: System, seats: frozenset[Seat], seed: int) -> Judge:
    """A pool pickles the bidder for every task, so a worker keeps the one that it has."""
    return Judge(ns, ew, seats, seed)
