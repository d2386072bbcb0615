"""Flood limits. The server refuses, and the fixture fails, any request that breaks one."""

import asyncio
from itertools import pairwise

import pytest

from bot.ports import TryLater
from bot.rate_limits import Window
from tests.adapters.telegram.recorder import address, saying


async def stream(inlet, room, count):
    for number in range(count):
        await inlet.send(room, saying(str(number)))


def gaps(room):
    return [later.time - earlier.time for earlier, later in pairwise(room.posts)]


def test_a_window_slides():
    window = Window(2, 10)
    assert [window.take(now) for now in (0, 4, 9, 10, 13, 14)] == [1, 1, 0, 1, 0, 1]
    assert (window.wait(15), window.wait(20)) == (5, 0)


async def test_a_group_at_its_limit_slows_down_but_never_stops_dead(inlet, harness, room):
    task = asyncio.create_task(stream(inlet, room, 60))
    assert await harness.until(task.done, 200) > 120
    assert len(room.posts) == 60
    assert max(gaps(room)) < 6


async def test_a_brisk_game_is_never_held_up(inlet, harness, room):
    for _ in range(25):
        await asyncio.wait_for(inlet.send(room, saying("move")), 5)
        await harness.wait(3.3)
    assert max(gaps(room)) == pytest.approx(3.3)


async def test_topics_and_edits_share_the_allowance_and_take_turns(inlet, harness, telegram):
    chat = telegram.group(forum=True)
    one, two = chat.topic(), chat.topic()
    panel = await inlet.send(chat.general, saying("Lobby"))

    async def edits():
        for number in range(10):
            await inlet.outlet.edit(address(chat.general), panel.message_id, saying(str(number)))

    await harness.finish(asyncio.gather(stream(inlet, one, 10), stream(inlet, two, 10), edits()))
    assert chat.general.last.edits == 10
    assert abs(one.last.time - two.last.time) < 15


async def test_a_private_chat_gets_about_one_a_second(inlet, harness, telegram, ann):
    task = asyncio.create_task(stream(inlet, telegram.private(ann), 30))
    assert 25 < await harness.until(task.done) < 31


async def test_all_chats_together_get_thirty_a_second(inlet, harness, telegram):
    rooms = [telegram.group().general for _ in range(90)]
    sends = asyncio.gather(*(stream(inlet, room, 1) for room in rooms))
    assert 2 <= await harness.until(sends.done) <= 2.5
    assert all(room.posts for room in rooms)


async def test_a_429_holds_up_only_its_own_chat(inlet, harness, telegram, room, open_room):
    telegram.faults.flood(35, chat=room.chat)
    with pytest.raises(TryLater) as caught:
        await inlet.send(room, saying("board"))
    assert caught.value.seconds == 35
    again = asyncio.create_task(inlet.send(room, saying("board")))
    await inlet.send(open_room, saying("elsewhere"))
    assert await harness.until(again.done) == 35


async def test_replies_never_starve_announcements(inlet, harness, telegram, room):
    inlet.respond = lambda event, responder: responder.reply(saying(f"help {event.id}"))
    crowd = [telegram.user(f"User {number}") for number in range(8)]
    for _ in range(10):
        for user in crowd:
            user.command(room, "/help")
        await harness.wait(7)
        sending = asyncio.create_task(inlet.send(room, saying("board")))
        assert await harness.until(sending.done) < 6
    assert sum("help" in post.text for post in room.posts) >= 14
