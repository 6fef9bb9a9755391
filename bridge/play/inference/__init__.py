"""What the auction, the play and the signals say of the hidden hands."""
