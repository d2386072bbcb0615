"""Hello, once, with the real bot."""

import pytest


async def test_hello_has_a_button_for_each_game_and_the_puzzle_and_is_said_once(table, ann, room):
    await table.do(room.chat.add_bot(ann))
    [hello] = room.posts
    assert hello.silent and len(hello.buttons) == 3
    for status in ("administrator", "kicked", "member"):
        await table.do(room.chat.set_bot_status(status))
    assert room.posts == [hello]
    await table.do(ann.press(hello, "Colonyz"))
    assert any("🙋 Join" in post.buttons for post in room.posts)


async def test_nothing_else_is_taken_for_joining(table, telegram, ann):
    promoted, grown, channel = (telegram.group(kind) for kind in ("group", "group", "channel"))
    private = telegram.private(ann).chat
    promoted.set_bot_status("administrator")
    grown.become_supergroup()
    channel.add_bot(ann, "administrator")
    for status in ("kicked", "member"):
        private.set_bot_status(status)
    await table.wait(5)
    assert not any(chat.general.posts for chat in (promoted, grown, channel, private))


@pytest.mark.parametrize("seconds", [0, 3])
async def test_a_link_that_adds_it_and_sends_start_gets_one_welcome(table, ann, room, seconds):
    room.chat.add_bot(ann, "administrator")
    await table.wait(seconds)
    await table.do(ann.command(room, "/start true"))
    assert len(room.posts) == len(room.seen_by()) == 1
    await table.do(ann.command(room, "/start"))
    assert len(room.seen_by()) == 2
