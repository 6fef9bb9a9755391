"""Choosing a card by calculation: the hidden cards are dealt out many ways, and each way is solved."""
