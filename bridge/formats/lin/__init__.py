"""BBO's LIN."""
