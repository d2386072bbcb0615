"""The challenges that this process is looking after."""

from collections.abc import Collection
from functools import partial
from typing import Any, Final, TypeVar

from bot.challenges.challenge import Challenge, ChallengeKind, format_of
from bot.challenges.kinds import KINDS
from bot.lessons.ending import Endings
from bot.lessons.stored_lesson import Needs
from bot.ports import Place, StoreDown
from bot.ports.challenges import SavedChallenge
from bot.service.loaded_table import LoadedTable
from bot.service.retrying_job import RetryingJob

S = TypeVar("S")

_GATHER: Final = 2  # seconds of other processes' moves that are looked up with one query


class Challenges:
    """Each open one has a job, in the process that serves its hall."""

    def __init__(self, runtime: Needs) -> None:
        self._runtime = runtime
        self.endings = Endings(runtime)
        self._open: dict[int, tuple[Challenge[Any], RetryingJob]] = {}
        self._changed_elsewhere: set[int] = set()  # tables
        runtime.store.watch(self._note_change)

    async def add(self, hall: Place, kind: ChallengeKind[S], tag: str, state: S) -> Challenge[S]:
        """Safe to repeat: a hall has only one of each kind and `tag`."""
        runtime, json = self._runtime, format_of(kind.state_type).dump_json(state).decode()
        saved = await runtime.store.challenges.add(hall, kind.name, tag, json, runtime.clock.now())
        return self._look_after(saved)

    async def get(self, id: int) -> Challenge[Any] | None:
        if id in self._open:
            return self._open[id][0]
        saved = await self._runtime.store.challenges.get(id)
        return self._loaded(saved) if saved else None

    async def latest(self, community: int, kind: ChallengeKind[S], most: int) -> list[Challenge[S]]:
        """Open or not, the newest first."""
        saved = await self._runtime.store.challenges.latest(community, kind.name, most)
        return [self._loaded(each) for each in saved]

    def open_at(self, hall: Place) -> list[Challenge[Any]]:
        """The oldest first."""
        return [each for each, _ in self._open.values() if each.hall.id == hall.id]

    async def at_hall(self, hall: Place, since: float) -> list[tuple[Challenge[Any], float]]:
        """Each with when it last changed. From the store: a screen may be in another process."""
        found = await self._runtime.store.challenges.at_hall(hall, since)
        return [(self._loaded(saved), saved_at) for saved, saved_at in found]

    async def take_up(self, platform: str) -> None:
        outlet = self._runtime.outlets[platform]
        for saved in await self._runtime.store.challenges.open_on(platform):
            if outlet.serves(saved.hall.address):
                self._look_after(saved)

    def let_go(self, platform: str | None, community: int | None = None) -> None:
        for challenge, _ in list(self._open.values()):
            hall = challenge.hall
            if platform in (None, hall.address.platform) and community in (None, hall.community):
                self._drop(challenge)

    async def moved(self, platform: str, *communities: str) -> None:
        """The chats that had those ids are now one, and a message may have stayed behind."""
        for challenge, job in list(self._open.values()):
            address = challenge.hall.address
            if address.platform != platform or address.community not in communities:
                continue
            if saved := await self._runtime.store.challenges.get(challenge.id):
                challenge.move_to(saved.hall, saved.panel)
                await challenge.put_aside_strays()
                job.run_soon()
            else:  # both had it
                self._drop(challenge)

    def changed(self, loaded: LoadedTable) -> None:
        if (own := loaded.table.own) and own.challenge in self._open:
            self._open[own.challenge][1].run_soon()

    def erased(self, people: Collection[int] | None) -> None:
        for challenge, job in self._open.values():
            if challenge.players and (people is None or not challenge.players.isdisjoint(people)):
                job.run_soon()

    def _note_change(self, table: int) -> None:
        """An own game may be played in another process: Discord's first shard hears every DM."""
        if self._open and not self._changed_elsewhere:
            tasks = self._runtime.tasks
            self._runtime.clock.call_later(_GATHER, lambda: tasks.start(self._catch_up()))
        if self._open:
            self._changed_elsewhere.add(table)

    async def _catch_up(self) -> None:
        tables, self._changed_elsewhere = self._changed_elsewhere, set()
        try:
            ids = await self._runtime.store.challenges.of_tables(tables) if self._open else ()
        except StoreDown:
            ids = list(self._open)
        for id in self._open.keys() & ids:
            self._open[id][1].run_soon()

    def _loaded(self, saved: SavedChallenge) -> Challenge[Any]:
        if saved.id in self._open:
            return self._open[saved.id][0]
        return Challenge(self._runtime, KINDS[saved.kind], saved, self._state_changed, self)

    def _look_after(self, saved: SavedChallenge) -> Challenge[Any]:
        challenge = self._loaded(saved)
        if challenge.is_open and challenge.id not in self._open:
            job = RetryingJob(self._runtime, partial(challenge.kind.step, challenge))
            self._open[challenge.id] = challenge, job
            job.run_soon()
        return challenge

    def _state_changed(self, challenge: Challenge[Any]) -> None:
        if not challenge.is_open:
            self._drop(challenge)
        elif challenge.id in self._open:
            self._open[challenge.id][1].run_soon()

    def _drop(self, challenge: Challenge[Any]) -> None:
        if challenge.id in self._open:
            self._open.pop(challenge.id)[1].stop()
            challenge.stop()
