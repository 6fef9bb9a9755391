"""The textbook positions, a module for each theme of play.

Each function plays a deal of its shape from the end of the auction up to the question, and explains the answer.
It gives None where the count or the early play is not what the explanation says.
"""
