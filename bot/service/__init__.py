"""Running tables: storing moves, keeping time and announcing."""
