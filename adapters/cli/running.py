"""`sumhill run`: the one place where the bot, its storage, pictures and platforms meet."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack

import rendering
from adapters.cli.logs import start_logging
from adapters.cli.platforms import platform_for
from adapters.cli.settings import Setup
from adapters.cli.supervisor import Supervisor
from bot.service.bot import Bot
from storage import open_database
from storage.store import SqlStore
from storage.urls import shown

log = logging.getLogger("sumhill")


def run_bot(setup: Setup) -> bool:
    """True if it ran until it was told to stop; False if no platform was left to run."""
    start_logging(setup.settings.log_level, setup.secrets())
    for note in setup.env_file.notes:
        log.warning("%s", note)
    for problem in setup.problems:
        log.error("%s", problem)
    return bool(setup.platforms) and asyncio.run(_run(setup))


async def _run(setup: Setup) -> bool:
    stop = _stop_on_signals()
    settings = setup.settings
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database, serving=True))
        bot = Bot(SqlStore(database), rendering.paint)
        stack.push_async_callback(bot.close)
        supervisor = Supervisor(bot, database, stop)
        if settings.monitor_port is not None:
            from adapters.cli.monitor import Monitor

            monitor = Monitor(bot, database, supervisor)
            await stack.enter_async_context(
                monitor.listening(settings.monitor_host, settings.monitor_port)
            )
        log.info("Games are kept in %s", shown(settings.database))
        warming = asyncio.create_task(asyncio.to_thread(rendering.warm))
        await supervisor.run([platform_for(each) for each in setup.platforms])
        await warming
    return stop.is_set()


def _stop_on_signals() -> asyncio.Event:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()

    def on_signal() -> None:
        if not stop.is_set():
            log.info("Stopping. Games will carry on at the next start.")
            stop.set()
            # Another Ctrl+C ends it at once. Not just yet: some tools send every signal twice.
            loop.call_later(1, signal.signal, signal.SIGINT, signal.SIG_DFL)

    for number in signal.SIGINT, signal.SIGTERM:
        try:
            loop.add_signal_handler(number, on_signal)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(on_signal))
    return stop
