"""Announcements: the reply box, pictures, panels, and each way that Telegram says no."""

import math

import pytest

from bot.messages.structure import CommandName, Deadline, Mention, Style
from bot.ports import Called, MessageGone, NotAllowed, PlaceGone, Said, TryLater, Undelivered
from tests.adapters.telegram.recorder import address, box_for, button, picture, question, saying


async def test_a_picture_and_buttons_go_in_one_message(inlet, harness, room):
    row = (button("Roll", style=Style.PRIMARY), button("Stop", style=Style.DANGER), button("Hint"))
    receipt = await inlet.send(room, saying("Go!", buttons=(row,), picture=picture()))
    [post] = room.posts
    assert (post.text, post.photo) == ("Go!", picture().png)
    assert [key.get("style") for key in post.markup["inline_keyboard"][0]] == [
        "primary",
        "danger",
        None,
    ]
    assert receipt.stamp == harness.clock.now()


async def test_in_privacy_mode_a_player_who_simply_types_is_heard(inlet, harness, ann, bob, room):
    await inlet.send(room, question(ann, picture=picture()))
    [post] = room.posts
    assert post.markup["input_field_placeholder"] == "Your answer"
    bob.say(room, "53")
    ann.say(room, "54")
    await harness.settle()
    assert inlet.contents == [Said("54", to_bot=True)]


async def test_bare_buttons_become_commands_beside_the_reply_box(inlet, harness, ann, room):
    await inlet.send(room, question(ann, button("Hint"), button("Done")))
    [post] = room.posts
    assert post.opens_box_for(ann)
    room.chat.other_bot_spoke_last = True
    ann.tap(post, "/hint")
    ann.tap(post, "/done")
    await harness.settle()
    assert inlet.contents == [Called("hint"), Called("done")]


async def test_other_buttons_stay_and_a_second_post_opens_the_box(inlet, ann, bob, room):
    await inlet.send(room, question(ann, button("7", "/answer 7"), button("Hint")))
    board, prompt = room.posts
    assert list(board.buttons) == ["Answer", "7", "Hint"]
    assert (prompt.opens_box_for(ann), prompt.opens_box_for(bob)) == (True, False)


@pytest.mark.parametrize("tapping", [False, True])
async def test_a_race_opens_the_box_for_those_who_type(inlet, telegram, ann, bob, room, tapping):
    cy, gran = telegram.user("Cy"), telegram.user("Gran")
    racers = [Mention(user.name, str(user.id)) for user in (ann, bob, cy)[: 2 + tapping]]
    buttons = ((button("7", "/shout red 7"),),) * tapping
    race = saying(*racers, " ", CommandName("/link"), buttons=buttons, box=box_for(ann, bob))
    await inlet.send(room, race)
    assert [user for user in (ann, bob, cy, gran) if room.box_for(user)] == [ann, bob]
    assert room.posts[0].text.endswith("/link@SumBot")


async def test_where_the_bot_hears_everything_there_is_no_box(inlet, telegram, ann, open_room):
    for room in (open_room, telegram.private(ann)):
        await inlet.send(room, question(ann, button("Hint")))
        await inlet.send(room, question(ann))
        assert [list(post.buttons) for post in room.posts] == [["Hint"], []]
        assert not room.box_for(ann)
    assert telegram.calls["getChatMember"] == 1


@pytest.mark.parametrize("privacy", [False])
async def test_with_privacy_off_a_button_stays_until_messages_prove_it(inlet, harness, ann, room):
    await inlet.send(room, question(ann))
    ann.reply(room.last, "54")
    ann.command(room, "/roll")
    await harness.settle()
    await inlet.send(room, question(ann))
    for text in ("hello", "hello?", "54"):
        ann.say(room, text)
    await harness.settle()
    await inlet.send(room, question(ann))
    assert [list(post.buttons) for post in room.posts] == [["Answer"], ["Answer"], []]


@pytest.mark.parametrize(("privacy", "replies"), [(True, 5), (False, 1)])
async def test_a_reply_to_a_deleted_message_proves_nothing(inlet, harness, ann, room, replies):
    room.chat.privacy = True  # it joined before privacy mode was switched off
    await inlet.send(room, question(ann))
    first = room.last
    room.chat.delete(first)
    for _ in range(replies):
        assert "reply_to_message" not in ann.reply(first, "54").update["message"]
    await harness.settle()
    await inlet.send(room, question(ann))
    assert room.last.markup == first.markup != {}


async def test_only_a_message_that_sounds_does_and_only_once(inlet, harness, telegram, ann, room):
    private = telegram.private(ann)
    for where in (room, private):
        for sounds in (False, True):
            await harness.finish(inlet.send(where, question(ann, sounds=sounds)))
    assert [post.silent for post in room.posts] == [True, False, True]
    assert [post.silent for post in private.posts] == [True, False]


@pytest.mark.parametrize(("version", "shown", "tries"), [((9, 5), " (⏳)", 2), ((9, 4), "", 3)])
async def test_a_deadline_counts_down_if_the_server_can(
    inlet, telegram, room, version, shown, tries
):
    telegram.version = version
    for _ in range(2):
        await inlet.send(room, saying(Deadline("30 seconds", 1234.6), "!", picture=picture()))
    assert [(post.text, bool(post.photo)) for post in room.posts] == [
        (f"30 seconds{shown}!", True)
    ] * 2
    times = [(each["unix_time"], each["date_time_format"]) for each in room.last.entities]
    assert times == [(1235, "r")] * bool(shown)
    assert telegram.calls["sendPhoto"] == tries


async def test_a_countdown_is_counted_in_a_captions_length(inlet, room):
    await inlet.send(room, saying("x" * 1020, Deadline("30 s", 1), picture=picture()))
    assert [bool(post.photo) for post in room.posts] == [True, False]


async def test_promotion_and_demotion_count_at_once(inlet, harness, ann, room):
    for status in ("member", "administrator", "member"):
        room.chat.set_bot_status(status)
        await harness.settle()
        await inlet.send(room, question(ann))
    assert [post.opens_box_for(ann) for post in room.posts] == [True, False, True]


async def test_if_its_standing_is_unknown_the_bot_opens_the_box(inlet, telegram, ann, open_room):
    telegram.faults.error(methods=("getChatMember",))
    await inlet.send(open_room, question(ann))
    assert open_room.last.opens_box_for(ann)


async def test_pictures_are_left_out_while_they_are_not_allowed(inlet, harness, telegram, room):
    room.chat.permissions["can_send_photos"] = False
    board = saying("Go!", picture=picture(), buttons=((button("Roll"),),))
    await inlet.send(room, board)
    await harness.finish(inlet.send(room, saying("x" * 1100, picture=picture())))
    assert [(post.text[:3], post.photo) for post in room.posts] == [("Go!", None), ("xxx", None)]
    assert room.posts[0].buttons
    assert telegram.calls["sendPhoto"] == 1
    room.chat.permissions["can_send_photos"] = True
    await harness.wait(121)
    await inlet.send(room, board)
    assert room.last.photo


async def test_a_panel_is_edited_until_it_is_deleted(inlet, harness, room):
    receipt = await inlet.send(room, saying("One", buttons=((button("Join"),),)))
    two = saying("Two", buttons=((button("Begin"),),))
    for _ in range(2):  # the second changes nothing, which Telegram calls an error
        await inlet.outlet.edit(address(room), receipt.message_id, two)
    assert [(post.text, list(post.buttons)) for post in room.posts] == [("Two", ["Begin"])]
    room.chat.delete(room.last)
    with pytest.raises(MessageGone):
        await harness.finish(inlet.outlet.edit(address(room), receipt.message_id, two))


async def test_a_send_follows_a_group_that_became_a_supergroup(inlet, telegram):
    room = telegram.group("group").general
    old, panel = address(room), await inlet.send(room, saying("Lobby"))
    room.chat.become_supergroup(tell=False)
    await inlet.outlet.send(old, saying("Hello"), "key")
    assert inlet.calls[-1] == ("moved", old.community, str(room.chat.id))
    for where in (old, address(room)):
        with pytest.raises(MessageGone):
            await inlet.outlet.edit(where, panel.message_id, saying("Another message's number"))
    assert room.last.text == "Hello"


def refusing(code, description):
    return lambda room: room.chat.server.faults.refuse(code, description, times=math.inf)


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda room: room.chat.bot_rights.update(can_send_messages=False), NotAllowed),
        (
            lambda room: room.chat.permissions.update(
                can_send_messages=False, can_send_photos=False
            ),
            NotAllowed,
        ),
        (lambda room: setattr(room, "closed", True), NotAllowed),
        (lambda room: room.chat.rooms.pop(room.topic), PlaceGone),
        (lambda room: setattr(room.chat, "bot_status", "kicked"), PlaceGone),
        (lambda room: room.chat.server.chats.clear(), PlaceGone),
        (refusing(400, "Bad Request: have no write access to the chat"), NotAllowed),
        (refusing(403, "Forbidden: something new"), NotAllowed),
        (refusing(403, "Forbidden: bot is not a member of the supergroup chat"), PlaceGone),
        (refusing(403, "Forbidden: the group chat was deleted"), PlaceGone),
        (refusing(403, "Forbidden: user is deactivated"), PlaceGone),
        (refusing(403, "Forbidden: bot was blocked by the user"), PlaceGone),
        (refusing(400, "Bad Request: SOMETHING_NEW"), Undelivered),
        (lambda room: room.chat.server.faults.answer({"something": "new"}), Undelivered),
        (lambda room: room.chat.server.faults.error(502), TryLater),
        (lambda room: room.chat.server.faults.error(404), TryLater),
        (lambda room: room.chat.server.faults.drop(), TryLater),
        (lambda room: room.chat.server.faults.drop_answer(), TryLater),
    ],
)
async def test_each_failure_has_its_meaning(inlet, telegram, spoil, error):
    room = telegram.group(forum=True).topic()
    spoil(room)
    with pytest.raises(error) as caught:
        await inlet.send(room, saying("Go!", picture=picture()))
    assert type(caught.value) is error
    assert telegram.token not in str(caught.value)


@pytest.mark.parametrize(
    ("code", "description"), [(400, "Bad Request: SOMETHING_NEW"), (413, "Too Large")]
)
async def test_a_picture_that_is_refused_for_any_reason_leaves_the_words(
    inlet, telegram, room, caplog, code, description
):
    telegram.faults.refuse(code, description, methods=("sendPhoto",), times=math.inf)
    for _ in range(2):
        await inlet.send(room, saying("Go!", picture=picture()))
    assert [(post.text, post.photo) for post in room.posts] == [("Go!", None)] * 2
    [warning] = [r.getMessage() for r in caplog.records if r.levelname == "WARNING"]
    assert "something_new" in warning.lower() or "413" in warning


async def test_a_closed_topic_costs_the_other_topics_no_pictures(inlet, telegram):
    chat = telegram.group(forum=True)
    closed = chat.topic()
    closed.closed = True
    with pytest.raises(NotAllowed):
        await inlet.send(closed, saying("Go!", picture=picture()))
    await inlet.send(chat.general, saying("Go!", picture=picture()))
    assert chat.general.last.photo


async def test_a_look_up_that_cannot_be_read_still_asks_the_question(inlet, telegram, ann, room):
    lookups = ("getChat", "getChatMember")
    telegram.faults.answer({"status": "administrator"}, methods=lookups, times=math.inf)
    await inlet.send(room, question(ann))
    assert room.last.opens_box_for(ann)
