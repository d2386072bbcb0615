"""Colonyz for one player: link a whole hand to a small Colony in as few links as you can."""
