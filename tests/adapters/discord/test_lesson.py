"""A teacher's day: a lesson in threads, and the files that go with it."""

import re

from tests.support.player import next_move


async def test_a_small_lesson_in_threads(room, discord):
    hall, admin = room.channel, discord.add_user("Head", admin=True)
    teacher, late = discord.add_user("Ms Lee"), discord.add_user("Late")
    pupils = [discord.add_user(f"Pupil {letter}") for letter in "ABCDE"]
    await room.command(admin, "teachers", role=hall.guild.add_role(teacher))
    [refusal] = (await room.command(pupils[0], "class", game="plyt")).replies
    assert refusal.private and not hall.posts

    await room.command(teacher, "class", game="plyt", minutes=5)
    overview = room.last
    for pupil in pupils:
        await room.press(pupil, "Join", overview)
    await room.press(teacher, "Begin", overview)
    await room.wait(5)
    await room.press(late, "Join")
    await room.wait(5)
    threads = sorted(hall.threads, key=lambda thread: thread.name)
    assert [thread.name for thread in threads] == ["PLYT · Table 1", "PLYT · Table 2"]
    assert [len(thread.members) for thread in threads] == [3, 3]
    assert threads[0].members | threads[1].members == {*pupils, late}
    for thread in threads:
        called = {id for post in thread.left if post.sounds for id in post.pings}
        assert called == {member.id for member in thread.members}
        for _ in range(4):
            assert await room.move(thread) in thread.members
        assert any("✅" in post.text for post in thread.posts)

    await room.press(teacher, "Pause all")
    assert all("Paused" in thread.posts[-1].text for thread in threads)
    for thread in threads:
        thread.archive()
    await room.wait(5)
    await room.press(teacher, "Resume all")
    await room.wait(5)
    await room.press(teacher, "End lesson")
    for thread in threads:
        for _ in range(20):
            if next_move(thread.posts[-1].text):
                await room.move(thread)
        assert any("🏆" in post.text for post in thread.posts)
    await room.wait(60)
    assert "is over" in room.last.text and "Games finished: 2" in room.last.text
    assert room.bot.figures()["tables_open"] == 0


async def test_a_lesson_names_the_permission_that_it_lacks(room, discord):
    room.channel.deny("create_public_threads")
    used = await room.command(discord.add_user("Ms Lee", admin=True), "class", game="plyt")
    assert "Create Public Threads" in used.replies[0].text
    assert not room.channel.posts


async def test_the_roster_goes_out_privately_with_no_formula_and_comes_back(room, discord):
    teacher, pupil = discord.add_user("Ms Lee", admin=True), discord.add_user("=1+1")
    await room.command(pupil, "plyt")
    await room.command(pupil, "level", timer="45")
    await room.command(pupil, "stop")
    await room.say(teacher, "/roster csv")
    [sent] = teacher.private_chat.posts
    assert not any(post.file for post in room.channel.posts)
    assert b"=1+1" in sent.file.data and not re.search(rb'(^|,)"?=', sent.file.data, re.MULTILINE)
    edited = discord.upload("roster.csv", sent.file.data.replace(b",45", b",90"))
    preview = await teacher.command(room.channel, "roster", file=edited).reply()
    await room.press(teacher, "Apply", preview)
    await room.command(pupil, "plyt")
    assert "90" in room.last.text


async def test_killed_as_a_lesson_opens_its_threads(room, discord):
    teacher = discord.add_user("Ms Lee", admin=True)
    await room.command(teacher, "class", game="plyt")
    overview = room.last
    for letter in "ABCDE":
        await room.press(discord.add_user(f"Pupil {letter}"), "Join", overview)
    unheard = discord.faults.hold(route="thread", after=True)
    teacher.press(overview, "Begin")
    await unheard.met.wait()
    await room.kill()
    await room.start()
    await room.wait(5)
    assert [bool(thread.posts) for thread in room.channel.threads] == [True, True]


async def test_a_named_class_has_its_channel_and_threads_and_its_own_teachers(room, discord):
    hall, admin = room.channel, discord.add_user("Head", admin=True)
    lee, kay, cover, ann = map(discord.add_user, ("Ms Lee", "Mr Kay", "Sam", "Ann"))
    thread, other = hall.add_thread(), hall.guild.add_channel()
    await room.command(admin, "teachers", role=hall.guild.add_role(lee, kay))
    await room.command(ann, "help", thread)
    [page] = (await room.command(lee, "classes")).replies
    await room.do(lee.submit(await room.press(lee, "New class here", page), "7A"))
    await room.command(kay, "classes", other, new="7B")
    await room.command(lee, "classes", pupils=hall.guild.add_role(ann))
    await room.command(ann, "help", thread)

    async def told(user, channel, name="classes", **options):
        [reply] = (await room.command(user, name, channel, **options)).replies
        assert reply.private
        return reply.text

    assert "7A · 1 pupil" in await told(lee, thread)
    assert "7A" not in await told(kay, hall)
    assert "7B · 0 pupils" in await told(admin, other)
    assert "Sam · cover" in await told(lee, hall, "teachers", cover=cover.id)
    assert "7A" in await told(cover, hall)
