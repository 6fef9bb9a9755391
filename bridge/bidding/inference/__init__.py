"""What a call shows: sets of hands as cells, conditions as tests of a hand, and what is known of a player."""
