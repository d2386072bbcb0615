"""A sprint: for a few minutes everyone answers their own questions, on one shared mountain."""
