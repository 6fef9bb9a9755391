"""What a simulation found."""

from __future__ import annotations

from typing import Any

import attrs

from bridge.model import Call, Card, Contract

_LEAST_IMPS = 0.05
"""Less than this rounds to nothing."""


@attrs.frozen
class Outcome:
    contract: Contract | None
    """None if the deal is passed out."""
    share: float
    """Of the deals."""
    makes: float
    """Of the times that it is reached."""

    def to_json(self) -> dict[str, Any]:
        return {
            "contract": str(self.contract or "Pass"),
            "declarer": str(self.contract.declarer) if self.contract else None,
            "share": round(self.share, 3),
            "makes": round(self.makes, 3) if self.contract else None,
        }


@attrs.frozen
class CallWorth:
    call: Call
    imps: float
    """What it gains on the call that it is compared with."""
    interval: tuple[float, float]
    """At 95%, for the luck of the deals alone."""
    deals: int
    outcomes: tuple[Outcome, ...]
    """Where the auction ends, the commonest first."""
    contract: Contract | None
    """The one that the call names or doubles; None for a pass or an artificial call."""
    makes: float
    """How often that contract would make, over all the deals."""

    def to_json(self) -> dict[str, Any]:
        return {
            "call": str(self.call),
            "imps": round(self.imps, 2),
            "interval": [round(end, 2) for end in self.interval],
            "makes": round(self.makes, 3) if self.contract else None,
            "contracts": [outcome.to_json() for outcome in self.outcomes],
        }


@attrs.frozen
class Evidence:
    """One call's worth against another. As text, it is a sentence."""

    worth: CallWorth
    against: Call

    @property
    def is_clear(self) -> bool:
        """The difference is more than the luck of the deals."""
        return self.worth.interval[0] * self.worth.interval[1] > 0

    def to_json(self) -> dict[str, Any]:
        return {**self.worth.to_json(), "against": str(self.against), "deals": self.worth.deals, "text": str(self)}

    def __str__(self) -> str:
        worth, other = self.worth, _doing(self.against)
        deals, name = f"{worth.deals:,} deals that fit the auction", _doing(worth.call)
        if abs(worth.imps) < _LEAST_IMPS:
            verdict = f"scores the same as {other}"
        else:
            verdict = f"{'gains' if worth.imps > 0 else 'loses'} {abs(worth.imps):.1f} IMPs "
            verdict += f"{'over' if worth.imps > 0 else 'against'} {other}"
            verdict += "" if self.is_clear else ", which is too close to call"
        if worth.contract is None:
            return f"On {deals}, {name} {verdict}."
        bid = f"{worth.contract.level}{worth.contract.strain.symbol}"
        return f"{bid} makes in {worth.makes:.0%} of {deals}, and {'' if worth.call.is_bid else f'{name} '}{verdict}."


def _doing(call: Call) -> str:
    return call.pretty if call.is_bid else ("passing", "doubling", "redoubling")[call.index]


@attrs.frozen
class CallSimulation:
    call: Call
    """The rules' own, with which the others are compared."""
    deals: int
    calls: tuple[CallWorth, ...]
    """The best first."""

    def to_json(self) -> dict[str, Any]:
        return {"deals": self.deals, "call": str(self.call), "calls": [worth.to_json() for worth in self.calls]}


@attrs.frozen
class LeadWorth:
    card: Card
    beats: float
    """The share of the deals on which the contract then fails."""
    interval: tuple[float, float]
    """Of that share, at 95%."""
    tricks: float
    """The defenders', on average."""

    def to_json(self) -> dict[str, Any]:
        return {
            "card": str(self.card),
            "beats": round(self.beats, 3),
            "interval": [round(end, 3) for end in self.interval],
            "tricks": round(self.tricks, 2),
        }


@attrs.frozen
class LeadSimulation:
    contract: Contract
    deals: int
    leads: tuple[LeadWorth, ...]
    """The best first."""

    def to_json(self) -> dict[str, Any]:
        return {
            "deals": self.deals,
            "contract": str(self.contract),
            "declarer": str(self.contract.declarer),
            "leads": [lead.to_json() for lead in self.leads],
        }
