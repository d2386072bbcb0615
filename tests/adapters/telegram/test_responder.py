"""Toasts, notices, replies and the box that a button asks for, with no ephemeral messages."""

import asyncio

import pytest

from bot.messages.structure import Kind, Mention
from bot.ports import Obstacle, Pressed, Said
from tests.adapters.telegram.recorder import box_for, button, picture, saying

MENU = saying("Menu", buttons=((button("Next"),),))


@pytest.fixture(autouse=True)
def older_server(telegram):
    telegram.version = (10, 1)


@pytest.fixture
async def menu(inlet, room):
    await inlet.send(room, MENU)
    return room.last


async def test_a_notice_to_a_press_is_a_toast(inlet, harness, ann, room, menu):
    async def respond(incoming, responder):
        responder.acknowledge()
        await asyncio.sleep(0)
        await responder.notice(saying(incoming.content.data))

    inlet.respond = respond
    short, long = ann.press_data(menu, "Not <your> turn."), ann.press_data(menu, "x" * 64)
    await harness.settle()
    assert (short.toast, short.is_alert, long.is_alert) == ("Not <your> turn.", False, True)
    assert room.posts == [menu]


async def test_every_press_is_answered_even_under_a_429(inlet, harness, telegram, ann, room, menu):
    inlet.respond = lambda _, responder: responder.reply(saying("Help"))
    telegram.faults.flood(35)
    for _ in range(3):
        press = ann.press(menu, "Next")
        await harness.settle()
        assert press.answered_at == press.time
    await harness.wait(40)
    assert room.last.text == "For Ann:\nHelp"


async def test_a_slow_press_is_answered_and_its_notice_is_not_lost(inlet, harness, ann, room, menu):
    async def respond(incoming, responder):
        await harness.clock.sleep(5)
        await responder.notice(saying("That could not be saved."))

    inlet.respond = respond
    press = ann.press(menu, "Next")
    await harness.wait(6)
    assert press.answered_at - press.time <= 1
    assert room.last.text == "For Ann:\nThat could not be saved."
    assert room.last.pings == []


async def test_a_notice_too_long_for_a_toast_is_posted(inlet, harness, ann, room, menu):
    inlet.respond = lambda _, responder: responder.notice(saying("x" * 201))
    press = ann.press(menu, "Next")
    await harness.settle()
    assert await press.answered() is None
    assert room.last.text.endswith("x" * 201)


async def test_a_bystanders_notices_are_rationed(inlet, harness, ann, bob, room):
    inlet.respond = lambda event, responder: responder.notice(saying(event.content.text))
    for text in "aabcdefg":
        bob.command(room, f"/roll {text}")
        await harness.wait(2)
    asked = ann.command(room, "/roll hers")
    await harness.wait(60)
    bob.command(room, "/roll a")
    await harness.wait(1)
    assert [post.text for post in room.posts] == ["a", "b", "c", "hers", "a"]
    assert room.posts[3].reply_to is asked


async def test_each_refused_link_is_explained_and_reopens_the_box(
    inlet, harness, telegram, ann, bob, room
):
    async def respond(incoming, responder):
        box = box_for(ann, bob) if incoming.sender.name == "Ann" else None
        await responder.notice(saying(f"No: {incoming.content.text}", box=box))

    inlet.respond = respond
    for number in range(9):
        telegram.user("Heckler").command(room, f"/link {number}")
    await harness.wait(5)
    assert len(room.posts) == 6
    ann.command(room, "/link 1+1=3")
    for link in ("1+1=3", "1+1=4", "1+1=5", "1+1=6", "1+1=7"):
        await harness.wait(6)
        assert room.last.text == f"No: {link}"
        assert not room.box_for(bob)
        ann.say(room, link[:-1] + str(int(link[-1]) + 1))


async def test_the_player_who_was_pinged_has_their_own_ration(inlet, harness, ann, room):
    await inlet.send(room, saying(Mention("Ann", str(ann.id)), ", tap a Bug"))

    async def respond(incoming, responder):
        for reason in ("First", "Second"):
            await responder.notice(saying(reason))

    inlet.respond = respond
    for _ in range(3):
        ann.command(room, "/link 9")
        await harness.wait(5)
    assert [post.text for post in room.posts[1:]] == ["First", "Second"] * 3


async def test_the_last_refusal_reaches_the_player_whatever_it_takes(
    inlet, harness, telegram, ann, room
):
    async def respond(incoming, responder):
        await responder.notice(saying(incoming.content.text, kind=Kind.TIP))

    inlet.respond = respond
    for number in range(16):
        ann.command(room, f"/link {number}")
        await harness.wait(2)
    telegram.faults.error(times=3)
    await harness.wait(90)
    assert room.last.text == "15"


async def test_a_reply_outlives_the_message_that_asked_for_it(inlet, harness, ann, room):
    inlet.respond = lambda _, responder: responder.reply(saying("Rules", picture=picture()))
    room.chat.delete(ann.command(room, "/rules"))
    await harness.settle()
    assert (room.last.text, room.last.photo) == ("Rules", picture().png)


async def test_a_reply_is_tried_twice_and_never_waited_for(inlet, harness, telegram, ann, room):
    inlet.respond = lambda event, responder: responder.reply(saying(event.content.text))
    telegram.faults.error(times=3)
    ann.command(room, "/help lost")
    ann.command(room, "/help kept")
    await harness.settle()
    assert telegram.updates.unconfirmed == []
    await harness.wait(10)
    assert [post.text for post in room.posts] == ["kept"]


async def test_replace_edits_in_place_while_telegram_can(inlet, harness, ann, room, menu):
    async def show(text, **rest):
        page = saying(text, buttons=MENU.buttons, **rest)
        inlet.respond = lambda _, responder: responder.replace(page)
        ann.press(room.last, "Next")
        await harness.wait(4)
        return [(p.text.split("\n")[-1], p.photo) for p in room.chat.messages.values()]

    assert await show("Text") == [("Text", None)]
    assert await show("Red", picture=picture()) == [("Red", picture().png)]
    assert await show("Blue", picture=picture("blue")) == [("Blue", picture("blue").png)]
    assert menu.edits == 3
    assert await show("Text again") == [("Text again", None)]
    room.chat.delete(room.last)
    assert await show("Anew") == [("Anew", None)]


async def test_quick_taps_on_a_menu_end_on_the_last(inlet, harness, ann, menu):
    inlet.respond = lambda event, responder: responder.replace(saying(event.content.data))
    for number in range(20):
        ann.press_data(menu, str(number))
        await harness.wait(0.1)
    await harness.wait(10)
    assert menu.text.endswith("19")
    assert menu.edits <= 5


@pytest.mark.parametrize("how", ["button", "command"])
async def test_ask_opens_a_box_for_the_asker_alone(inlet, harness, ann, bob, room, menu, how):
    inlet.respond = lambda _, responder: responder.ask(box_for())
    ann.press(menu, "Next") if how == "button" else ann.command(room, "/answer")
    await harness.settle()
    inlet.respond = None
    assert not room.box_for(bob)
    bob.reply(room.last, "53")
    ann.say(room, "54")
    await harness.settle()
    assert inlet.contents[1:] == [Said("53", to_bot=True), Pressed("data:box", "54")]


async def test_someone_who_has_just_replied_is_not_told_to(inlet, harness, ann, room, menu):
    inlet.respond = lambda _, responder: responder.ask(box_for())
    ann.reply(menu, "hold on love")
    await harness.settle()
    assert room.box_for(ann).text == "✏️ Your answer? I'm still listening."
    ann.say(room, "brb 5 mins")
    await harness.settle()
    assert inlet.contents[-1] == Said("brb 5 mins", to_bot=True)


async def test_nobody_has_a_role(inlet, harness, ann, room):
    async def respond(_, responder):
        found.append(await responder.has_role(str(ann.id)))

    found, inlet.respond = [], respond
    ann.command(room, "/class")
    await harness.settle()
    assert found == [False]


async def test_who_is_an_admin(inlet, harness, telegram, ann, bob, room):
    async def respond(incoming, responder):
        inlet.calls.append(await responder.is_admin())

    inlet.respond = respond
    room.chat.admins.add(ann)
    for user, where in ((ann, room), (bob, room), (bob, telegram.private(bob))):
        user.command(where, "/stop")
        await harness.settle()
    telegram.faults.error(methods=("getChatMember",))
    bob.command(room, "/stop")
    await harness.settle()
    assert inlet.calls[1:] == [True, False, True, False]


DEAF, MUTE, PLAIN = Obstacle.CANNOT_HEAR, Obstacle.CANNOT_POST, Obstacle.CANNOT_ATTACH


@pytest.mark.parametrize(
    ("privacy", "status", "own", "shared", "slow_mode", "obstacles"),
    [
        (True, "member", {}, {}, 0, {DEAF}),
        (False, "member", {}, {}, 0, set()),
        (True, "administrator", {}, {"can_send_photos": False}, 0, set()),
        (False, "member", {}, {"can_send_photos": False}, 30, {PLAIN, Obstacle.SLOW_MODE}),
        (True, "restricted", {"can_send_messages": False}, {}, 0, {DEAF, MUTE}),
    ],
)
async def test_obstacles(inlet, harness, ann, room, status, own, shared, slow_mode, obstacles):
    async def respond(incoming, responder):
        inlet.calls.append(await responder.obstacles())

    inlet.respond, chat = respond, room.chat
    chat.bot_status, chat.slow_mode = status, slow_mode
    chat.bot_rights |= own
    chat.permissions |= shared
    ann.command(room, "/plyt")
    await harness.settle()
    assert inlet.calls[-1] == obstacles
