"""What people do that breaks chat games, from the keyboard to the store and back."""

import re

import pytest

from rendering import paint
from tests.support.player import equation, next_move

EVERYWHERE = pytest.mark.parametrize("privacy", [True, False])


async def linking(table, room, *users):
    """Colonyz, up to the first turn's Bugz being flipped. Returns whose turn it is."""
    await table.begin(room, "colonyz", *users)
    await table.move(room)
    await table.move(room)
    return table.asked(room)[0]


async def choosing_a_target(table, room):
    for _ in range(300):
        if "who moves?" in room.last.text:
            return table.asked(room)[0]
        await table.move(room)
    raise AssertionError("no card asked for a target")


async def test_huge_calculations_are_refused_and_the_turn_stays_open(
    table, ann, bob, room, open_room
):
    player = await linking(table, room, ann, bob)
    await table.question(open_room, ann, bob)
    asked, (_, link) = open_room.last, table.asked(room)
    for text in ("9^9^9=1", "9" * 4000 + "=1", "(" * 500 + "1" + ")" * 500 + "=1"):
        sent = await table.do(player.say(room, text))
        assert (room.last.reply_to, room.last.time) == (sent, sent.time)
        assert len(room.last.text) < 300
    await table.do(player.say(room, link))
    assert "🔗" in room.last.text or "/done" in link
    await table.wait(20)
    assert "⌛" in open_room.last.text
    assert 30 <= open_room.last.time - asked.time <= 33


@EVERYWHERE
async def test_chatter_and_other_peoples_numbers_cost_no_turn(table, telegram, ann, bob, room):
    player, answer = await table.question(room, ann, bob)
    question, elsewhere = room.last, telegram.group().general
    telegram.user("Cy").say(room, answer)
    (bob if player is ann else ann).say(room, answer)
    player.say(elsewhere, answer)
    await table.do(player.say(room, "brb 5 mins"))
    assert not elsewhere.posts
    # Chatter uses up the reply box, so in privacy mode the bot has to open it again.
    assert room.box_for(player) if telegram.privacy else room.last is question
    await table.do(player.say(room, answer))
    assert room.last.text.startswith("✅")


async def test_edits_do_nothing(table, telegram, ann, bob, open_room):
    player, answer = await table.question(open_room, ann, bob)
    other = bob if player is ann else ann
    old = other.say(open_room, "hello")
    wrong = await table.do(player.say(open_room, str(int(answer) + 1)))
    verdict = open_room.last
    assert "Good try" in verdict.text
    telegram.updates.allowed = ()
    player.edit(wrong, answer)
    await table.do(other.edit(old, "/roll"))
    assert open_room.last is verdict


async def test_both_signs_of_a_repeated_calculation_show(table, ann, room):
    await table.do(ann.command(room, "/check 2*3*2=12"))
    assert re.search(r"2 ?[×*] ?3 ?[×*] ?2 ?= ?12", room.last.text)


async def test_time_runs_out_while_choosing_a_target(table, telegram, ann, bob, room):
    await table.begin(room, "plyt", ann, bob, telegram.user("Cy"))
    await choosing_a_target(table, room)
    await table.wait(30)
    assert "I made the best one" in room.last.text
    assert "moves from" in room.last.text


async def test_time_runs_out_with_too_few_bugz_linked(table, ann, bob, room):
    await table.begin(room, "colonyz", ann, bob)
    await table.move(room)
    left = re.search(r"Bugz left:.*", room.last.text)[0]
    await table.do(table.asked(room)[0].command(room, "/flip 10"))
    colony = re.search(r"Open.*\nOpen.*", room.last.text)[0]
    await table.move(room)
    assert "🔗" in room.last.text
    await table.wait(90)
    assert "Time's up" in room.last.text
    assert left in room.last.text
    await table.move(room)
    assert colony in room.last.text


async def test_a_stopped_games_timer_never_fires(table, ann, bob, room):
    await table.question(room, ann, bob)
    await table.wait(28 - (table.harness.clock.now() - room.last.time))
    ann.command(room, "/stop")
    await table.harness.settle()
    stopped = len(room.posts)
    await table.begin(room, "plyt", ann, bob)
    await table.wait(40)
    assert "PLYT begins" in room.last.text
    assert not any("⌛" in post.text for post in room.posts[stopped - 1 :])


async def test_two_openings_arrive_together(table, ann, bob, room):
    await table.begin(room, "colonyz", ann, bob)
    hands = re.findall(r"Flipped: (.*)", room.posts[-2].text)
    for user, hand in zip((ann, bob), hands, strict=True):
        user.say(room, equation(hand.split(), []))
    await table.wait(5)
    [opened] = [post for post in room.posts if "starts the Colony" in post.text]
    assert "Ann starts" in opened.text


@pytest.mark.parametrize("seconds", [30, 31.999, 32, 33])
async def test_an_answer_on_the_deadline_has_one_outcome(table, ann, bob, room, seconds):
    player, answer = await table.question(room, ann, bob)
    await table.wait(room.last.time + seconds - table.harness.clock.now())
    await table.do(player.say(room, answer))
    [outcome] = [post.text[0] for post in room.posts if post.text[0] in "✅⌛"]
    assert outcome == "✅" or seconds > 30


async def test_a_rush_for_the_last_seat(table, telegram, room):
    seated, late = [[telegram.user(name) for name in names] for names in ("ABCDE", "XYZ")]
    lobby = await table.open(room, "plyt", *seated)
    presses = await table.do([user.press(lobby, "Join") for user in (*late, late[0])])
    assert re.findall(r"^\S (\w): ", lobby.text, re.M) == list("ABCDEX")
    assert ["seats are taken" in press.toast for press in presses[:3]] == [False, True, True]
    assert presses[3].toast


async def test_old_buttons_double_taps_and_a_spectators_thirty_presses(
    table, telegram, ann, bob, room
):
    await table.begin(room, "plyt", ann, bob)
    prompt, (player, _), spectator = room.last, table.asked(room), telegram.user("Cy")
    presses = [spectator.press(prompt, "🎲 Roll") for _ in range(30)]
    first, second = await table.do([player.press(prompt, "🎲 Roll") for _ in range(2)])
    assert room.posts[-2] is prompt
    assert all(press.toast and press.answered_at == press.time for press in (*presses, second))
    assert first.answered_at and not first.toast
    await table.do(ann.command(room, "/stop"))
    await table.begin(room, "plyt", ann, bob)
    latest = room.last
    old = await table.do(table.asked(room)[0].press(prompt, "🎲 Roll"))
    assert "earlier" in old.toast or "done already" in old.toast  # if they pressed it then
    assert room.last is latest


@pytest.mark.parametrize("who", ["the current player", "the host"])
async def test_someone_leaves_the_group_mid_question(table, telegram, ann, bob, room, who):
    player, _ = await table.question(room, ann, bob, telegram.user("Cy"))
    leaver = ann if who == "the host" else player
    await table.do(leaver.leave(room.chat))
    assert f"{leaver.name} has left" in room.last.text
    for _ in range(6):
        before = room.last
        assert table.asked(room)[0] is not leaver
        await table.move(room)
        assert room.last is not before


async def test_a_cards_target_leaves(table, telegram, ann, bob, room):
    users = (ann, bob, telegram.user("Cy"))
    await table.begin(room, "plyt", *users)
    player = await choosing_a_target(table, room)
    offer = room.last
    target = next(u for u in users if u is not player and any(u.name in b for b in offer.buttons))
    await table.do(target.command(room, "/leave"))
    press = player.press(offer, next(label for label in offer.buttons if target.name in label))
    await table.do(press)
    assert press.toast
    assert target.name not in "".join(room.last.buttons)
    before = room.last
    await table.move(room)
    assert room.last is not before and not room.last.reply_to


async def test_everyone_walks_away_from_a_lobby(table, ann, bob, room):
    lobby = await table.open(room, "plyt", ann, bob)
    posts = len(room.posts)
    await table.wait(1810)
    assert "closed" in lobby.text
    assert len(room.posts) <= posts + 1
    assert await table.open(room, "colonyz", bob) is not lobby


async def test_everyone_walks_away_from_a_game(table, telegram, ann, bob, room):
    await table.begin(room, "plyt", ann, bob)
    posts = len(room.posts)
    await table.wait(900)
    assert "Paused" in room.last.text
    assert len(room.posts) <= posts + 4
    newcomer = telegram.user("Cy")
    await table.do(newcomer.command(room, "/colonyz"))
    await table.do(newcomer.press(room.last, "End it"))
    assert "▶️ Begin" in room.last.buttons


async def test_an_anonymous_admin_is_told_why_there_is_no_seat(table, ann, bob, room):
    lobby = await table.open(room, "plyt", ann)
    await table.do(bob.say_anonymously(room, "/join"))
    assert "anonymously" in room.last.text
    assert lobby.edits == 0


async def test_awkward_names_show_as_typed_and_only_one_is_pinged(table, telegram, room):
    names = ["Mum <3", "A&B", "_x_*", "@everyone", "=1+1", "/stop"]
    users = [telegram.user(name) for name in names]
    await table.begin(room, "plyt", *users)
    assert all(name in room.last.text for name in names)
    for _ in range(12):
        [pinged] = room.last.pings
        user = telegram.users[pinged]
        text = room.last.text.replace("\u2060", "")
        assert re.search(rf"👉 \S+ {re.escape(user.name)},", text)
        await table.do(user.say(room, next_move(text).text))
    for post in room.posts:
        assert not post.marked("mention")
        assert "/stop" not in post.marked("bot_command")


async def test_names_in_any_script_and_namesakes_are_told_apart(table, telegram, room):
    table.painter = paint
    names = ("Алёна", "小明", "🦄" * 64, "W" * 64, "Sam", "Sam")
    await table.begin(room, "plyt", *map(telegram.user, names))
    await table.wait(10)
    opening = room.last
    assert opening.photo and all(name[:10] in opening.text for name in names)
    assert len(set(re.findall(r"\S Sam", opening.text.partition("\n")[0]))) == 2
