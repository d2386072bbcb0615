"""Bugz, and the Colony that they are linked to."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Final

Cell = tuple[int, int]  # axial coordinates (q, r)
Face = int  # 1 to 12, or STAR

STAR: Final[Face] = -1  # the PLYT Bug; no calculation holds a negative number
SET: Final[tuple[Face, ...]] = (*range(1, 13), *range(1, 13), STAR)
DIRECTIONS: Final = ((1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1))


def neighbours(cell: Cell) -> tuple[Cell, ...]:
    q, r = cell
    return tuple((q + dq, r + dr) for dq, dr in DIRECTIONS)


def distance(cell: Cell, other: Cell = (0, 0)) -> int:
    q, r = cell[0] - other[0], cell[1] - other[1]
    return max(abs(q), abs(r), abs(q + r))


def in_order(faces: Iterable[Face]) -> tuple[Face, ...]:
    """Smallest first, ★ last."""
    return tuple(sorted(faces, key=lambda face: (face == STAR, face)))


def positions(
    hand: Sequence[Face], faces: Iterable[Face], *, besides: Iterable[Face] = ()
) -> tuple[int, ...]:
    """Where in the hand those of these faces are that it has, once `besides` are taken out."""
    wanted, gone, found = Counter(faces), Counter(besides), []
    for at, face in enumerate(hand):
        if gone[face] > 0:
            gone[face] -= 1
        elif wanted[face] > 0:
            wanted[face] -= 1
            found.append(at)
    return tuple(found)


def show_faces(faces: Iterable[Face]) -> str:
    return " ".join("★" if face == STAR else str(face) for face in faces)


@dataclass(frozen=True)
class Bug:
    cell: Cell
    face: Face
    named: int | None = None  # what a ★ stands for, until the turn ends

    @property
    def number(self) -> int | None:
        """What it counts as; None for a ★ that is free to be named."""
        return self.named if self.face == STAR else self.face


@dataclass(frozen=True)
class Link:
    """An accepted calculation and its place. Every ★ in it is named."""

    calculation: str  # as the bot repeats it: "3 + 2 = 5", "2 3 4"
    laid: tuple[Bug, ...]  # the new Bugz
    used: tuple[Bug, ...]  # the Colony's Bugz that are part of it


@dataclass(frozen=True)
class Colony:
    bugz: tuple[Bug, ...] = ()

    @cached_property
    def at(self) -> Mapping[Cell, Bug]:
        return {bug.cell: bug for bug in self.bugz}

    def linked(self, link: Link) -> Colony:
        used = {bug.cell: bug for bug in link.used}
        return Colony((*(used.get(bug.cell, bug) for bug in self.bugz), *link.laid))

    def freed(self) -> Colony:
        """As a turn leaves it: every ★ is free for the next player to name."""
        return Colony(tuple(b if b.named is None else replace(b, named=None) for b in self.bugz))
