"""The defenders' agreed leads and signals."""
