"""Declarer's rules of thumb, for both hands."""
