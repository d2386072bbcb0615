"""What is private stays out of the group, and a private chat's id goes with its user."""

from bot.ports import Address
from rendering import paint


async def test_reports_go_by_direct_message_and_forgetting_takes_that_chat_too(
    table, telegram, room, ann, bob
):
    await table.question(room, ann, bob)
    await table.move(room)
    await table.do(ann.command(room, "/pause"))
    table.painter = paint
    room.chat.admins.add(ann)
    private = telegram.private(ann)
    await table.do(ann.say(private, "/start"))
    store, address = table.store, Address("telegram", str(ann.id))
    place, before = await store.place(address), len(room.posts)

    for command in "/report", "/report csv", "/forget export":
        await table.do(ann.command(room, command))
        await table.harness.until(lambda: "private" in room.last.text, 60)
        await table.wait(30)
    overview, pupils, *files = private.posts[1:]
    assert overview.photo and "100% of 1" in pupils.text
    assert len([post for post in files if post.document]) == 2
    assert [post.text for post in room.posts[before:]] == [room.last.text] * 3

    await table.do(ann.command(room, "/forget me"))
    await table.do(ann.press(room.last, "Yes"))
    await table.harness.until(lambda: any("is erased" in post.text for post in room.posts), 30)
    assert await store.place(address) != place
