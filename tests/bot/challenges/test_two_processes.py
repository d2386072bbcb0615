"""A hall in one process, and its players' private chats in another, as with Discord's shards."""

import asyncio
import re
from contextlib import AsyncExitStack

from bot.ports.own_places import Way
from storage import open_store
from tests.support.chat import HERE, Chat
from tests.support.clock import FakeClock
from tests.support.player import solve
from tests.support.postgres import needs_postgres, scratch_database


class Hall(Chat):
    def serves(self, address):
        return address.community == HERE.community

    async def own_place(self, hall, person, last, code):
        self.code = code
        return Way(None)


class Private(Chat):
    def serves(self, address):
        return address.community != HERE.community


@needs_postgres
async def test_a_sprint_releases_counts_and_ends_a_game_in_another_process(no_errors):
    clock = FakeClock()
    async with AsyncExitStack() as stack:
        url, chats = await stack.enter_async_context(scratch_database()), []
        for kind in (Hall, Private):
            chats.append(
                await kind(await stack.enter_async_context(open_store(url)), clock).start()
            )
            stack.push_async_callback(chats[-1].close)
        hall, private = chats

        async def until(condition):
            async with asyncio.timeout(20):
                while not condition():
                    await clock.advance(0.5, hall.bot.settled)
                    await private.bot.settled()
                    await asyncio.sleep(0.01)  # for NOTIFY

        await hall.say("Mum", "/sprint 10 minutes")
        await hall.press("Ada", "Start", hall.last_at())
        await private.answer("Ada", f"/start {hall.code}")
        await until(lambda: "Ready (1)" in hall.last_at().text)
        await hall.say("Mum", "/begin")
        await until(lambda: "= ?" in private.last.text)
        await private.answer("Ada", str(solve(re.search(r"👉 (.+)", private.last.text)[1])))
        await until(lambda: re.search("climbed: [1-9]", hall.last_at().text))
        await hall.say("Mum", "/sprint end")
        await until(lambda: "Time's up" in private.last.text)
        assert {post.address for post in hall.posts} == {HERE}
