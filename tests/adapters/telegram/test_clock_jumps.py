"""The machine's date is changed, or the machine stalls, and Telegram's clock goes on as before."""

import asyncio

import pytest

from tests.adapters.telegram.recorder import picture, saying
from tests.adapters.telegram.test_faults_of_the_platform import outcomes

EITHER_WAY = pytest.mark.parametrize("jump", [-3600, 3600])


@EITHER_WAY
async def test_the_flood_limits_neither_lapse_nor_stick(inlet, harness, room, jump):
    async def send():
        for number in range(24):
            await inlet.send(room, saying("Go!"))
            harness.clock.jump(jump if number == 15 else 0)

    sending = asyncio.create_task(send())
    assert 60 <= await harness.until(sending.done) <= 90
    assert len(room.posts) == 24


@EITHER_WAY
async def test_a_reply_waits_out_a_429_and_no_longer(inlet, harness, telegram, ann, room, jump):
    inlet.respond = lambda _, responder: responder.reply(saying("Help"))
    telegram.faults.flood(35)
    ann.command(room, "/help")
    await harness.wait(1)
    harness.clock.jump(jump)
    assert await harness.until(lambda: room.posts) == 34


@EITHER_WAY
async def test_rations_and_text_only_last_as_long_as_ever(inlet, harness, ann, room, jump):
    inlet.respond = lambda _, responder: responder.notice(saying("No.", picture=picture()))
    for allowed, seconds in ((False, 5), (True, 120), (True, 5)):
        room.chat.permissions["can_send_photos"] = allowed
        ann.command(room, "/roll")
        await harness.wait(seconds)
        harness.clock.jump(jump)
    assert [bool(post.photo) for post in room.posts] == [False, True]


@EITHER_WAY
async def test_a_second_copy_is_waited_out_as_long_as_ever(inlet, harness, telegram, jump):
    telegram.updates.rival()
    await harness.wait(1)
    harness.clock.jump(jump)
    assert 34 <= await harness.until(lambda: inlet.calls[-1] == "connected") <= 50


@EITHER_WAY
async def test_an_answer_counts_across_a_jump(table, ann, bob, room, jump):
    player, answer = await table.question(room, ann, bob)
    table.harness.clock.jump(jump)
    await table.wait(10)
    await table.do(player.say(room, answer))
    assert outcomes(room) == ["✅"]


@pytest.mark.parametrize("stall", [0, 40])
async def test_an_answer_behind_a_dead_long_poll_counts(table, telegram, ann, bob, room, stall):
    player, answer = await table.question(room, ann, bob)
    await table.wait(25)
    telegram.faults.lose_answer(methods=("getUpdates",))
    player.say(room, answer)
    await table.harness.settle()
    telegram.clock.stall(stall)
    await table.wait(10)
    assert outcomes(room) == ["✅"]
