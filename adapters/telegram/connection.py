"""The bot on Telegram, from start to stop."""

import asyncio
from typing import Final

from telegram import Bot
from telegram.error import Conflict, InvalidToken, RetryAfter, TelegramError

from adapters.telegram import client as api
from adapters.telegram.client import PLATFORM, Config, describe, log, open_client, says
from adapters.telegram.dispatch import Dispatcher
from adapters.telegram.inbox import Inbox
from adapters.telegram.limits import Limits
from adapters.telegram.menu import set_menu
from adapters.telegram.outlet import TelegramOutlet
from adapters.telegram.permissions import Permissions
from adapters.telegram.poster import Poster
from adapters.telegram.reply_queue import ReplyQueue
from adapters.telegram.responder import Prompts, Shared
from bot.ports import CannotStart, Inlet, TryLater
from bot.ports.clock import Clock, RealClock, steady, wait_at_most
from bot.tasks import either

__all__ = ["Config", "serve"]

_POLL_SECONDS: Final = 10  # short, as a proxy that has hung is only noticed when this runs out
_BACK_OFF_SECONDS: Final = (0, 1, 2, 4, 8, 15, 30)
_BACKLOG_SECONDS: Final = 2
_CATCH_UP_SECONDS: Final = 15
_IN_FLIGHT_SECONDS: Final = 10
_LAST_WORDS_SECONDS: Final = 1
_RIVAL_QUIET_SECONDS: Final = 35  # longer than its longest back-off
_RIVAL_GONE_SECONDS: Final = 300
_MOST_PROMPTS: Final = 10_000
_PROMPT_SECONDS: Final = 3600


async def serve(
    inlet: Inlet, config: Config, stop: asyncio.Event, clock: Clock | None = None
) -> None:
    """Run until `stop` is set, riding out whatever does not need `CannotStart`."""
    async with open_client(config) as client:
        connection = _Connection(inlet, config, client, clock or RealClock())
        listening = asyncio.create_task(connection.listen())
        try:
            await either(listening, stop)
            if listening.done():
                listening.result()
        finally:
            listening.cancel()
            await asyncio.wait([listening])
            await connection.close(in_good_order=stop.is_set())


class _Connection:
    def __init__(self, inlet: Inlet, config: Config, client: Bot, clock: Clock) -> None:
        self._inlet = inlet
        self._config = config
        self._client = client
        self._clock = clock
        self._now = steady(clock)
        limits, permissions = Limits(clock), Permissions(client, clock)
        poster = Poster(client, inlet, limits, clock)
        self._outlet = TelegramOutlet(
            client, inlet, poster, limits, permissions, self._catch_up, clock
        )
        self._replies = ReplyQueue(clock)
        prompts = Prompts(_MOST_PROMPTS, _PROMPT_SECONDS, self._now)
        shared = Shared(client, clock, poster, self._outlet, permissions, self._replies, prompts)
        self._inbox = Inbox(client, Dispatcher(inlet, shared), clock)
        self._known = False  # Telegram has said who we are
        self._started = False
        self._connected = False
        self._said_unreachable = False
        self._rival_seen = -float("inf")

    async def listen(self) -> None:
        failures = 0
        while True:
            try:
                await self._poll(hurry=failures > 0)
                failures = 0
            except TelegramError as error:
                wait = _BACK_OFF_SECONDS[min(failures, len(_BACK_OFF_SECONDS) - 1)]
                failures += 1
                self._disconnect()  # an answer may be waiting, so no clock may run out meanwhile
                if seconds := await self._recover(error, wait):
                    await self._clock.sleep(seconds)

    async def close(self, *, in_good_order: bool) -> None:
        await self._inbox.close(_IN_FLIGHT_SECONDS if in_good_order else 0)
        if in_good_order and self._started:
            await self._inlet.drained(PLATFORM)
        seconds = _LAST_WORDS_SECONDS if in_good_order else 0
        await asyncio.gather(
            self._replies.tasks.finish(seconds), self._outlet.tidier.close(seconds)
        )
        self._disconnect()

    async def _poll(self, *, hurry: bool) -> None:
        inbox = self._inbox
        if not self._known:
            with api.reading_answer():
                await self._client.get_me()
            self._known = True
        # Beside a rival we hear only some messages, so the clocks stay stopped until it has gone.
        shared = self._now() - self._rival_seen < _RIVAL_QUIET_SECONDS
        patient = not hurry and (self._connected or shared)
        await inbox.fetch(_POLL_SECONDS if patient else 0, backlog=not self._connected)
        if not self._started:  # the bot can handle nothing until it has taken up its tables
            await self._connect()
        await inbox.pause()
        if inbox.is_blocked:
            self._disconnect()
            await inbox.unblocked()
        elif not (self._connected or inbox.is_behind or shared):
            # Answers that were waiting for us must be in before any clock runs again.
            await inbox.settle(_BACKLOG_SECONDS)
            await self._connect()

    async def _catch_up(self, chat: int) -> None:
        if not self._connected:
            raise TryLater
        catching_up = asyncio.create_task(self._inbox.caught_up(chat))
        await wait_at_most(self._clock, _CATCH_UP_SECONDS, catching_up)
        if catching_up.cancelled():
            raise TryLater

    async def _connect(self) -> None:
        if not self._started:
            log.info("Telegram is connected. Add the bot to a group: %s", self._client.link)
            self._replies.tasks.start(set_menu(self._client))
        elif self._said_unreachable:
            log.info("Telegram can be reached again.")
        self._started, self._connected, self._said_unreachable = True, True, False
        await self._inlet.connected(PLATFORM, self._outlet)

    def _disconnect(self) -> None:
        if self._connected:
            self._connected = False
            self._inbox.cancel_catching_up()
            self._inlet.disconnected(PLATFORM)

    async def _recover(self, error: TelegramError, wait: float) -> float:
        """Say what is wrong, once, and return how long to wait before trying again."""
        if isinstance(error, InvalidToken) and (api.is_revoked(error) or not self._known):
            raise CannotStart(api.token_cure(error, self._config)) from None
        if isinstance(error, RetryAfter):
            return api.seconds_asked(error)
        if isinstance(error, Conflict):
            if says(error, "webhook") and not self._started and await self._remove_webhook():
                return wait
            self._report_rival()
            return max(wait, 5)
        if wait and not self._said_unreachable:
            self._said_unreachable = True
            log.warning(
                "Telegram cannot be reached (%s). Its games are on hold, and Sumhill keeps trying. "
                "If this lasts, check %s.",
                describe(error),
                api.what_to_check(self._config),
            )
        return wait

    def _report_rival(self) -> None:
        now = self._now()
        if now - self._rival_seen > _RIVAL_GONE_SECONDS:
            log.error(
                "Another copy of the bot is running with this TELEGRAM_TOKEN and taking its "
                "messages. Stop that copy, or give it a bot of its own from @BotFather."
            )
        self._rival_seen = now

    async def _remove_webhook(self) -> bool:
        try:
            await self._client.delete_webhook()
        except TelegramError:
            return False
        log.warning("Removed this bot's webhook, which was keeping its messages from Sumhill.")
        return True
