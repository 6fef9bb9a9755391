"""Declarer's line of play: what is to be done, in which order, and with which entries."""
