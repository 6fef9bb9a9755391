"""The deal on the table, and the sessions, matches, practice sets and past deals around it."""
