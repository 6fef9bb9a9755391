"""Tools for studying systems and games, built on the bidder, the solver and the robots."""
