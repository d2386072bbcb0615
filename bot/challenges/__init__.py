"""Sprints, homework and daily puzzles: what a chat sets, and each player does in an own game."""
