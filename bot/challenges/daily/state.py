"""What is stored of a chat's daily puzzles. It is about nobody: their own games hold the rest."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from typing import Final
from zoneinfo import ZoneInfo

DAILY: Final = "daily"
A_DAY: Final = timedelta(1)
_SATURDAY: Final = 5
_Date = date  # for use beside a field of that name


@dataclass(frozen=True)
class Day:
    date: date  # the chat's own
    game: str
    levels: tuple[str, ...] = ()  # that anyone has played
    solved: bool = False  # by anyone
    run: int = 0  # the streak that it carries on
    previous: _Date | None = None  # the chat's last puzzle before it
    revealed: tuple[str, ...] = ()  # the levels of that one whose solutions it shows
    shown: str = ""  # a digest of its message as it stands in the hall, if it does
    posting: float = 0  # when a post was begun whose outcome has yet to be stored
    closed: bool = False

    @property
    def seed(self) -> str:
        return self.date.isoformat()

    @property
    def streak(self) -> int:
        return self.run + self.solved


@dataclass(frozen=True)
class Schedule:
    at: time
    zone: str | None  # a copy of the chat's, so that waiting reads nothing from the database
    done: date | None = None  # the last day that it has seen to
    on: bool = True


def moment(day: date, at: time, zone: str) -> float:
    """When the clocks change, a skipped time moves later, and a repeated time is its first."""
    return datetime.combine(day, at, ZoneInfo(zone)).timestamp()


def run_before(day: date, earlier: Sequence[Day], *, weekends_off: bool) -> int:
    """The streak up to `day`, from the days before it, the latest first."""
    last = next((each for each in earlier if each.solved), None)
    if last is None:
        return 0
    missed = (last.date + A_DAY * n for n in range(1, (day - last.date).days))
    forgiven = all(weekends_off and each.weekday() >= _SATURDAY for each in missed)
    return last.streak if forgiven else 0
