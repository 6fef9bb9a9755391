"""Explanations as data. Each module answers one question about a call, and `english` puts the answers into words."""
