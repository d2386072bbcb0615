"""The programs that `benchmarks.load` compares, each with loopback servers of its own."""

import asyncio
import gc
import math
import pickle
import re
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any, Final

from benchmarks.ledger import Ledger
from benchmarks.party import DiscordParty, Party, Step, TelegramParty, is_lobby, listen
from benchmarks.schedule import Rota
from benchmarks.stock import Record
from benchmarks.vetting import vetted
from tests.support.discord_server import DiscordServer
from tests.support.player import Move
from tests.support.program import PATIENCE, Program
from tests.support.telegram_server import TelegramServer

CHECKOUT: Final = Path(__file__).resolve().parents[1]
TIMED_TABLES: Final = 100
GUILDS_A_SHARD: Final = 2500
QUIET: Final = 3  # seconds with no request, after which a program has finished starting


@dataclass
class Contender:
    folder: Path
    telegram: TelegramServer
    discord: DiscordServer
    parties: list[Party] = field(default_factory=list)
    rotas: tuple[Rota, Rota] = field(default_factory=lambda: (Rota(), Rota()))
    program: Program = field(init=False)

    def add_party(self, names: Sequence[str]) -> Party:
        """On each platform in turn, in a group or a server of its own."""
        on_discord = len(self.parties) % 2
        party = (
            DiscordParty(self.discord, names) if on_discord else TelegramParty(self.telegram, names)
        )
        self.parties.append(party)
        return party

    @asynccontextmanager
    async def running(self, source: Path, command: Sequence[str] = ()) -> AsyncIterator[None]:
        telegram, discord = self.telegram, self.discord
        self.program = Program(
            self.folder, telegram=telegram, discord=discord, command=command, PYTHONPATH=str(source)
        )
        async with self.program:
            await discord.online(PATIENCE)
            calls = None
            while calls != (calls := telegram.calls.total() + discord.requests.total()):  # noqa: ASYNC110
                await asyncio.sleep(QUIET)
            gc.collect()
            gc.freeze()  # or this process's pauses would be charged to the bot
            yield

    def unstored(self) -> int:
        """Moves that were announced, and are not in the database."""
        ledger = Ledger(self.folder)
        return sum(
            bool(sent.answered_at) and not is_lobby(sent.move)
            for party in self.parties
            if party.sent
            for sent in set(party.sent) - ledger.audit(party).stored
        )

    def trouble(self) -> list[str]:
        errors = re.findall(r"(?m)^\S+ \S+ (?:ERROR|CRITICAL) .*", self.program.log)
        return [*errors, *self.telegram.violations, *self.discord.violations]


@asynccontextmanager
async def _servers(tables: int) -> AsyncIterator[Contender]:
    shards = math.ceil(tables / 2 / GUILDS_A_SHARD)
    with TemporaryDirectory(prefix="sumhill-load-") as folder:
        async with (
            TelegramServer(privacy=False, check_spec=False) as telegram,
            DiscordServer(shards=shards, check_spec=False, keep_pictures=False) as discord,
        ):
            yield Contender(Path(folder), telegram, discord)


@asynccontextmanager
async def sumhill(
    records: Sequence[Record], tables: int, timed: int = TIMED_TABLES, source: Path = CHECKOUT
) -> AsyncIterator[Contender]:
    async with _servers(tables) as it:
        random, ledger, plan = Random(1), Ledger(it.folder), list[tuple[Party, int, bool]]()
        for number in range(tables):
            record = number // 2 % len(records)
            party = it.add_party(_names(random, len(records[record].match.table.seats)))
            plan.append((party, record, tables - number <= timed))
        await _stock(source, ledger.path, plan)
        for number, (party, _, is_timed) in enumerate(plan):
            party.vet = partial(vetted, ledger)
            it.rotas[number % 2].add(party, is_timed)
        listen(it.telegram, it.discord, it.parties)
        async with it.running(source):
            yield it


@asynccontextmanager
async def floor(picture: bytes, *options: str) -> AsyncIterator[Contender]:
    async with _servers(TIMED_TABLES) as it:
        for number in range(TIMED_TABLES):
            party = it.add_party(["Ada"])
            party.step = Step(Move("Ada", "54"))
            it.rotas[number % 2].add(party, timed=True)
        by_room = {party.room: party for party in it.parties}

        def answer(room: Any, post: Any) -> None:
            by_room[room].move_on(by_room[room].step, post)

        it.telegram.on_post = lambda post: answer(post.room, post)
        it.discord.on_post = lambda post: answer(post.channel, post)
        (it.folder / "board.png").write_bytes(picture)
        command = (sys.executable, "-m", "benchmarks.floor", "board.png", *options)
        async with it.running(CHECKOUT, command):
            yield it


def _names(random: Random, count: int) -> list[str]:
    """All different, as real ones are, so that no picture can reuse another table's lettering."""
    sounds = [consonant + vowel for consonant in "bdfklmnprstv" for vowel in "aeiou"]
    parts = random.sample(sounds, 3 * count)
    return ["".join(parts[n::count]).title() for n in range(count)]


async def _stock(source: Path, database: Path, plan: Sequence[tuple[Party, int, bool]]) -> None:
    def without_server(party: Party) -> SimpleNamespace:
        people = {name: SimpleNamespace(id=person.id) for name, person in party.people.items()}
        return SimpleNamespace(address=party.address, names=party.names, people=people)

    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", Path(__file__).with_name("stock_with.py")),
        env={"PYTHONPATH": str(source)},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    portable = [(without_server(party), record, timed) for party, record, timed in plan]
    steps, _ = await process.communicate(pickle.dumps((f"sqlite:///{database}", portable)))
    assert process.returncode == 0, "The database could not be filled"
    for (party, _, _), step in zip(plan, pickle.loads(steps), strict=True):
        party.step = step
