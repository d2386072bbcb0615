"""The daily puzzle: a challenge for each day that a chat has one, and one that posts them."""
