"""A limit on a search. It counts steps, not time, so that a game replays the same anywhere."""

from typing import Final

from bot.core.colonyz.placement.board import Board

MOST_EXACT: Final = 8  # numbers in a calculation that is always searched to the end
_STEPS: Final = 30_000
_USUAL_AREA: Final = 2_000  # a step costs more on a board of more cells than this


class Spent(Exception):
    """The search has used all of its steps."""


class Budget:
    def __init__(self, steps: int | None = None) -> None:
        self._steps = steps

    @classmethod
    def share(cls, numbers: int, board: Board, shares: int) -> "Budget":
        """One of several equal parts of what a calculation of this length may spend."""
        if numbers <= MOST_EXACT:
            return cls()
        return cls(_STEPS // shares // (1 + board.area // _USUAL_AREA))

    def spend(self, steps: int = 1) -> None:
        if self._steps is not None:
            self._steps -= steps
            if self._steps < 0:
                raise Spent
