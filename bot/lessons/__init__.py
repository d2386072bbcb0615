"""A whole class at once: one lobby, many small tables, and one clock for them all."""
