"""The mountain, its dice and its cards."""
