"""What a class's last sprints say about its next: the goal, and who climbs how fast."""

from collections.abc import Sequence
from statistics import median
from typing import Final

from bot.challenges.sprint.state import Sprint

REMEMBERED: Final = 12  # sprints
# In squares for each pupil and minute. A right answer climbs 6.5 on average.
FIRST_PACE: Final = 40
_LEAST_PACE: Final = 10
_COMPARED: Final = 3  # sprints
_WITHIN_REACH: Final = 0.95  # of the usual, so that an ordinary day just gets there
_SHORTEST: Final = 30  # seconds; a false start shows nothing


def expected_pace(sprint: Sprint, last: Sequence[Sprint]) -> float:
    """`last` has the newest first. Only those at the same level are compared."""
    alike = [each for each in _worth_comparing(last) if each.named_level == sprint.named_level]
    paces = [
        60 * each.gained / sum(each.run - climber.joined for climber in each.climbers)
        for each in alike[:_COMPARED]
    ]
    return max(_LEAST_PACE, _WITHIN_REACH * median(paces)) if paces else FIRST_PACE


def paces(pupils: Sequence[int], last: Sequence[Sprint]) -> dict[int, float]:
    """Each pupil's latest. Someone who is new is taken to be in the middle."""
    known = {
        climber.person: climber.gained / (each.run - climber.joined)
        for each in reversed(_worth_comparing(last))
        for climber in each.climbers
        if climber.done and climber.joined < each.run
    }
    middle = median(known.values()) if known else 0
    return {person: known.get(person, middle) for person in pupils}


def _worth_comparing(sprints: Sequence[Sprint]) -> list[Sprint]:
    return [each for each in sprints if each.run >= _SHORTEST and each.gained > 0]
