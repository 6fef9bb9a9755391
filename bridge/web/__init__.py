"""The table in a browser: a server that holds the game, and the pages that show it."""
