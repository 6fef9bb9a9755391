"""A defender's rules of thumb."""
