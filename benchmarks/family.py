"""What a family's games put in its group: messages, alerts and words, as sent and as left.

Two adults, a teenager and a counting guest play PLYT and then Colonyz on each platform's loopback
server, at a human pace on a fake clock. They slip, ask for hints, press out of turn and wander off.
They go by the board and not by the wording, so the same players can try an older commit:

    cd ../older && PYTHONPATH=. python ../sumhill/benchmarks/family.py

`--transcript` also prints each chat as it stands at the end.
"""

import argparse
import asyncio
import itertools
import json
import re
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any, Final

import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route
from pytest import MonkeyPatch
from rich.console import Console
from rich.table import Table

from bot.core.colonyz.colony import Colony, show_faces
from bot.core.colonyz.dials import CALCULATION
from bot.core.colonyz.finding import helpful_link
from bot.ports import Address
from bot.service.codec import load_table
from storage import open_store
from tests.adapters.discord.room import Room
from tests.adapters.telegram import table as on_telegram
from tests.adapters.telegram.harness import Harness
from tests.support.clock import FakeClock
from tests.support.discord_server import DiscordServer
from tests.support.telegram_server import TelegramServer

NAMES: Final = ("Mum", "Grandad", "Sam")  # Mum plays for Lily too, in the fourth seat
# By seat. The adults keep the level that they are given.
LEVELS: Final = {"plyt": {2: "multiply 3", 3: "count"}, "colonyz": {2: "full", 3: "sequence 1"}}
FLIPS: Final = (4, 4, 5, 3)
# Shares of turns.
SLIPS: Final = 0.15
HINTS: Final = 0.08
OUT_OF_TURN: Final = 0.05
CHATTY: Final = 0.3  # of Grandad's answers
# In seconds.
TAP: Final = (3, 8)
THOUGHT: Final = (5, 15)
AWAY: Final = 75  # once in each game: long enough to be reminded
AFTERWARDS: Final = 600  # before the chat is read
MOST_MOVES: Final = 1000


@dataclass
class Group:
    """One chat on either platform. `room` is as its loopback server holds it."""

    room: Any
    address: Address
    people: list[Any]
    wait: Callable[[float], Awaitable[None]]

    def __post_init__(self) -> None:
        self.as_sent: dict[Any, str] = {}  # the text of each message that everyone can see

    def note(self, post: Any) -> None:
        if getattr(post, "receiver", None) is None:
            self.as_sent.setdefault(post, post.text)

    @property
    def left(self) -> list[Any]:
        """Everyone's messages, from the top."""
        return list(getattr(self.room, "chat", self.room).messages.values())

    @property
    def prompt(self) -> Any:
        return next((post for post in reversed(self.as_sent) if not post.reply_to), None)

    def send(self, seat: int, text: str, label: str) -> None:
        """By the prompt's button with that label, if it has one."""
        person = self.people[seat % len(self.people)]
        if label and label in self.prompt.buttons:
            person.press(self.prompt, label)
        elif self.address.platform == "discord":
            self._send_on_discord(person, text)
        elif text.startswith("/"):
            person.command(self.room, text)
        elif self.room.chat.privacy and not self.room.box_for(person):
            person.reply(self.prompt, text)
        else:
            person.say(self.room, text)

    def _send_on_discord(self, person: Any, text: str) -> None:
        name, _, rest = text[1:].partition(" ")
        options = self.room.server.commands.get(name, {}).get("options", ())
        fields = [each["name"] for each in options if each["type"] == 3 and "choices" not in each]
        if text.startswith("/") and (fields or not rest):
            person.command(self.room, name, **({fields[-1]: rest} if rest else {}))
        else:
            person.say(self.room, text)


@asynccontextmanager
async def telegram(store: Any, patch: MonkeyPatch, *, privacy: bool) -> AsyncIterator[Group]:
    async with TelegramServer(FakeClock(), privacy=privacy, check_spec=False) as server:
        bot, chat = on_telegram.Table(Harness(server, patch), store, patch), server.group()
        people = [server.user(name) for name in NAMES]
        group = Group(chat.general, Address("telegram", str(chat.id)), people, bot.wait)
        server.on_post = group.note
        await bot.start()
        try:
            yield group
        finally:
            await bot.kill()


@asynccontextmanager
async def discord(store: Any, patch: MonkeyPatch) -> AsyncIterator[Group]:
    """Its rate limits run on real time, so they are lifted. This pace is well within them."""
    clock, lifted = FakeClock(), 10_000
    async with DiscordServer(
        now=clock.now, check_spec=False, channel_limit=(lifted, 5), global_limit=lifted
    ) as server:
        patch.setattr(Route, "BASE", server.api_url)
        patch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(server.gateway_url))
        patch.setattr("adapters.discord.outlet.REQUESTS_A_SECOND", lifted)
        patch.setattr("adapters.discord.outlet.NOTICES_A_MINUTE", lifted)
        channel = server.add_guild().add_channel()
        bot = Room(server, channel, store, clock)

        async def wait(seconds: float) -> None:
            await bot.settle()
            await bot.wait(seconds)

        address = Address("discord", str(channel.guild.id), str(channel.id))
        group = Group(channel, address, [server.add_user(name) for name in NAMES], wait)
        server.on_post = group.note
        await bot.start()
        try:
            yield group
        finally:
            await bot.stop()


CHATS: Final[dict[str, Callable[..., AbstractAsyncContextManager[Group]]]] = {
    "telegram": partial(telegram, privacy=True),
    "telegram_privacy_off": partial(telegram, privacy=False),
    "discord": discord,
}


class Family:
    def __init__(self, group: Group, store: Any, game: str) -> None:
        self._group, self._store, self._game = group, store, game
        self._chance = Random(game)
        self.turns = 0

    async def play(self) -> None:
        await self._sit_down()
        for _ in range(MOST_MOVES):
            table = await self._table()
            if table.winners:
                await self._group.wait(AFTERWARDS)
                return
            if table.turn is None:
                await self._race(table)
            else:
                move = self._plyt if self._game == "plyt" else self._colonyz
                await move(table.seats.index(table.current), table)
        raise RuntimeError(f"Nobody won. The last message was: {self._group.room.posts[-1].text}")

    async def _table(self) -> Any:
        id = await self._store.last_table(await self._store.place(self._group.address))
        saved = await self._store.load(id or 0)
        assert saved
        return load_table(saved.game, saved.state)

    async def _do(self, pause: tuple[int, int], seat: int, text: str, label: str = "") -> None:
        await self._group.wait(self._chance.uniform(*pause))
        self._group.send(seat, text, label)
        await self._group.wait(1)

    async def _sit_down(self) -> None:
        await self._do(TAP, 0, f"/{self._game}")
        for seat in (1, 2):
            await self._do(TAP, seat, "/join", "🙋 Join")
        await self._do(TAP, 0, "/guest Lily")
        for seat, level in LEVELS[self._game].items():
            colour = (await self._table()).seats[seat].colour
            await self._do(THOUGHT, seat, f"/level {colour} {level}")
            assert level in (await self._table()).seats[seat].choices.values()
        await self._do(TAP, 0, "/begin")

    async def _start_turn(self, seat: int, text: str, label: str) -> None:
        self.turns += 1
        self._chance.seed(f"{self._game} {self.turns}")  # so one change does not alter every turn
        if self.turns == 10:
            await self._group.wait(AWAY)
        if self._chance.random() < OUT_OF_TURN:
            await self._do(TAP, 1 if seat == 2 else 2, text, label)
        await self._do(TAP, seat, text, label)
        if self._chance.random() < HINTS:
            await self._do(TAP, seat, "/hint", "💡 Hint")

    async def _plyt(self, seat: int, table: Any) -> None:
        play, chance = table.play, self._chance
        if play.choice:
            hop = play.choice.options[0]
            first = next(iter(self._group.prompt.buttons), "")
            await self._do(TAP, seat, f"/choose {table.seat(hop.seat).colour} {hop.end}", first)
        elif play.question:
            given, slip = (
                play.question.answer,
                1 if play.question.counting else play.question.master,
            )
            if chance.random() < SLIPS:
                given += -slip if given > slip else slip
            chatty = NAMES[seat % len(NAMES)] == "Grandad" and chance.random() < CHATTY
            text = f"I think its {given} love" if chatty else str(given)
            await self._do(THOUGHT, seat, text, text)
        else:
            await self._start_turn(seat, "/roll", "🎲 Roll")

    async def _colonyz(self, seat: int, table: Any) -> None:
        play, level = table.play, CALCULATION.read(table.current.choices)
        if not play.flipped:
            count = min(FLIPS[seat], len(play.sets[table.turn]))
            await self._start_turn(seat, f"/flip {count}", str(count))
            return
        found = helpful_link(level, play.hand, play.colony, no_padding=True)
        if found is None or (play.links and self._chance.random() < SLIPS):
            await self._do(TAP, seat, "/done", "✅ Done")
        else:
            await self._do(THOUGHT, seat, found.text, show_faces([b.face for b in found.link.laid]))

    async def _race(self, table: Any) -> None:
        for seat, each in enumerate(table.seats[:2]):
            level, five = CALCULATION.read(each.choices), table.play.fives[each.id]
            if found := helpful_link(level, five, Colony(), no_padding=False):
                await self._do(THOUGHT, seat, found.text)
                return
        await self._group.wait(THOUGHT[1])


def words_in(text: str) -> int:
    return sum(bool(re.search(r"\w", each)) for each in text.split())


def sounds(post: Any) -> bool:
    return not (getattr(post, "silent", False) or getattr(post, "flags", 0) & 1 << 12)


def counted(group: Group, posts: list[Any], turns: int) -> dict[str, int]:
    left = set(posts).intersection(group.left)
    return {
        "turns": turns,
        "sent": len(posts),
        "left": len(left),
        "left_with_buttons": sum(bool(post.buttons) for post in left),
        "alerts": sum(map(sounds, posts)),
        "words_sent": sum(words_in(group.as_sent[post]) for post in posts),
        "words_left": sum(words_in(post.text) for post in left),
    }


def print_transcript(name: str, group: Group) -> None:
    print(f"===== {name} =====")
    for post in group.left:
        if post not in group.as_sent:
            print(f"{post.author.name}: {post.text}\n")
            continue
        marks = ["picture"] * bool(getattr(post, "photo", None) or getattr(post, "picture", None))
        marks += ["alert"] * sounds(post)
        buttons = "\n  " * bool(post.buttons) + " ".join(f"[{each}]" for each in post.buttons)
        print(
            ", ".join(["Sumhill", *marks]) + ":", post.text.replace("\n", "\n  ") + buttons + "\n"
        )


async def measure(name: str, *, transcript: bool = False) -> dict[str, dict[str, int]]:
    figures, seeds = {}, map(str, itertools.count())
    with MonkeyPatch.context() as patch:
        async with open_store("sqlite://") as store, CHATS[name](store, patch) as group:
            patch.setattr("secrets.token_hex", lambda _: next(seeds))
            for game in LEVELS:
                family, earlier = Family(group, store, game), len(group.as_sent)
                await family.play()
                figures[game] = counted(group, list(group.as_sent)[earlier:], family.turns)
            if transcript:
                print_transcript(name, group)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--transcript", action="store_true")
    parser.add_argument("--chat", choices=CHATS, action="append", help="all of them by default")
    given = parser.parse_args()
    figures = {
        name: asyncio.run(measure(name, transcript=given.transcript))
        for name in given.chat or CHATS
    }
    rows = [(name, game, each) for name, games in figures.items() for game, each in games.items()]
    table = Table("Chat", "Game", *(key.replace("_", "\n") for key in rows[0][2]))
    for name, game, each in rows:
        table.add_row(
            name.replace("_privacy", ", privacy").replace("_", " "), game, *map(str, each.values())
        )
    Console(width=100).print(table)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
