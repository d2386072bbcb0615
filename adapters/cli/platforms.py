"""From a platform's settings to its adapter, whose library is imported only if it has a token."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from dataclasses import dataclass
from functools import partial

from adapters.cli.settings import Discord, Setup, Telegram
from adapters.web.config import PLATFORM as WEB
from adapters.web.config import Config as WebConfig
from adapters.web.config import PortBusy
from bot.app import Bot
from bot.ports import CannotStart, Finding, Inlet
from storage.database import Share

HANDOVER = 10  # seconds in which a process that has lost its lock lets go of its port


class NotYet(Exception):
    """The platform cannot start now, but may once another process has let go."""


@dataclass(frozen=True)
class Platform:
    share: Share
    serve: Callable[[Inlet, asyncio.Event], Coroutine[None, None, None]]
    examine: Callable[[], Awaitable[list[Finding]]]


def platform_for(settings: Discord | Telegram) -> Platform:
    return _discord(settings) if isinstance(settings, Discord) else _telegram(settings)


def browser_platform(
    config: WebConfig, bot: Bot, listening: Callable[[str], None], *, may_take_over: bool
) -> Platform:
    from adapters.web.connection import serve
    from adapters.web.doctor import examine

    async def serve_pages(_: Inlet, stop: asyncio.Event) -> None:
        try:
            await serve(bot, config, stop, listening, HANDOVER if may_take_over else 0)
        except PortBusy as busy:
            if may_take_over:  # a stalled owner loses its lock, but keeps its port
                raise NotYet(busy) from None
            raise

    return Platform(Share(WEB), serve_pages, partial(examine, config))


def turn_privacy_off(setup: Setup) -> str:
    from adapters.telegram.client import Config
    from adapters.telegram.privacy_mode import turn_off

    for settings in setup.platforms:
        if isinstance(settings, Telegram):
            return asyncio.run(turn_off(Config(settings.telegram_token, settings.telegram_api_url)))
    problems = (problem for problem in setup.problems if "TELEGRAM" in problem)
    raise CannotStart(next(problems, "Put the token from @BotFather in TELEGRAM_TOKEN first."))


def _discord(settings: Discord) -> Platform:
    from adapters.discord.connection import Config, serve
    from adapters.discord.doctor import examine

    shards = settings.shards or ()
    config = Config(
        settings.discord_token, settings.discord_api_url, settings.discord_gateway_url, *shards
    )
    share = Share("discord", *shards)
    return Platform(share, lambda inlet, stop: serve(inlet, config, stop), partial(examine, config))


def _telegram(settings: Telegram) -> Platform:
    from adapters.telegram.connection import Config, serve
    from adapters.telegram.doctor import examine

    config = Config(settings.telegram_token, settings.telegram_api_url)
    share = Share("telegram")
    return Platform(share, lambda inlet, stop: serve(inlet, config, stop), partial(examine, config))
