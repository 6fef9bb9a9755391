"""The parts of a plan, told from the rehearsals of its line."""
