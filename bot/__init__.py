"""Everything that is the same on every platform."""
