"""Sequences played by tapping Bugz, with nothing typed."""

from collections.abc import Sequence
from dataclasses import replace

from bot.core.colonyz.colony import STAR, Face, Link, show_faces


def run_of(faces: Sequence[Face], step: int) -> tuple[int, ...] | None:
    """The numbers that these Bugz stand for if, in this order, they make a sequence."""
    numbered = [(index, face) for index, face in enumerate(faces) if face != STAR]
    if not numbered:
        return None
    index, face = numbered[0]
    for stride in (step, -step):
        run = tuple(face + (at - index) * stride for at in range(len(faces)))
        if min(run) >= 0 and all(run[at] == face for at, face in numbered):
            return run
    return None


def counted(link: Link) -> Link:
    """A run that left the Colony's number unsaid, as every tap does, counted out from it."""
    if "=" in link.calculation or not link.used:
        return link
    said, start = [int(word) for word in link.calculation.split()], link.used[0].number or 0
    if start in said:
        return link
    return replace(link, calculation=show_faces(sorted([start, *said], reverse=start > said[0])))


def told(link: Link) -> str:
    """Its calculation. In a run, arrows show an onlooker that it is counting."""
    return link.calculation if "=" in link.calculation else link.calculation.replace(" ", " → ")
