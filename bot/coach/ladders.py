"""Which level is the next one up from each, and which is gentler."""

from collections.abc import Iterable, Mapping
from typing import Final

# The tables in the order in which schools teach them, give or take.
_EASY_TABLES: Final = (2, 10, 5)
_OTHER_TABLES: Final = (3, 4, 11, 6, 9, 8, 7, 12)


def _steps(kind: str, numbers: Iterable[int]) -> tuple[str, ...]:
    return tuple(f"{kind} {number}" for number in numbers)


# A game's first ladder is its main one. Each of the others starts and ends on that.
LADDERS: Final[Mapping[str, tuple[tuple[str, ...], ...]]] = {
    "plyt": (
        (
            *("count", "plus 1", "plus 2", "bonds 10", "add 2", "subtract 2", "bonds 20"),
            *_steps("times", _EASY_TABLES),
            "add 3",
            *_steps("times", _OTHER_TABLES),
            *("multiply 2", "divide all"),
            *_steps("negative", (1, 2, 3)),
            *_steps("multiply", (3, 4, 5, 6)),
        ),
        ("plus 2", *_steps("plus", (10, 3, 4, 5, 11, 6, 9, 7, 8, 12)), "add 2"),
        ("plus 2", "times 1", "times 2"),
        ("bonds 20", "bonds 100", "add 3"),
        ("add 3", *_steps("add", (4, 5, 6)), "multiply 2"),
        ("subtract 2", *_steps("subtract", (3, 4, 5, 6)), "negative 1"),
        ("times 2", *_steps("divide", (*_EASY_TABLES, *_OTHER_TABLES)), "divide all"),
    ),
    "colonyz": (
        ("sequence 1", "sequence 2", "one", "full"),
        ("sequence 2", *_steps("sequence", (3, 4, 5, 6)), "one"),
    ),
}


def neighbour(game: str, level: str, way: int) -> str | None:
    """`way` is 1 for the next level up and -1 for a gentler one. None past the end."""
    for ladder in LADDERS.get(game, ()):
        if level in ladder:
            at = ladder.index(level) + way
            return ladder[at] if 0 <= at < len(ladder) else None
    return None
