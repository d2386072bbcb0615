"""The web adapter's ways in, from when it was given the store. The bot has its own."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import cast

from adapters.cli.platforms import HANDOVER, Platform
from adapters.web import connection
from adapters.web.config import PLATFORM, Config
from adapters.web.doctor import examine
from adapters.web.guards import Guards
from adapters.web.site import Site, WebInlet
from bot.messages.structure import Button, Message
from bot.ports.clock import Clock
from bot.ports.store import Store
from storage.database import Share


async def serve(
    inlet: WebInlet,
    store: Store,
    config: Config,
    stop: asyncio.Event,
    listening: Callable[[str], None],
    patience: int = 0,
) -> None:
    await connection.serve(inlet, config, stop, listening, patience)


@asynccontextmanager
async def serving(
    inlet: WebInlet, store: Store, config: Config, clock: Clock
) -> AsyncIterator[tuple[str, Site]]:
    async with connection.serving(inlet, config, clock) as (url, site):
        vars(site).update(store=store, clock=clock)
        yield url, site


def web_platform(
    config: Config, store: Store, listening: Callable[[str], None], *, may_take_over: bool
) -> Platform:
    wait = HANDOVER if may_take_over else 0
    return Platform(
        Share(PLATFORM),
        lambda inlet, stop: serve(cast(WebInlet, inlet), store, config, stop, listening, wait),
        lambda: examine(config),
    )


class Host(Site):
    def __init__(self, inlet: WebInlet, store: Store, clock: Clock, guards: Guards) -> None:
        super().__init__(inlet, guards)
        self.store, self.clock = store, clock


def button_for(message: Message, verb: str) -> Button | None:
    buttons = (button for row in message.buttons for button in row)
    return next((each for each in buttons if verb in each.typed[1:].split()[:2]), None)
