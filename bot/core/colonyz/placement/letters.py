"""The letters by which a player names a spot."""

from collections.abc import Iterator
from itertools import count, product
from typing import Final

from bot.core.colonyz.placement.board import Board, Cells, each

_LETTERS: Final = "ABCDEFGHJKLMNPQRSTUVWYZ"  # I, O and X would be taken for 1, 0 and ×


def lettered(board: Board) -> dict[str, Cells]:
    """The empty cells that touch the Colony, in reading order."""
    return dict(zip(_names(), each(board.shore), strict=False))


def _names() -> Iterator[str]:
    for length in count(1):
        yield from map("".join, product(_LETTERS, repeat=length))
