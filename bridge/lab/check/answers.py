"""Forcing and artificial calls that partner can pass, or has no answer to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from bridge.bidding import Bidder, Fact, Option, Rule, Turn, cells, facts_in
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.examples import example
from bridge.lab.check.findings import Finding, Kind
from bridge.model import PASS, Auction
from bridge.sampling import Constraint

_SEARCHES = 6
"""For an example against any one rule."""


class Answers:
    def __init__(self, bidder: Bidder, authors: Authorship) -> None:
        self._bidder, self._authors = bidder, authors
        self._searches: Counter[Rule] = Counter()
        self._passed: dict[Rule, Finding] = {}
        self._unanswered: dict[Rule, list[Auction]] = {}
        self._answered: set[Rule] = set()

    def visit(self, auction: Auction) -> None:
        turn = self._bidder.turn(auction)
        me, partner = turn.me, turn.partner
        if turn.rho.call != PASS or partner.off_system:
            return
        is_artificial_bid = (
            bool(partner.meaning.alert and partner.call and partner.call.is_bid) and not partner.passable
        )
        if partner.forcing or is_artificial_bid:
            self._look_for_pass(auction, turn)
        if partner.meaning.alert and not me.meaning.alert and not partner.passable:
            self._look_for_answer(auction, turn)

    def findings(self) -> Iterator[Finding]:
        yield from self._passed.values()
        for rule, auctions in self._unanswered.items():
            if rule in self._answered or rule in self._passed or not self._authors.is_own(rule.place):
                continue
            examples = (example(self._bidder, auction, Constraint()) for auction in auctions)
            if found := next(filter(None, examples), None):
                message = (
                    f"Rule {rule.id} makes an artificial call, and no rule is written to answer it. "
                    "Add a situation that comes after it, or one that asks what partner's call 'means'."
                )
                is_fault = not _is_cue_bid(self._bidder.turn(found.auction))
                yield Finding(Kind.NO_ANSWER, rule.place, rule.id, message, is_fault, False, found)

    def _last_option(self, auction: Auction) -> Option | None:
        """The rule that gave partner's last call its meaning."""
        reading = self._bidder.turn(auction.upto(len(auction.calls) - 1)).reading
        return reading[0] if reading else None

    def _forcing_option(self, auction: Auction) -> Option | None:
        """The latest of our side's calls that is forcing or artificial in itself."""
        for length in range(len(auction.calls), 1, -2):
            option = self._last_option(auction.upto(length))
            meaning = option.instance.meaning if option else None
            if meaning and (
                meaning.forcing == "game" or (length == len(auction.calls) and (meaning.forcing or meaning.alert))
            ):
                return option
        return None

    def _look_for_pass(self, auction: Auction, turn: Turn) -> None:
        left = turn.unmet(turn.options)
        if not (turn.shares(PASS.index) or cells.is_possible(left)) or not (asking := self._forcing_option(auction)):
            return
        rule, meaning = asking.instance.rule, asking.instance.meaning
        if rule in self._passed or self._searches[rule] >= _SEARCHES:
            return
        self._searches[rule] += 1
        passes = Constraint.choosing(turn, lambda option: option.call == PASS.index, turn.last_resorts if left else ())
        if found := example(self._bidder, auction, passes):
            nature = {"game": "is forcing to game", "round": "is forcing"}.get(meaning.forcing, "is artificial")
            known = turn.me.knowledge.cells
            actions = [option for option in turn.options if option.call != PASS.index]
            if any(cells.is_possible(known & option.test.may()) for option in actions):
                kind, outcome = Kind.CAN_BE_PASSED, "it can be passed" + " short of game" * (meaning.forcing == "game")
            else:
                kind, outcome = Kind.NO_ANSWER, "no rule answers it, so it is passed"
            self._passed[rule] = Finding(
                kind, rule.place, rule.id, f"Rule {rule.id} {nature}, but {outcome}.", example=found
            )

    def _look_for_answer(self, auction: Auction, turn: Turn) -> None:
        """A call that agrees a suit, or answers one of ours, has said all that the general rules need."""
        asking = self._last_option(auction)
        if asking is None or asking.instance.meaning.agrees is not None or asking.instance.rule in self._answered:
            return
        if _has_answer(turn):
            self._answered.add(asking.instance.rule)
        elif len(auctions := self._unanswered.setdefault(asking.instance.rule, [])) < _SEARCHES:
            auctions.append(auction)


def _is_cue_bid(turn: Turn) -> bool:
    """Whether partner has bid their suit after we acted, which the general rules may well answer naturally."""
    has_bid = turn.me.actions and turn.partner.call and turn.partner.call.is_bid
    return bool(has_bid) and turn.contract.strain in (*turn.lho.strains, *turn.rho.strains)


def _has_answer(turn: Turn) -> bool:
    """Whether some option is written for this auction, or for a meaning that partner's call has."""
    signs = {Fact(fact, word, "partner") for fact in ("means", "meant") for word in turn.partner.meaning.means}
    offered = {option.instance for option in turn.options}
    for bound in turn.situations:
        instances = [instance for _, each in bound.groups for instance in each if instance in offered]
        conditions = [part for instance in instances for part in (instance.guard, instance.condition)]
        if instances and (bound.situation.patterns or not signs.isdisjoint(facts_in(bound.guard, *conditions))):
            return True
    return False
