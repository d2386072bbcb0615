"""One challenge's stored state and its message. Every change is written before it is acted on."""

import asyncio
import math
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter

from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import Choices
from bot.core.table.state import Stage
from bot.lessons.ending import Endings
from bot.lessons.stored_lesson import Needs
from bot.messages.button_data import Key
from bot.messages.structure import Message, Picture
from bot.messages.words import Words
from bot.ports import MessageGone, Outlet, Person, Place, TryLater
from bot.ports.challenges import SavedChallenge
from bot.ports.clock import steady
from bot.ports.store import Gone
from bot.service.loaded_table import LoadedTable
from bot.service.retrying_job import RetryingJob

S = TypeVar("S")


@dataclass(frozen=True)
class Task:
    """What one player is to do. See `Own`."""

    game: str
    choices: Choices  # their level
    count: int | None = None
    shared: str | None = None
    settings: Choices = field(default_factory=dict)
    waiting: bool = False
    begins: bool = False
    hall: int | None = None


class ChallengeKind(Protocol[S]):
    name: str
    state_type: type  # `S`: a frozen dataclass, whose field names are a stored format

    def is_open(self, state: S) -> bool:
        """Whether `step` has anything left to do."""

    async def task(self, challenge: "Challenge[S]", person: Person) -> Task:
        """For someone who has pressed Start. Raises Refusal if they may not, or not now."""

    async def step(self, challenge: "Challenge[S]") -> float | None:
        """Do whatever is due, and return when to be called again. It must be safe to repeat.

        It is also called after any change to the state, or to one of its own games.
        """

    async def showing(self, challenge: "Challenge[S]") -> Message | None:
        """Its message, for a page that has just loaded or a projector."""


class Others(Protocol):
    """For a challenge that sets the next one, or looks back at the last. See `Challenges`."""

    endings: Endings

    async def add(
        self, hall: Place, kind: ChallengeKind[S], tag: str, state: S
    ) -> "Challenge[S]": ...

    async def latest(
        self, community: int, kind: ChallengeKind[S], most: int
    ) -> list["Challenge[S]"]: ...


@cache
def format_of(state_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(state_type)


class Challenge(Generic[S]):
    def __init__(
        self,
        runtime: Needs,
        kind: ChallengeKind[S],
        saved: SavedChallenge,
        changed: Callable[["Challenge[Any]"], None],
        others: Others,
    ) -> None:
        self.runtime = runtime
        self.others = others
        self.kind = kind
        self.id, self.hall = saved.id, saved.hall
        self.state: S = format_of(kind.state_type).validate_json(saved.state)
        self.players = frozenset[int]()  # as `games` last found them; erasing one steps it
        self._saved = saved
        self._changed = changed
        self._lock = asyncio.Lock()
        self._shown: Message | None = None
        self._redrawing = RetryingJob(runtime, self._redraw)
        self._wanted: tuple[Callable[[], Awaitable[Message]], float] | None = None
        self._redrawn_at = -math.inf
        self._posting, self._painting = asyncio.Lock(), asyncio.Lock()
        self._painted: tuple[object, Picture | None] = None, None

    @property
    def is_open(self) -> bool:
        return self._saved.open

    @property
    def start_key(self) -> Key:
        """For the button that takes a player to their own game."""
        return Key("own", str(self.id))

    async def change(self, how: Callable[[S], S], *, step: bool = True) -> S:
        """Raises Refusal or StoreDown, and then nothing has changed."""
        async with self._lock:
            if (state := how(self.state)) != self.state:
                json = format_of(self.kind.state_type).dump_json(state).decode()
                await self._save(state=json, open=self.kind.is_open(state))
                self.state = state
                if step:
                    self._changed(self)
            return self.state

    async def games(self) -> Mapping[int, LoadedTable]:
        """Each player's newest own game, open or not, by person."""
        games = {}
        for person, table in (await self.runtime.store.challenges.tables(self.id)).items():
            with suppress(Refusal):  # they have just been erased
                games[person] = await self.runtime.tables.get(table)
        self.players = frozenset(games)
        return games

    async def close_games(self) -> None:
        await asyncio.gather(*map(self.close_game, (await self.games()).values()))

    async def show(
        self,
        message: Message,
        *,
        repost: bool = True,
        before_posting: Callable[[], Awaitable[object]] | None = None,
    ) -> None:
        """Post its message in the hall, or rewrite it if it has changed. Raises `Undelivered`.

        Without `repost`, it only rewrites a message that is still there.
        """
        message = replace(message, is_challenge=True)
        still, address, outlet = replace(message, seconds=None), self.hall.address, self.outlet()
        if still == self._shown:
            return
        panel = self._saved.panel
        if panel:
            await outlet.ready(address)
            with suppress(MessageGone):
                await outlet.edit(address, panel, message)
                self._shown = still
        if repost and self._shown != still:
            await outlet.ready(address)
            if before_posting:
                await before_posting()
            posted = await outlet.send(address, message, f"c{self.id} {(panel or '')[-12:]}"[:25])
            async with self._lock:
                await self._save(panel=posted.message_id)
            # Sending is how we learn that a Telegram group has a new address.
            if saved := await self.runtime.store.challenges.get(self.id):
                self.hall = saved.hall
            self._shown = still
        self.runtime.tell_screens(self.hall.id)

    def redraw(self, make: Callable[[], Awaitable[Message]], every: float) -> None:
        """`show`, at least `every` seconds after the last. A slow chat holds up no `step`."""
        self._wanted = make, min(every, self._wanted[1]) if self._wanted else every
        self._redrawing.run_soon()

    async def show_last(self, message: Message) -> None:
        """After any `redraw` that is under way, and in place of any that is waiting."""
        self.stop()
        async with self._posting:
            await self.show(message, repost=False)

    def move_to(self, hall: Place, panel: str | None) -> None:
        if hall != self.hall:
            self.hall, self._shown = hall, None
            self._saved = replace(self._saved, hall=hall, panel=panel)

    def stop(self) -> None:
        self._redrawing.stop()

    async def picture(self, view: object, words: Words) -> Picture | None:
        """Sixty pages may ask at once, so the latest is kept."""
        async with self._painting:
            if self._painted[0] != (view, words):
                platform = self.hall.address.platform
                picture = await self.runtime.pictures.paint(lambda: view, words, platform)
                self._painted = (view, words), picture
            return self._painted[1]

    def outlet(self) -> Outlet:
        outlet = self.runtime.outlets.get(self.hall.address.platform)
        if outlet is None:
            raise TryLater()
        return outlet

    async def close_game(self, loaded: LoadedTable) -> None:
        runtime = self.runtime
        if loaded.table.stage is not Stage.OVER:
            async with runtime.places[loaded.subscriptions[0].place.address]:
                with suppress(Refusal):  # it has just ended
                    action = actions.CallTime(loaded.table.host, at_once=True)
                    await runtime.tables.act(loaded.id, action, runtime.clock.now())

    async def put_aside_strays(self) -> None:
        """Stop games whose player or chat was merged into another. Start resumes them."""
        runtime = self.runtime
        for person, loaded in (await self.games()).items():
            table, own = loaded.table, loaded.table.own
            whose = own and (own.challenge, own.community, table.seat(1).player)
            if whose != (self.id, self.hall.community, person) or table.host not in loaded.people:
                with suppress(Refusal):  # it is over
                    await runtime.tables.act(
                        loaded.id, actions.Stop(table.host), runtime.clock.now()
                    )

    async def _redraw(self) -> float | None:
        clock = self.runtime.clock
        if self._wanted is None:
            return None
        make, every = self._wanted
        if (wait := self._redrawn_at + every - steady(clock)()) > 0:
            return clock.now() + wait
        self._wanted, self._redrawn_at = None, steady(clock)()
        async with self._posting:
            await self.show(await make())
        return None

    async def _save(self, **changes: Any) -> None:
        saved = replace(self._saved, **changes)
        try:
            await self.runtime.store.challenges.save(saved, self.runtime.clock.now())
        except Gone:  # with its hall
            self._saved = replace(saved, open=False)
            self._changed(self)
            raise
        self._saved = saved
