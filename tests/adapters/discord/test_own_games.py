import re

import pytest

from tests.support.discord_server.model import PERMISSIONS
from tests.support.player import solve


@pytest.fixture
async def panel(room, ann):
    await room.command(ann, "sprint", minutes=5)
    return room.last


async def answers_by_typing(room, panel, user, place):
    await room.press(user, "Begin", panel)
    await room.wait(4)
    question = re.search(r"👉 (.+ = \?)", place.posts[-1].text)[1]
    await room.say(user, str(solve(question)), place)
    assert "✅" in place.posts[-1].text


async def test_each_player_has_one_private_thread(room, panel, channel, ann, bob):
    first, second = bob.press(panel, "Start"), bob.press(panel, "Start")
    await room.settle()
    [thread] = channel.threads
    assert thread.is_private and not thread.invitable and thread.members == {bob}
    assert "Bob" not in thread.name
    link = f"https://discord.com/channels/{channel.guild.id}/{thread.id}"
    for [reply] in (first.replies, second.replies):
        assert reply.private and [*reply.links] == [link]
    await answers_by_typing(room, panel, bob, thread)
    await room.command(ann, "sprint", level="end")
    await room.wait(5)
    await room.say(bob, "12", thread)
    assert "This one is over" in thread.posts[-1].text
    refused = await room.command(bob, "plyt", thread)
    assert "This place is for your own game" in refused.replies[0].text

    thread.archive()
    thread.members.clear()
    await room.command(bob, "sprint")
    await room.press(bob, "Start")
    assert channel.threads == [thread] and thread.members == {bob}
    assert "You're in" in thread.posts[-1].text


async def test_a_deleted_thread_is_replaced(room, panel, channel, bob):
    await room.press(bob, "Start", panel)
    channel.threads[0].delete(tell=False)
    await room.press(bob, "Start", panel)
    assert "You're in" in channel.threads[0].posts[-1].text


@pytest.mark.parametrize(
    ("discord", "why"),
    [
        ({}, "the bot may not"),
        ({}, "the pupil may not"),
        ({"content_intent": False}, "typing is not heard"),
        ({"thread_limit": (0, 300)}, "too many"),
    ],
    indirect=["discord"],
)
async def test_direct_messages_stand_in_for_a_thread(room, panel, channel, bob, why):
    if why == "the bot may not":
        channel.deny("create_private_threads")
    elif why == "the pupil may not":
        bob.denied = PERMISSIONS["send_messages_in_threads"]
    pressed = await room.press(bob, "Start", panel)
    assert [*pressed.replies[0].links] == [
        f"https://discord.com/channels/@me/{bob.private_chat.id}"
    ]
    assert not channel.threads
    await answers_by_typing(room, panel, bob, bob.private_chat)


@pytest.mark.parametrize("discord", [{"content_intent": False}], indirect=True)
async def test_closed_direct_messages_leave_a_thread_or_else_a_clear_word(
    room, panel, channel, ann, bob
):
    ann.takes_dms = bob.takes_dms = False
    await room.press(bob, "Start", panel)
    assert channel.threads[0].members == {bob}
    channel.deny("create_private_threads")
    pressed = await room.press(ann, "Start", panel)
    assert "Allow direct messages" in pressed.replies[0].text


async def test_a_direct_message_that_another_process_hears_opens_the_game_from_there(
    room, panel, channel, bob, monkeypatch
):
    channel.deny("create_private_threads")
    monkeypatch.setattr(room.bot.outlet.own_places, "_serves", lambda address: False)
    await room.press(bob, "Start", panel)
    [opener] = bob.private_chat.posts
    await room.press(bob, "Open my game", opener)
    await answers_by_typing(room, panel, bob, bob.private_chat)
