"""What every game shares, and a folder for each game with all that is its own."""
