"""Dials: the things that can be chosen for a seat or for a table.

Choices are kept as the text that a player would type, so a stored game needs no migration when a
dial is added.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final, Generic, Literal, TypeVar

from bot.core.colours import Colour
from bot.core.skill import Skill

T = TypeVar("T")
Choices = Mapping[str, str]


class Whose(StrEnum):
    """Whose level a pupil plays in a lesson. One who has no such level plays the lesson's."""

    LESSON = "lesson"
    SET = "set"  # for them, by a teacher
    OWN = "own"


@dataclass(frozen=True, eq=False)
class Dial(Generic[T]):
    name: str
    values: Mapping[str, T]  # by spelling
    default: str
    buttons: tuple[str, ...] = ()  # where there are too many values to offer them all
    aliases: Mapping[str, str] = field(default_factory=dict)
    live: bool = False  # a change applies to a game in progress, not only from the next
    bare: bool = False  # its values can be typed without its name
    suggest: Callable[[Choices], str] | None = None
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # of one-word values

    @property
    def offered(self) -> tuple[str, ...]:
        return self.buttons or tuple(self.values)

    def chosen(self, choices: Choices) -> str:
        spelling = choices.get(self.name, self.default)
        return spelling if spelling in self.values else self.default

    def read(self, choices: Choices) -> T:
        return self.values[self.chosen(choices)]

    def group_of(self, value: str) -> str:
        """The word that a menu gathers it under, if any: `times` for `times 6`."""
        word, _, number = value.partition(" ")
        named = (group for group, values in self.groups.items() if value in values)
        return word if number else next(named, "")

    def spelling(self, typed: str) -> str | None:
        typed = self.aliases.get(typed, typed)
        return typed if typed in self.values else None


def spelt(values: Iterable[T]) -> dict[str, T]:
    return {str(value): value for value in values}


def limit(name: str, numbers: range, buttons: tuple[str, ...] = ()) -> Dial[int | None]:
    """A house rule's most, or none."""
    return Dial(name, {"any": None, **spelt(numbers)}, "any", buttons, {"off": "any"})


_OFF: Final = {"no": "off", "none": "off", "0": "off"}
_SECONDS: Final[dict[str, int | None]] = {"off": None, **spelt(range(10, 601))}
_TIMERS: Final = ("15", "30", "60", "90", "120", "180", "300", "off")


def table_timer(default: int) -> Dial[int | None]:
    return Dial("timer", _SECONDS, str(default), _TIMERS, _OFF, live=True)


SEAT_TIMER: Final[Dial[int | Literal["table"] | None]] = Dial(
    "timer", {"table": "table", **_SECONDS}, "table", (*_TIMERS, "table"), _OFF, live=True
)
COLOUR: Final = Dial("colour", spelt(Colour), Colour.RED, bare=True)
SKILL: Final = Dial("skill", spelt(Skill), Skill.MEDIUM, bare=True)
DAYS: Final = "days"  # a wait: see `timetable.over_days`
WAIT: Final[Dial[int | None]] = Dial(
    "wait",
    {"off": None, DAYS: None, **spelt(range(10, 3601))},
    "120",
    ("20", "60", "120", "300", "off"),
    _OFF,
    live=True,
)
HINTS: Final = Dial("hints", {"on": True, "off": False}, "on", (), {"yes": "on", **_OFF}, live=True)

# Only a lesson's tables have these.
LIMIT: Final = Dial(  # seconds for any one move, whatever the timers
    "limit", spelt(range(30, 601)), "180", ("60", "120", "180", "300", "600"), live=True
)
WHOSE: Final = Dial(
    "levels",
    spelt(Whose),
    Whose.OWN,
    aliases={"same": Whose.LESSON, "everyone": Whose.LESSON, "roster": Whose.SET},
)
