"""A contract bridge engine whose bidding system is a YAML file."""
