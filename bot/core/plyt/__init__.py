"""PLYT: roll dice, answer, and climb the mountain."""
