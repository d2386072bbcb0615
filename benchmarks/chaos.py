"""Games in chats, rooms and a lesson while the real program is killed and stalled, its lines go
half-dead or slow, and its requests are spoilt.

With TEST_POSTGRES_URL set, it then runs again on PostgreSQL with two processes.
"""

import argparse
import asyncio
import json
import math
import os
import sys
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Final
from urllib.parse import urlsplit

from rich.console import Console
from rich.table import Table

from benchmarks.crowd import TICK, Crowd, show, until
from benchmarks.ledger import Ledger, PostgresLedger
from benchmarks.party import Party
from benchmarks.processes import Processes
from benchmarks.relay import Relay
from benchmarks.tally import failures, figures
from benchmarks.verdicts import BRIEF_CUT
from tests.support.discord_server import DiscordServer
from tests.support.program import PATIENCE, Program
from tests.support.telegram_server import TelegramServer

SPOILT: Final = 0.02  # the share of requests that each kind of fault strikes
REPEATED: Final = 0.1  # the share of events that are delivered twice straight away
KILLED_STARTING: Final = 0.1  # the share of kills that come before it has connected
ANY_PROCESS: Final = 0.25  # the share of kills and stalls that may strike a standby
LONG_CUTS: Final = 0.2  # the share of a page's cuts that may outlast its turn
MOST_MOVES_A_LIFE: Final = 40
LAST_MOVES: Final = 3  # that each table must make after the last restart, and at the end
SLOW_PAGE: Final = 170_000 / 8  # bytes a second

# In seconds.
LONGEST_LIFE: Final = 10  # once connected
LAST_MOVES_WITHIN: Final = 120  # Telegram may bar a group for 60
LONGEST_STALL: Final = 30
BRIEF_STALL: Final = 5  # a shorter one is aimed at an answer in its last second
LINE_FAULT: Final = 15  # longer than a question, so that some run out during it
LONGEST_CUT: Final = 30
PAGE_WELL: Final = 25  # on average, between one page's faults


@dataclass(frozen=True)
class Plan:
    kills: int
    stalls: int
    half_dead: int
    slow: int
    tables: int
    unhurried: int
    rooms: int
    pupils: int
    seed: int
    source: Path | None


class Chaos:
    def __init__(
        self, plan: Plan, crowd: Crowd, processes: Processes, relays: Sequence[Relay]
    ) -> None:
        self.plan, self.crowd, self.processes, self.relays = plan, crowd, processes, relays
        self.telegram, self.discord, self.random = crowd.telegram, crowd.discord, crowd.random
        self.counts = crowd.counts

    async def run(self) -> set[Party]:
        """Returns those whose tables are stuck."""
        plan = self.plan
        self._spoil_requests()
        await self._connected()
        await self.crowd.sit_down(plan.rooms, plan.pupils, lambda: self.processes.serving()[1])
        stuck: set[Party] = set()
        async with asyncio.TaskGroup() as tasks:
            playing = tasks.create_task(self.crowd.play())
            # Apart, as each restart gives every question a fresh clock.
            if plan.kills:
                stuck |= await self._survive(self._kills)
            if plan.stalls or plan.half_dead or plan.slow or not plan.kills:
                stuck |= await self._survive(self._stalls_and_lines)
            playing.cancel()
        return stuck

    async def _survive(self, faults: Callable[[], Awaitable[None]]) -> set[Party]:
        self.crowd.hurried = False
        async with asyncio.TaskGroup() as tasks:
            pages = (self._trouble_page(party.page.relay) for party in self.crowd.pages)
            meddling = [tasks.create_task(work) for work in (self._meddle(), *pages)]
            await faults()
            # Now nothing prods a table that is stuck, while requests go on failing.
            for task in meddling:
                task.cancel()
        self.crowd.hurried = True
        return await self._last_moves()

    async def _kills(self) -> None:
        starting, victim = 1.0, None
        for _ in range(self.plan.kills):
            victim = victim or self._victim()
            await self.processes.restart(victim)
            if self.random.random() < KILLED_STARTING:
                await asyncio.sleep(self.random.uniform(0, starting))
            else:
                starting, victim = await self._connected(), None
                self.processes.spells[-1].mended = time.time()
                await self._live_a_while()
        self.counts["moves_between_kills"] = self._moves()

    async def _stalls_and_lines(self) -> None:
        plan = self.plan
        # From the longest down, with as many between 1 and 5 seconds as between 6 and 30.
        lengths = (LONGEST_STALL ** (1 - n / plan.stalls) for n in range(plan.stalls))
        faults: list[Callable[[], Awaitable[None]]] = [partial(self._stall, s) for s in lengths]
        faults += [self._half_dead] * plan.half_dead + [self._slow] * plan.slow
        self.random.shuffle(faults)
        for fault in faults:
            await fault()
        if not faults:
            await asyncio.sleep(4 * LINE_FAULT)

    async def _stall(self, seconds: float) -> None:
        if seconds < BRIEF_STALL:
            await self._last_second_is_near(self.crowd.parties)
        await self.processes.stall(self._victim(), seconds)
        await asyncio.sleep(self.random.uniform(1, 5))

    async def _half_dead(self) -> None:
        await self._last_second_is_near(self.crowd.chats)
        for relay in self.relays:
            self._cut(relay, BRIEF_CUT)
        await asyncio.sleep(LINE_FAULT)

    async def _slow(self) -> None:
        await self._last_second_is_near(self.crowd.chats)
        for relay in self.relays:
            relay.go_slow(LINE_FAULT - 5, self.random.uniform(0, 1), self.random.uniform(3, 6))
        await asyncio.sleep(LINE_FAULT)

    async def _last_second_is_near(self, parties: Sequence[Party]) -> None:
        moments = self.crowd.last_moments
        with suppress(TimeoutError):
            await until(lambda: any(0 < moments.get(p, 0) - time.time() < 0.5 for p in parties), 10)

    async def _trouble_page(self, relay: Relay) -> None:
        half_dead, slow = self.plan.half_dead, self.plan.slow
        while half_dead or slow:
            await asyncio.sleep(self.random.expovariate(1 / PAGE_WELL))
            if self.random.uniform(0, half_dead + slow) < half_dead:
                long = self.random.random() < LONG_CUTS
                self._cut(relay, LONGEST_CUT if long else BRIEF_CUT)
            else:
                up, down = (self.random.uniform(0.1, 1) for _ in range(2))
                relay.go_slow(LINE_FAULT, up, down, SLOW_PAGE)
            await asyncio.sleep(max(LINE_FAULT, relay.spells[-1].mended - time.time()))

    def _cut(self, relay: Relay, longest: float) -> None:
        relay.go_half_dead(self.random.uniform(0, longest), one_way=self.random.random() < 0.25)

    def _victim(self) -> object:
        if self.random.random() < ANY_PROCESS:
            return self.random.choice(self.processes.programs)
        return self.processes.serving()[0]

    async def _live_a_while(self) -> None:
        """Counted in moves, so that a slow machine plays as much between kills as a fast one."""
        goal = self._moves() + self.random.randint(0, MOST_MOVES_A_LIFE)
        with suppress(TimeoutError):
            await until(lambda: self._moves() >= goal, LONGEST_LIFE)
        await asyncio.sleep(self.random.uniform(0, 2 * TICK))

    def _moves(self) -> int:
        return sum(map(_announced, self.crowd.parties))

    async def _connected(self) -> float:
        """Returns how long it took."""
        processes, calls = self.processes, self.telegram.calls
        polls = calls["getUpdates"]

        def connected() -> bool:
            chats = self.discord.gateway.online and calls["getUpdates"] > polls
            return processes.started and chats and processes.serving()[1] is not None

        return await until(lambda: connected() or processes.crashed, PATIENCE)

    async def _last_moves(self) -> set[Party]:
        goals = {party: _announced(party) + LAST_MOVES for party in self.crowd.parties}

        def stuck() -> set[Party]:
            return {party for party, goal in goals.items() if _announced(party) < goal}

        with suppress(TimeoutError):
            await until(lambda: not stuck(), LAST_MOVES_WITHIN)
        for party in list(stuck())[:5]:
            last = [(round(time.time() - e.at), e.kind) for e in self.crowd.ledger.events(party)]
            show(f"Stuck (seconds since its last events: {last[-4:]})", party, party.pending)
        return stuck()

    async def _meddle(self) -> None:
        """Deliver old events again, perhaps from before a restart, and cut Discord's socket."""
        while self.crowd.chats:
            await asyncio.sleep(self.random.expovariate(4))
            party = self.random.choice(self.crowd.chats)
            if old := [sent for sent in party.sent[-10:] if sent.answered_at]:
                party.redeliver(self.random.choice(old))
                self.counts["old_events_repeated"] += 1
            if self.random.random() < 0.03 and self.discord.gateway.online:
                self.discord.gateway.drop()
                self.counts["connections_dropped"] += 1

    def _spoil_requests(self) -> None:
        often = {"times": math.inf, "chance": SPOILT}
        faults = self.telegram.faults
        faults.repeat_chance = self.discord.gateway.repeat_chance = REPEATED
        faults.flood(2, **often)
        faults.error(502, methods=None, **often)
        faults.drop(methods=None, **often)
        faults.drop_answer(methods=None, **often)
        faults.delay(0.3, methods=None, **often)
        for route in "send", "edit", "callback":
            self.discord.faults.rate_limit(1, route=route, **often)
            self.discord.faults.fail(503, route=route, **often)
            self.discord.faults.fail(500, route=route, after=True, **often)
            self.discord.faults.drop(route=route, **often)
            self.discord.faults.drop(route=route, after=True, **often)
            self.discord.faults.delay(0.3, route=route, after=True, **often)


def _announced(party: Party) -> int:
    return len(party.sent) - bool(party.pending)


@asynccontextmanager
async def _database(name: str, folder: Path) -> AsyncIterator[tuple[Ledger, dict[str, str]]]:
    if name == "sqlite":
        yield Ledger(folder), {}
        return
    from tests.support.postgres import scratch_database

    async with scratch_database() as url:
        with closing(PostgresLedger(url)) as ledger:
            yield ledger, {"DATABASE_URL": url}


async def measure(plan: Plan, database: str) -> dict[str, int]:
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        folder = Path(stack.enter_context(TemporaryDirectory(prefix="sumhill-chaos-")))
        ledger, settings = await enter(_database(database, folder))
        telegram = await enter(TelegramServer(privacy=False, check_spec=False, seed=plan.seed))
        discord = await enter(DiscordServer(check_spec=False, keep_pictures=False, seed=plan.seed))
        to_telegram = await enter(Relay(lambda: urlsplit(telegram.url or "").port))
        to_discord = await enter(Relay(lambda: urlsplit(discord.url).port))
        settings |= {
            "TELEGRAM_API_URL": f"http://{to_telegram.host}",
            "DISCORD_API_URL": f"http://{to_discord.host}/api/v10",
            "DISCORD_GATEWAY_URL": f"ws://{to_discord.host}/gateway",
            "WEB_PORT": "0",
        }
        if plan.source:
            settings["PYTHONPATH"] = str(plan.source.resolve())
        crowd = Crowd(telegram, discord, ledger, Random(plan.seed))
        stack.push_async_callback(crowd.leave)
        crowd.add_chats(plan.tables, plan.unhurried)
        program = partial(Program, folder, telegram=telegram, discord=discord, **settings)
        programs = [program() for _ in range(1 if database == "sqlite" else 2)]
        async with Processes(programs) as processes:
            stuck = await Chaos(plan, crowd, processes, (to_telegram, to_discord)).run()
        return figures(crowd, processes, {"telegram": to_telegram, "discord": to_discord}, stuck)


def _arguments() -> tuple[Plan, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--kills", type=int, default=100)
    add("--stalls", type=int, help="default: 30 for 100 kills")
    add("--half-dead", type=int, help="of the platforms' lines; 0 spares pages too. Default: 5")
    add("--slow", type=int, help="likewise")
    add("--tables", type=int, default=24, help="chats that answer at once")
    add("--unhurried", type=int, default=12, help="chats that answer at any moment")
    add("--rooms", type=int, default=4)
    add("--pupils", type=int, default=9)
    add("--seed", type=int, default=1, help="for faults and timing, not for dice")
    add("--database", choices=("sqlite", "postgresql"), help="only this one")
    add("--source", type=Path, help="another checkout, whose program is run instead")
    chosen = vars(parser.parse_args())
    for name, share in ("stalls", 0.3), ("half_dead", 0.05), ("slow", 0.05):
        if chosen[name] is None:
            chosen[name] = math.ceil(share * chosen["kills"])
    possible = ["sqlite", "postgresql"] if os.environ.get("TEST_POSTGRES_URL") else ["sqlite"]
    if (only := chosen.pop("database")) not in (None, *possible):
        parser.error("set TEST_POSTGRES_URL")
    return Plan(**chosen), [only] if only else possible


def main() -> None:
    plan, databases = _arguments()
    runs = {database: asyncio.run(measure(plan, database)) for database in databases}
    table, first = Table("", *runs), runs[databases[0]]
    for name in first:
        table.add_row(name.replace("_", " "), *(str(run[name]) for run in runs.values()))
    Console().print(table)
    totals = {name: sum(run[name] for run in runs.values()) for name in first}
    print(json.dumps(totals | runs if len(runs) > 1 else totals))
    wrong = [f"{name}: {each}" for name, run in runs.items() for each in failures(run)]
    sys.exit("\n".join(wrong) or None)


if __name__ == "__main__":
    main()
