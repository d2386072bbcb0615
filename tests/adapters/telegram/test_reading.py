"""What reaches the bot when people type and tap."""

import pytest

from bot.ports import Called, Pressed, Said, Sender
from tests.adapters.telegram.recorder import address, button, saying


@pytest.mark.parametrize(
    ("typed", "content"),
    [
        ("/roll", Called("roll")),
        ("/Roll@sumBOT  +1 ", Called("roll", "+1")),
        ("/link 3+2=5\n4+1=5", Called("link", "3+2=5\n4+1=5")),
        ("/dance@SumBot", Called("dance")),
        ("/roll@OtherBot", None),
        ("/weather", None),
        ("54", Said("54")),
        ("12 /3=4", Said("12 /3=4")),
        ("2*3*2=12", Said("2*3*2=12")),
        ("🙂 @sumbot, 54", Said("🙂  54", to_bot=True)),
        ("@SumBotFan 54", Said("@SumBotFan 54")),
    ],
)
async def test_typing_in_a_group(inlet, harness, ann, open_room, typed, content):
    ann.say(open_room, typed)
    await harness.settle()
    assert inlet.contents == ([content] if content else [])


async def test_an_event_says_who_where_and_when(inlet, harness, telegram, ann):
    room = telegram.private(ann)
    ann.say(room, "54")
    ann.say(room, "/dance")
    await harness.settle()
    assert inlet.contents == [Said("54", to_bot=True), Called("dance")]
    heard = inlet.heard[0]
    assert (heard.sender, heard.address) == (Sender(str(ann.id), "Ann"), address(room))
    assert heard.stamp == harness.clock.now()


async def test_only_a_reply_to_the_bot_is_to_the_bot(inlet, harness, ann, bob, open_room):
    await inlet.send(open_room, saying("9 × 6 = ?"))
    bob.reply(ann.reply(open_room.last, "54"), "well done")
    await harness.settle()
    assert inlet.contents == [Said("54", to_bot=True), Said("well done")]


async def test_topics_are_places_but_chains_of_replies_are_not(inlet, harness, telegram, ann):
    chat = telegram.group(bot_status="administrator", forum=True)
    topic = chat.topic()
    for room in (topic, chat.general):
        await inlet.send(room, saying("Hello", buttons=((button("Join"),),)))
        ann.say(room, "chatter")
        ann.reply(room.last, "54")
        ann.press(room.last, "Join")
    await harness.settle()
    assert [e.address for e in inlet.heard] == [address(topic)] * 3 + [address(chat.general)] * 3
    assert inlet.contents == [Said("chatter"), Said("54", to_bot=True), Pressed("data:Join")] * 2


async def test_edits_forwards_and_other_bots_are_ignored(inlet, harness, telegram, ann, open_room):
    telegram.updates.allowed = ()  # as if an earlier program had asked for every kind
    ann.edit(ann.say(open_room, "53"), "/roll")
    origin = {"type": "hidden_user", "date": 1, "sender_user_name": "Someone"}
    ann.say(open_room, "/stop", forward_origin=origin)
    telegram.user("Other", is_bot=True).say(open_room, "54")
    ann.say(open_room, "")  # a sticker, say
    await harness.settle()
    assert inlet.contents == [Said("53")]
    assert telegram.updates.unconfirmed == []


async def test_an_anonymous_admin_is_nobody_but_is_an_admin(inlet, harness, ann, room):
    async def respond(incoming, responder):
        inlet.calls.append(await responder.is_admin())

    inlet.respond = respond
    ann.say_anonymously(room, "/join")
    await harness.settle()
    assert inlet.heard[0].sender is None
    assert inlet.calls[-1] is True


async def test_a_button_on_a_message_that_is_gone_still_arrives(inlet, harness, ann, room):
    await inlet.send(room, saying("Lobby", buttons=((button("Join"),),)))
    room.chat.delete(room.last)
    ann.press(room.last, "Join")
    await harness.settle()
    assert [(e.address, e.content) for e in inlet.heard] == [(address(room), Pressed("data:Join"))]


async def test_leaving_the_group_leaves_the_table_quietly(inlet, harness, ann, room):
    inlet.respond = lambda _, responder: responder.notice(saying("You have no seat."))
    ann.leave(room.chat)
    await harness.wait(5)
    assert [(e.sender.name, e.content) for e in inlet.heard] == [("Ann", Called("leave"))]
    assert room.posts == []
