"""A chat's people and their levels, as a teacher or parent sees them."""
