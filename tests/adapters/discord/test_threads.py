"""Threads as the rooms of a lesson."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from adapters.discord.application import PERMISSIONS
from bot.ports import NotAllowed, PlaceGone, Rooms, TryLater
from bot.rate_limits import Pace
from tests.adapters.discord.rig import address, logged, saying


async def test_rooms_open_only_off_a_text_channel_that_allows_them(inlet, channel, ann):
    guild = channel.guild
    unfit = [channel.add_thread(), guild.add_channel(type=5), ann.private_chat]
    for permission in ("view_channel", "create_public_threads", "send_messages_in_threads"):
        assert getattr(PERMISSIONS, permission), "the invite link asks for it"
        unfit.append(guild.add_channel())
        unfit[-1].deny(permission)
    ann.say(channel, "the bot has heard all that")
    await inlet.next()
    assert isinstance(inlet.outlet, Rooms)
    assert await inlet.outlet.can_open(address(channel))
    assert not any([await inlet.outlet.can_open(address(place)) for place in unfit])


@pytest.mark.parametrize(
    "discord",
    [{"thread_limit": (50, 300)}, {"thread_limit": (8, 0.2)}],
    ids=["a long window", "a short window"],
    indirect=True,
)
async def test_a_class_of_sixty_is_seated_inside_the_limits(discord, inlet, channel, monkeypatch):
    outlet, paced = inlet.outlet, AsyncMock()
    monkeypatch.setattr(Pace, "turn", paced)
    discord.requests.clear()
    tables = {f"Table {n}": {discord.add_user(f"{n}{x}") for x in "abc"} for n in range(20)}

    async def seat(name):
        room = await outlet.open_room(address(channel), name)
        await outlet.usher(room, [str(pupil.id) for pupil in tables[name]])
        await outlet.ready(room)
        await outlet.send(room, saying(name), name)

    await asyncio.gather(*map(seat, tables))
    await outlet.replies.finish(10)
    assert len(channel.threads) == 20
    assert {thread.posts[0].text: thread.members for thread in channel.threads} == tables
    assert all(thread.name == thread.posts[0].text for thread in channel.threads)
    assert not [route for route, status in discord.requests if status == 429]
    assert paced.await_count == discord.requests.total() == 120


@pytest.mark.parametrize("discord", [{"thread_limit": (2, 300)}], indirect=True)
async def test_a_spent_allowance_of_threads_says_how_long_to_wait(inlet, channel):
    for name in "AB":
        await inlet.outlet.open_room(address(channel), name)
    with pytest.raises(TryLater) as later:
        await inlet.outlet.open_room(address(channel), "C")
    assert later.value.seconds > 200


async def test_each_refusal_of_a_thread_has_its_meaning(discord, inlet, channel, caplog):
    hall = address(channel)
    discord.faults.fail(400, 160006, route="thread")
    channel.deny("create_public_threads", tell=False)
    for cure in ("Close some threads", "Create Public Threads"):
        with pytest.raises(NotAllowed):
            await inlet.outlet.open_room(hall, "Table 1")
        assert logged(caplog, cure)
    channel.delete(tell=False)
    with pytest.raises(PlaceGone):
        await inlet.outlet.open_room(hall, "Table 1")


async def test_an_archived_room_is_reopened_by_its_next_message(inlet, channel, ann):
    room = await inlet.outlet.open_room(address(channel), "Table 1")
    [thread] = channel.threads
    thread.archive()
    await inlet.outlet.usher(room, [str(ann.id)])
    await inlet.outlet.replies.finish(5)
    await inlet.outlet.send(room, saying("Welcome back"), "key")
    await inlet.outlet.usher(room, ["404", str(ann.id)])  # the first has left the server
    await thread.until(lambda: thread.members == {ann})
    ann.say(thread, "54")
    assert (await inlet.next()).address == room


@pytest.mark.parametrize("mishap", ["a restart", "a lost response"])
async def test_a_room_that_was_opened_unnoticed_is_reused(discord, inlet, channel, mishap):
    hall, outlet = address(channel), inlet.outlet
    if mishap == "a restart":
        channel.add_thread("Table 1", discord.bot)
    else:
        discord.faults.drop(route="thread", after=True)
        with pytest.raises(TryLater):
            await outlet.open_room(hall, "Table 1")
    assert [await outlet.open_room(hall, "Table 1")] == list(map(address, channel.threads))


async def test_no_other_thread_is_taken_for_a_room(discord, inlet, channel, ann):
    others = [
        channel.add_thread("Table 1", ann),
        channel.add_thread("Table 2", discord.bot),
        channel.guild.add_channel().add_thread("Table 1", discord.bot),
        used := channel.add_thread("Table 1", discord.bot),
        locked := channel.add_thread("Table 1", discord.bot),
    ]
    ann.say(used, "last week's game")
    locked.locked = True
    assert await inlet.outlet.open_room(address(channel), "Table 1") not in map(address, others)


async def test_a_room_opens_even_if_threads_cannot_be_listed(discord, inlet, channel):
    discord.faults.fail(403, 999999, route="threads")
    assert await inlet.outlet.open_room(address(channel), "Table 1") == address(channel.threads[0])
