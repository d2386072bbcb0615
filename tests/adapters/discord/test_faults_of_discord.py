"""Situations that break chat games: what Discord and the machine do."""

import pytest

from adapters.discord import heartbeats
from bot.core.table.timetable import GRACE
from tests.adapters.discord.rig import address, eventually, logged

RIGHT, LATE = "✅", "⌛"


async def test_a_question_delayed_twenty_seconds_still_has_its_full_time(room, ann, bob):
    await room.begin("plyt", ann, bob)
    delay = room.discord.faults.hold()
    room.next_move()[0].press(room.last, "Roll")
    await delay.met.wait()
    await room.clock.advance(20)
    delay.release()
    await room.settle()
    assert "30 seconds" in room.last.text
    await room.wait(29)
    await room.move()
    assert RIGHT in room.last.text


async def test_killed_after_a_roll_and_the_answer_is_delivered_again(room, ann, bob):
    player, answer = await room.question(ann, bob)
    asked = room.last
    await room.kill()
    await room.clock.advance(5 * 60)
    await room.start()
    assert room.last is not asked
    assert room.last.text.endswith(asked.text)
    assert room.last.picture.data == asked.picture.data
    await room.wait(29)
    said = await room.say(player, answer)
    verdict = room.last
    assert RIGHT in verdict.text
    await room.kill()
    await room.start()
    await room.do(room.channel.announce("MESSAGE_CREATE", said))
    assert room.last is verdict


async def test_killed_before_hearing_that_an_announcement_arrived(room, ann, bob):
    await room.begin("plyt", ann, bob)
    await room.move()
    lost = room.discord.faults.hold(after=True)
    player, answer = room.next_move()
    player.say(room.channel, answer)
    await lost.met.wait()
    await room.kill()
    await room.start()
    assert sum(RIGHT in post.text for post in room.channel.posts) == 1


async def test_a_box_opened_before_a_restart_still_takes_its_answer(room, ann, bob):
    player, answer = await room.question(ann, bob)
    opened = await room.press(player, "Answer")
    await room.stop()
    await room.start()
    await room.do(player.submit(opened, answer))
    assert RIGHT in room.last.text


async def test_every_event_delivered_twice_acts_once(room, ann, bob):
    room.discord.gateway.repeat_chance = 1
    await room.question(ann, bob)
    await room.move()
    assert len(room.channel.posts) == 4  # the lobby, the start, the question and its answer
    assert room.discord.requests["callback", 400] == 0


@pytest.mark.parametrize("answers", [True, False])
async def test_nobody_runs_out_of_time_in_an_outage(room, ann, bob, answers):
    player, answer = await room.question(ann, bob)
    room.discord.go_down()
    await eventually(lambda: not room.bot.platforms())
    await room.clock.advance(10)
    if answers:
        player.say(room.channel, answer)
    await room.clock.advance(90, room.bot.settled)
    room.discord.come_back()
    await eventually(room.bot.platforms)
    await room.settle()
    assert not any(LATE in post.text for post in room.channel.posts)
    assert (RIGHT if answers else "the clock starts again") in room.last.text


async def test_a_rate_limit_of_thirty_five_seconds(room, ann, bob):
    other = room.channel.guild.add_channel()
    await room.begin("plyt", ann, bob)
    before = len(room.channel.posts)
    room.discord.faults.rate_limit(35, channel=room.channel)
    await room.move()
    await room.command(ann, "settings", timer="60")
    await room.question(ann, bob, channel=other)
    await room.move(other)
    assert RIGHT in other.posts[-1].text
    await room.wait(34)
    assert len(room.channel.posts) == before
    await room.wait(1)
    [merged] = room.channel.posts[before:]
    assert ("Settings changed" in merged.text, "= ?" in merged.text) == (True, True)
    await room.wait(29)
    await room.move()
    assert RIGHT in room.last.text


@pytest.mark.parametrize("fault", ["503", "cut before", "cut after"])
async def test_an_announcement_that_fails_arrives_once(room, ann, bob, fault):
    await room.begin("plyt", ann, bob)
    faults = room.discord.faults
    faults.fail(503, times=2) if fault == "503" else faults.drop(after=fault == "cut after")
    await room.move()
    await room.wait(5)
    [question] = [post for post in room.channel.posts if "= ?" in post.text]
    assert question.picture


async def test_the_bot_may_not_attach_files(room, ann, bob):
    room.channel.deny("attach_files")
    [advice] = (await room.command(ann, "colonyz")).replies
    assert "attach files" in advice.text
    await room.command(bob, "join")
    await room.command(ann, "begin")
    for _ in range(6):
        await room.move()
    assert any("🔗" in post.text for post in room.channel.posts)
    assert not any(post.picture for post in room.channel.posts)


async def test_the_lobby_and_then_the_board_are_deleted(room, ann, bob):
    await room.command(ann, "plyt")
    room.last.delete()
    await room.command(bob, "join")
    assert "Bob" in room.last.text
    await room.press(ann, "Begin")
    player, _ = room.next_move()
    room.last.delete()
    [board] = (await room.command(player, "board")).replies
    assert board.picture
    await room.press(player, "Roll", board)
    assert "= ?" in room.last.text
    assert room.last.picture


async def test_the_bot_may_not_post(room, ann, bob):
    await room.begin("plyt", ann, bob)
    before = room.last
    room.channel.deny("send_messages")
    await room.move()
    await room.wait(60 * 60)
    assert room.last is before
    assert room.discord.requests["send", 403] <= 2
    room.channel.deny()
    await room.command(bob, "resume")
    assert LATE not in room.last.text
    await room.move()
    assert RIGHT in room.last.text


async def test_a_table_does_not_open_where_the_bot_may_not_post(room, ann):
    room.channel.deny("send_messages")
    [refusal] = (await room.command(ann, "plyt")).replies
    assert "not allowed to post here" in refusal.text
    assert room.bot.figures()["tables_open"] == 0


@pytest.mark.parametrize("how", ["removed", "channel deleted", "deleted unannounced"])
async def test_the_bot_is_removed_or_the_channel_deleted(room, ann, bob, how):
    await room.question(ann, bob)
    if how == "removed":
        room.channel.guild.remove_bot()
    else:
        room.channel.delete(tell=how == "channel deleted")
    await room.settle()
    assert room.bot.figures()["tables_open"] == (how == "deleted unannounced")
    await room.wait(30 + GRACE)
    assert room.bot.figures()["tables_open"] == 0


async def test_a_lobby_in_an_archived_thread_is_posted_anew(room, ann, bob):
    room.channel = room.channel.add_thread()
    await room.command(ann, "plyt")
    room.channel.archive()
    await room.command(bob, "join")
    assert ["Bob" in post.text for post in room.channel.posts] == [False, True]


@pytest.mark.parametrize("way", ["command", "box"])
async def test_an_answer_whose_token_has_lapsed_still_counts(room, ann, bob, way):
    player, answer = await room.question(ann, bob)
    opened = await room.press(player, "Answer")
    room.discord.gateway.hang()
    if way == "box":
        sent = player.submit(opened, answer)
    else:
        sent = player.command(room.channel, "answer", number=answer)
    await room.clock.advance(16, room.bot.settled)
    room.discord.gateway.flow()
    await room.settle()
    assert sent.response is None
    assert RIGHT in room.last.text


async def test_presses_whose_tokens_have_lapsed_still_lead_to_an_answer(room, ann, bob):
    await room.begin("plyt", ann, bob)
    player, _ = room.next_move()
    for label in ("Roll", "Answer"):
        question = room.last
        room.discord.gateway.hang()
        player.press(question, label)
        await room.clock.advance(4, room.bot.settled)
        room.discord.gateway.flow()
        await room.settle()
    assert room.last.text == f"@{player.name}\nPress the button to type."
    await room.do(player.submit(await room.press(player, "✏️"), room.next_move(question)[1]))
    assert RIGHT in room.last.text


async def test_a_server_whose_uploads_are_limited_plays_in_text(room, ann, bob, caplog):
    room.channel.guild.uploads_limited = True
    player, answer = await room.question(ann, bob)
    assert "Answer" in " ".join(room.last.buttons)
    [board] = (await room.command(player, "board")).replies
    assert board.private and board.buttons and not board.picture
    await room.say(player, answer)
    assert RIGHT in room.last.text
    assert room.discord.requests["send", 403] == 1
    assert logged(caplog, "code 400001") and not logged(caplog, "Attach Files")


async def test_commands_that_were_installed_without_the_bot_say_how_to_add_it(room, ann):
    channel = room.discord.add_guild(has_bot=False).add_channel()
    for name in ("plyt", "class", "help"):
        reply = await ann.command(channel, name).reply()
        [link] = reply.links
        assert reply.private and "Manage Server" in reply.text
        assert f"client_id={room.discord.bot.id}&scope=bot" in link
    [privacy] = (await room.command(ann, "privacy", channel)).replies
    assert "/forget" in privacy.text
    channel.guild.add_bot()
    await room.command(ann, "plyt", channel)
    assert "Join" in " ".join(channel.posts[0].buttons)


@pytest.mark.parametrize("line", ["slow", "dead"])
async def test_an_answer_in_the_last_second_counts_on_a_line_that_hangs(
    room, ann, bob, line, monkeypatch
):
    gateway = room.discord.gateway
    player, answer = await room.question(ann, bob)
    await room.wait(29.5)
    if line == "dead":
        monkeypatch.setattr(heartbeats, "STEP", 0.002)
    gateway.hang()
    player.say(room.channel, answer)
    before = gateway.heartbeats
    await room.clock.advance(0.5 + GRACE)
    await eventually(lambda: gateway.heartbeats > before)
    if line == "slow":
        gateway.flow()
    await room.channel.until(lambda: any(RIGHT in post.text for post in room.channel.posts))
    await room.settle()
    assert not any(LATE in post.text for post in room.channel.posts)
    assert gateway.resumes == (line == "dead")


async def test_an_answer_that_could_not_be_read_is_no_miss(room, store, ann, bob):
    player, answer = await room.question(ann, bob)
    room.discord.gateway.novelties["MESSAGE_CREATE"] = {"edited_timestamp": "just now"}
    player.say(room.channel, answer)
    room.discord.gateway.novelties.clear()
    await room.wait(30 + GRACE)
    assert room.next_move()[0] is not player
    assert await store.records.totals((await store.place(address(room.channel))).community) == []
