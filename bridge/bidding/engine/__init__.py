"""A position in an auction, the rules that are live there, and the choice among them."""
