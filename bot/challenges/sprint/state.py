"""A sprint, as plain values. Field names are the stored format: rename none of them.

It has its own clock, `run`, which is moved on only while its pupils can be heard. So an outage
costs them no time, and a restart needs no special path.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import Any, Final
from zlib import crc32

from bot.core.colours import Colour
from bot.core.refusal import Refusal
from bot.core.table.dials import WHOSE, Choices, Dial, Whose, spelt
from bot.games.definition import Score
from bot.games.registry import level_dial
from bot.ports.records import SPRINT_TAG

NAME: Final = "sprint"
MOST_CLIMBERS: Final = 120
SMALLEST_TEAM: Final = 2  # or a team's place would be one pupil's

OWN: Final = "own"  # in place of a level
LENGTH: Final = Dial("length", spelt(range(1, 11)), "3", bare=True)  # minutes
TEAMS: Final = Dial(
    "teams",
    {"together": 0, **spelt(range(2, len(Colour) + 1))},
    "together",
    aliases=dict.fromkeys(("no", "off", "none", "0", "1"), "together"),
)


@cache
def sprint_dials(game: str) -> tuple[Dial[Any], ...]:
    level = level_dial(game)
    values, buttons = {OWN: None, **level.values}, (OWN, *level.offered)
    return replace(level, values=values, default=OWN, buttons=buttons), LENGTH, TEAMS


class Part(StrEnum):
    GATHERING = "gathering"
    RUNNING = "running"
    CLOSING = "closing"  # the last answers are being collected
    ENDING = "ending"  # the class has yet to be shown how it went
    OVER = "over"


@dataclass(frozen=True)
class Climber:
    person: int
    team: Colour | None = None
    joined: float = 0  # by the sprint's clock
    done: int = 0  # answers
    gained: int = 0  # squares

    def scored(self, score: Score) -> "Climber":
        return replace(self, done=score.done, gained=score.gained)


@dataclass(frozen=True)
class Sprint:
    game: str
    seed: str
    teacher: int  # the person who opened it
    opened_at: float
    in_class: bool  # so only teachers steer it
    picked: Choices = field(default_factory=dict)  # on its own dials
    usual: Choices = field(default_factory=dict)  # what the class's lessons have
    part: Part = Part.GATHERING
    climbers: tuple[Climber, ...] = ()
    teams: tuple[Colour, ...] = ()
    run: float = 0  # seconds
    expected: float = 0  # squares for each pupil and minute
    goal: int = 0
    closed_at: float = 0  # when time was called

    @property
    def tag(self) -> str:
        return f"{SPRINT_TAG}{crc32(self.seed.encode()):x}"

    @property
    def pupils(self) -> tuple[int, ...]:
        return tuple(each.person for each in self.climbers)

    @property
    def named_level(self) -> str | None:
        """The one that everybody plays, if there is one."""
        level = sprint_dials(self.game)[0].chosen(self.picked)
        return None if level == OWN else level

    @property
    def choices(self) -> Choices:
        """As a lesson would have them."""
        if self.named_level:
            return {**self.usual, **self.level, WHOSE.name: Whose.LESSON}
        whose = Whose.SET if WHOSE.read(self.usual) is Whose.SET else Whose.OWN
        return {**self.usual, WHOSE.name: whose}

    @property
    def level(self) -> Choices:
        dial = level_dial(self.game)
        return {dial.name: self.named_level or dial.chosen(self.usual)}

    @property
    def seconds(self) -> int:
        return LENGTH.read(self.picked) * 60

    @property
    def left(self) -> float:
        return self.seconds - self.run

    @property
    def has_begun(self) -> bool:
        return self.goal > 0

    @property
    def is_on(self) -> bool:
        return self.part in (Part.GATHERING, Part.RUNNING, Part.CLOSING)

    @property
    def gained(self) -> int:
        return sum(each.gained for each in self.climbers)

    def height(self, team: Colour) -> float:
        """What one of its pupils climbs, on average, in as long as the sprint has run.

        Silence counts as time, or a team would do better to tell its slowest not to answer.
        """
        theirs = [each for each in self.climbers if each.team is team]
        seconds = sum(self.run - each.joined for each in theirs)
        return sum(each.gained for each in theirs) * self.run / seconds if seconds else 0

    def need(self, *parts: Part) -> None:
        if self.part not in parts:
            raise Refusal(NAME, Part.OVER if self.part is Part.ENDING else self.part)

    def chosen(self, choices: Choices) -> "Sprint":
        self.need(Part.GATHERING)
        return replace(self, picked={**self.picked, **choices})

    def begun(self, ranked: Sequence[int], expected: float) -> "Sprint":
        """Pupils are dealt to and fro, so teams are alike in size and in strength."""
        self.need(Part.GATHERING)
        if not ranked:
            raise Refusal(NAME, "empty")
        count = min(TEAMS.read(self.picked), len(ranked) // SMALLEST_TEAM)
        teams = tuple(Colour)[:count] if count > 1 else ()
        order = (*teams, *reversed(teams)) or (None,)
        climbers = tuple(Climber(each, order[n % len(order)]) for n, each in enumerate(ranked))
        sprint = replace(self, part=Part.RUNNING, climbers=climbers, teams=teams, expected=expected)
        return replace(sprint, goal=sprint._share_of_goal(len(ranked)))

    def joined_by(self, waiting: Collection[int]) -> "Sprint":
        """Everyone who is waiting now. A latecomer goes to the smallest team."""
        if self.part is Part.GATHERING:
            return replace(self, climbers=tuple(map(Climber, sorted(waiting))))
        sprint = self
        for person in sorted(set(waiting) - set(self.pupils)) if self.part is Part.RUNNING else ():
            sizes = Counter(each.team for each in sprint.climbers)
            team = min(self.teams, key=sizes.__getitem__, default=None)
            climbers = (*sprint.climbers, Climber(person, team, self.run))
            more = 0 if self.gained >= self.goal else self._share_of_goal(1)
            sprint = replace(sprint, climbers=climbers, goal=sprint.goal + more)
        return sprint

    def after(self, seconds: float, now: float) -> "Sprint":
        if self.part is not Part.RUNNING:
            return self
        sprint = replace(self, run=min(self.seconds, self.run + seconds))
        return sprint if sprint.left else sprint.stopped(now)

    def scored(self, scores: Mapping[int, Score]) -> "Sprint":
        climbers = (
            each.scored(scores[each.person]) if each.person in scores else each
            for each in self.climbers
        )
        return replace(self, climbers=tuple(climbers))

    def stopped(self, now: float) -> "Sprint":
        """Safe to repeat. One that has not begun is cancelled."""
        if self.part not in (Part.GATHERING, Part.RUNNING):
            return self
        return replace(self, part=Part.CLOSING, closed_at=now)

    def _share_of_goal(self, pupils: int) -> int:
        """For the time that is left, as a round number."""
        squares = self.expected * pupils * self.left / 60
        step = 50 if squares >= 1000 else 10 if squares >= 100 else 5
        return round(squares / step) * step
