"""A child is named by taps and one reply, even where the bot hears only replies."""


async def test_a_guest_is_named_in_a_reply_box(table, room, ann):
    await table.do(ann.command(room, "/plyt"))
    await table.wait(10)
    lobby = next(post for post in room.posts if post.buttons)
    await table.do(ann.press(lobby, "Add a guest"))
    await table.wait(10)
    await table.do(ann.press(room.last, "Name"))
    await table.wait(10)
    await table.do(ann.reply(room.last, "Lily"))
    await table.wait(10)
    await table.do(ann.press(room.last, "Adding"))
    await table.wait(10)
    assert "Lily (with Ann): add 2" in lobby.text
