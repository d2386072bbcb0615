"""What Telegram and the network do that breaks chat games, with the real bot behind the adapter."""

import math
import re

import pytest


def outcomes(room):
    return [post.text[0] for post in room.posts if post.text[0] in "✅⌛"]


async def test_a_question_delayed_by_twenty_seconds_keeps_its_full_time(
    table, telegram, ann, bob, room
):
    await table.begin(room, "plyt", ann, bob)
    telegram.faults.delay(20)
    await table.move(room)
    await table.harness.until(lambda: "= ?" in room.last.text)
    await table.wait(29)
    await table.move(room)
    assert outcomes(room) == ["✅"]


async def test_killed_after_a_roll_and_the_answer_is_redelivered(table, telegram, ann, bob, room):
    player, answer = await table.question(room, ann, bob)
    dice = re.search(r".* = \?", room.last.text)[0]
    await table.kill()
    await table.wait(300)
    await table.start()
    await table.wait(1)
    assert room.last.time > telegram.clock.now() - 1
    assert dice in room.last.text and "30 seconds" in room.last.text
    await table.wait(25)
    sent = await table.do(player.say(room, answer))
    await table.move(room)
    await table.kill()
    telegram.updates.repeat(sent.update)
    await table.start()
    await table.wait(5)
    assert outcomes(room) == ["✅"]
    assert "= ?" in room.last.text and not room.last.reply_to


async def test_an_answer_sent_while_the_bot_was_down_counts(table, ann, bob, room):
    player, answer = await table.question(room, ann, bob)
    await table.kill()
    player.say(room, answer)
    await table.wait(300)
    await table.start()
    await table.wait(5)
    assert outcomes(room) == ["✅"]


async def test_nobody_is_timed_out_while_telegram_is_down(table, telegram, ann, bob, room):
    player, answer = await table.question(room, ann, bob)
    telegram.faults.error(methods=None, times=math.inf)
    await table.wait(20)
    player.say(room, answer)
    await table.wait(100)
    telegram.faults.clear()
    await table.wait(35)
    assert outcomes(room) == ["✅"]


async def test_a_clean_stop_announces_the_last_move(table, ann, bob, room):
    player, answer = await table.question(room, ann, bob)
    table.harness.telegram.faults.delay(2)
    player.say(room, answer)
    await table.harness.settle()
    await table.harness.stop()
    assert outcomes(room) == ["✅"]


@pytest.mark.parametrize("tell", [True, False], ids=["announced", "found out by sending"])
async def test_a_group_becomes_a_supergroup_mid_turn(table, telegram, ann, bob, tell):
    room = telegram.group("group").general
    await table.open(room, "plyt", ann, bob)
    await table.do(ann.command(room, "/settings timer 45"))
    await table.do(ann.command(room, "/begin"))
    for _ in range(3):
        await table.move(room)
    asked = room.last
    room.chat.become_supergroup(tell=tell)
    await table.harness.until(lambda: room.last is not asked)
    assert 45 <= room.last.time - asked.time <= 48
    await table.move(room)
    await table.move(room)
    assert outcomes(room) == ["✅", "⌛", "✅"]
    await table.do(ann.command(room, "/stop"))
    assert "45 seconds" in (await table.open(room, "plyt", ann)).text
    await table.do(ann.command(room, "/leaderboard"))
    assert "Ann" in room.last.text and "Bob" in room.last.text


async def test_a_429_with_a_long_wait(table, telegram, ann, bob, room, open_room):
    await table.begin(open_room, "plyt", ann, bob)
    player, answer = await table.question(room, ann, bob)
    question = room.last
    telegram.faults.flood(35, chat=room.chat)
    await table.do(player.say(room, answer))
    await table.do((bob if player is ann else ann).command(room, "/roll"))
    await table.move(open_room)
    assert "= ?" in open_room.last.text
    assert room.last is question
    await table.harness.until(lambda: room.last is not question)
    await table.wait(29)
    assert room.posts[-2] is question  # both moves in one message
    assert room.last.text.startswith("✅") and "= ?" in room.last.text
    await table.move(room)
    assert outcomes(room) == ["✅", "✅"]


async def test_a_flaky_line_loses_and_doubles_no_move(table, telegram, ann, bob, room):
    await table.begin(room, "plyt", ann, bob)
    faults = telegram.faults
    for fault in (faults.error, faults.drop, faults.drop_answer):
        fault(methods=("sendPhoto", "getUpdates"), times=math.inf, chance=0.07)
    faults.repeat_chance = 0.3
    for _ in range(30):
        asked = room.last.text
        await table.move(room)
        await table.harness.until(lambda asked=asked: room.last.text != asked)
    assert min(faults.struck[kind] for kind in ("error", "drop", "drop_answer", "repeat")) > 0
    assert set(outcomes(room)) == {"✅"}
    assert not any("Good try" in post.text for post in room.posts)


async def test_without_the_right_to_send_pictures_play_is_by_text(table, ann, bob, room):
    room.chat.permissions["can_send_photos"] = False
    await table.question(room, ann, bob)
    await table.move(room)
    assert outcomes(room) == ["✅"]
    assert sum("not allowed to post pictures" in post.text for post in room.posts) == 1
    assert not any(post.photo for post in room.posts)


async def test_a_deleted_lobby_or_board_is_posted_anew(table, ann, bob, room):
    lobby = await table.open(room, "plyt", ann)
    room.chat.delete(lobby)
    await table.do(bob.command(room, "/join"))
    [new] = [post for post in room.posts if post.buttons and post is not lobby]
    await table.do(ann.press(new, "Begin"))
    board = room.last
    room.chat.delete(board)
    await table.do(bob.command(room, "/board"))
    assert room.last is not board and room.last.photo
    await table.move(room)
    assert "= ?" in room.last.text


async def test_without_the_right_to_post_the_table_pauses(table, telegram, ann, bob, room):
    await table.begin(room, "plyt", ann, bob)
    room.chat.set_bot_status("restricted", can_send_messages=False, can_send_photos=False)
    await table.move(room)
    tries = telegram.calls["sendMessage"]
    await table.wait(300)
    assert telegram.calls["sendMessage"] == tries
    room.chat.set_bot_status("member")
    await table.do(ann.command(room, "/resume"))
    assert "= ?" in room.last.text
    await table.move(room)
    assert outcomes(room) == ["✅"]


@pytest.mark.parametrize("why", ["have no write access to the chat", "SOMETHING_NEW"])
async def test_a_refusal_pauses_the_table_and_is_logged_as_it_was_given(
    table, telegram, ann, bob, room, caplog, why
):
    await table.begin(room, "plyt", ann, bob)
    telegram.faults.refuse(400, f"Bad Request: {why}", times=math.inf)
    await table.move(room)
    await table.wait(300)
    assert why.lower() in caplog.text.lower()
    telegram.faults.clear()
    await table.do(ann.command(room, "/resume"))
    await table.move(room)
    assert outcomes(room) == ["✅"]


@pytest.mark.parametrize("told", [True, False])
async def test_when_the_bot_is_removed_the_table_closes(table, ann, bob, room, told):
    await table.question(room, ann, bob)
    if told:
        room.chat.set_bot_status("kicked")
    room.chat.bot_status = "kicked"
    await table.wait(1 if told else 35)
    assert table.bot.figures()["tables_open"] == 0
    await table.do(room.chat.set_bot_status("member"))
    assert await table.open(room, "colonyz", bob) is room.last


async def test_privacy_mode_is_named_once_and_every_way_to_answer_works(table, ann, bob, room):
    await table.begin(room, "plyt", ann, bob)
    await table.do(ann.command(room, "/stop"))
    await table.begin(room, "plyt", ann, bob)
    assert sum("Privacy mode" in post.text for post in room.posts) == 1

    async def by_asking(player, answer):
        await table.do(player.command(room, "/answer"))
        player.say(room, answer)

    async def after_a_hint(player, answer):
        player.close_box(room)
        await table.do(player.tap(room.last, "/hint"))
        player.say(room, answer)

    ways = [
        lambda player, answer: table.do(player.say(room, answer)),
        lambda player, answer: table.do(player.reply(room.last, answer)),
        lambda player, answer: table.do(player.command(room, f"/answer {answer}")),
        by_asking,
        after_a_hint,
    ]
    for way in ways:
        while "= ?" not in room.last.text:
            await table.move(room)
        assert "Reply, or tap" in room.last.text
        room.chat.other_bot_spoke_last = True
        await table.do(await way(*table.asked(room)))
    assert outcomes(room) == ["✅"] * len(ways)


async def test_games_in_two_topics_and_a_reply_in_general(table, telegram, ann, bob):
    chat = telegram.group(forum=True)
    rooms = (chat.topic(), chat.topic(), chat.general)
    for room in rooms:
        await table.begin(room, "plyt", ann, bob)
        await table.wait(10)  # the topics share 20 messages a minute, and opening a game takes 5
    for room in rooms:
        await table.move(room)
    for done, room in enumerate(rooms, 1):
        player, answer = table.asked(room)
        sent = await table.do(player.reply(room.last, answer))
        assert "message_thread_id" in sent.update["message"]
        assert [outcomes(each) for each in rooms] == [["✅"]] * done + [[]] * (3 - done)
