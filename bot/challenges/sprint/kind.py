"""Running a sprint: its clock, its pupils' games, its mountain and its ending."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Final
from weakref import WeakKeyDictionary

from bot.challenges.challenge import Challenge, Task
from bot.challenges.sprint import history, messages
from bot.challenges.sprint.state import MOST_CLIMBERS, NAME, Climber, Part, Sprint
from bot.core.chance import Chance
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import COLOUR, Choices
from bot.core.table.seating import table_dials
from bot.core.table.state import Stage
from bot.core.table.timetable import LOBBY_IDLE
from bot.games.definition import Score
from bot.games.registry import GAMES, level_dial
from bot.lessons.ending import as_past
from bot.lessons.levels import choices_in
from bot.messages.structure import Message
from bot.ports import NotAllowed, Person, PlaceGone, Rooms
from bot.ports.clock import steady
from bot.service.listening import Heard, catch_up
from bot.service.loaded_table import LoadedTable

# All in seconds.
TICK: Final = 2  # between looks at the pupils' games, however fast they answer
REDRAW_EVERY: Final = 4  # Telegram allows a group 20 messages and edits a minute
_STALLED: Final = 3  # a tick that is later than this was held up, and so were the pupils
_END_TOLERANCE: Final = 10  # by which the end that a pupil is told may be out
_LONGEST_CLOSING: Final = 30  # for answers that may be stuck behind a fault of ours


@dataclass
class _Tick:
    """This process's last look at a sprint."""

    at: float  # by the steady clock
    part: Part
    heard: bool


class SprintKind:
    name: str = NAME
    state_type: type = Sprint

    def __init__(self) -> None:
        self._ticks: WeakKeyDictionary[Challenge[Sprint], _Tick] = WeakKeyDictionary()

    def is_open(self, state: Sprint) -> bool:
        return state.part is not Part.OVER

    async def task(self, challenge: Challenge[Sprint], person: Person) -> Task:
        """Even a latecomer waits, until the next tick has given them a team."""
        sprint = challenge.state
        sprint.need(Part.GATHERING, Part.RUNNING)
        if person.id not in sprint.pupils and len(sprint.pupils) >= MOST_CLIMBERS:
            raise Refusal(NAME, "full", most=MOST_CLIMBERS)
        names = {dial.name for dial in table_dials(GAMES[sprint.game].rules)}
        settings = {name: value for name, value in sprint.usual.items() if name in names}
        settings = {**GAMES[sprint.game].fair_play, **settings}
        begins = sprint.part is Part.GATHERING and (person.adult or person.id) == sprint.teacher
        task = Task(sprint.game, sprint.level, settings=settings, hall=challenge.hall.id)
        return replace(task, waiting=True, begins=begins)

    async def showing(self, challenge: Challenge[Sprint]) -> Message | None:
        ended = challenge.state.has_begun and not challenge.state.is_on
        return await (messages.ending if ended else messages.panel)(challenge)

    async def step(self, challenge: Challenge[Sprint]) -> float | None:
        runtime, part = challenge.runtime, challenge.state.part
        clock, last = runtime.clock, self._ticks.get(challenge)
        if part not in (Part.GATHERING, Part.RUNNING):
            return await (_close if part is Part.CLOSING else _finish)(challenge)
        at, heard = steady(clock)(), challenge.hall.address.platform in runtime.platforms()
        seconds = 0.0
        if last and last.part is part:
            if (wait := last.at + _gap(challenge.state) - at) > 0.01:
                return clock.now() + wait
            if heard and last.heard and at - last.at < TICK + _STALLED:
                seconds = at - last.at + max(0, wait)
        self._ticks[challenge] = _Tick(at, part, heard)
        await _tick(challenge, seconds)
        at_once = last is None or last.part is not part
        challenge.redraw(partial(messages.panel, challenge), 0 if at_once else REDRAW_EVERY)
        runtime.tell_screens(challenge.hall.id)
        return clock.now() + at + _gap(challenge.state) - steady(clock)()


SPRINT: Final = SprintKind()


async def begin(challenge: Challenge[Sprint]) -> None:
    """Deal the teams and set the goal. The next step gives everyone their first question."""
    sprint = challenge.state
    sprint.need(Part.GATHERING)
    latest = await challenge.others.latest(challenge.hall.community, SPRINT, history.REMEMBERED)
    last = [each.state for each in latest if not each.is_open]
    pupils = Chance(sprint.seed).shuffled(_waiting(await challenge.games()))
    paces, dial = history.paces(pupils, last), level_dial(sprint.game)
    levels = {each: dial.chosen(await _choices(challenge, each)) for each in pupils}
    ranked = sorted(pupils, key=lambda each: (-paces[each], levels[each]))
    await challenge.change(lambda it: it.begun(ranked, history.expected_pace(it, last)))


def _gap(sprint: Sprint) -> float:
    return min(TICK, sprint.left)


def _waiting(games: Mapping[int, LoadedTable]) -> list[int]:
    return [person for person, game in games.items() if game.table.stage is Stage.LOBBY]


def _misled(games: Mapping[int, LoadedTable], ends: float) -> list[int]:
    """Those who were told an end that is now wrong, since the sprint's clock has stood still."""
    playing = (
        (id, game.table.own) for id, game in games.items() if game.table.stage is Stage.PLAYING
    )
    return [
        person for person, own in playing if own and abs((own.ends or 0) - ends) > _END_TOLERANCE
    ]


def _scores(games: Mapping[int, LoadedTable]) -> dict[int, Score]:
    return {
        person: GAMES[game.table.game].on_their_own.score(game.table.playing)
        for person, game in games.items()
    }


async def _tick(challenge: Challenge[Sprint], seconds: float) -> None:
    games, now = await challenge.games(), challenge.runtime.clock.now()
    waiting = _waiting(games)

    def ticked(sprint: Sprint) -> Sprint:
        if sprint.part is Part.GATHERING and now >= sprint.opened_at + LOBBY_IDLE:
            return sprint.stopped(now)
        return sprint.after(seconds, now).joined_by(waiting).scored(_scores(games))

    sprint = await challenge.change(ticked)
    if sprint.part is Part.RUNNING:
        ends = now + sprint.left
        misled = _misled(games, ends) if seconds else []
        due = (each for each in sprint.climbers if each.person in (*waiting, *misled))
        await asyncio.gather(*(_release(challenge, each, games[each.person], ends) for each in due))


async def _choices(challenge: Challenge[Sprint], person: int, *, guest: bool = False) -> Choices:
    sprint = challenge.state
    if guest:  # only the gentlest level suits every age
        game = GAMES[sprint.game]
        sprint = replace(sprint, usual={game.rules.levels[0].name: game.ladders[0][0]})
    return await choices_in(sprint, challenge.runtime.store, challenge.hall.community, person)


async def _release(
    challenge: Challenge[Sprint], climber: Climber, game: LoadedTable, ends: float
) -> None:
    runtime, host = challenge.runtime, game.table.host
    choices = await _choices(challenge, climber.person, guest=climber.person != host)
    choices = {**choices, COLOUR.name: climber.team} if climber.team else choices
    async with runtime.places[game.subscriptions[0].place.address]:
        with suppress(Refusal):  # they have just left
            release = actions.Release(host, choices, climber.team, ends)
            await runtime.tables.act(game.id, release, runtime.clock.now())


async def _close(challenge: Challenge[Sprint]) -> float | None:
    """An answer that was sent in time counts, however long it takes to arrive."""
    runtime, sprint = challenge.runtime, challenge.state
    patient = 0 <= runtime.clock.now() - sprint.closed_at < _LONGEST_CLOSING

    async def close(game: LoadedTable) -> bool:
        if game.table.stage is Stage.PLAYING:
            heard = await catch_up(runtime.outlets, game, set(game.table.places))
            if heard is Heard.OUR_LINE_DOWN and patient:
                return False
        await challenge.close_game(game)
        return True

    if not all(await asyncio.gather(*map(close, (await challenge.games()).values()))):
        return runtime.clock.now() + TICK
    scores = _scores(await challenge.games())
    if sprint.has_begun:
        # A turn that was taken this very moment is part of it.
        past = await as_past(runtime.store, challenge.hall, sprint, runtime.clock.now() + 0.001)
        await runtime.store.records.keep_lesson(challenge.hall.community, past)
    await challenge.change(lambda it: replace(it.scored(scores), part=Part.ENDING))
    return None


async def _finish(challenge: Challenge[Sprint]) -> None:
    """The ending is a message of its own, since the mountain may be far up the channel by now."""
    sprint, address = challenge.state, challenge.hall.address
    await challenge.close_games()  # of anyone whose Start was on its way
    await _gather(challenge)
    with suppress(NotAllowed, PlaceGone):
        await challenge.show_last(await messages.panel(challenge))
        if sprint.has_begun:
            message, outlet = await messages.ending(challenge), challenge.outlet()
            await outlet.ready(address)
            await outlet.send(address, message, f"{sprint.seed[:16]} ending")
    await challenge.change(lambda it: replace(it, part=Part.OVER))
    challenge.runtime.tell_screens(challenge.hall.id)


async def _gather(challenge: Challenge[Sprint]) -> None:
    """Pages go back to the hall, for the ending and the next sprint: unless they are busy."""
    outlet, table_at = challenge.outlet(), challenge.runtime.directory.table_at
    if isinstance(outlet, Rooms):
        hall, games = challenge.hall, (await challenge.games()).values()
        away = [(each.place, game.people.values()) for game in games for each in game.subscriptions]
        idle = [people for at, people in away if at.id != hall.id and not table_at(at.address)]
        await outlet.usher(hall.address, [person.user for people in idle for person in people])
