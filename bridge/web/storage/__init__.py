"""The data folder: the database of games, and the systems that the user has saved."""
