"""Each benchmark prints a table and, last, one JSON line of its figures."""
