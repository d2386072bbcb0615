"""`/daily on`. It only sets each day's puzzle, which a chat cannot have twice."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Final

from bot.challenges.challenge import Challenge, Others, Task
from bot.challenges.daily.day import calendar_of, set_today
from bot.challenges.daily.queue import SENDING
from bot.challenges.daily.state import A_DAY, Day, Schedule, moment
from bot.challenges.daily.wording import daily_button
from bot.core.refusal import Refusal
from bot.messages.structure import Message
from bot.ports import NotAllowed, Person, PlaceGone
from bot.ports.store import Gone
from bot.service import zones
from bot.service.protocols import TableAccess

IDLE_DAYS: Final = 7
LOOK_EVERY: Final = 900  # seconds, since an alarm does not know if the date has jumped


class ScheduleKind:
    name = "daily-schedule"
    state_type: type = Schedule

    def is_open(self, state: Schedule) -> bool:
        return state.on

    async def task(self, challenge: Challenge[Schedule], person: Person) -> Task:
        raise Refusal("daily", "over")

    async def step(self, challenge: Challenge[Schedule]) -> float | None:
        schedule, now = challenge.state, challenge.runtime.clock.now()
        zone = schedule.zone or zones.ASSUMED
        today = zones.local_time(zone, now).date()
        due = moment(today + A_DAY if schedule.done == today else today, schedule.at, zone)
        if now < due:
            return min(due, now + LOOK_EVERY)
        if later := SENDING.later(challenge):
            return later
        try:
            on = await _post(challenge)
        except Gone:
            on = False
        await challenge.change(lambda state: replace(state, done=today, on=state.on and on))
        return None

    async def showing(self, challenge: Challenge[Schedule]) -> Message | None:
        return None


SCHEDULE_KIND: Final = ScheduleKind()


async def schedules_of(others: Others, community: int) -> list[Challenge[Schedule]]:
    """Those that are on: one at most, unless two channels asked at the same moment."""
    return [each for each in await others.latest(community, SCHEDULE_KIND, 5) if each.is_open]


async def follow_zone(runtime: TableAccess, others: Others, community: int) -> None:
    """After a chat has chosen a zone, which its named classes may have from it."""
    classes = await runtime.store.classes.beside(community)
    for each in {community, *(class_.id for class_ in classes)}:
        zone = await runtime.chats.zone(each)
        for schedule in await schedules_of(others, each):
            if schedule.state.zone != zone:
                await schedule.change(partial(replace, zone=zone, done=None))


async def _post(challenge: Challenge[Schedule]) -> bool:
    """False if it has said instead that it is stopping."""
    runtime, hall = challenge.runtime, challenge.hall
    calendar = await calendar_of(runtime, challenge.others, hall.community)
    if calendar.todays or not _is_ignored([d for d in calendar.days if d.id > challenge.id]):
        await set_today(runtime, challenge.others, hall)
        return True
    words = await runtime.chats.words(hall.community)
    again = daily_button(words, "again", f"on {challenge.state.at:%H:%M}")
    with suppress(NotAllowed, PlaceGone):
        await challenge.show(Message(words.lines("daily-stopped"), ((again,),)))
    return False


def _is_ignored(days: Sequence[Challenge[Day]]) -> bool:
    """It counts puzzles and not dates, so an outage is not held against a chat."""
    return len(days) >= IDLE_DAYS and not any(each.state.levels for each in days[:IDLE_DAYS])
