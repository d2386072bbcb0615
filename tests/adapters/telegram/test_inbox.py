"""Each update is handled once, confirmed only afterwards, and holds up no other chat."""

import asyncio

import pytest

from bot.ports import Called, Said
from tests.adapters.telegram.recorder import Recorder, saying


def hold(inlet, text):
    """Handling that text waits until the event is set."""
    release = asyncio.Event()

    async def respond(incoming, responder):
        if incoming.content.text == text:
            await release.wait()

    inlet.respond = respond
    return release


def texts(inlet):
    return [content.text for content in inlet.contents]


async def test_a_slow_update_stays_unconfirmed_while_others_go_ahead(
    inlet, harness, telegram, ann, bob
):
    release = hold(inlet, "slow")
    slow = ann.say(telegram.private(ann), "slow")
    await harness.settle()
    for text in "abc":
        bob.say(telegram.private(bob), text)
        assert await harness.until(lambda text=text: text in texts(inlet)) <= 1
    polls = telegram.calls["getUpdates"]
    await harness.wait(10)
    assert telegram.calls["getUpdates"] - polls <= 20
    assert telegram.updates.unconfirmed[0] == slow.update
    release.set()
    await harness.wait(1)
    assert telegram.updates.unconfirmed == []
    assert texts(inlet) == ["slow", "a", "b", "c"]


async def test_updates_that_arrive_out_of_order_confirm_no_earlier_one(
    inlet, harness, telegram, ann
):
    await harness.kill()
    await harness.wait(1)  # any sooner, and Telegram would send only one
    first, second = (ann.say(telegram.private(ann), "slow") for _ in range(2))
    telegram.updates.repeat(second.update)
    release = hold(restarted := Recorder(), "slow")
    await harness.start(restarted)
    await harness.wait(2)
    assert telegram.updates.unconfirmed == [first.update, second.update]
    release.set()


async def test_an_update_comes_again_with_the_same_id_after_a_crash(inlet, harness, telegram, ann):
    hold(inlet, "54")
    ann.say(telegram.private(ann), "stored")
    ann.say(telegram.private(ann), "54")
    await harness.wait(1)
    await harness.kill()
    await harness.start(restarted := Recorder())
    assert restarted.heard == inlet.heard[1:]
    assert inlet.heard[0].id != inlet.heard[1].id


async def test_a_stuck_update_stops_the_clocks_and_is_given_up(inlet, harness, telegram, ann, bob):
    hold(inlet, "stuck")
    ann.say(telegram.private(ann), "stuck")
    for number in range(101):
        bob.say(telegram.private(bob), str(number))
    await harness.wait(2)
    assert len(inlet.heard) == 100
    assert inlet.calls == ["connected", "disconnected"]
    await harness.wait(60)
    assert texts(inlet) == ["stuck", *map(str, range(101))]
    assert inlet.calls[-1] == "connected"


async def test_a_long_backlog_is_all_in_before_clocks_run_again(inlet, harness, telegram, ann):
    telegram.faults.error(methods=None, times=3)
    await harness.until(lambda: inlet.calls[-1] == "disconnected")
    for number in range(250):
        ann.say(telegram.private(ann), str(number))

    async def respond(incoming, responder):
        inlet.calls.append("handled")

    inlet.respond = respond
    await harness.wait(5)
    assert inlet.calls[2:] == ["handled"] * 250 + ["connected"]


async def test_old_messages_in_a_backlog_get_no_refusals(harness, telegram, ann, bob, room):
    ann.command(room, "/roll")
    await harness.wait(300)
    fresh = bob.command(room, "/roll")
    inlet = Recorder()
    inlet.respond = lambda _, responder: responder.notice(saying("Not your turn."))
    await harness.start(inlet)
    await harness.wait(10)
    assert inlet.contents == [Called("roll")] * 2
    assert [post.reply_to for post in room.posts] == [fresh]


async def test_update_ids_may_start_again_lower(inlet, harness, telegram, ann):
    for text, next_id in (("before", 1000), ("after", 7), ("later", 8)):
        telegram.updates.next_id = next_id
        ann.say(telegram.private(ann), text)
        await harness.wait(1)
    assert texts(inlet) == ["before", "after", "later"]
    assert telegram.updates.unconfirmed == []


async def test_a_repeated_update_keeps_its_id_and_loses_no_other(inlet, harness, telegram, ann):
    room = telegram.private(ann)
    first = ann.say(room, "a")
    ann.say(room, "b")
    await harness.wait(1)
    telegram.updates.repeat(first.update)
    await harness.wait(1)
    ann.say(room, "c")
    await harness.wait(1)
    assert texts(inlet) == ["a", "b", "a", "c"]
    assert inlet.heard[0] == inlet.heard[2]


@pytest.mark.parametrize("oddity", [{}, {"message_id": 1, "date": 10**30}])
async def test_an_unreadable_update_is_skipped_alone(inlet, harness, telegram, ann, caplog, oddity):
    telegram.updates.malformed = True
    ann.say(telegram.private(ann), "before")
    telegram.updates.push("message", {"text": "private words"} | oddity)
    telegram.updates.allowed = ()
    telegram.updates.push("something_new", {"text": "private words"})
    ann.say(telegram.private(ann), "after")
    await harness.wait(5)
    assert texts(inlet) == ["before", "after"]
    assert telegram.updates.unconfirmed == []
    assert "private words" not in caplog.text


async def test_a_bug_in_one_update_stays_there(inlet, harness, telegram, ann):
    async def respond(incoming, responder):
        assert incoming.content.text != "bug"

    inlet.respond, harness.expects_bugs = respond, True
    ann.say(telegram.private(ann), "bug")
    ann.say(telegram.private(ann), "fine")
    await harness.settle()
    assert inlet.contents[-1] == Said("fine", to_bot=True)
    assert telegram.updates.unconfirmed == []


async def test_a_supergroup_is_moved_between_its_old_and_new_messages(
    inlet, harness, telegram, ann
):
    chat = telegram.group("group", bot_status="administrator")
    old = str(chat.id)

    async def respond(incoming, responder):
        await harness.clock.sleep(2 if incoming.content.text == "old" else 0)
        inlet.calls.append(incoming.address.community)

    inlet.respond = respond
    ann.say(chat.general, "old")
    chat.become_supergroup()
    ann.say(chat.general, "new")
    await harness.wait(5)
    moved = ("moved", old, str(chat.id))
    assert inlet.calls == ["connected", old, moved, moved, str(chat.id)]


async def test_being_removed_or_blocked_is_reported(inlet, harness, telegram, ann, room):
    private = telegram.private(ann).chat
    room.chat.set_bot_status("administrator")
    room.chat.set_bot_status("left")
    private.set_bot_status("kicked")
    await harness.settle()
    assert inlet.calls[1:] == [("removed", str(chat.id), None) for chat in (room.chat, private)]


@pytest.mark.parametrize("seconds", [59, 100])
async def test_a_stall_is_not_taken_for_a_stuck_update(inlet, harness, ann, room, seconds):
    async def respond(incoming, responder):
        await saved.wait()
        inlet.calls.append("handled")

    saved, inlet.respond = asyncio.Event(), respond
    ann.command(room, "/roll")
    await harness.settle()
    harness.clock.stall(seconds)
    await harness.wait(5)
    saved.set()
    await harness.settle()
    assert "handled" in inlet.calls
