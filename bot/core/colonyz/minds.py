"""How quickly a computer player thinks and types, and what it overlooks.

Times are for someone at a level that stretches them, as the game intends: the player who
chooses sequences is a beginner, and the one who chooses full equations is not.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from bot.core.colonyz.calculations import Calculation
from bot.core.skill import Skill


@dataclass(frozen=True)
class Mind:
    pace: float  # how many times longer than a middling player it takes
    sharpness: float  # how often it sees a link that is before its eyes, for each unit of effort
    options: int  # links that it likes to have in mind before it sends one
    reach: int  # the most new Bugz that it puts in one link
    whim: int  # how far it may stray from the best number to flip
    race_seconds: float  # for a usual opening


MINDS: Final = {
    Skill.EASY: Mind(pace=1.5, sharpness=0.7, options=1, reach=3, whim=1, race_seconds=50),
    Skill.MEDIUM: Mind(pace=1.0, sharpness=0.82, options=1, reach=3, whim=1, race_seconds=30),
    Skill.HARD: Mind(pace=0.7, sharpness=0.93, options=2, reach=4, whim=0, race_seconds=17),
}


@dataclass(frozen=True)
class Work:
    """What a level asks of a middling player, in seconds."""

    glance: float  # to try one choice of Bugz
    typing: float  # for each number, with its sign
    race: float  # an opening, as a share of a usual one
    each_bug: Mapping[Skill, float]  # what all that comes to for each Bug, as a player learns


def _by_skill(*seconds: float) -> Mapping[Skill, float]:
    return dict(zip(Skill, seconds, strict=True))


_SEQUENCE: Final = Work(glance=10.0, typing=3.0, race=0.8, each_bug=_by_skill(30, 17, 12))
_EQUATIONS: Final = {
    Calculation.ONE: Work(glance=2.0, typing=3.0, race=1.0, each_bug=_by_skill(29, 17, 12)),
    Calculation.FULL: Work(glance=7.0, typing=3.0, race=1.3, each_bug=_by_skill(32, 18, 10)),
}


def work_of(calculation: Calculation) -> Work:
    return _EQUATIONS.get(calculation, _SEQUENCE)
