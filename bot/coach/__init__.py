"""The coach: it suggests, and only a player or their teacher ever changes a level."""
