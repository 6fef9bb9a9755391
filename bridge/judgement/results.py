"""What a simulation found."""

from __future__ import annotations

from typing import Any, NamedTuple

import attrs

from bridge.model import Call, Card, Contract

_LEAST_IMPS = 0.05
"""Less than this rounds to nothing."""
_AVERAGE = 50
_FORLORN = 0.35
"""A bid that gains, though it makes less often than this, does not gain by making."""
NO_DEAL_FITS = "No deal was found that fits both the hand and the auction, so the calls are read loosely."


class Percent(NamedTuple):
    """An expected share of the top at matchpoints, with its 95% interval."""

    mean: float
    low: float
    high: float

    def to_json(self) -> dict[str, Any]:
        return {"percent": round(self.mean, 1), "percent_interval": [round(self.low, 1), round(self.high, 1)]}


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
    estimated: bool = True
    """The tricks are estimates, and not the solver's."""
    fits_auction: bool = True
    """False if no deal was found that fits the hand and the auction, so that the calls were read loosely."""
    percent: Percent | None = None
    """At matchpoints, against a field that makes the other call."""

    @property
    def gain(self) -> float:
        """In the form of scoring that is played: IMPs, or percentage points above average."""
        return self.percent.mean - _AVERAGE if self.percent else self.imps

    @property
    def gain_interval(self) -> tuple[float, float]:
        return (self.percent.low - _AVERAGE, self.percent.high - _AVERAGE) if self.percent else self.interval

    def to_json(self) -> dict[str, Any]:
        return {
            "call": str(self.call),
            **(self.percent.to_json() if self.percent else {}),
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
    point: str = ""
    """Why the call gains, in bridge's words, if it does and that can be said in a sentence."""

    @property
    def is_clear(self) -> bool:
        """The difference is more than the luck of the deals."""
        return self.worth.gain_interval[0] * self.worth.gain_interval[1] > 0

    def to_json(self) -> dict[str, Any]:
        worth = self.worth
        basis = {"deals": worth.deals, "estimated": worth.estimated, "fits_auction": worth.fits_auction}
        return {**worth.to_json(), "against": str(self.against), **basis, "text": str(self)}

    def __str__(self) -> str:
        worth, name = self.worth, _doing(self.worth.call)
        deals = f"{worth.deals:,} deals{' that fit the auction' * worth.fits_auction}"
        verdict = self._verdict() + " (tricks estimated)" * worth.estimated
        if worth.contract is None or (worth.call.is_bid and worth.gain > 0 and worth.makes < _FORLORN):
            figure = f"On {deals}, {name} {verdict}."
        else:
            bid = f"{worth.contract.level}{worth.contract.strain.symbol}"
            subject = "" if worth.call.is_bid else f"{name} "
            figure = f"{bid} makes in {worth.makes:.0%} of {deals}, and {subject}{verdict}."
        return " ".join(filter(None, [self.point, figure, "" if worth.fits_auction else NO_DEAL_FITS]))

    def _verdict(self) -> str:
        imps, other = self.worth.imps, _doing(self.against)
        if self.worth.percent:
            verdict = f"scores {self.worth.percent.mean:.0f}% against {other}"
        elif abs(imps) < _LEAST_IMPS:
            return f"scores the same as {other}"
        else:
            verdict = f"gains {imps:.1f} IMPs over {other}" if imps > 0 else f"loses {-imps:.1f} IMPs against {other}"
        return verdict if self.is_clear else f"{verdict}, which is too close to call"


def _doing(call: Call) -> str:
    return call.pretty if call.is_bid else ("passing", "doubling", "redoubling")[call.index]


@attrs.frozen
class CallSimulation:
    call: Call
    """The rules' own, with which the others are compared."""
    deals: int
    calls: tuple[CallWorth, ...]
    """The best first."""

    @property
    def estimated(self) -> bool:
        return self.calls[0].estimated

    @property
    def fits_auction(self) -> bool:
        return self.calls[0].fits_auction

    def to_json(self) -> dict[str, Any]:
        return {
            "deals": self.deals,
            "estimated": self.estimated,
            "fits_auction": self.fits_auction,
            "call": str(self.call),
            "calls": [worth.to_json() for worth in self.calls],
        }


@attrs.frozen
class LeadWorth:
    card: Card
    beats: float
    """The share of the deals on which the contract then fails."""
    interval: tuple[float, float]
    """Of that share, at 95%."""
    tricks: float
    """The defenders', on average."""
    percent: Percent | None = None
    """At matchpoints, against a field that leads each card as often as any other."""

    def to_json(self) -> dict[str, Any]:
        return {
            "card": str(self.card),
            **(self.percent.to_json() if self.percent else {}),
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
    fits_auction: bool = True

    def to_json(self) -> dict[str, Any]:
        return {
            "deals": self.deals,
            "fits_auction": self.fits_auction,
            "contract": str(self.contract),
            "declarer": str(self.contract.declarer),
            "leads": [lead.to_json() for lead in self.leads],
        }
