"""A hunt for the slowest link: awkward Colonies of 150 Bugz, and long calculations bred on them."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count, islice
from random import Random
from typing import Final

from benchmarks.link_games import signed, timed
from bot.core.colonyz.calculations import Calculation
from bot.core.colonyz.colony import SET, STAR, Bug, Cell, Colony, Face, distance, neighbours

BUGZ: Final = 150
_FIRST_TRIES: Final = 24
_BREEDINGS: Final = 16


def _ball(_: Random) -> Iterator[Cell]:
    yield from sorted(((q, r) for q in range(-8, 9) for r in range(-8, 9)), key=distance)


def _tangle(rng: Random) -> Iterator[Cell]:
    """Thin branches, so that nearly every Bug is on the edge and there are many pockets."""
    cells = [(0, 0)]
    yield cells[0]
    while True:
        cell = rng.choice(neighbours(rng.choice(cells)))
        crowded = sum(other in cells for other in neighbours(cell)) > 1
        if cell not in cells and (not crowded or rng.random() < 0.03):
            cells.append(cell)
            yield cell


def _comb(gap: int) -> Callable[[Random], Iterator[Cell]]:
    """Corridors, in which every spot touches several Bugz."""

    def cells(_: Random) -> Iterator[Cell]:
        for r in count(-9):
            yield from ((q, r) for q in range(-6, -6 + (1 if r % (gap + 1) else 14)))

    return cells


def _corner(_: Random) -> Iterator[Cell]:
    """Two long arms, which make the largest board that there can be."""
    yield (0, 0)
    for far in count(1):
        yield from ((far, 0), (0, far))


SHAPES: Final = {
    "ball": _ball,
    "tangle": _tangle,
    "narrow comb": _comb(1),
    "wide comb": _comb(2),
    "corner": _corner,
}


@dataclass(frozen=True)
class Trial:
    colony: Colony
    calculation: Calculation
    flipped: tuple[Face, ...]
    text: str


def colony_of(shape: str, stars: int, rng: Random) -> Colony:
    """The ★s are bunched together on the edge, where each could be any number of the link."""
    cells = list(islice(SHAPES[shape](rng), BUGZ))
    edge = [cell for cell in cells if not set(neighbours(cell)) <= set(cells)]
    middle = rng.choice(edge)
    starred = sorted(edge, key=lambda cell: distance(cell, middle))[: 2 * stars : 2]
    faces = rng.sample([face for face in SET if face != STAR] * 7, BUGZ)
    return Colony(
        tuple(Bug(c, STAR if c in starred else f) for c, f in zip(cells, faces, strict=True))
    )


def _equation(colony: Colony, length: int, rng: Random) -> Trial:
    while True:
        with suppress(ValueError):
            numbers = rng.sample(SET[:-1], length - 1)
            flipped = (*numbers[: rng.randint(1, length - 1)], *[STAR] * rng.randint(0, 1))
            text = signed(rng, rng.sample(numbers, len(numbers))) + _wish(rng, numbers)
            return Trial(colony, Calculation.FULL, flipped, text)


def _sequence(colony: Colony, length: int, rng: Random) -> Trial:
    start = rng.randint(0, max(1, 14 - length))
    numbers = list(range(start, start + length))
    flipped = (*rng.sample(range(1, 13), rng.randint(4, 12)), *[STAR] * rng.randint(0, 1))
    text = " ".join(map(str, numbers)) + _wish(rng, numbers)
    return Trial(colony, Calculation.SEQUENCE_1, flipped, text)


def _wish(rng: Random, numbers: list[int]) -> str:
    return rng.choice(["", "", " at K", f" PLYT={rng.choice(numbers)}"])


def _milliseconds(trial: Trial) -> float:
    return timed(trial.text, trial.calculation, trial.flipped, trial.colony)[0]


def _bred(trial: Trial, rng: Random) -> Trial:
    """The same calculation with one flipped Bug more, fewer or changed."""
    flipped = rng.sample(trial.flipped, max(1, len(trial.flipped) - rng.randint(0, 1)))
    more = [face for face in rng.sample(range(1, 13), rng.randint(0, 1)) if flipped.count(face) < 2]
    return replace(trial, flipped=(*flipped, *more))


def slowest(shape: str, stars: int, length: int, sequence: bool) -> tuple[float, str]:
    """Milliseconds and the verdict. The best of three runs, so that a hiccup is not counted."""
    rng = Random(f"{shape} {stars} {length}")
    colony, make = colony_of(shape, stars, rng), _sequence if sequence else _equation
    trials = [make(colony, length, rng) for _ in range(_FIRST_TRIES)]
    most, worst = max(((_milliseconds(trial), trial) for trial in trials), key=lambda p: p[0])
    for _ in range(_BREEDINGS):
        child = _bred(worst, rng)
        if (taken := _milliseconds(child)) > most:
            most, worst = taken, child
    return min(timed(worst.text, worst.calculation, worst.flipped, colony) for _ in range(3))
