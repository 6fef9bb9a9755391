"""Proofs that a rule cannot fire, in one position or in any auction, and what stops it."""
