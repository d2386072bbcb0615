"""`sumhill run`: the one place where the bot, its storage, pictures and platforms meet."""

import asyncio
import signal
from contextlib import AsyncExitStack, suppress
from functools import partial

import rendering
from adapters.cli import proxies, tuning
from adapters.cli.logs import start_logging
from adapters.cli.platforms import browser_platform, platform_for
from adapters.cli.settings import Setup
from adapters.cli.supervisor import Supervisor
from adapters.cli.welcome import welcome
from bot.app import Bot
from bot.ports import CannotStart
from bot.tasks import log
from storage import open_database
from storage.store import SqlStore
from storage.urls import shown, unused_options


def run_bot(setup: Setup) -> bool:
    """True if it ran until it was told to stop; False if no platform was left to run."""
    tuning.share_one_heap()
    start_logging(setup.settings.log_level, setup.secrets())
    for note in setup.env_file.notes:
        log.warning("%s", note)
    for problem in setup.problems:
        log.error("%s", problem)
    return bool(setup.platforms or setup.web) and asyncio.run(_run(setup))


async def _run(setup: Setup) -> bool:
    stop = _stop_on_signals()
    settings = setup.settings
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database, serving=True))
        bot = Bot(SqlStore(database), rendering.paint, keep_days=settings.keep_days)
        stack.push_async_callback(bot.close)
        supervisor = Supervisor(bot, database, stop)
        if settings.monitor_port is not None:
            from adapters.cli.monitor import Monitor

            monitor = Monitor(bot, database, supervisor)
            monitoring = monitor.listening(settings.monitor_host, settings.monitor_port)
            await stack.enter_async_context(monitoring)
        log.info("Games are kept in %s", shown(settings.database))
        _log_notes(setup)
        warming = asyncio.create_task(asyncio.to_thread(rendering.warm))
        platforms = [platform_for(each) for each in setup.platforms]
        bot.web_url = settings.web_url
        if web := setup.web:
            bot.web_url = web.address(web.port) if web.port else web.url
            shared = not settings.database.startswith("sqlite")
            listening = partial(_listening, setup, bot)
            platforms.append(browser_platform(web, bot, listening, may_take_over=shared))
        tuning.collect_seldom()
        await supervisor.run(platforms)
        await warming
    return stop.is_set()


def _log_notes(setup: Setup) -> None:
    for note in unused_options(setup.settings.database):
        log.warning("%s", note)
    if setup.web and (warning := setup.web.container_warning()):
        log.warning("%s", warning)
    for platform in setup.platforms:
        with suppress(CannotStart):  # the platform says so as it starts
            for site, proxy in proxies.routes(platform):
                log.info("%s is reached through %s.", site, proxy)


def _listening(setup: Setup, bot: Bot, url: str) -> None:
    bot.web_url = url
    log.info("The browser table is at %s", url)
    if not setup.has_token:
        welcome(setup, url)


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
