"""Hands that are too strong for a rule, and so fall past its upper limit into a weaker call."""

from __future__ import annotations

from collections import Counter

from bridge.bidding import (
    HCP,
    Bidder,
    Option,
    Rule,
    Test,
    Turn,
    cells,
    knowledge_of,
    too_strong_for,
)
from bridge.lab.check.authorship import Authorship
from bridge.lab.check.examples import example, is_shared
from bridge.lab.check.findings import Finding, Kind, cited
from bridge.lab.check.gaps import Gaps, is_early
from bridge.model import CALLS, DOUBLE, PASS, REDOUBLE, Auction
from bridge.sampling import Constraint

_SEARCHES = 3
"""For an example against any one rule."""
_MARGIN = 2
"""A call is weaker if its hands have this many fewer HCP on average."""
_LIMITED = 4


class Overflow:
    """Only the first rounds after the opening are judged: later, a strong hand may have good reason to go quietly."""

    def __init__(self, bidder: Bidder, authors: Authorship, gaps: Gaps) -> None:
        self._bidder, self._authors, self._gaps = bidder, authors, gaps
        self._searches: Counter[Rule] = Counter()
        self._found: dict[Rule, Finding] = {}

    def findings(self) -> list[Finding]:
        """Less those that are reported as gaps."""
        gaps = {(gap.example.auction, gap.example.call) for gap in self._gaps.findings() if gap.example}
        return [each for each in self._found.values() if (it := each.example) and (it.auction, it.call) not in gaps]

    def visit(self, auction: Auction) -> None:
        turn = self._bidder.turn(auction)
        shares = turn.shares() if turn.calls and is_early(turn) else []
        for place, (option, share) in enumerate(shares, 1):
            rule = option.instance.rule
            if rule in self._found or self._searches[rule] >= _SEARCHES or not (too_good := _too_good(option)):
                continue
            for later, taken in shares[place:]:
                hands = taken & too_good.may()
                is_stronger = hands & cells.USUAL and _strength(hands) > _strength(share)
                if is_stronger and _is_weaker(later, taken, option, share):
                    self._search(auction, turn, option, later, Constraint(hands) & Constraint.passing(too_good, turn))

    def _search(self, auction: Auction, turn: Turn, limited: Option, weaker: Option, hands: Constraint) -> None:
        rule = limited.instance.rule
        self._searches[rule] += 1
        found = example(self._bidder, auction, hands & Constraint.choosing(turn, lambda each: each is weaker))
        if found and not is_shared(self._authors.built_in_parent, found):
            message = (
                f"A hand too strong for {CALLS[limited.call]} by rule {rule.id} falls past its upper limit, into the "
                f"weaker {CALLS[weaker.call]} of {cited(weaker.instance.rule)}. Drop the limit, or add a rule for it."
            )
            is_fault = self._authors.is_top(rule.place)
            self._found.setdefault(rule, Finding(Kind.TOO_STRONG, rule.place, rule.id, message, is_fault, True, found))


def _too_good(option: Option) -> Test | None:
    """No hand is too good for a pre-empt by mistake: its limit is the point of it."""
    return None if "preempt" in option.instance.meaning.means else too_strong_for(option.test)


def _is_weaker(later: Option, its_hands: int, option: Option, hands: int) -> bool:
    """It is lower, partner may pass it, and it limits the hand to less."""
    meaning = later.instance.meaning
    is_double = later.call in (DOUBLE.index, REDOUBLE.index)
    if later.call >= option.call or is_double or meaning.forcing or meaning.alert:
        return False
    low, usual, high = knowledge_of(its_hands).estimates[HCP]
    return (later.call == PASS.index or high - low <= _LIMITED) and usual + _MARGIN <= _strength(hands)


def _strength(hands: int) -> int:
    return knowledge_of(hands).estimates[HCP][1]
