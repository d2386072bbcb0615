"""Everyone who plays in the chaos benchmark, and how they play.

A player makes each move once. They send it again only if the bot refuses it, or if it was lost
where nothing keeps it: in a Discord session that died, or on a page that sends nothing twice.
"""

import asyncio
import sys
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from functools import partial
from itertools import cycle, islice
from random import Random
from typing import Any, Final

from benchmarks.ledger import Ledger
from benchmarks.page import Page
from benchmarks.page_party import PageParty
from benchmarks.party import DiscordParty, Party, Sent, Step, TelegramParty, listen
from benchmarks.relay import Relay
from benchmarks.vetting import vetted
from bot.ports import BROWSER
from tests.support.player import Move
from tests.support.program import PATIENCE

# Each is played on both platforms. At a guest's table every move comes from one account, so an
# old event that is delivered again is often a legal move.
KINDS: Final = (
    *(("/plyt", "/join"), ("/colonyz", "/join"), ("/plyt", "/guest"), ("/colonyz", "/guest")),
    *(("/plyt", "/computer"), ("/colonyz", "/join")),
)
UNHURRIED_KINDS: Final = (("/plyt", "/join"), ("/plyt", "/join"), ("/plyt", "/guest"))
ROOM_KINDS: Final = (
    *(("/plyt", "/join"), ("/plyt", "/computer"), ("/colonyz", "/join"), ("/plyt", "/join")),
)
LAST_SECOND: Final = 0.4  # the share of unhurried answers that are kept for it
THINK_AGAIN: Final = 0.3  # the share of fresh clocks that are used afresh

# In seconds.
TIMER: Final = 10  # the shortest that there is, so that many questions reach their end
LONGEST_THOUGHT: Final = 2.0  # for any other move
TICK: Final = 0.05


class Crowd:
    def __init__(self, telegram: Any, discord: Any, ledger: Ledger, random: Random) -> None:
        self.telegram, self.discord, self.ledger, self.random = telegram, discord, ledger, random
        self.counts: Counter[str] = Counter()
        self.early: set[Sent] = set()  # announced when the database did not hold them
        self.prompt: list[Party] = []  # chats that answer at once
        self.chats: list[Party] = []
        self.pages: list[PageParty] = []
        self.hurried = False
        self.last_moments: dict[Party, float] = {}  # when a last-second answer will be sent
        self._stack = AsyncExitStack()
        self._tasks: list[asyncio.Task[None]] = []

    @property
    def parties(self) -> list[Party]:
        return [*self.chats, *self.pages]

    def add_chats(self, prompt: int, unhurried: int) -> None:
        for kinds, count in (KINDS, prompt), (UNHURRIED_KINDS, unhurried):
            for game, second in islice(cycle(kinds), count // 2):
                names = ("Ada", "Ben") if second == "/join" else ("Ada",)
                for party in (
                    TelegramParty(self.telegram, names, second),
                    DiscordParty(self.discord, names, second),
                ):
                    party.step = Step(Move("Ada", game))
                    self.chats.append(self._watched(party))
                    if kinds is KINDS:
                        self.prompt.append(party)
        listen(self.telegram, self.discord, self.chats)

    async def sit_down(self, rooms: int, pupils: int, port: Callable[[], int | None]) -> None:
        for game, second in islice(cycle(ROOM_KINDS), rooms):
            await self._open_room(game, second, port)
        if pupils:
            await self._start_lesson(pupils, port)
        async with asyncio.TaskGroup() as tasks:
            for party in self.chats:
                if party not in self.prompt:
                    tasks.create_task(self._shorten_timer(party))

    async def play(self) -> None:
        """Until cancelled."""
        async with asyncio.TaskGroup() as tasks:
            for party in self.parties:
                tasks.create_task(self._play(party))
            for page in self.pages:
                tasks.create_task(page.keep_seat())
            for task in self._tasks:
                tasks.create_task(asyncio.wait_for(task, None))

    async def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self._stack.aclose()

    def _watched(self, party: Party) -> Party:
        party.on_step, party.vet = self._check_stored, partial(vetted, self.ledger)
        party.is_stored = self._is_stored
        return party

    async def _shorten_timer(self, party: Party) -> None:
        party.play()
        await until(lambda: not party.pending, PATIENCE)
        party.people["Ada"].say(party.room, f"/settings timer {TIMER}")
        await until(lambda: f"{TIMER} s" in party.post.text, PATIENCE)

    async def _device(self, port: Callable[[], int | None]) -> Page:
        page = Page(await self._stack.enter_async_context(Relay(port)), self.random)
        self._stack.push_async_callback(page.session.close)
        return page

    async def _open(self, page: Page, path: str) -> None:
        await page.load(path)
        self._start(page.stay(path))
        await until(lambda: "hello" in page.last, PATIENCE)

    def _start(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.append(asyncio.create_task(work))

    def _seat(self, page: Page, community: str, second: str | None) -> PageParty:
        party = PageParty(page, community, second)
        self._watched(party)
        self.pages.append(party)
        return party

    async def _open_room(self, game: str, second: str, port: Callable[[], int | None]) -> None:
        host = await self._device(port)
        path = await host.enter("room")
        community = self.ledger.newest_community(BROWSER)
        await self._open(host, path)
        party = self._seat(host, community, second)
        party.step = Step(Move(party.names[0], game))
        party.play()
        await until(lambda: not party.pending, PATIENCE)
        if game == "/plyt":
            await host.do("call", name="settings", values={"timer": str(TIMER)})
        if second == "/join":
            await self._open(friend := await self._device(port), path)
            self._seat(friend, community, second)

    async def _start_lesson(self, count: int, port: Callable[[], int | None]) -> None:
        teacher = await self._device(port)
        path = await teacher.enter("class")
        community = self.ledger.newest_community(BROWSER)
        await self._open(teacher, path)
        await teacher.do("call", name="class", values={"game": "plyt", "minutes": "120"})
        await teacher.do("call", name="settings", values={"timer": str(TIMER)})
        for _ in range(count):
            await self._open(pupil := await self._device(port), path)
            await pupil.do("sign-up")
            self._seat(pupil, community, None)
        await teacher.do("call", name="begin")

    async def _play(self, party: Party) -> None:
        line = self._line(party)
        while True:
            await asyncio.sleep(self.random.uniform(0, LONGEST_THOUGHT))
            sent = party.pending
            if sent is None:
                if party.deadline and party not in self.prompt:
                    await self._think(party)
                if party.step.move:
                    party.play(tapping=self.random.random() < 0.5)
                    line = self._line(party)
            elif refusal := party.refusal_of(sent):
                self.counts["moves_refused"] += 1
                show(f"Refused ({refusal})", party, sent)
                party.send_again()
                line = self._line(party)
            elif self._line(party) - line:
                line = self._line(party)
                if sent not in self.ledger.audit(party).stored:
                    self.counts[f"sent_again_on_{party.address.platform}"] += 1
                    party.send_again()

    def _line(self, party: Party) -> set[object]:
        """When this gains a member, whatever was on its way to the bot may have been lost."""
        if isinstance(party, PageParty):
            return set() if party.page.acknowledges else {party.page.connections}
        return set(self.discord.gateway.sessions if party.server is self.discord else ())

    async def _think(self, party: Party) -> None:
        """Until any moment of their time."""
        step, known, moment = None, None, 0.0
        while (deadline := party.deadline) and not self.hurried:
            if party.step != step or (deadline != known and self.random.random() < THINK_AGAIN):
                last = self.random.random() < LAST_SECOND
                moment = deadline - self.random.uniform(TICK, 1 if last else party.timer)
                self.last_moments[party] = moment if last else 0
            step, known = party.step, deadline
            if time.time() >= moment:
                return
            await asyncio.sleep(min(4 * TICK, moment - time.time()))

    def _check_stored(self, party: Party, announced: Sent | None) -> None:
        """At once, while the bot is still waiting for the platform to take its message."""
        if announced and not self._is_stored(party, announced):
            self.early.add(announced)
            show("Not stored", party, announced)

    def _is_stored(self, party: Party, sent: Sent) -> bool:
        audit = self.ledger.audit(party)
        return sent in audit.stored | audit.overtaken


def show(what: str, party: Party, sent: Sent | None) -> None:
    where = f"{time.strftime('%X')} {what} on {party.address.platform}"
    print(f"{where}: {sent and sent.move} {party.lately}", file=sys.stderr)


async def until(condition: Callable[[], object], seconds: float) -> float:
    """Returns how long it took."""
    clock = asyncio.get_running_loop().time
    start = clock()
    async with asyncio.timeout(seconds):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(TICK)
    return clock() - start
