"""The rules of thumb, which choose a card without calculation."""
