"""What a channel is left with, what makes a sound there, and the hello."""

import asyncio
import re

import pytest

from adapters.discord import tidying
from bot import rate_limits
from tests.adapters.discord.rig import address, eventually, saying


async def test_a_turn_leaves_one_silent_picture_and_only_the_newest_has_buttons(room, ann, bob):
    await room.begin("plyt", ann, bob)
    for _ in range(4):
        await room.move()
    _lobby, start, first, second = left = room.channel.left
    assert [post.sounds for post in room.channel.posts] == [False, True, *[False] * 4]
    assert [post for post in left if post.buttons] == [second] and second.pings
    assert "✅" in first.text and "👉" not in first.text + start.text
    assert start.picture and first.picture and not first.pings


async def test_the_deadline_counts_down_after_the_seconds(room, ann, bob, clock):
    await room.question(ann, bob)
    at = re.search(r"⏱ 30 seconds \(<t:(\d+):R>\)", room.last.content)[1]
    assert int(at) - clock.now() == pytest.approx(30, abs=1)


async def test_a_turn_s_public_replies_go_with_it_and_others_lose_their_buttons(room, ann, bob):
    player, _ = await room.question(ann, bob)
    await room.say(player, "/hint")
    await room.say(ann if player is bob else bob, "/roll")
    await room.say(player, "/help")
    hint, refusal, help = replies = room.channel.posts[-3:]
    await room.say(player, room.next_move(room.channel.posts[-4])[1])
    assert hint in room.channel.left and refusal in room.channel.left
    await room.move()
    assert [post for post in replies if post in room.channel.left] == [help]
    assert "/plyt" in help.text and not help.buttons
    assert not any(post.sounds for post in replies)


@pytest.mark.parametrize("trouble", ["hangs", "is refused", "finds nothing"])
async def test_play_goes_on_when_tidying(trouble, room, discord, ann, bob):
    player, answer = await room.question(ann, bob)
    if trouble == "hangs":
        discord.faults.hold(route="delete")
    elif trouble == "is refused":
        discord.faults.fail(403, 50013, route="delete")
    else:
        room.last.delete()
    player.say(room.channel, answer)
    await room.channel.until(lambda: "✅" in room.last.text)
    other, roll = room.next_move()
    other.say(room.channel, roll)
    await room.channel.until(lambda: "= ?" in room.last.text)


async def test_a_rewrite_that_automod_blocks_still_takes_the_buttons(room, discord, ann, bob):
    await room.begin("plyt", ann, bob)
    start = room.last
    discord.automod.append("begins")
    await room.move()
    assert start.picture and not start.buttons


async def test_tidying_waits_while_moves_need_the_allowance(inlet, discord, channel, monkeypatch):
    outlet, now = inlet.outlet, 1e9
    monkeypatch.setattr(rate_limits, "monotonic", lambda: now)
    monkeypatch.setattr(rate_limits, "_LOOK_AGAIN", 0.001)
    monkeypatch.setattr("adapters.discord.outlet.REQUESTS_A_SECOND", 4)
    outlet.share([0], 1)
    for number in range(4):
        await outlet.ready(address(channel))
        receipt = await outlet.send(address(channel), saying("A move"), str(number))
        if number:
            outlet.tidy(address(channel), receipt.message_id, None)
    assert len(channel.left) == 4
    for left in (2, 1):  # at most half of each second's requests
        now += 1
        await channel.until(lambda left=left: len(channel.left) <= left)
        await asyncio.wait_for(outlet.ready(address(channel)), 0.5)
        assert len(channel.left) == left


async def test_a_backlog_of_tidying_is_bounded(room, discord, channel, monkeypatch):
    monkeypatch.setattr(tidying, "MOST_WAITING", 2)
    outlet = room.bot.outlet
    tidier = tidying.Tidier(outlet._channel, outlet._pace.spare_turn)
    sent = [await outlet.send(address(channel), saying("A move"), str(n)) for n in range(3)]
    for receipt in sent:
        tidier.tidy(address(channel), int(receipt.message_id), None)
    await tidier.tasks.settled()
    assert len(channel.left) == 1


@pytest.fixture
async def ready_at_once(monkeypatch):
    """The library holds back news of servers for two seconds after connecting."""
    monkeypatch.setattr("adapters.discord.shard.SERVERS_ARRIVE", 0.01)


async def test_hello_is_said_once_where_the_bot_may_post(ready_at_once, room, discord, ann):
    await room.bot.outlet.clients[0].wait_until_ready()
    guild = discord.add_guild(has_bot=False, locale="de")
    guild.add_channel(type=5)
    guild.system_channel, chat = guild.add_channel(), guild.add_channel()
    guild.system_channel.deny("send_messages")
    guild.add_bot()
    hello = await chat.next_post()
    assert "Ich bin Sumhill" in hello.text and len(hello.buttons) == 3 and not hello.sounds
    guild.remove_bot()
    guild.add_bot()
    room.channel.guild.flicker()
    discord.gateway.invalidate()
    await eventually(lambda: discord.gateway.identifies == 2 and discord.gateway.online)
    await room.bot.outlet.clients[0].wait_until_ready()
    await room.press(ann, "PLYT", hello)
    assert [len(each.posts) for each in (*guild.channels, room.channel)] == [0, 0, 2, 0]
    assert "Ann" in chat.posts[-1].text
