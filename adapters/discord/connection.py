"""Running the bot on Discord, from signing in to the last announcement."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, suppress
from typing import TypeVar

from adapters.discord import application as portal
from adapters.discord.application import log
from adapters.discord.config import Config
from adapters.discord.dispatch import Dispatcher
from adapters.discord.gateway import ContentRefused, Gateway, Outage, own_shards
from adapters.discord.menu import sync_menu
from adapters.discord.shard import Shard
from bot.ports import CannotStart, Inlet
from bot.tasks import either

__all__ = ["Config", "serve"]


T = TypeVar("T")


async def serve(inlet: Inlet, config: Config, stop: asyncio.Event) -> None:
    """Return once `stop` is set and the work in hand is done.

    An outage is waited out. What only the operator can mend raises `CannotStart`.
    """
    dispatcher = Dispatcher(inlet)
    running = asyncio.create_task(_run(dispatcher, config))
    try:
        await either(running, stop)
        await dispatcher.close()
    finally:
        await dispatcher.abandon()  # first, while the clients that its tasks use are open
        running.cancel()
        with suppress(asyncio.CancelledError):
            await running


async def _run(dispatcher: Dispatcher, config: Config) -> None:
    gateway = Gateway(config)
    advised, hears = await _persist(lambda: _introduce(dispatcher, config, gateway))
    ids, count = own_shards(config, advised)
    dispatcher.outlet.share(ids, count)
    if hears:
        with suppress(ContentRefused):
            await _listen(config, gateway, [Shard(dispatcher, n, count, hears=True) for n in ids])
    log.warning(portal.NO_CONTENT)
    await _listen(config, gateway, [Shard(dispatcher, n, count, hears=False) for n in ids])


async def _introduce(dispatcher: Dispatcher, config: Config, gateway: Gateway) -> tuple[int, bool]:
    """Returns how many shards Discord advises, and whether the bot may hear ordinary messages."""
    async with portal.signed_in(config) as (client, application):
        if application.interactions_endpoint_url:
            raise CannotStart(portal.ENDPOINT_SET)
        advised = await gateway.look_up(client)
        dispatcher.outlet.commands = await sync_menu(client)
        link = portal.invite_link(application)
        log.info("On Discord as %s. To add the bot to a server, open %s", client.user, link)
        return advised, portal.has_content_intent(application)


async def _listen(config: Config, gateway: Gateway, shards: Sequence[Shard]) -> None:
    """Ends only by raising what the first shard to give up raised."""

    async def listen(shard: Shard) -> None:
        await _persist(lambda: _sign_in(shard, config))
        await gateway.listen(shard, shard.outage, shard.lost)

    async with AsyncExitStack() as stack:
        for shard in shards:
            await stack.enter_async_context(shard)
        tasks = [asyncio.create_task(listen(shard)) for shard in shards]
        try:
            await asyncio.gather(*tasks)
        finally:
            for shard, task in zip(shards, tasks, strict=True):
                shard.lost()
                task.cancel()
            await asyncio.wait(tasks)


async def _sign_in(shard: Shard, config: Config) -> None:
    try:
        await portal.sign_in(shard, config)
    except portal.FAILURES:
        await shard.drop_session()
        raise


async def _persist(attempt: Callable[[], Awaitable[T]]) -> T:
    outage = Outage()
    while True:
        try:
            result = await attempt()
        except portal.FAILURES as error:
            await outage.pause(error)
        else:
            outage.end()
            return result
