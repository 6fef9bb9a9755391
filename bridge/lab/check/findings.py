"""What a check reports."""

from __future__ import annotations

from enum import StrEnum
from typing import Any

import attrs

from bridge.bidding import Place, Rule
from bridge.model import Auction, Call, Deal, Hand, Vul


class Kind(StrEnum):
    DEAD_RULE = "dead rule"
    ILLEGAL_CALL = "illegal call"
    GAP = "gap"
    TOO_STRONG = "too strong"
    NO_ANSWER = "no answer"
    CAN_BE_PASSED = "can be passed"
    TYPED_NUMBER = "typed number"
    UNUSED_WORD = "unused word"
    SWITCHED_OFF = "switched off"
    OUTSIDE = "outside the system"
    UNEXPECTED_CALL = "unexpected call"


@attrs.frozen
class Example:
    """After the auction, the player in turn holds the hand and makes the call, by the rule."""

    auction: Auction
    hand: Hand | None = None
    call: Call | None = None
    rule: Rule | None = None
    deal: Deal | None = None

    def __str__(self) -> str:
        auction = self.auction
        facts = [f"dealer {auction.dealer.word}", *([] if auction.vul is Vul.NONE else [f"{auction.vul} vulnerable"])]
        if any(auction.partscore):
            facts.append("part-scores NS {} and EW {}".format(*auction.partscore))
        when = f"{f'After {auction}' if auction.calls else 'Before any call'} ({', '.join(facts)})"
        if self.hand is None:
            return f"{when}."
        outcome = f"calls {self.call} by {cited(self.rule)}" if self.rule else "has no rule"
        return f"{when}, {auction.turn.word} holds {self.hand} ({self.hand.hcp} HCP) and {outcome}."

    def to_json(self) -> dict[str, Any]:
        return {
            "dealer": str(self.auction.dealer),
            "vul": str(self.auction.vul),
            "partscore": dict(zip(("NS", "EW"), self.auction.partscore, strict=True)),
            "auction": str(self.auction),
            "hand": None if self.hand is None else str(self.hand),
            "call": self.call and str(self.call),
            "rule": self.rule and self.rule.id,
            "deal": self.deal and str(self.deal),
        }


@attrs.frozen
class Finding:
    kind: Kind
    place: Place
    subject: str
    """The rule's id, or the word."""
    message: str
    is_fault: bool = True
    """Otherwise it is a remark: worth a look, but perhaps intended."""
    is_proved: bool = True
    """Otherwise it comes from simulation."""
    example: Example | None = None

    def to_json(self) -> dict[str, Any]:
        return {
            "kind": str(self.kind),
            "fault": self.is_fault,
            "proved": self.is_proved,
            "file": self.place.short_file,
            "line": self.place.line,
            "subject": self.subject,
            "message": self.message,
            "example": self.example and self.example.to_json(),
        }


@attrs.frozen
class Report:
    findings: tuple[Finding, ...]
    unreached: tuple[Rule, ...]
    """Rules that were neither seen to fire nor found dead."""
    positions: int
    """How many auctions were looked at."""

    @property
    def faults(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.is_fault]


def cited(rule: Rule) -> str:
    return f"{rule.id} ({rule.place})"
