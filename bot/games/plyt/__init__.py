"""PLYT, apart from its rules and its pictures."""
