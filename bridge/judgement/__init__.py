"""A call's worth by simulation: for people who ask, and for robots that may depart from their rules."""

from bridge.judgement.judge import Departure, Judge
from bridge.judgement.results import CallSimulation, CallWorth, Evidence, LeadSimulation, LeadWorth, Outcome
from bridge.judgement.simulation import simulate_calls, simulate_leads, weigh_call

__all__ = [
    "CallSimulation", "CallWorth", "Departure", "Evidence", "Judge", "LeadSimulation", "LeadWorth", "Outcome",
    "simulate_calls", "simulate_leads", "weigh_call",
]  # fmt: skip
