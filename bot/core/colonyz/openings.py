"""Where the Colony is open to new Bugz."""

from dataclasses import dataclass
from functools import lru_cache

from bot.core.colonyz.colony import STAR, Cell, Colony, Face, in_order
from bot.core.colonyz.placement.board import Board, Cells, board_of, each
from bot.core.colonyz.placement.budget import Budget
from bot.core.colonyz.placement.groups import Groups
from bot.core.colonyz.placement.letters import lettered

Touch = tuple[Face, ...]  # numbers touched together, in order; STAR is a ★ that is free


@dataclass(frozen=True)
class OpenNumbers:
    """What one new Bug could touch. A ★ that has been named this turn counts as its number."""

    alone: tuple[Face, ...]
    pairs: tuple[Touch, ...]
    threes: tuple[Touch, ...]


def spots(colony: Colony) -> tuple[tuple[str, Cell], ...]:
    """The empty cells that touch the Colony, with their letters, in reading order."""
    board = board_of(colony)
    return tuple((name, board.cell(cell)) for name, cell in lettered(board).items())


def open_numbers(colony: Colony) -> OpenNumbers:
    alone = in_order(number for [number] in touches(colony, 1, 1))
    return OpenNumbers(alone, touches(colony, 2, 1), touches(colony, 3, 1))


def exposed(colony: Colony) -> tuple[Face, ...]:
    """The numbers with any free spot beside them, which is all that a sequence needs."""
    board = board_of(colony)
    beside = board.around(board.shore)
    numbers = (number for number, bugz in board.numbers.items() if bugz & beside)
    return in_order(STAR if number is None else number for number in numbers)


def touches(colony: Colony, count: int, laying: int) -> tuple[Touch, ...]:
    """Every `count` numbers that a group of `laying` new Bugz could touch, and touch no other."""
    return _touches(board_of(colony), count, laying) if count else ((),)


@lru_cache(maxsize=64)
def _touches(board: Board, count: int, laying: int) -> tuple[Touch, ...]:
    found = _by_one_bug(board, count) if laying == 1 else _by_a_group(board, count, laying)
    return tuple(sorted(found, key=lambda touch: (STAR in touch, touch)))


def _by_one_bug(board: Board, count: int) -> set[Touch]:
    """Every prompt asks this, and it needs no search: each free spot touches what it touches."""
    touched = (board.around(cell) & board.occupied for cell in each(board.shore))
    return {in_order(_counted(board, bugz)) for bugz in touched if bugz.bit_count() == count}


def _by_a_group(board: Board, count: int, laying: int) -> set[Touch]:
    groups = Groups(board, laying, Budget())
    found: set[Touch] = set()
    for bugz in groups.within_reach(board.occupied, count, lambda _: True):
        touch = in_order(_counted(board, bugz))
        if touch not in found and any(groups.touching(bugz)):
            found.add(touch)
    return found


def _counted(board: Board, bugz: Cells) -> list[Face]:
    return [STAR if bug.number is None else bug.number for bug in board.bugz(bugz)]
