"""All that the class is shown of a sprint's scores. It has nothing about any one pupil."""

from dataclasses import dataclass
from statistics import mean
from typing import Final

from bot.challenges.sprint.state import Part, Sprint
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
    """The lower half of the teams, and never only one of three, climb as a party: none is last."""
    gained, goal, over = sprint.gained, sprint.goal, not sprint.is_on
    if not sprint.teams:
        return SprintView(gained, goal, (Party((), min(1, gained / goal)),), over=over)
    heights = {team: round(sprint.height(team)) for team in sprint.teams}
    ranked = sorted(heights.values(), reverse=True)
    behind = ranked[len(ranked) // 2 :]
    summit = max(1, sprint.expected * sprint.seconds / 60 * _HEADROOM)
    if sprint.run:  # they may be much faster than was expected
        summit = max(summit, ranked[0] * sprint.seconds / sprint.run)
    if sprint.part not in (Part.RUNNING, Part.CLOSING):
        summit = max(1, ranked[0])
    # A team that is level with one in the upper half stays with it.
    ahead = set(ranked[: len(ranked) // 2])
    rest = [height for height in behind if height not in ahead]
    if len(rest) == 1 and len(ahead) > 1:
        ahead.remove(min(ahead))
    parties = [
        Party(tuple(t for t in heights if heights[t] == height), height / summit)
        for height in sorted(ahead, reverse=True)
    ]
    if party := tuple(team for team in heights if heights[team] not in ahead):
        parties.append(Party(party, mean(heights[team] for team in party) / summit))
    leaders = parties[0].teams if parties[1:] else ()
    return SprintView(gained, goal, tuple(parties), leaders, over)
