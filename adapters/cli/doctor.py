"""`sumhill doctor`. It changes nothing, so it is safe beside a running bot."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Iterator
from importlib.util import find_spec

import typer

from adapters.cli import proxies
from adapters.cli.logs import redact
from adapters.cli.platforms import platform_for
from adapters.cli.settings import Setup, load
from adapters.web.doctor import examine as examine_web
from bot.ports import CannotStart, Finding
from storage.doctor import examine as examine_database

MARKS = {True: ("ok", "green"), None: ("note", "yellow"), False: ("MEND", "red")}


def report() -> bool:
    """Print each finding as it is made. False if anything needs mending."""
    logging.disable()  # the findings say it all
    try:
        setup = load()
    except CannotStart as problem:
        _show(Finding(False, str(problem)))
        return False
    return asyncio.run(_report(setup))


async def _report(setup: Setup) -> bool:
    well = True
    async for finding in _findings(setup):
        _show(Finding(finding.ok, redact(finding.text, setup.secrets())))
        well &= finding.ok is not False
    return well


def _show(finding: Finding) -> None:
    mark, colour = MARKS[finding.ok]
    typer.echo(f"{typer.style(mark.ljust(4), fg=colour, bold=True)}  {finding.text}")


async def _findings(setup: Setup) -> AsyncIterator[Finding]:
    for finding in (*_settings(setup), *await examine_database(setup.settings.database), _fonts()):
        yield finding
    for finding in await examine_web(setup.web) if setup.web else _no_web(setup):
        yield finding
    for platform in setup.platforms:
        findings = await proxies.examine(platform)
        if all(finding.ok for finding in findings):
            findings += await platform_for(platform).examine()
        for finding in findings:
            yield finding


def _settings(setup: Setup) -> Iterator[Finding]:
    if path := setup.env_file.path:
        yield Finding(True, f"Settings are read from the environment, and then from {path}")
        if os.name == "posix" and setup.secrets() and path.stat().st_mode & 0o004:
            yield Finding(None, f"Others here can read your tokens. Run: chmod 600 {path.name}")
    else:
        yield Finding(True, "Settings are read from the environment. This folder has no .env.")
    yield from (Finding(None, note) for note in setup.env_file.notes)
    yield from (Finding(False, problem) for problem in setup.problems)
    if not setup.has_token:
        yield Finding(None, "There is no token yet. `sumhill run` says how to get one.")
    if setup.settings.monitor_port is not None and not find_spec("prometheus_client"):
        yield Finding(None, "/metrics needs an extra. Run: pip install '.[metrics]'")


def _no_web(setup: Setup) -> Iterator[Finding]:
    if url := setup.settings.web_url:
        yield Finding(True, f"Links lead to {url}, which another process has to serve.")
    else:
        yield Finding(None, "The browser table and /screen are off. WEB_PORT turns them on.")


def _fonts() -> Finding:
    try:
        from rendering.font import SMALLEST, font

        font(SMALLEST).getmask("7 × 3")
    except (ImportError, OSError, LookupError, NotImplementedError) as error:
        cure = "Run: pip install --force-reinstall pillow fontpkg-nunito"
        return Finding(False, f"Pictures cannot be drawn ({error}). {cure}")
    return Finding(True, "The font for pictures is in place.")
