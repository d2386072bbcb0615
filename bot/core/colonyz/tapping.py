"""Sequences played by tapping Bugz, with nothing typed."""

from collections.abc import Sequence

from bot.core.colonyz.colony import STAR, Face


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
