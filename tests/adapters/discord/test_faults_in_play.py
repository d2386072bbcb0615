"""Situations that break chat games: what players do."""

import re
from copy import copy

import pytest

from bot.core.table.timetable import GRACE
from rendering import paint
from tests.adapters.discord.rig import logged

RIGHT, LATE = "✅", "⌛"


def told(room, words, since=0):
    return [post for post in room.channel.posts[since:] if words in post.text]


async def flipped(room, ann, bob, count=3):
    """Begin Colonyz, win the race and flip. Returns whose turn it is."""
    await room.begin("colonyz", ann, bob)
    await room.move()
    player, _ = room.next_move()
    await room.command(player, "flip", count=count)
    return player


async def test_monstrous_calculations_are_refused_and_cost_no_turn(room, ann, bob):
    other = room.channel.guild.add_channel()
    player = await flipped(room, ann, bob)
    board = room.last
    await room.question(ann, bob, channel=other)
    for monster in ("9^9^9=1", "9" * 3998 + "=1", "(" * 500 + "1" + ")" * 500 + "=1"):
        opened = await room.press(player, "Type a link", board)
        [refusal] = (await room.do(player.submit(opened, monster))).replies
        assert refusal.private
        assert len(refusal.text) < 300
    await room.wait(30 + GRACE)
    assert LATE in other.posts[-1].text
    assert room.last is board
    await room.move()
    assert room.last.picture


async def test_chatter_and_other_peoples_numbers_use_no_turn(room, ann, bob):
    other = room.channel.guild.add_channel()
    player, answer = await room.question(ann, bob)
    question = room.last
    await room.say(player, "brb 5 mins")
    await room.say(room.discord.add_user("Spectator"), answer)
    await room.say(bob if player is ann else ann, answer)
    await room.say(player, answer, other)
    assert (room.last, other.posts) == (question, [])
    await room.say(player, answer)
    assert RIGHT in room.last.text


async def test_edits_do_nothing(room, ann, bob):
    old = {user: await room.say(user, "hello") for user in (ann, bob)}
    player, answer = await room.question(ann, bob)
    wrong = await room.say(player, str(int(answer) + 1))
    verdict = room.last
    assert "Good try" in verdict.text
    await room.do(player.edit(wrong, answer))
    following, _ = room.next_move()
    await room.do(following.edit(old[following], "/roll"))
    assert room.last is verdict


async def test_both_signs_show_when_a_product_is_repeated(room, ann):
    for typed in ("2*3*2=12", "`2*3*2=12`", r"2\*3\*2=12"):
        [verdict] = (await room.command(ann, "check", calculation=typed)).replies
        await room.say(ann, f"/check {typed}")
        for post in (verdict, room.last):
            assert re.search(r"2 ?[×*] ?3 ?[×*] ?2 ?= ?12", post.text)


async def test_time_runs_out_while_choosing_for_a_card(room, ann, bob):
    await room.begin("plyt", ann, bob)
    while not room.next_move()[1].startswith("/choose"):
        await room.move()
    await room.wait(30 + GRACE)
    assert "I made the best one" in room.last.text
    assert re.search(r"moves from \d+ to \d+", room.last.text)


async def test_time_runs_out_with_too_few_bugz_linked(room, ann, bob):
    views = []
    sketch = room.painter
    room.painter = lambda view, words: views.append(view) or sketch(view, words)
    await flipped(room, ann, bob, count=10)
    before = views[-1].colony
    await room.move()
    assert views[-1].colony != before
    await room.wait(90 + GRACE)
    assert "those 10 Bugz go back" in room.last.text
    assert views[-1].colony == before


async def test_a_stopped_games_timer_never_fires(room, ann, bob):
    await room.question(ann, bob)
    await room.wait(28)
    await room.command(ann, "stop")
    player, answer = await room.question(ann, bob)
    question = room.last
    await room.wait(20)
    assert room.last is question
    await room.say(player, answer)
    assert RIGHT in room.last.text


async def test_two_openings_together_have_one_outcome(room, ann, bob):
    await room.begin("colonyz", ann, bob)
    first, opening = room.next_move()
    hands = [line for line in room.last.text.splitlines() if "Flipped:" in line]
    second, other_opening = room.who_moves(hands[1])
    assert first is not second
    first.say(room.channel, opening)
    await room.say(second, other_opening)
    [outcome] = told(room, "starts the Colony")
    assert f"{first.name} starts the Colony" in outcome.text


@pytest.mark.parametrize("journey", [GRACE - 0.1, GRACE + 0.1])
async def test_an_answer_on_the_deadline_has_one_outcome(room, ann, bob, journey):
    player, answer = await room.question(ann, bob)
    await room.wait(30 - 0.02)
    player.say(room.channel, answer)
    await room.clock.advance(journey)
    await room.settle()
    await room.wait(GRACE + 1)
    assert len(told(room, RIGHT)) + len(told(room, LATE)) == 1
    assert told(room, RIGHT) or journey > GRACE


async def test_three_press_join_for_the_last_seat(room, ann):
    *seated, a, b, c = [room.discord.add_user(f"Pupil {letter}") for letter in "ABCDEFG"]
    await room.command(ann, "plyt")
    lobby = room.last
    for user in seated:
        await room.press(user, "Join", lobby)
    presses = await room.do([user.press(lobby, "Join") for user in (a, a, b, c)])
    assert re.findall(r"Ann|Pupil \w", lobby.text) == [user.name for user in (ann, *seated, a)]
    assert all("seats are taken" in press.replies[0].text for press in presses[2:])
    assert room.channel.posts == [lobby]


async def test_stale_buttons_double_taps_and_a_spectators_thirty_presses(room, ann, bob):
    await room.begin("plyt", ann, bob)
    old_game = copy(room.last)  # as an app that has not caught up shows it
    await room.command(ann, "stop")
    await room.begin("plyt", ann, bob)
    prompt, (player, _) = copy(room.last), room.next_move()
    before, spectator = len(room.channel.posts), room.discord.add_user("Spectator")
    presses = [spectator.press(prompt, "Roll") for _ in range(30)]
    presses.append(player.press(old_game, "Roll"))
    await room.settle()
    assert room.last.id == prompt.id
    presses += await room.do([player.press(prompt, "Roll") for _ in range(2)][1:])
    await room.move()
    presses.append(await room.press(room.next_move()[0], "Roll", prompt))
    assert len(room.channel.posts) == before + 2  # one roll, and its answer
    assert all(len(press.replies) == 1 and press.replies[0].private for press in presses)


async def test_the_current_player_and_then_the_host_leave(room, ann, bob):
    others = [room.discord.add_user(name) for name in ("Cy", "Di")]
    player, _ = await room.question(ann, bob, *others)
    await room.command(player, "leave")
    assert room.next_move()[0] is not player
    staying = [user for user in (ann, bob, *others) if user is not player]
    await room.command(staying[0], "leave")
    assert told(room, "is the host now")
    await room.command(staying[1], "kick", player=staying[2].mention)
    assert f"{staying[1].name} is the last player left" in room.last.text


async def test_a_cards_target_leaves(room, ann, bob):
    cy = room.discord.add_user("Cy")
    await room.begin("plyt", ann, bob, cy)
    while "who moves?" not in room.last.text:
        await room.move()
    choice, (player, _) = room.last, room.next_move()
    target = next(u for u in (ann, bob, cy) if u.name in " ".join(choice.buttons))
    await room.command(target, "leave")
    label = next(label for label in choice.buttons if target.name in label)
    assert (await room.press(player, label, choice)).replies[0].private
    assert target.name not in " ".join(room.last.buttons)
    before = room.last
    await room.move()
    assert room.last is not before
    assert room.last.picture


async def test_everyone_walks_away_from_a_lobby(room, ann, bob):
    await room.command(ann, "plyt")
    await room.wait(31 * 60)
    [lobby] = room.channel.posts
    assert "closed" in lobby.text
    await room.command(bob, "colonyz")
    assert "Colonyz" in room.last.text


@pytest.mark.parametrize("game", ["plyt", "colonyz"])
async def test_everyone_walks_away_from_a_game(room, ann, bob, game):
    await room.begin(game, ann, bob)
    before = len(room.channel.posts)
    await room.wait(24 * 60 * 60)
    assert len(room.channel.posts) - before <= 4
    assert "Paused" in room.last.text
    newcomer = room.discord.add_user("Cy")
    [offer] = (await room.command(newcomer, "plyt")).replies
    await room.press(newcomer, "End it", offer)
    assert "Join" in " ".join(room.last.buttons)


@pytest.mark.parametrize("discord", [{"content_intent": False}], indirect=True)
async def test_without_the_content_intent_every_way_that_is_shown_works(room, ann, bob, caplog):
    async def by_button(player, answer):
        await room.do(player.submit(await room.press(player, "Answer"), answer))

    async def by_bare_command(player, answer):
        await room.do(player.submit(await room.command(player, "answer"), answer))

    await room.begin("plyt", ann, bob)
    for way in (
        by_button,
        by_bare_command,
        lambda player, answer: room.say(player, answer, reply_to=room.last),
        lambda player, answer: room.say(player, f"{room.discord.bot.mention} {answer}"),
        lambda player, answer: room.command(player, "answer", number=answer),
    ):
        while "= ?" not in room.last.text:
            await room.press(room.next_move()[0], next(iter(room.last.buttons)))
        assert "Press the button to type, or reply to this message" in room.last.text
        await way(*room.next_move())
        assert RIGHT in room.last.text
    await room.command(ann, "stop")
    await room.command(ann, "plyt")
    replies = [reply for each in room.discord.interactions.values() for reply in each.replies]
    assert sum("Message Content Intent" in post.text for post in replies + room.channel.posts) == 1
    assert len([r for r in caplog.get_records("setup") if "Content Intent" in r.message]) == 1
    assert not logged(caplog, "Content Intent")


async def test_games_in_two_threads_keep_apart(room, ann, bob):
    threads = [room.channel.add_thread() for _ in range(2)]
    asked = [await room.question(ann, bob, channel=thread) for thread in threads]
    for (player, answer), here, there in zip(asked, threads, threads[::-1], strict=True):
        untouched = there.posts[-1]
        await room.say(player, answer)
        await room.say(player, answer, here)
        assert RIGHT in here.posts[-1].text
        assert there.posts[-1] is untouched
    assert room.channel.posts == []


async def test_a_webhook_wearing_someones_name_gets_no_seat(room, ann):
    """The nearest that Discord has to an anonymous admin."""
    await room.command(ann, "plyt")
    await room.say(room.discord.add_user("Captain Hook", bot=True), "/join")
    [lobby] = room.channel.posts
    assert "Hook" not in lobby.text


async def test_awkward_names_show_as_typed_and_only_the_current_player_is_pinged(room):
    names = ["Mum <3", "A&B", "_x_*", "@everyone", "=1+1", "<@1> `:x:`"]
    await room.command(host := room.discord.add_user(names[0]), "plyt")
    for name in names[1:]:
        await room.command(room.discord.add_user(name), "join")
    assert all(name in room.last.text for name in names)
    assert room.last.pings == set()
    await room.command(host, "begin")
    assert all(name in room.last.text for name in names)
    for _ in range(12):
        [pinged] = room.last.pings
        assert pinged == (await room.move()).id


async def test_a_players_third_refused_link_in_a_minute_is_still_explained(room, ann, bob):
    player = await flipped(room, ann, bob)
    for link in ("1+1=3", "2+2=5", "1+1=3", "6x1=6"):
        said = await room.say(player, link)
        assert (room.last.reply_to, room.last.pings) == (said, set())


async def test_names_in_any_script_and_namesakes_are_told_apart(room):
    room.painter = paint
    names = ("Алёна", "小明", "🦄🦄🦄", "W" * 32, "Sam", "Sam")
    await room.begin("plyt", *map(room.discord.add_user, names))
    opening = room.last
    assert all(name[:10] in opening.text and name[:10] in opening.picture.alt for name in names)
    assert len(set(re.findall(r"\S Sam", opening.text.partition("\n")[0]))) == 2
