"""Games on both platforms while the real program is killed, and its requests are spoilt.

A player makes each move once. They send it again only if the bot refuses it, or if it went to
a Discord session that died without storing it: Discord keeps nothing for a bot that is not there.
"""

import argparse
import asyncio
import json
import math
import re
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Final

from rich.console import Console
from rich.table import Table

from benchmarks.ledger import Ledger
from benchmarks.party import DiscordParty, Party, Sent, Step, TelegramParty, listen
from benchmarks.vetting import vetted
from tests.support.discord_server import DiscordServer
from tests.support.player import Move
from tests.support.program import PATIENCE, Program
from tests.support.telegram_server import TelegramServer

# Each is played on both platforms. At a guest's table every move comes from one account, so an
# old event that is delivered again is often a legal move.
KINDS: Final = (
    *(("/plyt", "/join"), ("/colonyz", "/join"), ("/plyt", "/guest"), ("/colonyz", "/guest")),
    *(("/plyt", "/computer"), ("/colonyz", "/join")),
)
SPOILT: Final = 0.02  # the share of requests that each kind of fault strikes
REPEATED: Final = 0.1  # the share of events that are delivered twice straight away
KILLED_STARTING: Final = 0.1  # the share of kills that come before it has connected
MOST_MOVES_A_LIFE: Final = 40
FEWEST_MOVES_A_KILL: Final = 5  # on average, or the run has shown too little to pass
LAST_MOVES: Final = 3  # that each table must make after the last restart

# In seconds.
LONGEST_LIFE: Final = 10  # once connected
LONGEST_THOUGHT: Final = 2.0
LAST_MOVES_WITHIN: Final = 120  # Telegram may bar a group for 60
TICK: Final = 0.05

MUST_BE_NONE: Final = (
    *("lost_moves", "doubled_moves", "stuck_tables", "timed_out", "crashes", "errors_logged"),
    "malformed_requests",
)


class Chaos:
    def __init__(
        self, folder: Path, telegram: TelegramServer, discord: DiscordServer, tables: int, seed: int
    ) -> None:
        self.telegram, self.discord = telegram, discord
        self.program = Program(folder, telegram=telegram, discord=discord)
        self.ledger = Ledger(folder)
        self.random = Random(seed)
        self.counts: Counter[str] = Counter()
        self.early: set[Sent] = set()  # announced when the database did not hold them
        self.parties: list[Party] = []
        for game, second in islice(cycle(KINDS), tables // 2):
            names = ("Ada", "Ben") if second == "/join" else ("Ada",)
            for party in (
                TelegramParty(telegram, names, second),
                DiscordParty(discord, names, second),
            ):
                party.step, party.on_step = Step(Move("Ada", game)), self._check_stored
                party.vet = partial(vetted, self.ledger)
                self.parties.append(party)
        listen(telegram, discord, self.parties)

    async def run(self, kills: int) -> list[Party]:
        """Returns those whose tables are stuck."""
        self._spoil_requests()
        async with self.program, asyncio.TaskGroup() as tasks:
            await self._connected()
            players = [tasks.create_task(self._play(party)) for party in self.parties]
            meddling = tasks.create_task(self._meddle())
            starting = 1.0
            for _ in range(kills):
                await self._kill()
                await self.program.start()
                if self.random.random() < KILLED_STARTING:
                    await asyncio.sleep(self.random.uniform(0, starting))
                else:
                    starting = await self._connected()
                    await self._live_a_while()
            self.counts["moves_between_kills"] = self._moves()
            # Now nothing prods a table that is stuck, while requests go on failing.
            meddling.cancel()
            stuck = await self._last_moves()
            for player in players:
                player.cancel()
        self._read_log()
        return stuck

    async def _live_a_while(self) -> None:
        """Counted in moves, so that a slow machine plays as much between kills as a fast one."""
        goal = self._moves() + self.random.randint(0, MOST_MOVES_A_LIFE)
        with suppress(TimeoutError):
            await _until(lambda: self._moves() >= goal, LONGEST_LIFE)
        await asyncio.sleep(self.random.uniform(0, 2 * TICK))

    def _moves(self) -> int:
        return sum(map(_announced, self.parties))

    async def _kill(self) -> None:
        self.counts["kills" if self.program.process.returncode is None else "crashes"] += 1
        await self.program.kill()
        self._read_log()

    def _read_log(self) -> None:
        if errors := re.findall(r"(?m)^\S+ \S+ (?:ERROR|CRITICAL) ", self.program.log):
            self.counts["errors_logged"] += len(errors)
            print(self.program.log, file=sys.stderr)

    async def _connected(self) -> float:
        """Returns how long it took."""
        gateway, calls = self.discord.gateway, self.telegram.calls
        identifies, polls = gateway.identifies, calls["getUpdates"]
        return await _until(
            lambda: (
                (gateway.identifies > identifies and calls["getUpdates"] > polls)
                or self.program.process.returncode is not None
            ),
            PATIENCE,
        )

    async def _last_moves(self) -> list[Party]:
        goals = {party: _announced(party) + LAST_MOVES for party in self.parties}

        def stuck() -> list[Party]:
            return [party for party, goal in goals.items() if _announced(party) < goal]

        with suppress(TimeoutError):
            await _until(lambda: not stuck(), LAST_MOVES_WITHIN)
        return stuck()

    async def _play(self, party: Party) -> None:
        gateway, session = self.discord.gateway, set[str]()
        while True:
            await asyncio.sleep(self.random.uniform(0, LONGEST_THOUGHT))
            sent = party.pending
            if sent is None:
                if party.step.move:
                    party.play(tapping=self.random.random() < 0.5)
                    session = set(gateway.sessions)
            elif sent.refused:
                self.counts["moves_refused"] += 1
                _show(f"Refused ({sent.refused})", party, sent)
                party.send_again()
                session = set(gateway.sessions)
            elif party.server is self.discord and session != set(gateway.sessions):
                session = set(gateway.sessions)
                if sent not in self.ledger.audit(party).stored:
                    self.counts["sent_again_on_discord"] += 1
                    party.send_again()

    def _check_stored(self, party: Party, announced: Sent | None) -> None:
        """At once, while the bot is still waiting for the platform to take its message."""
        if announced and announced not in self.ledger.audit(party).stored:
            self.early.add(announced)
            _show("Not stored", party, announced)

    async def _meddle(self) -> None:
        """Deliver old events again, perhaps from before a restart, and cut Discord's socket."""
        while True:
            await asyncio.sleep(self.random.expovariate(4))
            party = self.random.choice(self.parties)
            if old := [sent for sent in party.sent[-10:] if sent.answered_at]:
                party.redeliver(self.random.choice(old))
                self.counts["old_events_repeated"] += 1
            if self.random.random() < 0.03 and self.discord.gateway.online:
                self.discord.gateway.drop()
                self.counts["connections_dropped"] += 1

    def _spoil_requests(self) -> None:
        often = {"times": math.inf, "chance": SPOILT}
        faults = self.telegram.faults
        faults.repeat_chance = self.discord.gateway.repeat_chance = REPEATED  # type: ignore[assignment]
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

    def figures(self, stuck: list[Party]) -> dict[str, int]:
        audits = [self.ledger.audit(party) for party in self.parties]
        stored = {sent for audit in audits for sent in audit.stored}
        announced = {sent for party in self.parties for sent in party.sent if sent.answered_at}
        struck, statuses = self.telegram.faults.struck, Counter[int]()
        for (_, status), count in self.discord.requests.items():
            statuses[status] += count
        violations = [*self.telegram.violations, *self.discord.violations]
        # A new process cannot know how much of a group's allowance the last one used.
        flooded = sum("over a flood limit" in violation for violation in violations)
        repeats = Counter[str]()
        for party in self.parties:
            repeats[party.address.platform] += party.repeats
        counts = self.counts
        return {
            "kills": counts["kills"],
            "lost_moves": len(self.early | (announced - stored)),
            "doubled_moves": sum(audit.doubled for audit in audits),
            "stuck_tables": len(stuck),
            "repeated_announcements": repeats.total(),
            "repeated_on_discord": repeats["discord"],
            "timed_out": sum(audit.timed_out for audit in audits),
            "crashes": counts["crashes"],
            "errors_logged": counts["errors_logged"],
            "malformed_requests": len(violations) - flooded,
            "tables": len(self.parties),
            "moves": len(announced),
            "moves_between_kills": counts["moves_between_kills"],
            "games_won": sum(sent.move.text == "/rematch" for sent in announced),
            "moves_refused": counts["moves_refused"],
            "sent_again_on_discord": counts["sent_again_on_discord"],
            "http_429": struck["flood"] + flooded + statuses[429],
            "http_5xx": struck["error"] + statuses[500] + statuses[503],
            "connections_dropped": (struck["drop"] + struck["drop_answer"] + statuses[499])
            + counts["connections_dropped"],
            "old_events_repeated": counts["old_events_repeated"],
        }


def _show(what: str, party: Party, sent: Sent | None) -> None:
    last = [post.text for post in party.room.posts[-3:]]
    print(f"{what} on {party.address.platform}: {sent and sent.move} {last}", file=sys.stderr)


def _announced(party: Party) -> int:
    return len(party.sent) - bool(party.pending)


async def _until(condition: Callable[[], bool], seconds: float) -> float:
    clock = asyncio.get_running_loop().time
    start = clock()
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(TICK)
    return clock() - start


async def measure(kills: int, tables: int, seed: int) -> dict[str, int]:
    with TemporaryDirectory(prefix="sumhill-chaos-") as folder:
        async with (
            TelegramServer(privacy=False, check_spec=False, seed=seed) as telegram,
            DiscordServer(check_spec=False, keep_pictures=False, seed=seed) as discord,
        ):
            chaos = Chaos(Path(folder), telegram, discord, tables, seed)
            stuck = await chaos.run(kills)
            for party in stuck[:3]:
                _show("Stuck", party, party.pending)
            return chaos.figures(stuck)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--tables", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1, help="for faults and timing, not for dice")
    figures = asyncio.run(measure(**vars(parser.parse_args())))
    table = Table("", "count")
    for name, count in figures.items():
        table.add_row(name.replace("_", " "), str(count))
    Console().print(table)
    print(json.dumps(figures))
    idle = figures["moves_between_kills"] < FEWEST_MOVES_A_KILL * figures["kills"]
    sys.exit(idle or any(figures[name] for name in MUST_BE_NONE))


if __name__ == "__main__":
    main()
