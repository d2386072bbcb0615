"""Homework as a challenge: who may start it, when it closes, and setting it again each week."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Final

from bot.challenges.assignment import MOST_IDLE, Assignment, Attempt, Ending, attempt_at
from bot.challenges.challenge import Challenge, Task
from bot.challenges.hall import choices_for, is_still_ours
from bot.challenges.homework_wording import post
from bot.challenges.own_games import last_game
from bot.core.refusal import Refusal
from bot.games.registry import level_dial
from bot.messages.structure import Message
from bot.ports import NotAllowed, Person, PlaceGone, TryLater
from bot.service import zones

Homework = Challenge[Assignment]

# In seconds. Every zone's hours begin on a quarter of an hour, so looking that often is punctual
# whatever happens to the date or the chat's zone meanwhile.
_LOOK_EVERY: Final = 15 * 60
_WHEN_FORBIDDEN: Final = 5 * 60


class HomeworkKind:
    name = "homework"
    state_type: type = Assignment

    def is_open(self, state: Assignment) -> bool:
        return state.weekly or not state.tidied

    async def task(self, challenge: Homework, person: Person) -> Task:
        work, store, community = challenge.state, challenge.runtime.store, challenge.hall.community
        if ending := work.ending_by((await time_at(challenge)).date()):
            raise Refusal("homework", ending)
        own = await choices_for(store, community, person, work.game)
        dial = level_dial(work.game)
        return Task(work.game, {**own, dial.name: work.level or dial.chosen(own)}, work.amount)

    async def step(self, challenge: Homework) -> float | None:
        now = await time_at(challenge)
        if following := challenge.state.following(now):
            await self._repeat(challenge, following)
        work = await challenge.change(lambda it: replace(it, ending=it.ending_by(now.date())))
        if work.ending is None:
            await self._post(challenge, now)
        elif not work.tidied:
            await challenge.close_games()
            with suppress(NotAllowed, PlaceGone):
                await challenge.show(await self._message(challenge, now), repost=False)
            await challenge.change(lambda it: replace(it, tidied=True))
        return (now.timestamp() // _LOOK_EVERY + 1) * _LOOK_EVERY

    async def showing(self, challenge: Homework) -> Message | None:
        now = await time_at(challenge)
        ended = challenge.state.ending_by(now.date())
        return None if ended else await self._message(challenge, now)

    async def _post(self, challenge: Homework, now: datetime) -> None:
        try:
            await challenge.show(await self._message(challenge, now))
        except NotAllowed:
            raise TryLater(_WHEN_FORBIDDEN) from None
        except PlaceGone:
            await challenge.change(cancelled)

    async def _message(self, challenge: Homework, now: datetime) -> Message:
        words = await challenge.runtime.chats.words(challenge.hall.community)
        return post(words, challenge.state, now.date(), challenge.start_key)

    async def _repeat(self, challenge: Homework, following: Assignment) -> None:
        """Its tag has no date in it, so trying again on any day finds the same one."""
        runtime, hall = challenge.runtime, challenge.hall
        started = await runtime.store.challenges.tables(challenge.id)
        idle = 0 if started else challenge.state.idle + 1
        if await is_still_ours(runtime, hall) and idle < MOST_IDLE and challenge.state.weekly:
            tag = f"{following.series} {following.number}"
            await challenge.others.add(hall, self, tag, replace(following, idle=idle))
        await challenge.change(lambda it: replace(it, weekly=False, idle=idle))


HOMEWORK: Final = HomeworkKind()


def cancelled(work: Assignment) -> Assignment:
    return replace(work, weekly=False, ending=work.ending or Ending.CANCELLED)


async def time_at(homework: Homework) -> datetime:
    runtime = homework.runtime
    return await runtime.chats.local_time(homework.hall.community, runtime.clock.now())


async def attempts(homework: Homework) -> dict[int, Attempt]:
    """By person."""
    zone, games = await _zone(homework), await homework.games()
    return {person: attempt_at(loaded.table, zone) for person, loaded in games.items()}


async def attempt_by(homework: Homework, person: Person) -> Attempt | None:
    game = await last_game(homework, person)
    return attempt_at(game.table, await _zone(homework)) if game else None


async def _zone(homework: Homework) -> str:
    return await homework.runtime.chats.zone(homework.hall.community) or zones.ASSUMED
