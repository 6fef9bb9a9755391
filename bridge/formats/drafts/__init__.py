"""What every reader fills in, and how its parts are checked against each other to make a board."""
