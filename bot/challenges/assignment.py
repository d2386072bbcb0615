"""One piece of homework, and how far each pupil has got with it.

Its days are on the chat's own calendar, so they stay right when its clocks or its zone change.
"""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from enum import StrEnum
from typing import Any, Final

from bot.core.table.state import Table
from bot.games.definition import Score
from bot.games.registry import GAMES
from bot.service import zones

WEEK: Final = timedelta(7)
LATE_FOR: Final = WEEK  # after the due day
POSTED_AT: Final = 7  # the hour at which a weekly repeat is posted
MOST_IDLE: Final = 3  # weeks in a row that nobody starts; more than a fortnight's holiday


class Ending(StrEnum):
    CLOSED = "closed"
    CANCELLED = "cancelled"


@dataclass(frozen=True)
class Assignment:
    game: str
    level: str | None  # None for each pupil's own
    amount: int
    set_on: date
    due: date  # by the end of that day
    series: str  # shared with its repeats
    number: int = 1  # in its series
    weekly: bool = False  # the next has yet to be set
    idle: int = 0  # how many just before it nobody started; `MOST_IDLE` if that ended the series
    ending: Ending | None = None
    tidied: bool = False  # its games are closed, and its message says that it has ended

    @property
    def last_day(self) -> date:
        return self.due + LATE_FOR

    def ending_by(self, today: date) -> Ending | None:
        return self.ending or (Ending.CLOSED if today > self.last_day else None)

    def following(self, now: datetime) -> "Assignment | None":
        """The repeat to post now, if any. Weeks that an outage has taken up are left out."""
        today = (now - timedelta(hours=POSTED_AT)).date()
        later = (today - self.set_on) // WEEK * WEEK
        if not self.weekly or later < WEEK or self.due + later < now.date():
            return None
        moved = replace(self, set_on=self.set_on + later, due=self.due + later)
        return replace(moved, number=self.number + 1, ending=None, tidied=False)


@dataclass(frozen=True)
class Attempt:
    """How far one pupil has got."""

    level: str
    score: Score
    finished: bool
    finished_on: date | None  # unknown if they solved the last puzzle, and left it open


def attempt_at(table: Table[Any], zone: str) -> Attempt:
    game, seat = GAMES[table.game], (*table.seats, *table.gone)[0]
    finished_on = zones.local_time(zone, table.active_at).date() if table.winners else None
    level = game.rules.levels[0].chosen(seat.choices)
    score, amount = game.on_their_own.score(table.playing), table.own and table.own.count
    return Attempt(level, score, score.done == amount, finished_on)
