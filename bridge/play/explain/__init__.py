"""Card play in words: a calculated card's reason, what a lead or a signal says, and declarer's plan."""
