"""One rehearsal of a line, as a plan reads it: its tricks, its stages, and what they earn."""
