"""One day's puzzle in one chat.

It stays open through the next day, for anyone who had begun it, and they count for its own date.
"""

import asyncio
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, time
from hashlib import blake2s
from typing import Any, Final
from weakref import WeakSet

from bot.challenges.challenge import Challenge, Others, Task
from bot.challenges.daily import wording
from bot.challenges.daily.queue import READING, SENDING
from bot.challenges.daily.state import A_DAY, DAILY, Day, moment, run_before
from bot.challenges.daily.wording import Solver
from bot.challenges.hall import choices_for, counts_as_class
from bot.challenges.own_games import has_solved, players_on
from bot.core.refusal import Refusal
from bot.core.table.state import Stage, Table
from bot.games.registry import GAMES, games_for, level_dial
from bot.messages.structure import Message
from bot.ports import KnowsRepeats, NotAllowed, Person, Place, PlaceGone, Undelivered
from bot.roster import register
from bot.service import zones
from bot.service.loaded_table import LoadedTable
from bot.service.protocols import TableAccess
from bot.tasks import Locks

_RECENT: Final = 10  # days to look back through
# In seconds.
THINKING: Final = 3600  # after anyone's last move, for which their level's solution is withheld
_TRY_POSTING: Final = 1800  # before another try, where posting was not allowed
_LOOK_EVERY: Final = 6 * 3600  # since an alarm does not know if the date has jumped
_SETTING: Final = Locks()  # by community, so that two channels cannot each have today's


@dataclass(frozen=True)
class Calendar:
    """A chat's date, and its puzzles up to that date."""

    zone: str | None
    today: date
    days: Sequence[Challenge[Day]]  # the latest first

    def before(self, day: date) -> list[Challenge[Day]]:
        return [each for each in self.days if each.state.date < day]

    @property
    def todays(self) -> Challenge[Day] | None:
        return next((each for each in self.days if each.state.date == self.today), None)


async def calendar_of(runtime: TableAccess, others: Others, community: int) -> Calendar:
    """A change of zone never turns the date back. Puzzles beyond tomorrow are a wrong clock's."""
    zone = await runtime.chats.zone(community)
    local = (await runtime.chats.local_time(community, runtime.clock.now())).date()
    days = await others.latest(community, DAY_KIND, _RECENT)
    days = [each for each in days if each.state.date <= local + A_DAY]
    days.sort(key=lambda each: each.state.date, reverse=True)
    return Calendar(zone, max([local, *(each.state.date for each in days)]), days)


async def set_today(
    runtime: TableAccess, others: Others, hall: Place
) -> tuple[Challenge[Day], bool]:
    """The chat's puzzle for today, wherever in it that was posted; and whether it is new."""
    async with _SETTING[hall.community]:
        calendar = await calendar_of(runtime, others, hall.community)
        day = Day(calendar.today, games_for(DAILY)[0])
        if found := calendar.todays:
            if found.is_open:
                return found, False
            await found.change(lambda day: replace(day, closed=False))  # the clock was wrong
        return await others.add(found.hall if found else hall, DAY_KIND, day.seed, day), not found


async def last_played(
    runtime: TableAccess, others: Others, platform: str, user: str
) -> Challenge[Day] | None:
    """The last puzzle that an account or its named guests began, in any of its classes."""
    store, played = runtime.store, dict[int, Challenge[Day]]()
    for community in await register.places_of(store, platform, user):
        players = await players_on(store, community, user)
        for day in await others.latest(community, DAY_KIND, _RECENT):
            tables = await store.challenges.tables(day.id)
            played |= {tables[each.id]: day for each in players if each.id in tables}
    return played[max(played)] if played else None


class DayKind:
    name = DAILY
    state_type: type = Day

    def __init__(self) -> None:
        self._stepped: WeakSet[Challenge[Day]] = WeakSet()

    def is_open(self, state: Day) -> bool:
        return not state.closed

    async def task(self, challenge: Challenge[Day], person: Person) -> Task:
        runtime, day = challenge.runtime, challenge.state
        if day.closed or (
            day.date < (await _calendar(challenge)).today
            and person.id not in await runtime.store.challenges.tables(challenge.id)
        ):
            raise Refusal("daily", "over")
        choices = await choices_for(runtime.store, challenge.hall.community, person, day.game)
        return Task(day.game, choices, count=1, shared=day.seed)

    async def step(self, challenge: Challenge[Day]) -> float | None:
        if challenge not in self._stepped:
            self._stepped.add(challenge)
            # After a start there is seldom anything to do, and any move brings it back sooner.
            if challenge.state.shown and (later := READING.later(challenge)):
                return later
        calendar = await _calendar(challenge)
        closes = moment(challenge.state.date + 2 * A_DAY, time(), calendar.zone or zones.ASSUMED)
        if challenge.runtime.clock.now() >= closes:
            if not (later := SENDING.later(challenge)):
                await _close(challenge)
            return later
        games = await challenge.games()
        await challenge.change(lambda day: _noted(day, games))
        look_again = await _look_back(challenge, calendar)
        is_today = challenge.state.date == calendar.today
        if not is_today and calendar.todays:
            await _look_back(calendar.todays, calendar)
        try_again = await _show(challenge, await _message(challenge, games), repost=is_today)
        at_latest = challenge.runtime.clock.now() + _LOOK_EVERY
        return min(filter(None, (closes, look_again, try_again, at_latest)))

    async def showing(self, challenge: Challenge[Day]) -> Message | None:
        if not await self.is_todays(challenge):
            return None
        return await _message(challenge, await challenge.games())

    async def is_todays(self, challenge: Challenge[Day]) -> bool:
        return challenge.state.date == (await _calendar(challenge)).today


DAY_KIND: Final = DayKind()


async def _calendar(challenge: Challenge[Day]) -> Calendar:
    return await calendar_of(challenge.runtime, challenge.others, challenge.hall.community)


def _level(table: Table[object]) -> str:
    return level_dial(table.game).chosen(table.seat(1).choices)


def _noted(day: Day, games: Mapping[int, LoadedTable]) -> Day:
    tables = [each.table for each in games.values()]
    levels = tuple(sorted({*day.levels, *map(_level, tables)}))
    return replace(day, levels=levels, solved=day.solved or any(map(has_solved, tables)))


async def _look_back(challenge: Challenge[Day], calendar: Calendar) -> float | None:
    """Carry on the streak, and show the last solutions. Returns when a withheld one is due."""
    runtime, earlier = challenge.runtime, calendar.before(challenge.state.date)
    if not earlier:
        return None
    last, states = earlier[0], [each.state for each in earlier]
    school = await counts_as_class(runtime, challenge.hall)
    run = run_before(challenge.state.date, states, weekends_off=school)
    due, held = set(last.state.levels) - set(challenge.state.revealed), dict[str, float]()
    for loaded in (await last.games()).values() if due else ():
        until = loaded.table.active_at + THINKING
        if loaded.table.stage is not Stage.OVER and until > runtime.clock.now():
            held[_level(loaded.table)] = until

    def carried_on(day: Day) -> Day:
        revealed = tuple(sorted({*day.revealed, *(due - held.keys())}))
        return replace(day, run=run, previous=last.state.date, revealed=revealed)

    await challenge.change(carried_on)
    return min(held.values(), default=None)


async def _message(challenge: Challenge[Day], games: Mapping[int, LoadedTable]) -> Message:
    runtime, day, hall = challenge.runtime, challenge.state, challenge.hall
    solved = {person: each.table for person, each in games.items() if has_solved(each.table)}
    people, words = await runtime.store.people(solved), await runtime.chats.words(hall.community)
    in_class, zone = await counts_as_class(runtime, hall), await runtime.chats.zone(hall.community)

    def worded() -> Message:
        solvers = [Solver(each.name, _is_best(day, solved[each.id])) for each in people.values()]
        start = challenge.start_key
        return wording.open_message(words, day, solvers, start, in_class=in_class, zoned=bool(zone))

    return await asyncio.to_thread(worded)


def _is_best(day: Day, table: Table[object]) -> bool:
    alone, choices = GAMES[day.game].on_their_own, {level_dial(day.game).name: _level(table)}
    return bool(alone.best and alone.score(table.playing).gained <= alone.best(day.seed, choices))


async def _show(challenge: Challenge[Day], message: Message, *, repost: bool) -> float | None:
    """Returns when to try again. Where it cannot be shown, /daily still gives it to who asks."""
    shown, again = blake2s(repr(message).encode(), digest_size=8).hexdigest(), None
    clock, earlier = challenge.runtime.clock, challenge.state.posting

    async def note(**changes: Any) -> None:
        await challenge.change(lambda day: replace(day, **changes), step=False)

    if shown != challenge.state.shown:
        try:
            await challenge.show(
                message,
                repost=repost and not _might_repeat(challenge),
                before_posting=lambda: note(posting=earlier or clock.now()),
            )
        except PlaceGone:
            shown = ""
        except NotAllowed:
            shown, again = "", clock.now() + _TRY_POSTING
        except Undelivered:
            await note(posting=earlier)
            raise
        await note(shown=shown, posting=0)
    return again


def _might_repeat(challenge: Challenge[Day]) -> bool:
    """A crash cut a post short, which probably arrived. If it did not, /daily still works."""
    outlet, began = challenge.outlet(), challenge.state.posting
    safe_for = outlet.knows_repeats_for if isinstance(outlet, KnowsRepeats) else 0
    return bool(began) and abs(challenge.runtime.clock.now() - began) >= safe_for


async def _close(challenge: Challenge[Day]) -> None:
    await challenge.close_games()
    games = await challenge.games()
    await challenge.change(lambda day: _noted(day, games))
    words = await challenge.runtime.chats.words(challenge.hall.community)
    solvers = sum(has_solved(each.table) for each in games.values())
    with suppress(NotAllowed, PlaceGone):
        await challenge.show(wording.closed_message(words, challenge.state, solvers), repost=False)
    await challenge.change(lambda day: replace(day, closed=True))
