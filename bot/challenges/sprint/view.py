"""All that the class is shown of a sprint's scores. It has nothing about any one pupil."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import mean
from typing import Final

from bot.challenges.sprint.state import Sprint
from bot.core.colours import Colour

_HEADROOM: Final = 1.15  # so that the leaders are not at the summit long before the end


@dataclass(frozen=True)
class Party:
    """One team, or several that are shown together. With none, it is the whole class."""

    teams: tuple[Colour, ...]
    share: float  # of the way up


@dataclass(frozen=True)
class SprintView:
    gained: int  # by everyone together
    goal: int
    parties: tuple[Party, ...]  # the highest first
    leaders: tuple[Colour, ...] = ()
    over: bool = False

    @property
    def has_teams(self) -> bool:
        return bool(self.parties[0].teams)

    @property
    def standing(self) -> str:
        """The attribute of `sprint-standing` that words it."""
        if not self.has_teams:
            return "summit" if self.gained >= self.goal else "ended" if self.over else "climbing"
        return ("won" if self.over else "leading") if self.leaders else "level"


def view_of(sprint: Sprint) -> SprintView:
    gained, goal, over = sprint.gained, sprint.goal, not sprint.is_on
    if not sprint.teams:
        return SprintView(gained, goal, (Party((), min(1, gained / goal)),), over=over)
    heights = {team: round(sprint.height(team), 2) for team in sprint.teams}
    summit = max(1, *heights.values())
    if not over:  # where the leaders will get to, if they are faster than was expected
        expected = sprint.expected * sprint.seconds / 60 * _HEADROOM
        summit = max(expected, summit * sprint.seconds / max(1, sprint.run))
    parties = tuple(
        Party(teams, mean(heights[team] for team in teams) / summit) for teams in _grouped(heights)
    )
    return SprintView(gained, goal, parties, parties[0].teams if parties[1:] else (), over)


def _grouped(heights: Mapping[Colour, float]) -> list[tuple[Colour, ...]]:
    """The highest first. Of three teams or more, the lower half climb together, so none is last."""
    levels = sorted(set(heights.values()), reverse=True)
    behind = [levels.pop()]

    def at(some: Sequence[float]) -> tuple[Colour, ...]:
        return tuple(team for team in heights if heights[team] in some)

    while levels[1:] and len(at(behind)) < len(heights) / 2:
        behind.append(levels.pop())
    if len(at(behind)) == 1 and len(heights) > 2:  # all the others are level
        return [tuple(heights)]
    return [*(at([level]) for level in levels), at(behind)]
