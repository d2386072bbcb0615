"""Replies: private where Discord allows it, and never a spinner left behind."""

import asyncio

import pytest

from adapters.discord import responders
from adapters.discord.outlet import MOST_REPLIES_WAITING, NOTICES_A_MINUTE
from bot.messages.structure import Box, Button, Mention, Message, Picture
from bot.ports import Pressed
from tests.adapters.discord.rig import RecordingInlet, address, eventually, logged, saying, serving

BUTTONS = ((Button("Go", "go", "/roll"),),)
BOX = Box("7 × 3 = ?", "Your answer", "21", "answer 1 2")
BOX_BUTTON = {"✏️ Your answer": "answer 1 2"}


@pytest.fixture
async def panel(inlet, channel):
    await inlet.outlet.send(address(channel), saying("panel", buttons=BUTTONS), "panel")
    return await channel.next_post()


@pytest.fixture(params=["command", "press", "submit", "submit after a command"])
async def interact(request, inlet, channel, panel, ann):
    if request.param == "command":
        return lambda: ann.command(channel, "roll")
    if request.param == "press":
        return lambda: ann.press(panel, "Go")
    inlet.script = lambda responder: responder.ask(BOX)
    opened = ann.press(panel, "Go") if request.param == "submit" else ann.command(channel, "answer")
    await opened.settled()
    await inlet.next()
    inlet.script = None
    return lambda: ann.submit(opened, "21")


async def test_silence_leaves_nothing_thinking(interact, panel):
    used = await interact().settled()
    assert used.replies == []
    assert panel.channel.posts == [panel]


async def test_replies_are_private_in_order_and_leave_a_panel_alone(interact, inlet, panel):
    async def script(responder):
        responder.acknowledge()
        await responder.notice(saying("one"))
        await responder.reply(saying("two", buttons=BUTTONS, picture=Picture(b"png", "A hill")))
        await responder.replace(saying("three"))

    inlet.script = script
    used = interact()
    await eventually(lambda: len(used.replies) == 3)
    assert [(r.text, r.private) for r in used.replies] == [
        (t, True) for t in ("one", "two", "three")
    ]
    assert (used.replies[1].picture.alt, used.replies[1].buttons) == ("A hill", {"Go": "go"})
    assert (panel.text, used.thinking) == ("panel", False)


async def test_replace_rewrites_the_whole_of_a_private_reply(inlet, channel, ann):
    first = saying("page 1", buttons=BUTTONS, picture=Picture(b"png", "A hill"))
    inlet.script = lambda responder: responder.reply(first)
    page = await ann.command(channel, "rules").reply()
    inlet.script = lambda responder: responder.replace(saying("page 2"))
    assert await ann.press(page, "Go").reply() is page
    assert (page.text, page.picture, page.buttons) == ("page 2", None, {})


async def test_a_modal_comes_back_with_what_was_typed(inlet, panel, ann):
    inlet.script = lambda responder: responder.ask(BOX)
    opened = await ann.press(panel, "Go").settled()
    await inlet.next()
    [label] = opened.modal["components"]
    assert (opened.modal["title"], label["label"]) == ("7 × 3 = ?", "Your answer")
    submitted = ann.submit(opened, "21")
    assert (await inlet.next()).content == Pressed("answer 1 2", "21")
    # A modal cannot answer a modal, so asking again offers a button.
    assert (await submitted.reply()).buttons == BOX_BUTTON


async def test_a_slow_bot_is_covered_by_a_deferral(inlet, channel, ann, clock, monkeypatch):
    monkeypatch.setattr(responders, "LATEST_ACKNOWLEDGEMENT", 0.001)

    async def script(responder):
        await eventually(lambda: used.thinking)
        await clock.advance(60)
        await responder.ask(BOX)

    inlet.script = script
    used = ann.command(channel, "answer")
    offer = await used.reply()
    assert (offer.private, offer.buttons) == (True, BOX_BUTTON)


async def test_no_reply_makes_the_bot_wait(discord, inlet, channel, ann):
    discord.faults.hold(route=None, times=2)
    inlet.script = lambda responder: responder.notice(saying("No"))
    used = ann.command(channel, "roll")
    ann.say(channel, "/roll")
    await inlet.next()
    await inlet.next()
    assert (used.response, channel.posts) == (None, [])


async def test_the_reply_to_a_late_interaction_goes_to_the_channel(inlet, channel, ann, clock):
    inlet.script = lambda responder: responder.notice(saying("Not your turn"))
    ann.command(channel, "roll")
    await clock.advance(4)
    notice = await channel.next_post()
    assert (notice.text, notice.pings) == ("@Ann\nNot your turn", set())


@pytest.mark.parametrize(("status", "code"), [(404, 10015), (401, 50027), (400, 40094)])
async def test_a_spent_token_falls_back_to_the_channel(discord, inlet, panel, ann, status, code):
    inlet.script = lambda responder: responder.notice(saying("No"))
    discord.faults.fail(status, code, route="followup")
    ann.press(panel, "Go")
    assert (await panel.channel.next_post()).text.endswith("No")


@pytest.mark.parametrize("fault", ["refused", "dropped"])
async def test_a_reply_that_fails_still_ends_the_thinking(discord, inlet, channel, ann, fault):
    inlet.script = lambda responder: responder.reply(saying("Help", buttons=BUTTONS))
    if fault == "refused":
        discord.faults.fail(400, 50035, route="original")
    else:
        discord.faults.drop(route="original")
    used = await ann.command(channel, "help").settled()
    assert used.replies[0].text.startswith("Help")


async def test_a_second_copy_of_the_bot_is_named_once(discord, inlet, channel, ann, caplog):
    twin = RecordingInlet()
    async with serving(twin, discord):
        await twin.called("connected")
        inlet.script = lambda responder: eventually(lambda: used.response)
        for _ in range(3):
            used = ann.command(channel, "roll")
            await inlet.next()
        await eventually(lambda: discord.requests["callback", 400] == 3)
    assert len(logged(caplog, "second copy")) == 1


async def test_a_typed_message_gets_a_public_reply_that_pings_nobody(inlet, channel, ann):
    inlet.script = lambda responder: responder.reply(Message(((Mention("Ann", str(ann.id)),),)))
    said = ann.say(channel, "/help")
    reply = await channel.next_post()
    assert (reply.reply_to, reply.pings) == (said, set())


@pytest.mark.parametrize("tell", [True, False])
async def test_a_reply_does_without_read_message_history(inlet, channel, ann, tell):
    channel.deny("read_message_history", tell=tell)
    inlet.script = lambda responder: responder.ask(BOX)
    ann.say(channel, "/answer")
    reply = await channel.next_post()
    assert (reply.reply_to, reply.buttons) == (None, BOX_BUTTON)


async def test_public_notices_are_rationed_for_each_person(inlet, channel, ann, bob):
    inlet.script = lambda responder: responder.notice(saying("That is not a link"))
    for user in [ann] * (NOTICES_A_MINUTE + 5) + [bob]:
        user.say(channel, "1+1=3")
        await inlet.next()
        await inlet.outlet.ready(address(channel))
    assert [post.reply_to.author for post in channel.posts] == [ann] * NOTICES_A_MINUTE + [bob]


async def test_a_crowd_of_notices_cannot_hold_up_the_game(discord, inlet, channel, ann):
    elsewhere = channel.guild.add_channel()
    held = discord.faults.hold(channel=channel)
    inlet.script = lambda responder: responder.notice(saying("No"))
    for number in range(30):
        discord.add_user(f"Pupil {number}").say(channel, "/roll")
        await inlet.next()
    ready = asyncio.create_task(inlet.outlet.ready(address(channel)))
    await inlet.outlet.ready(address(elsewhere))
    await ann.command(channel, "roll").reply()
    assert not ready.done()
    held.release()
    await ready
    assert len(channel.posts) == MOST_REPLIES_WAITING


async def test_no_reply_is_tried_where_the_bot_may_not_post(discord, inlet, channel, ann):
    channel.deny("send_messages")
    inlet.script = lambda responder: responder.reply(saying("Help"))
    ann.say(channel, "/help")
    await inlet.next()
    await inlet.outlet.replies.finish(5)
    assert not discord.requests["send", 403]
