"""Replies that only their asker sees, and what must not depend on one."""

import pytest

from bot.messages.structure import Kind
from tests.adapters.telegram.recorder import button, picture, saying
from tests.adapters.telegram.test_faults_of_people import linking
from tests.adapters.telegram.test_faults_of_the_platform import outcomes

MENU = saying("Menu", buttons=((button("Next"),),))


def texts(room, user=None):
    return [post.text for post in room.seen_by(user)]


@pytest.fixture
def answering(inlet):
    inlet.respond = lambda _, responder: responder.reply(MENU)


@pytest.mark.parametrize("command", ["/help", "/rules", "/stats", "/level", "/settings"])
async def test_a_menu_and_its_command_leave_nothing_in_the_group(table, ann, bob, room, command):
    await table.open(room, "plyt", ann)
    before = texts(room, bob)
    sent = await table.do(ann.command(room, command))
    assert sent.receiver and room.last.receiver is ann
    assert texts(room, bob) == before


@pytest.mark.parametrize("command", ["/board", "/leaderboard", "/invite", "/start"])
async def test_what_is_for_the_whole_chat_is_public(table, ann, bob, open_room, command):
    await table.open(open_room, "plyt", ann, bob)
    if command == "/board":
        await table.do(ann.command(open_room, "/begin"))
    sent = await table.do(ann.command(open_room, command))
    assert open_room.seen_by()[-1].reply_to is sent


async def test_only_an_admin_bot_can_answer_an_ordinary_message_so(
    answering, harness, ann, room, open_room
):
    for where in (room, open_room):
        ann.command(where, "/coach")
    await harness.settle()
    assert (room.last.receiver, open_room.last.receiver) == (None, ann)
    ann.say_anonymously(open_room, "/coach")
    await harness.settle()
    assert open_room.last.receiver is None


async def test_its_buttons_work_and_turn_its_pages(inlet, answering, harness, ann, room):
    async def show(text, **rest):
        page = saying(text, buttons=MENU.buttons, **rest)
        inlet.respond = lambda _, responder: responder.replace(page)
        ann.press(room.last, "Next")
        await harness.wait(2)
        return [(post.text, post.edits, post.receiver) for post in room.seen_by(ann)]

    ann.command(room, "/help")
    await harness.wait(60)
    assert await show("Two") == [("Two", 1, ann)]
    assert await show("Red", picture=picture()) == [("Red", 0, ann)]
    assert await show("Four") == [("Four", 0, ann)]
    assert await show("Pad", kind=Kind.TIP) == [("For Ann:\nPad", 0, None)]


async def test_two_in_one_second_are_two_events(inlet, harness, ann, bob, room):
    for user in (ann, ann, bob):
        user.command(room, "/help")
    await harness.settle()
    assert len({incoming.id for incoming in inlet.heard}) == 3


@pytest.mark.parametrize("server", ["ignores", "refuses", "is slow"])
async def test_where_it_cannot_be_done_the_group_gets_it(
    inlet, answering, harness, telegram, ann, bob, room, server
):
    await inlet.send(room, MENU)
    menu, before = room.last, telegram.calls["sendMessage"]
    if server == "ignores":
        telegram.version = (10, 1)
    elif server == "refuses":
        telegram.faults.refuse(400, "Bad Request: unknown parameter")
    else:
        telegram.faults.delay(16)
    ann.press(menu, "Next")
    await harness.wait(20)
    assert texts(room) == ["Menu", "For Ann:\nMenu"]
    bob.press(menu, "Next")
    await harness.wait(2)
    assert telegram.calls["sendMessage"] - before == 3
    assert room.last.receiver is (bob if server == "is slow" else None)


async def test_a_refused_picture_costs_the_game_none(inlet, harness, telegram, ann, room):
    inlet.respond = lambda _, responder: responder.reply(saying("Stats", picture=picture()))
    telegram.faults.refuse(400, "Bad Request: SOMETHING_NEW", methods=("sendPhoto",))
    ann.command(room, "/stats")
    await harness.settle()
    assert [bool(post.photo) for post in room.seen_by()] == [True]


@pytest.mark.parametrize("arrives", [True, False])
async def test_after_a_hint_the_box_is_opened_in_the_sure_way(
    table, telegram, ann, bob, room, arrives
):
    player, answer = await table.question(room, ann, bob)
    telegram.loses_ephemeral, question = not arrives, room.last
    player.close_box(room)
    room.posts[:] = room.seen_by()
    await table.do(player.tap(question, "/hint"))
    assert len(texts(room, player)) - len(texts(room)) == arrives
    assert room.seen_by()[-2] is question
    box = room.box_for(player)
    await table.do(player.say(room, answer))
    assert outcomes(room) == ["✅"]
    assert box.deleted and question.deleted


async def test_the_player_on_the_clock_is_refused_in_the_sure_way(table, ann, bob, open_room):
    player = await linking(table, open_room, ann, bob)
    await table.do(player.say(open_room, "1+1=3"))
    assert open_room.last.reply_to and open_room.last.receiver is None
    other = bob if player is ann else ann
    await table.do(other.command(open_room, "/done"))
    assert open_room.last.receiver is other


@pytest.mark.parametrize(("status", "how"), [("member", "yes"), ("administrator", "the button")])
async def test_a_number_is_asked_about_in_the_sure_way(table, telegram, ann, bob, status, how):
    room, telegram.loses_ephemeral = telegram.group(bot_status=status).general, True
    player, answer = await table.question(room, ann, bob)
    await table.do(player.say(room, f"my cat walked on {answer} keys"))
    [asking] = [post for post in room.seen_by() if f"Yes, {answer}" in "".join(post.buttons)]
    assert "reply" not in room.last.text.lower()
    await table.do(player.say(room, how) if how == "yes" else player.press(asking, "Yes"))
    assert outcomes(room) == ["✅"]
    await table.wait(10)
    assert asking.deleted
