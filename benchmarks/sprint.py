"""A whole class in a sprint, on each platform in turn, against the real program.

The loopback servers enforce each platform's limits. A pupil goes by their own messages alone, and
answers a set time after a question reaches them. What was counted is read from the database.
"""

import argparse
import asyncio
import json
import re
import sqlite3
import time
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, Final

from rich.console import Console
from rich.table import Table

from benchmarks.page import Json, Page
from benchmarks.relay import Relay
from tests.adapters.web.device import text_of
from tests.support.discord_server import DiscordServer
from tests.support.player import solve
from tests.support.program import PATIENCE, Program
from tests.support.telegram_server import TelegramServer

THINKING: Final = 3  # seconds, so that 20 answers a minute is the limit
WRONG: Final = 0.1  # of the answers
ARRIVING: Final = 10  # seconds within which everyone taps Start
_QUESTION: Final = re.compile(r"^👉 (.+ = \?)$", re.MULTILINE)
_RECORDED: Final = """
    SELECT name, given FROM turns JOIN people ON people.id = person_id ORDER BY turns.id
"""


@dataclass
class Pupil:
    name: str
    random: Random
    start: Callable[[], object] = lambda: None
    type: Callable[[str], object] = lambda text: None
    sent: list[tuple[float, int]] = field(default_factory=list)
    is_in: asyncio.Event = field(default_factory=asyncio.Event)
    is_done: asyncio.Event = field(default_factory=asyncio.Event)
    _right: int = 0
    _thinking: asyncio.TimerHandle | None = None

    def read(self, text: str) -> None:
        if "You're in" in text:
            self.is_in.set()
        elif "Time's up" in text:
            self.is_done.set()
        elif question := _QUESTION.search(text):
            self._right = solve(question[1])
            self._think(self._right + (self.random.random() < WRONG))
        elif "slip of the finger" in text:  # a number that no dice make is handed back
            self.sent.pop()
            self._think(self._right)

    def _think(self, answer: int) -> None:
        if self._thinking:
            self._thinking.cancel()
        self._thinking = asyncio.get_running_loop().call_later(THINKING, self._answer, answer)

    def _answer(self, answer: int) -> None:
        if not self.is_done.is_set():
            self.sent.append((time.time(), answer))
            self.type(str(answer))


@dataclass(frozen=True)
class Class:
    program: Program
    begin: Callable[[], object]
    refused: Callable[[], int] = lambda: 0  # requests, for going too fast


@asynccontextmanager
async def on_discord(folder: Path, pupils: list[Pupil], minutes: int) -> AsyncIterator[Class]:
    """Nobody has a thread yet, and the server allows fewer new ones than there are pupils."""
    async with DiscordServer(check_spec=False, keep_pictures=False) as discord:
        hall, teacher = discord.add_guild().add_channel(), discord.add_user("Teacher", admin=True)
        by_user = {discord.add_user(pupil.name): pupil for pupil in pupils}

        def deliver(post: Any) -> None:
            for user in filter(None, (post.channel.recipient, *post.channel.members)):
                by_user[user].type = partial(user.say, post.channel)
                if not post.edits:
                    by_user[user].read(post.text)

        discord.on_post = deliver
        async with Program(folder, discord=discord) as program:
            await discord.online(PATIENCE)
            teacher.command(hall, "sprint", minutes=minutes)
            panel = await hall.until(lambda: _with_start(hall.posts), PATIENCE)
            for user, pupil in by_user.items():
                pupil.start = partial(user.press, panel, "Start")

            def refused() -> int:
                return sum(n for (_, status), n in discord.requests.items() if status == 429)

            yield Class(program, partial(teacher.press, panel, "Begin"), refused)
        assert not discord.violations, discord.violations


@asynccontextmanager
async def on_telegram(folder: Path, pupils: list[Pupil], minutes: int) -> AsyncIterator[Class]:
    """Nobody has started the bot yet."""
    async with TelegramServer(check_spec=False) as telegram, asyncio.TaskGroup() as tasks:
        hall, teacher = telegram.group().general, telegram.user("Teacher")
        hall.chat.admins.add(teacher)
        by_user = {telegram.user(pupil.name): pupil for pupil in pupils}
        by_chat = {user.id: pupil for user, pupil in by_user.items()}

        def deliver(post: Any) -> None:
            if (pupil := by_chat.get(post.room.chat.id)) and not post.edits:
                pupil.read(post.text)

        async def start(user: Any) -> None:
            await (press := user.press(panel, "Start")).answered(PATIENCE)
            assert press.url, f"Start gave no link, but {press.toast!r}"
            by_user[user].type = partial(user.say, user.follow(press.url))

        telegram.on_post = deliver
        async with Program(folder, telegram=telegram) as program:
            await program.says("Telegram is connected")
            teacher.command(hall, f"/sprint {minutes} minutes")
            while not (panel := _with_start(hall.posts)):
                await hall.next(PATIENCE)
            for user, pupil in by_user.items():
                pupil.start = partial(lambda user: tasks.create_task(start(user)), user)
            yield Class(program, partial(teacher.press, panel, "Begin"))
        assert not telegram.violations, telegram.violations  # going too fast is one


@asynccontextmanager
async def in_browser(folder: Path, pupils: list[Pupil], minutes: int) -> AsyncIterator[Class]:
    """The whole class is behind one address, as in a school."""
    async with AsyncExitStack() as stack:
        program = await stack.enter_async_context(Program(folder, WEB_PORT="0"))
        port = int((await program.says(r"The browser table is at \S+:(\d+)"))[1])
        relay, path = await stack.enter_async_context(Relay(lambda: port)), ""

        async def opened() -> Page:
            nonlocal path
            page = Page(relay, Random(0))
            page.query = "?acks=1&pictures=list"
            stack.push_async_callback(page.session.close)
            path = path or await page.enter("class")
            await page.load(path)
            stack.callback(asyncio.create_task(page.stay(path)).cancel)
            return page

        teacher = await opened()
        await teacher.do("add", names=[pupil.name for pupil in pupils])
        codes = {each["name"]: each["code"] for each in teacher.last["pupils"]["pupils"]}
        await teacher.do("call", name="sprint", values={"minutes": str(minutes)})
        for pupil in pupils:
            page = await opened()
            await page.do("sign-in", code=codes[pupil.name])
            page.on_frame = partial(_read_frame, page, pupil)
            pupil.start = partial(_tap, page, "Start")
        await asyncio.sleep(1)  # for the last page to show the sprint
        yield Class(program, partial(_tap, teacher, "Begin"))


def _tap(page: Page, label: str) -> None:
    rows = page.last["table"]["message"]["buttons"]
    [data] = (button["data"] for row in rows for button in row if label in button["label"])
    page.send("press", data=data)


def _read_frame(page: Page, pupil: Pupil, frame: Json) -> None:
    if frame["is"] in ("table", "notice") and (message := frame["message"]):
        if box := message["box"]:
            pupil.type = lambda text: page.send("press", data=box["data"], text=text)
        pupil.read(text_of(message))


PLATFORMS: Final = {"browser": in_browser, "discord": on_discord, "telegram": on_telegram}


def _with_start(posts: list[Any]) -> Any:
    return next((post for post in posts if any("Start" in label for label in post.buttons)), None)


def counted(sent: list[int], recorded: list[int]) -> int:
    """How many of these answers were recorded, in this order."""
    found = 0
    for answer in sent:
        found += found < len(recorded) and recorded[found] == answer
    return found


async def sprint(platform: str, count: int, minutes: int) -> dict[str, float]:
    """The time runs from the teacher's tap on Begin, so a slow start counts against the bot."""
    pupils = [Pupil(f"Pupil {number:03}", Random(number)) for number in range(count)]
    with TemporaryDirectory(prefix="sumhill-sprint-") as folder:
        async with PLATFORMS[platform](Path(folder), pupils, minutes) as class_:
            arriving = time.time()
            for pupil in pupils:
                asyncio.get_running_loop().call_later(
                    pupil.random.uniform(0, ARRIVING), pupil.start
                )
            async with asyncio.timeout(ARRIVING + PATIENCE):
                await asyncio.gather(*(pupil.is_in.wait() for pupil in pupils))
            began, cpu = time.time(), class_.program.cpu_seconds()
            class_.begin()
            async with asyncio.timeout(minutes * 60 + PATIENCE):
                await asyncio.gather(*(pupil.is_done.wait() for pupil in pupils))
            cpu = (class_.program.cpu_seconds() - cpu) / (time.time() - began)
            refused, errors = class_.refused(), class_.program.log.count(" ERROR ")
        with closing(sqlite3.connect(Path(folder, "sumhill.db"))) as database:
            turns = database.execute(_RECORDED).fetchall()
    rates, lost = [], 0
    for pupil in pupils:
        in_time = [answer for at, answer in pupil.sent if at <= began + minutes * 60]
        kept = counted(in_time, [given for name, given in turns if name == pupil.name])
        rates.append(kept / minutes)
        lost += len(in_time) - kept
    return {
        "per_minute": median(rates),
        "slowest_per_minute": min(rates),
        "lost_answers": lost,
        "all_in_seconds": round(began - arriving, 1),
        "too_fast": refused,
        "errors_logged": errors,
        "cpu_share": round(cpu, 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=60)
    parser.add_argument("--minutes", type=int, default=2)
    parser.add_argument("--platforms", nargs="+", choices=PLATFORMS, default=list(PLATFORMS))
    options = parser.parse_args()
    found = {
        platform: asyncio.run(sprint(platform, options.pupils, options.minutes))
        for platform in options.platforms
    }
    table = Table("", *found, title=f"{options.pupils} pupils, who take {THINKING} s to answer")
    for name in next(iter(found.values())):
        table.add_row(name.replace("_", " "), *(f"{each[name]:g}" for each in found.values()))
    Console().print(table)
    figures = {f"{p}_{name}": value for p, each in found.items() for name, value in each.items()}
    lost = sum(each["lost_answers"] for each in found.values())
    print(json.dumps({"pupils": options.pupils, "lost_answers": lost, **figures}))


if __name__ == "__main__":
    main()
