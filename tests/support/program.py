"""`sumhill run` as its own process, for tests and benchmarks.

    async with Program(folder, telegram=telegram, discord=discord, LOG_LEVEL="debug") as program:
        await program.says("Telegram is connected")
        ...
        assert await program.stop() == 0

It inherits no setting and no proxy, and every platform address is on loopback.
"""

import asyncio
import os
import re
import signal
import socket
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

from adapters.cli.settings import KNOWN

SUMHILL = (sys.executable, "-c", "from adapters.cli.main import main; main()")
PATIENCE = 60  # seconds, on a busy machine


@cache
def _deaf_socket():
    deaf = socket.socket()
    deaf.bind(("127.0.0.1", 0))
    return deaf


def nowhere():
    """A loopback host and port that this process holds, and that refuses every connection."""
    return f"127.0.0.1:{_deaf_socket().getsockname()[1]}"


def is_ambient(name):
    """Whether this variable, if inherited, could change where the program goes."""
    return name.lower() in KNOWN or name.lower().endswith("_proxy")


def settings_for(folder, telegram=None, discord=None):
    """For whichever loopback servers are given, with a SQLite file in `folder`."""
    settings = {
        "DATABASE_URL": f"sqlite:///{Path(folder, 'sumhill.db')}",
        "TELEGRAM_API_URL": f"http://{nowhere()}",
        "DISCORD_API_URL": f"http://{nowhere()}/api/v10",
        "DISCORD_GATEWAY_URL": f"ws://{nowhere()}",
    }
    if telegram:
        settings |= {"TELEGRAM_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
    return settings | (discord.environment if discord else {})


class Program:
    """Leaving the block kills it. It can be started again after `stop`, `kill` or `ended`."""

    def __init__(self, folder, *, telegram=None, discord=None, command=None, **settings):
        inherited = {name: value for name, value in os.environ.items() if not is_ambient(name)}
        self.environment = inherited | settings_for(folder, telegram, discord) | settings
        self.command = command or (*SUMHILL, "run")
        self.folder = folder
        self.log = ""  # both of its outputs, since it last started
        self._wrote = asyncio.Event()

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, kind, error, _):
        await self.kill()
        if error:
            error.add_note(f"The program's log:\n{self.log}")

    async def start(self):
        self.log = ""
        self.process = await asyncio.create_subprocess_exec(
            *self.command,
            cwd=self.folder,
            env=self.environment,
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.STDOUT,
        )
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for line in self.process.stdout:
            self.log += line.decode(errors="replace")
            self._wrote.set()
        self._wrote.set()

    async def says(self, pattern, times=1):
        """Wait for its log to match a regular expression, and return the last match."""
        async with asyncio.timeout(PATIENCE):
            while len(matches := list(re.finditer(pattern, self.log))) < times:
                assert not self._reading.done(), f"It ended without saying {pattern!r}"
                self._wrote.clear()
                await self._wrote.wait()
        return matches[-1]

    async def ended(self):
        """Wait for it to end, and return its exit code."""
        await asyncio.wait_for(asyncio.shield(self._reading), PATIENCE)
        return await self.process.wait()

    async def stop(self, number=signal.SIGTERM):
        self.process.send_signal(number)
        return await self.ended()

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.ended()

    def cpu_seconds(self):
        """Linux only, as is `peak_rss_mib`."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def peak_rss_mib(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) / 1024
