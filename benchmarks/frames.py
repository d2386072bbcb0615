"""What the pictures of seeded games show, frame by frame, with a mixed table of players."""

from collections.abc import Iterator
from typing import Any

from bot.core.colonyz.view import ColonyView
from bot.core.plyt.view import MountainView
from tests.support.games import Match

_STANDARDS = ("times 6", "multiply 2", "count", "add 3", "multiply 3", "add 2")
_CALCULATIONS = ("one", "full", "sequence 1", "one", "full", "sequence 2")


def mountain_frames(seed: int, players: int, climb: str = "full") -> Iterator[MountainView]:
    levels = [{"standard": standard} for standard in _STANDARDS[:players]]
    return _frames(Match("plyt", levels, {"climb": climb}, seed))


def colony_frames(seed: int, players: int) -> Iterator[ColonyView]:
    levels = [{"calculation": calculation} for calculation in _CALCULATIONS[:players]]
    return _frames(Match("colonyz", levels, seed=seed))


def _frames(match: Match) -> Iterator[Any]:
    last = match.view()
    yield last
    for _ in match.steps():
        view = match.view()
        if view != last:
            yield view
        last = view
