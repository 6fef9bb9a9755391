"""The words for the steps of a plan."""
