"""Old announcements and asides go, and no move waits for that."""

import math

import pytest

from bot.messages.structure import Kind
from tests.adapters.telegram.recorder import address, box_for, button, picture, question, saying
from tests.support.telegram_server.faults import EDITING

ROLL = saying("Roll!", buttons=((button("Roll"),),))
KEPT = saying("Right")


@pytest.fixture
def announce(inlet, harness):
    """Sends, and then tidies the one before as the bot does. Returns the seconds that it took."""
    receipts = {}

    async def announce(room, message, kept=None):
        began = harness.clock.now()
        receipt = await harness.finish(inlet.send(room, message))
        if room in receipts:
            inlet.outlet.tidy(address(room), receipts[room].message_id, kept)
        receipts[room] = receipt
        await harness.settle()
        return harness.clock.now() - began

    inlet.table = 1
    return announce


def left(room):
    return [post.text.partition("\n")[0] for post in room.seen_by()]


@pytest.mark.parametrize("pictured", [None, picture()])
async def test_a_kept_one_loses_its_buttons_but_not_its_picture(announce, harness, room, pictured):
    await announce(room, saying("Roll!", buttons=ROLL.buttons, picture=pictured))
    await announce(room, ROLL, KEPT)
    await harness.wait(7)
    old = room.posts[0]
    assert (old.text, old.markup, old.photo) == ("Right", {}, pictured and pictured.png)


@pytest.mark.parametrize("kept", [None, KEPT])
async def test_every_post_of_an_announcement_is_seen_to(announce, harness, ann, room, kept):
    long = saying("x" * 1100, picture=picture(), box=box_for(ann), sounds=True)
    await announce(room, long)
    assert len(room.posts) == 3
    await announce(room, ROLL, kept)
    await harness.wait(15)
    assert left(room) == (["", "Right", "Roll!"] if kept else ["Roll!"])


async def test_a_kept_reply_box_is_left_alone(announce, harness, telegram, ann, room):
    await announce(room, question(ann))
    await announce(room, ROLL, KEPT)
    await harness.wait(15)
    assert left(room) == ["Ann, 9 × 6 = ?", "Roll!"]
    assert not any(telegram.calls[method] for method in EDITING)


async def test_a_question_stays_while_a_reply_to_it_may_be_coming(announce, ann, room, open_room):
    for where, during in ((room, 2), (open_room, 1)):
        await announce(where, question(ann))
        await announce(where, question(ann))
        assert len(left(where)) == during
        await announce(where, ROLL)
        assert left(where) == ["Roll!"]


async def test_asides_go_after_the_turn_once_read(inlet, announce, harness, ann, bob, room):
    async def respond(incoming, responder):
        said = incoming.content.name
        if said == "roll":
            await responder.notice(saying("Not your turn"))
        else:
            await responder.reply(
                saying(said, kind=Kind.BOARD if said == "board" else Kind.FOR_ALL)
            )

    inlet.respond = respond
    await announce(room, question(ann))
    for command in ("/leaderboard", "/board", "/roll"):
        await harness.wait(12)
        bob.command(room, command)
    await harness.wait(2)
    await announce(room, ROLL)
    assert left(room) == ["leaderboard", "Not your turn", "Roll!"]
    await harness.wait(10)
    assert left(room) == ["leaderboard", "Roll!"]


async def test_a_public_menu_keeps_its_buttons_while_it_is_used(
    inlet, announce, harness, ann, room
):
    inlet.respond = lambda _, responder: responder.replace(ROLL)
    await announce(room, ROLL)
    ann.command(room, "/guest Lily")
    await harness.wait(50)
    menu = room.last
    ann.press(menu, "Roll")
    for has_buttons in (True, False):
        await harness.wait(40)
        await announce(room, ROLL)
        await harness.wait(7)
        assert bool(menu.buttons) == has_buttons


@pytest.mark.parametrize(
    "gaps",
    [
        [3.2] * 30,
        [12] * 6 + [3.2] * 24,
        [1.1] * 9 + [65] + [2] * 9,
        [1.1, 9, 2, 8] * 7,
    ],
    ids=["quick", "speeding up", "racing after a lull", "uneven"],
)
async def test_no_move_waits_for_it(announce, harness, room, gaps):
    for gap in gaps:
        assert await announce(room, ROLL, KEPT) == 0
        await harness.wait(gap)
    await harness.wait(7 * len(gaps) + 60)
    assert left(room) == ["Right"] * (len(gaps) - 1) + ["Roll!"]


@pytest.mark.parametrize("fault", ["error", "flood", "drop"])
async def test_what_fails_is_tried_once_more(announce, harness, telegram, room, fault):
    for methods in (EDITING, ("deleteMessage",)):
        getattr(telegram.faults, fault)(*[3] * (fault == "flood"), methods=methods)
    for kept in (None, None, KEPT):
        assert await announce(room, ROLL, kept) == 0
    await harness.wait(30)
    assert left(room) == ["Right", "Roll!"]


async def test_it_gives_up_on_what_keeps_failing(announce, harness, telegram, room):
    telegram.faults.error(methods=(*EDITING, "deleteMessage"), times=math.inf)
    for kept in (None, None, KEPT):
        await announce(room, ROLL, kept)
    await harness.wait(60)
    assert (telegram.calls["deleteMessage"], telegram.calls["editMessageText"]) == (2, 2)


async def test_one_too_old_to_delete_loses_its_buttons(announce, harness, room):
    await announce(room, ROLL)
    room.last.time -= 49 * 3600
    await announce(room, ROLL)
    await harness.wait(7)
    assert [bool(post.buttons) for post in room.seen_by()] == [False, True]


async def test_an_old_number_is_not_used_in_a_supergroup(announce, harness, telegram):
    room = telegram.group("group").general
    await announce(room, ROLL)
    room.chat.become_supergroup(tell=False)
    await announce(room, ROLL)
    assert room.posts[0].id == room.last.id and not room.last.deleted


async def test_at_a_stop_deleting_finishes_and_rewriting_is_dropped(
    inlet, announce, harness, bob, room
):
    inlet.respond = lambda _, responder: responder.notice(saying("Not your turn"))
    await announce(room, ROLL)
    bob.command(room, "/roll")
    await harness.settle()
    await announce(room, ROLL, KEPT)
    await harness.stop()
    await harness.wait(20)
    assert left(room) == ["Roll!", "Roll!"]
