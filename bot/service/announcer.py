"""Telling each place what it has not yet heard.

Everything past a subscription's cursor becomes one message. That one mechanism gives recovery
after a crash, and merging under a rate limit. A message may be repeated, but is never lost.
"""

import asyncio
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from hashlib import blake2b
from typing import Any, Final

from bot import ports
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.events import Raised
from bot.core.table.state import Stage
from bot.games.announcement import announcement, is_pictured
from bot.games.lobby import panel
from bot.games.registry import game_at
from bot.games.scene import Scene
from bot.messages.structure import Message
from bot.ports import Outlet, Place, Receipt, StoreDown, Tidying
from bot.ports.clock import Alarm, Clock
from bot.ports.store import Store, Subscription
from bot.service import tidying
from bot.service.chats import Chats
from bot.service.loaded_table import LoadedTable
from bot.service.pictures import Pictures
from bot.service.recap import with_recap
from bot.service.tables import Tables
from bot.tasks import Tasks, log

LONGEST_BACK_OFF: Final = 30
_CATCH_UP: Final = 1.0  # seconds that an answer waits for its question's receipt
_STALE: Final = 10  # seconds; after so long a stall, another process may have played on
_NO_CLOCK: Final = actions.Delivered(serial=-1)

# What a table must hear once a message has been dealt with, and the cursor to store with it.
Report = tuple[actions.Action, Subscription | None]


@dataclass
class _Queue:
    place: Place
    tables: set[int] = field(default_factory=set)  # an ended game's last word, then the next's
    task: asyncio.Task[None] | None = None
    resting: Alarm | None = None
    failures: int = 0
    unreported: tuple[int, Report] | None = None  # sent, but the database has yet to hear


class Announcer:
    """Sends one message at a time to each place, and moves a cursor only once it has arrived."""

    def __init__(
        self,
        store: Store,
        tables: Tables,
        outlets: Mapping[str, Outlet],
        chats: Chats,
        pictures: Pictures,
        clock: Clock,
        tasks: Tasks,
        counts: Counter[str],
    ) -> None:
        self._store = store
        self._tables = tables
        self._outlets = outlets
        self._chats = chats
        self._pictures = pictures
        self._clock = clock
        self._tasks = tasks
        self._counts = counts
        self._queues: dict[int, _Queue] = {}

    def __len__(self) -> int:
        return len(self._queues)

    def notify(self, table: int, place: Place) -> None:
        queue = self._queues.setdefault(place.id, _Queue(place))
        queue.place = place
        queue.tables.add(table)
        if queue.task is None and queue.resting is None:
            self._start(queue)

    async def say_goodbye(self, place: Place, loaded: LoadedTable) -> None:
        """To a place that has left a table which goes on without it."""
        outlet = self._outlets.get(place.address.platform)
        if outlet is None:
            return
        with suppress(ports.Undelivered, StoreDown):
            message = Message((await self._chats.words(place.community)).lines("parted"))
            await outlet.ready(place.address)
            await outlet.send(place.address, message, f"parted {loaded.id} {place.id}"[:25])
            for ended in loaded.parted:
                if ended.place.id == place.id and ended.newest and isinstance(outlet, Tidying):
                    await self._tidy(outlet, loaded, ended)

    async def caught_up(self, place: Place) -> None:
        queue = self._queues.get(place.id)
        if queue and queue.task:
            await asyncio.wait([queue.task], timeout=_CATCH_UP)

    def stop(self, platform: str | None = None) -> None:
        for queue in list(self._queues.values()):
            if platform in (None, queue.place.address.platform):
                del self._queues[queue.place.id]
                if running := queue.task or queue.resting:
                    running.cancel()

    def _start(self, queue: _Queue) -> None:
        queue.resting = None
        queue.task = self._tasks.start(self._run(queue))

    async def _run(self, queue: _Queue) -> None:
        try:
            while queue.unreported or queue.tables:
                await self._next(queue)
            del self._queues[queue.place.id]
        except (ports.TryLater, StoreDown) as error:
            self._counts["sends_put_off"] += 1
            asked = error.seconds if isinstance(error, ports.TryLater) else None
            seconds = asked or min(LONGEST_BACK_OFF, 2 ** min(queue.failures, 8))
            queue.failures += 1
            queue.resting = self._clock.call_later(seconds, partial(self._start, queue))
        finally:
            queue.task = None

    async def _next(self, queue: _Queue) -> None:
        if queue.unreported is None:
            table = min(queue.tables)
            report = await self._attempt(table, queue)
            if report is None:
                queue.tables.discard(table)
                return
            queue.unreported = table, report
        table, (action, told) = queue.unreported
        try:
            await self._tables.act(table, action, self._clock.now(), told=told)
        except StoreDown:
            raise
        except Refusal:  # it has been erased
            told = None
        except Exception:
            log.exception("Table %s could not take note of a delivery", table)
            told = None
        queue.unreported, queue.failures = None, 0
        if told is None:  # it cannot be told now; a player's next action tries again
            queue.tables.discard(table)

    async def _attempt(self, table: int, queue: _Queue) -> Report | None:
        """None if there is nothing more to say."""
        try:
            return await self._tell(table, queue)
        except (ports.TryLater, StoreDown):
            raise
        except ports.PlaceGone:
            with suppress(Refusal):
                told = Subscription(queue.place, (await self._tables.get(table)).version + 1)
                return actions.Abandon(queue.place.id), told
            return None
        except ports.NotAllowed as error:
            log.warning("Table %s cannot go on in a chat where I may not post (%s)", table, error)
        except ports.Undelivered as error:
            log.warning("Table %s cannot go on in a chat that refused a message (%s)", table, error)
        except Refusal:  # it has been erased
            return None
        except Exception:
            log.exception("Table %s cannot go on in a chat: its message could not be sent", table)
        self._counts["sends_failed"] += 1
        return actions.Unreachable(queue.place.id), None

    async def _tell(self, table: int, queue: _Queue) -> Report | None:
        outlet = self._outlets.get(queue.place.address.platform)
        if outlet is None or _owed(await self._tables.get(table), queue.place) is None:
            return None
        await outlet.ready(queue.place.address)
        loaded = await self._tables.get(table)  # it may have moved on while we waited
        subscription = _owed(loaded, queue.place)
        if subscription is None:
            return None
        if loaded.table.play is None or not loaded.untold(subscription):
            message_id = await self._panel(outlet, loaded, subscription)
            if isinstance(outlet, Tidying) and subscription.panel is None:
                self._tasks.start(self._tidy(outlet, loaded, subscription))
            kept = message_id if loaded.table.stage is Stage.LOBBY else None
            return _NO_CLOCK, replace(subscription, told=loaded.version, panel=kept)
        receipt = await self._announce(outlet, loaded, subscription)
        serial, told = loaded.table.countdown.serial, replace(subscription, told=loaded.version)
        # An own game is in nobody's way, and a class's answers need all the platform's allowance.
        if isinstance(outlet, Tidying) and not loaded.table.own:
            self._tasks.start(self._tidy(outlet, loaded, subscription))
            told = tidying.followed(loaded, subscription, receipt.message_id)
        if not receipt.shown:
            return actions.Sent(serial, queue.place.id), told
        return actions.Delivered(serial, receipt.stamp, queue.place.id, queue.failures > 0), told

    async def _tidy(self, outlet: Tidying, loaded: LoadedTable, to: Subscription) -> None:
        """The announcement before the one just sent. Before a table's first, the last game's."""
        place, is_first = to.place, to.newest is None and to.panel is None
        with suppress(StoreDown, Refusal):
            if is_first and (last := await self._store.last_table(place, before=loaded.id)):
                loaded = await self._tables.get(last)
                await self._tables.evict(last)  # it is done with, and would crowd out open tables
                to = loaded.subscription(place.id) or to
            scene = await self._scene(loaded, place)
            await tidying.tidy_newest(outlet, self._store, scene, loaded, to)

    async def _scene(self, loaded: LoadedTable, place: Place) -> Scene[Any]:
        words = await self._chats.words(loaded.community_at(place))
        return loaded.scene(words, self._clock.now(), place.id, pings=True)

    async def _panel(
        self, outlet: Outlet, loaded: LoadedTable, subscription: Subscription
    ) -> str | None:
        message = panel(await self._scene(loaded, subscription.place))
        address = subscription.place.address
        if subscription.panel and Raised() not in loaded.untold(subscription):
            try:
                await outlet.edit(address, subscription.panel, message)
            except ports.MessageGone:
                pass
            else:
                return subscription.panel
        if loaded.table.stage is not Stage.LOBBY:
            return None
        return (await outlet.send(address, message, _key(loaded, subscription))).message_id

    async def _announce(self, outlet: Outlet, loaded: LoadedTable, to: Subscription) -> Receipt:
        scene, events = await self._scene(loaded, to.place), loaded.untold(to)
        story = [*tidying.carried(loaded, to), *events]
        # A game's last message is not rewritten until the next game, so it tells all at once.
        message = announcement(scene, story if loaded.table.stage is Stage.OVER else events)
        if loaded.table.winners and not loaded.table.own:
            message = await with_recap(message, self._store, scene, to.place)
        # By the whole story, so that the board is never deleted without another in its place.
        if is_pictured(scene, story, to.place.address.platform == ports.BROWSER):
            view = partial(game_at(loaded.table).wording.view, scene)
            picture = await self._pictures.paint(view, scene.words, to.place.address.platform)
            message = replace(message, picture=picture)
        if self._clock.now() - scene.now > _STALE:
            raise ports.TryLater(1)
        address, key = to.place.address, _key(loaded, to)
        try:
            receipt = await outlet.send(address, message, key)
        except ports.Undelivered as error:
            if type(error) is not ports.Undelivered or message.picture is None:
                raise
            log.warning("Table %s: a message was turned down (%s); trying text", loaded.id, error)
            await outlet.ready(address)
            receipt = await outlet.send(address, replace(message, picture=None), key)
        self._counts["announcements"] += 1
        return receipt


def _owed(loaded: LoadedTable, place: Place) -> Subscription | None:
    """The place's subscription, if it has news to hear or a lobby's buttons to lose."""
    subscription = loaded.subscription(place.id)
    if subscription is None:
        return None
    spent_panel = subscription.panel and loaded.table.stage is not Stage.LOBBY
    return subscription if loaded.untold(subscription) or spent_panel else None


def _key(loaded: LoadedTable, subscription: Subscription) -> str:
    """The same for as long as there is the same news to tell, also after a restart."""
    last = max((version for version, _ in loaded.news), default=loaded.version)
    # An own game that is carried on is a new table with the same seed.
    named = f"{loaded.table.seed} {loaded.id} message {subscription.place.id} {last}"
    return blake2b(named.encode(), digest_size=12).hexdigest()
