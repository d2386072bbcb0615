"""How well a computer player plays."""

from enum import StrEnum


class Skill(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
