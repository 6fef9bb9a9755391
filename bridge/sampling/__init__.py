"""Deals that fit an auction, conditions and known cards."""

from bridge.sampling.arguments import generator
from bridge.sampling.auctions import sample_deals, sampler_for
from bridge.sampling.constraints import Constraint
from bridge.sampling.dealing import Weights
from bridge.sampling.doubt import Doubt, Stretch
from bridge.sampling.given import Given, SaidOfSeats
from bridge.sampling.products import matrix_product
from bridge.sampling.proofs import ImpossibleDeal, check_possible
from bridge.sampling.sampler import Sampler, deal_of

__all__ = [
    "Constraint",
    "Doubt",
    "Given",
    "ImpossibleDeal",
    "SaidOfSeats",
    "Sampler",
    "Stretch",
    "Weights",
    "check_possible",
    "deal_of",
    "generator",
    "matrix_product",
    "sample_deals",
    "sampler_for",
]
