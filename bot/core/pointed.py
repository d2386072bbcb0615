"""The pieces that a hint or a refusal is about, for a place that can light them up."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Pointed:
    cells: tuple[tuple[int, int], ...] = ()  # pieces on the board, or just put there
    hand: tuple[int, ...] = ()  # positions, from 0
    spots: tuple[tuple[int, int], ...] = ()  # empty cells where those could go
    seat: int | None = None  # whose hand, in a race

    def __bool__(self) -> bool:
        return bool(self.cells or self.hand or self.spots)
