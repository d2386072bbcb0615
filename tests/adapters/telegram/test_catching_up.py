"""Before a clock runs out, the bot can make sure that Telegram is holding no answer for it."""

import asyncio
import math

import pytest

from bot.ports import Listening, TryLater
from tests.adapters.telegram.recorder import address
from tests.adapters.telegram.test_inbox import hold, texts

POLLS = ("getUpdates",)


async def heard_by_then(inlet, where):
    assert await inlet.outlet.caught_up(where, ()) is True
    return texts(inlet)


async def lose_the_long_poll(harness, send):
    """Telegram answers it with what `send` sends, but the answer never arrives."""
    harness.telegram.faults.lose_answer(methods=POLLS)
    send()
    await harness.settle()


async def test_a_half_dead_long_poll_hides_no_answer(inlet, harness, ann, open_room):
    assert isinstance(inlet.outlet, Listening)
    await lose_the_long_poll(harness, lambda: ann.say(open_room, "54"))
    assert texts(inlet) == []
    assert await harness.finish(heard_by_then(inlet, address(open_room))) == ["54"]
    await harness.wait(1)
    assert (texts(inlet), inlet.calls) == (["54"], ["connected"])
    assert harness.telegram.updates.unconfirmed == []


async def test_it_reads_past_a_full_batch(inlet, harness, ann, open_room):
    sent = list(map(str, range(250)))
    await lose_the_long_poll(harness, lambda: [ann.say(open_room, text) for text in sent])
    assert await harness.finish(heard_by_then(inlet, address(open_room))) == sent


async def test_it_reads_past_a_batch_that_was_cut_to_one(inlet, harness, telegram, ann, open_room):
    """The long poll between two calls never arrives, so Telegram is asked the same thing twice."""
    first = asyncio.create_task(heard_by_then(inlet, address(open_room)))
    first.add_done_callback(lambda _: telegram.faults.delay(math.inf, methods=POLLS))
    await harness.wait(0.2)
    ann.say(open_room, "53")
    ann.say(open_room, "54")
    assert await harness.finish(heard_by_then(inlet, address(open_room))) == ["53", "54"]
    assert telegram.faults.struck["delay"] == 1


async def test_a_hundred_tables_share_one_prompt_request(inlet, harness, telegram, ann, open_room):
    ann.say(open_room, "hello")
    await harness.wait(1)
    polls, calls = telegram.calls["getUpdates"], []
    for _ in range(100):
        calls.append(asyncio.create_task(heard_by_then(inlet, address(open_room))))
        await harness.wait(0.0005)
    await harness.wait(0.1)
    assert [call.result() for call in calls] == [["hello"]] * 100
    assert telegram.calls["getUpdates"] == polls + 2  # and the long poll again
    assert telegram.updates.is_polled


async def test_a_request_that_began_before_the_call_does_not_count(
    inlet, harness, telegram, ann, open_room
):
    ann.say(open_room, "hello")
    await harness.wait(1)
    telegram.faults.delay_answer(1, methods=POLLS)
    first = asyncio.create_task(heard_by_then(inlet, address(open_room)))
    await harness.wait(0.5)
    ann.say(open_room, "54")
    assert await harness.finish(heard_by_then(inlet, address(open_room))) == ["hello", "54"]
    assert first.result()[0] == "hello"


async def test_it_does_not_wait_for_a_slow_update_to_end(inlet, harness, ann, open_room):
    hold(inlet, "slow")
    ann.say(open_room, "slow")
    await harness.wait(1)
    call = asyncio.create_task(heard_by_then(inlet, address(open_room)))
    assert await harness.until(call.done) <= 1
    assert call.result() == ["slow"]


async def test_it_waits_for_an_answer_behind_a_change_of_chat(inlet, harness, telegram, ann):
    async def moved(*_):
        await harness.clock.sleep(2)

    room, inlet.moved = telegram.group("group", bot_status="administrator").general, moved
    old = address(room)
    room.chat.become_supergroup()
    ann.say(room, "54")
    assert await harness.finish(heard_by_then(inlet, old)) == ["54"]


@pytest.mark.parametrize("fault", ["error", "drop", "lose_answer"])
async def test_if_telegram_cannot_be_reached_it_says_so_in_time(
    inlet, harness, telegram, room, fault
):
    getattr(telegram.faults, fault)(methods=POLLS, times=math.inf)
    for _ in range(2):
        call = asyncio.create_task(heard_by_then(inlet, address(room)))
        assert await harness.until(call.done) < 20
        assert isinstance(call.exception(), TryLater)


async def test_our_own_abandoned_poll_is_not_taken_for_a_second_copy(
    inlet, harness, telegram, room
):
    await harness.finish(heard_by_then(inlet, address(room)))
    for calls in (["connected"], ["connected", "disconnected"]):
        telegram.updates.rival()
        await harness.wait(1)
        assert inlet.calls == calls
