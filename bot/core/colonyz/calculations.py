"""A player's Calculation: the kind of link that they must make."""

from enum import StrEnum


class Calculation(StrEnum):
    SEQUENCE_1 = "sequence 1"
    SEQUENCE_2 = "sequence 2"
    SEQUENCE_3 = "sequence 3"
    SEQUENCE_4 = "sequence 4"
    SEQUENCE_5 = "sequence 5"
    SEQUENCE_6 = "sequence 6"
    ONE = "one"
    FULL = "full"

    @property
    def step(self) -> int | None:
        """A sequence's step; None for the two kinds of equation."""
        _, _, step = self.value.partition(" ")
        return int(step) if step else None
