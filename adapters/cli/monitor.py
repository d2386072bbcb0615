"""/health and /metrics, for whoever sets MONITOR_PORT."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from aiohttp import web

from adapters.cli.supervisor import Ownership, Supervisor
from bot.app import Bot
from bot.ports import CannotStart, StoreDown
from bot.tasks import log
from storage.database import Database

if TYPE_CHECKING:
    from prometheus_client import Metric


WELL = {"ok", "connected", "standby"}


class Monitor:
    def __init__(self, bot: Bot, database: Database, supervisor: Supervisor) -> None:
        self._bot = bot
        self._database = database
        self._supervisor = supervisor

    @asynccontextmanager
    async def listening(self, host: str, port: int) -> AsyncIterator[str]:
        app = web.Application()
        app.add_routes([web.get("/health", self._health), web.get("/metrics", self._metrics)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, host, port).start()
            except (OSError, UnicodeError):
                raise CannotStart(
                    f"Cannot listen on port {port} of {host}. Is another copy running? "
                    "If not, change MONITOR_PORT or MONITOR_HOST."
                ) from None
            address = f"http://{f'[{host}]' if ':' in host else host}:{runner.addresses[0][1]}"
            log.info("Health is at %s/health and figures are at %s/metrics", address, address)
            yield address
        finally:
            await runner.cleanup()

    def _platforms(self) -> dict[str, str]:
        connected, states = self._bot.platforms(), self._supervisor.states
        owned = [name for name in states if states[name] is Ownership.OWNER]
        return {**states, **{name: "connected" if name in connected else "down" for name in owned}}

    async def _health(self, _: web.Request) -> web.Response:
        parts = {"database": "ok", **self._platforms()}
        try:
            # As a write, since a locked SQLite file can still be read.
            await self._database.write(lambda connection: connection.exec_driver_sql("SELECT 1"))
        except StoreDown:
            parts["database"] = "down"
        return web.json_response(parts, status=200 if WELL.issuperset(parts.values()) else 503)

    async def _metrics(self, _: web.Request) -> web.Response:
        try:
            from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, generate_latest
        except ImportError:
            cure = "Install the metrics extra, in Sumhill's folder: pip install '.[metrics]'\n"
            return web.Response(status=501, text=cure)
        body = generate_latest(self) + generate_latest(REGISTRY)  # ours, and the process's
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    def collect(self) -> Iterator["Metric"]:
        from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

        for name, value in self._bot.figures().items():
            kind = CounterMetricFamily if name.endswith("_total") else GaugeMetricFamily
            yield kind(f"sumhill_{name}", name.replace("_", " "), value=value)
        connected = GaugeMetricFamily("sumhill_connected", "1 if connected", labels=["platform"])
        for name, state in self._platforms().items():
            connected.add_metric([name], state == "connected")
        yield connected
