"""What the browser table costs a school's network, and how large a Bug is late in a game.

The real program runs a lesson of each game, until every table has finished two games. A few pupils
are Chromium pages on a phone's screen, who lay their Bugz by hand. The rest speak the same frames
and fetch the same sprites. Bytes are counted on the wire, towards the page, so the two lessons can
run side by side, each with a program of its own. It needs Chromium.
"""

import argparse
import asyncio
import json
import re
import sys
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, Final

from rich.console import Console
from rich.table import Table

from benchmarks.crowd import TICK, until
from benchmarks.listing_page import ListingPage
from benchmarks.page_party import PageParty
from benchmarks.party import Step, step_in
from benchmarks.relay import Relay
from tests.support.browser import CHROMIUM, TALL_PHONE, Visitor, chromium
from tests.support.hands import Hands
from tests.support.player import Move
from tests.support.program import PATIENCE, Program

GAMES: Final = ("plyt", "colonyz")
MOVES_A_SECOND: Final = 12
LATE: Final = 120  # Bugz down
SEATS: Final = 6
LONGEST_LESSON: Final = 1800  # seconds
STUCK: Final = 5  # seconds after which a real page takes its link to have been refused
NO_LINK: Final = "97+98=195"  # there are no such Bugz
_CONFIRM: Final = "Yes, give up"
_MEANS: Final = {"plyt": ".controls input", "colonyz": ".controls .hand img"}  # of answering
_REFUSAL: Final = ".controls .notice > *"
_LOADED: Final = "Promise.all([document.fonts.ready, ...[...document.images].map(i => i.decode())])"
_WIDTHS: Final = "bugz => bugz.map(bug => bug.getBoundingClientRect().width)"


@dataclass
class School:
    """The program, and devices that each reach it through a relay that counts."""

    port: int
    browser: Any
    stack: AsyncExitStack
    tasks: asyncio.TaskGroup
    running: list[asyncio.Task[None]] = field(default_factory=list)

    def start(self, work: Coroutine[None, None, None]) -> None:
        self.running.append(self.tasks.create_task(work))

    async def relay(self) -> Relay:
        return await self.stack.enter_async_context(Relay(lambda: self.port))

    async def device(self) -> ListingPage:
        page = ListingPage(await self.relay(), Random(0), self.tasks)
        self.stack.push_async_callback(page.session.close)
        return page

    async def open(self, page: ListingPage, path: str) -> ListingPage:
        await page.load(path)
        self.start(page.stay(path))
        await until(lambda: "hello" in page.last, PATIENCE)
        return page

    async def phone(self, relay: Relay, path: str, **options: object) -> Any:
        visitor = await Visitor.at(
            self.browser, f"http://{relay.host}{path}", TALL_PHONE, **options
        )
        self.stack.push_async_callback(visitor.page.context.close)
        return visitor


@asynccontextmanager
async def school(browser: Any) -> AsyncIterator[School]:
    with TemporaryDirectory(prefix="sumhill-browser-") as folder:
        async with (
            Program(Path(folder), WEB_PORT="0") as program,
            AsyncExitStack() as stack,
            asyncio.TaskGroup() as tasks,
        ):
            port = int((await program.says(r"The browser table is at \S+:(\d+)"))[1])
            yield (made := School(port, browser, stack, tasks))
            for task in made.running:
                task.cancel()


@dataclass(eq=False)
class Pupil:
    relay: Relay
    is_real: bool
    place: str = ""
    ends: list[int] = field(default_factory=list)  # bytes that had come by the end of each game
    moves: int = 0  # at its table, in its second game
    _has_won: bool = False

    def hear(self, frame: dict[str, Any]) -> None:
        if frame["is"] == "place":
            self.place = frame["name"]
        elif frame["is"] == "table" and frame["message"] and self.place:
            won = "🏆" in str(frame["message"]["paragraphs"])
            if won and not self._has_won:
                self.ends.append(self.relay.carried)
            self._has_won = won

    @property
    def second_game(self) -> int:
        return self.ends[1] - self.ends[0]


class Lesson:
    def __init__(self, at: School, rate: float) -> None:
        self.pupils: list[Pupil] = []
        self.moves: Counter[int] = Counter()  # by how many games the table had finished
        self._school, self._rate = at, rate
        self._due = 0.0

    async def run(self, game: str, size: int, real: int) -> dict[str, float]:
        teacher = await self._school.device()
        path = await teacher.enter("class")
        await self._school.open(teacher, path)
        await teacher.do("call", name="class", values={"game": game, "minutes": "120"})
        for number in range(size):
            await (self._real if number < real else self._simulated)(path)
        before = teacher.relay.carried
        await teacher.do("call", name="begin")
        await until(lambda: all(len(each.ends) > 1 for each in self.pupils), LONGEST_LESSON)
        to_teacher = (teacher.relay.carried - before) / self.moves.total()
        to_class = sum(each.second_game for each in self.pupils) / self.moves[1] + to_teacher
        return {
            "kb_per_move": _per_move(self.pupils),
            "kb_per_move_in_chromium": _per_move([each for each in self.pupils if each.is_real]),
            "class_mbit_s": to_class * MOVES_A_SECOND * 8 / 1e6,
            "moves": self.moves[1],
        }

    async def _move(self, mover: Pupil) -> None:
        """Wait for the class's next move to be due, and count it."""
        self._due = max(monotonic(), self._due + 1 / self._rate)
        await asyncio.sleep(self._due - monotonic())
        self.moves[len(mover.ends)] += 1
        for each in self.pupils:
            each.moves += each.place == mover.place and len(each.ends) == 1

    async def _simulated(self, path: str) -> None:
        page = await self._school.open(await self._school.device(), path)
        await page.do("sign-up")
        party, pupil = PageParty(page, "", None), Pupil(page.relay, False)
        plays = page.on_frame

        def hear(frame: dict[str, Any]) -> None:
            pupil.hear(frame)
            plays(frame)

        page.on_frame = hear
        self.pupils.append(pupil)
        self._school.start(_play(party, partial(self._move, pupil), lambda: len(pupil.ends) > 1))

    async def _real(self, path: str) -> None:
        pupil = Pupil(await self._school.relay(), True)
        visitor = await self._school.phone(pupil.relay, "/")

        def listen(socket: Any) -> None:
            socket.on("framereceived", lambda text: pupil.hear(json.loads(text)))

        visitor.page.on("websocket", listen)
        await visitor.page.goto(f"http://{pupil.relay.host}{path}")
        await visitor.tap("I'm new")
        await visitor.sees("You are", ".bar")
        self.pupils.append(pupil)
        self._school.start(self._tap(visitor, await visitor.name(), pupil))

    async def _tap(self, visitor: Any, name: str, pupil: Pupil) -> None:
        last, since = None, monotonic()
        while len(pupil.ends) < 2:
            await asyncio.sleep(4 * TICK)
            story = await visitor.story()
            step = step_in(story)
            is_mine = step.move is not None and step.move.name == name
            if step != last and step.move and is_mine:
                await self._move(pupil)
                await _make(visitor, story, step.move)
                since = monotonic()
            elif is_mine and await visitor.page.get_by_role("button", name=_CONFIRM).count():
                await self._move(pupil)
                await visitor.tap(_CONFIRM)
                await asyncio.sleep(1)  # for the question to go
            elif step == last and is_mine and step.hands and monotonic() - since > STUCK:
                since = monotonic()
                await self._move(pupil)
                await visitor.tap_on(visitor.page.locator(".controls .buttons button").last, "Done")
            last = step


def _per_move(pupils: list[Pupil]) -> float:
    moves = sum(each.moves for each in pupils)
    return sum(each.second_game for each in pupils) / moves / 1000 if moves else 0


async def _make(visitor: Any, story: str, move: Move) -> None:
    hands = Hands(visitor)
    if "=" not in move.text:
        await visitor.play(story)
    elif link := next(await hands.links(), None):
        await hands.make(link)
        await hands.call()
    else:
        await visitor.type(move.text)


async def _play(
    party: PageParty, wait: Callable[[], Awaitable[None]], done: Callable[[], bool]
) -> None:
    """Text cannot say whether a link has room, so one that is refused ends the turn."""
    while not done():
        await asyncio.sleep(TICK)
        if party.pending and party.pending.refused:
            party.step, party.pending = Step(Move(party.names[0], "/done")), None
        if party.step.move and not party.pending:
            await wait()
            if party.step.move and not done():
                party.play()


async def first_question(at: School, game: str) -> float:
    """Kilobytes from the front page until a question, its picture and the font are there."""
    relay = await at.relay()
    visitor = await at.phone(relay, "/")
    await visitor.tap("Play the computer", f"[data-game={game}]")
    await visitor.tap("Begin")
    if game == "plyt":
        await visitor.tap("Roll", ".controls")
    await visitor.page.locator(_MEANS[game]).first.wait_for()
    await _whole_picture(visitor)
    await visitor.page.evaluate(_LOADED)
    return relay.carried / 1000


async def _whole_picture(visitor: Any) -> None:
    await visitor.page.locator(".stage:has(.scene):not(:has(.scene.awaited))").wait_for()


async def late_bug(at: School) -> float:
    """The narrowest Bug's width in CSS pixels, with six at the table and a refusal on screen."""
    host = await at.device()
    path = await host.enter("room")
    pages = [await at.open(host, path)]
    await host.do("open", game="colonyz")
    for _ in range(SEATS - 1):
        pages.append(await at.open(await at.device(), path))
        await pages[-1].do("call", name="join")
    await host.do("call", name="begin")
    await until(lambda: all(page.items for page in pages), PATIENCE)
    parties = [PageParty(page, "", None) for page in pages]

    def is_late(party: PageParty, page: ListingPage) -> bool:
        down = sum(item.get("kind") == "bug" for item in page.items)
        return down >= LATE and bool(party.step.move and party.step.hands)

    seats = list(zip(parties, pages, strict=True))
    for party, page in seats:
        party.vet = _never_winning
        at.start(_play(party, partial(asyncio.sleep, 0), partial(is_late, party, page)))
    await until(lambda: any(is_late(*seat) for seat in seats), LONGEST_LESSON)
    page = next(seat[1] for seat in seats if is_late(*seat))
    cookies = [{"name": c.key, "value": c.value, "url": page.url} for c in page.session.cookie_jar]
    visitor = await at.phone(page.relay, "/")
    await visitor.page.context.add_cookies(cookies)
    await visitor.page.goto(page.url + path)
    await visitor.page.locator(".by-hand").wait_for()
    await visitor.use_keypad()
    await visitor.page.locator(".controls input").fill(NO_LINK)
    await visitor.page.keyboard.press("Enter")
    await visitor.page.locator(_REFUSAL).first.wait_for()
    await _whole_picture(visitor)
    await visitor.shot("late-bug")
    return float(min(await visitor.page.locator(".stage [data-kind=bug]").evaluate_all(_WIDTHS)))


def _never_winning(party: Any, move: Move) -> Move:
    """Whoever could link their last Bug waits for the others, so that the Colony grows."""
    text = party.post.text
    if (badge := re.search(r"^👉 (\S+)", text, re.M)) and (
        left := re.search(rf"Bugz left: .*?{badge[1]} (\d+)", text)
    ):
        party.left = int(left[1])
    return Move(move.name, "/done") if "=" in move.text and getattr(party, "left", 4) < 4 else move


async def measure(pupils: int, real: int, rate: float) -> tuple[dict[str, dict[str, float]], float]:
    async def lesson(game: str) -> None:
        async with school(browser) as at:
            games[game] |= await Lesson(at, rate).run(game, pupils, real)
        print(game, games[game], file=sys.stderr)

    async with chromium() as browser, asyncio.TaskGroup() as tasks:
        # Alone, since a page that is kept waiting connects again, and is sent everything twice.
        async with school(browser) as at:
            games = {game: {"first_question_kb": await first_question(at, game)} for game in GAMES}
        for game in GAMES:
            tasks.create_task(lesson(game))
        async with school(browser) as at:
            width = await late_bug(at)
    return games, width


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=60)
    parser.add_argument("--real", type=int, default=3, help="how many of them are in Chromium")
    parser.add_argument("--rate", type=float, default=MOVES_A_SECOND, help="most moves a second")
    if CHROMIUM is None:
        parser.error("there is no Chromium on the PATH")
    games, width = asyncio.run(measure(**vars(parser.parse_args())))
    table, names = Table("", *GAMES), games[GAMES[0]]
    for name in names:
        table.add_row(name, *(f"{round(games[game][name], 2):g}" for game in GAMES))
    table.add_row("late_bug_px", "", f"{width:.1f}")
    Console().print(table)
    worse = {name: round(max(games[game][name] for game in GAMES), 2) for name in names}
    print(json.dumps({**worse, "late_bug_px": round(width, 1), **games}))


if __name__ == "__main__":
    main()
