"""Choosing among legal places: keep the Colony compact, and its numbers open."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Final

from bot.core.colonyz.colony import STAR, Bug, Face
from bot.core.colonyz.placement.board import Board, Cells
from bot.core.colonyz.placement.budget import Spent
from bot.core.colonyz.placement.wanted import Wanted

SAMPLE: Final = 120  # how many places are compared

# What each is worth, in steps nearer the centre for every new Bug.
_OPEN_FACE: Final = 2.0
_OPEN_TWICE: Final = 0.7  # a face that stays open when one of its Bugz is covered
_OPEN_STAR: Final = 1.0
_FOLLOW_ON: Final = 5.0  # for each flipped Bug that a sequencer could lay next


@dataclass(frozen=True)
class Place:
    laid: tuple[tuple[Cells, Face, int], ...]  # each new Bug's cell, face and number
    used: tuple[tuple[Cells, int], ...]  # each Colony Bug's cell and number

    def bugz(self, board: Board) -> tuple[tuple[Bug, ...], tuple[Bug, ...]]:
        """The new Bugz and the Colony's, with every ★ named."""
        used = [(cell, board.bug(cell).face, number) for cell, number in self.used]
        return _bugz(board, self.laid), _bugz(board, used)


def _bugz(board: Board, parts: Iterable[tuple[Cells, Face, int]]) -> tuple[Bug, ...]:
    return tuple(
        Bug(board.cell(cell), face, number if face == STAR else None)
        for cell, face, number in parts
    )


def sample(places: Iterator[Place], most: int) -> list[Place]:
    """The first few. Running out of steps matters only while none has been found."""
    found: list[Place] = []
    try:
        found.extend(islice(places, most))
    except Spent:
        if not found:
            raise
    return found


def best(places: list[Place], wanted: Wanted, board: Board) -> Place:
    """A free ★ is left if a number will do: once named, it is little use for the turn."""

    def rank(place: Place) -> tuple[int, float]:
        stars = sum(1 for cell, _ in place.used if cell & board.free_stars)
        return -stars, _worth(place, wanted, board)

    return max(places, key=rank)


def _worth(place: Place, wanted: Wanted, board: Board) -> float:
    faces, occupied, remoteness = dict(board.faces), board.occupied, 0.0
    for cell, face, _ in place.laid:
        faces[face] = faces.get(face, 0) | cell
        occupied |= cell
        remoteness += board.remoteness(cell) ** 0.5
    alone = board.touched_alone(occupied)
    openings = [(cells & alone).bit_count() for cells in faces.values()]
    worth = (
        _OPEN_FACE * sum(count > 0 for count in openings)
        + _OPEN_TWICE * sum(count > 1 for count in openings)
        + _OPEN_STAR * (faces.get(STAR, 0) & alone).bit_count()
        - remoteness / len(place.laid)
    )
    if wanted.step:
        exposed = board.around(board.empty & ~occupied)
        worth += _FOLLOW_ON * _follow_on(place, wanted.flipped, wanted.step, faces, exposed)
    return worth


def _follow_on(
    place: Place, flipped: tuple[Face, ...], step: int, faces: dict[Face, Cells], exposed: Cells
) -> int:
    """How many of a sequencer's other Bugz could go next: a tap must not wall in their run."""
    laid = [face for _, face, _ in place.laid]
    ends = {face for face, cells in faces.items() if cells & exposed and face != STAR}
    ends.update(number for cell, _, number in place.laid if cell & exposed)
    rest = {face for face in flipped if flipped.count(face) > laid.count(face)} - {STAR}
    return sum(1 for face in rest if face - step in ends or face + step in ends)
