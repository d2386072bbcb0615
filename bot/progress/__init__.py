"""What is recorded of each person's play, and what can be told from it."""
