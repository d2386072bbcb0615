async def test_set_by_its_options_and_checked_in_private(room, discord, ann):
    miss = discord.add_user("Miss", admin=True)
    await room.command(miss, "homework", standard="times 7", amount=3, due="Fri", repeat="weekly")
    post = room.last
    assert "3 questions · 7 times table" in post.text and "🔁" in post.text
    await room.press(ann, "Start", post)
    [mine] = (await room.command(ann, "homework")).replies
    [seen] = (await room.command(miss, "homework", what="who")).replies
    assert mine.private and "0 of 3 done" in mine.text
    assert seen.private and "Ann: 0 of 3 so far" in seen.text


async def test_carrying_on_at_once_is_not_taken_for_a_repeat(room, discord, channel, ann):
    await room.command(discord.add_user("Miss", admin=True), "homework", what="times 7 3 fri")
    post = room.last
    await room.press(ann, "Start", post)
    [thread] = channel.threads
    question = thread.posts[-1].text.splitlines()[-1]
    await room.command(ann, "stop", thread)
    await room.press(ann, "Start", post)
    assert thread.posts[-1].text.endswith(question)
