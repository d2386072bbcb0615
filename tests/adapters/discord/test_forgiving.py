"""Asking about a number, and counting hops, through the real library."""


async def rolled(room, ann, bob, standard):
    await room.command(ann, "plyt")
    await room.command(bob, "join")
    for user in (ann, bob):
        await room.command(user, "level", standard=standard)
    await room.command(ann, "begin")
    await room.move()
    return room.next_move()


async def test_a_number_in_talk_is_asked_about(room, ann, bob):
    player, answer = await rolled(room, ann, bob, "times 7")
    await room.say(player, f"{answer} if you ask me")
    asking = room.last
    assert f"Is {answer} your answer?" in asking.text
    await room.press(player, f"Yes, {answer}")
    assert room.last.text.startswith("✅")
    await room.move()
    assert asking not in room.channel.left


async def test_hops_are_counted_in_one_private_reply(room, ann, bob):
    player, answer = await rolled(room, ann, bob, "count")
    [page] = (await room.press(player, answer)).replies
    posts = list(room.channel.posts)
    for hop in range(1, int(answer) + 1):
        await room.press(player, f"Hop {hop}", page)
    assert page.private and f"You're on {answer}." in page.text
    assert room.channel.posts == posts
