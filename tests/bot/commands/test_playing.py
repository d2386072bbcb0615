"""Moves, buttons, hints and the host's commands."""

import re
from itertools import pairwise

import pytest

from bot.commands.catalogue import COMMANDS
from bot.messages.structure import MOST_TEXT, Maths
from bot.ports import Address, Called, Pressed
from tests.bot.messages.limits import assert_fits
from tests.bot.steps import labels, off_turn, on_turn, opening, raced, rolled, told

PRIVATE = Address("test", "private")


async def test_a_move_is_one_message_with_a_picture_one_ping_the_time_and_buttons(chat):
    player, answer = await rolled(chat)
    assert chat.pinged == [player] and "30 seconds" in chat.last.text
    assert chat.last.box.users == (player,)
    other, heard = off_turn(chat), len(chat.posts)
    assert not (await chat.say(player, answer)).messages
    assert len(chat.posts) == heard + 1 and chat.last.picture and "✅" in chat.last.text
    assert chat.pinged == [other] and "🎲 Roll" in labels(chat.last)


async def test_chatter_and_other_peoples_numbers_cost_nothing(chat):
    player, answer = await rolled(chat)
    heard = len(chat.posts)
    replies = [
        await chat.say(player, "brb 5 mins"),
        await chat.say(off_turn(chat), answer),
        await chat.say("Zoe", answer),
        await chat.say(None, answer),
        await chat.say(player, answer, at=Address("test", "family", "other channel")),
    ]
    assert len(chat.posts) == heard and not any(reply.messages for reply in replies)


async def test_a_wrong_answer_shows_the_right_one(chat):
    player, answer = await rolled(chat)
    await chat.say(player, str(int(answer) - 1))
    assert re.match(rf"Good try.* = {answer}\n", chat.last.text)


@pytest.mark.parametrize(
    "text", ["9^9^9=1", "9" * 4000, "(" * 500 + "1" + ")" * 500 + "=1"], ids=len
)
async def test_a_monstrous_link_is_refused_and_the_turn_stays_open(chat, text):
    await raced(chat)
    await chat.say("Ben", "4")
    heard = len(chat.posts)
    [refusal] = (await chat.say("Ben", f"/link {text}")).messages
    assert_fits(refusal)
    assert refusal.box and len(chat.posts) == heard


async def test_a_link_is_repeated_as_maths(chat):
    await raced(chat)
    [said] = [span.text for span in chat.last.lines[0] if isinstance(span, Maths)]
    assert re.fullmatch(r"\d+ [+−×] \d+ = \d+", said)


async def test_a_bare_command_asks_for_the_rest(chat):
    await raced(chat)
    assert "Not yet" in (await chat.say("Ada", "/flip")).text
    assert "first" in (await chat.say("Ben", "/link")).text
    await chat.deliver("Ben", Pressed((await chat.say("Ben", "/flip")).box.data, "3"))
    assert (await chat.say("Ben", "/link")).box.title in chat.last.text
    await chat.say("Ada", "/stop")
    player, answer = await rolled(chat)
    await chat.deliver(player, Pressed((await chat.say(player, "/answer")).box.data, answer))
    assert told(chat, "✅") == 1


async def test_an_answer_typed_into_an_old_box_is_not_taken_for_a_new_question(chat):
    player, _ = await rolled(chat)
    box = chat.last.box
    await chat.wait(32)
    await chat.say("Ada", "/skip")
    await chat.say(player, "/roll")
    assert "didn't count" in (await chat.deliver(player, Pressed(box.data, "1"))).text


async def test_old_double_and_spectators_presses_act_once_at_most(chat):
    await chat.begin("plyt")
    prompt, player, heard = chat.last, on_turn(chat), len(chat.posts)
    for _ in range(30):
        assert "not in this game" in (await chat.press("Zoe", "Roll", prompt)).text
    await chat.press(player, "Roll", prompt)
    assert "done already" in (await chat.press(player, "Roll", prompt)).text
    assert "earlier turn" in (await chat.press(player, "+1", prompt)).text
    assert "earlier turn" in (await chat.deliver(player, Pressed("nonsense"))).text
    assert len(chat.posts) == heard + 1


async def test_check_is_refused_anywhere_to_someone_with_a_question_open(chat):
    player, _ = await rolled(chat)
    await chat.start()
    assert "No checking" in (await chat.say(player, "/check 2x6=4x3", at=PRIVATE)).text
    assert "2 × 6" in (await chat.say(off_turn(chat), "/check 2x6=4x3")).text
    await chat.move()
    assert "2 × 6" in (await chat.say(player, "/check 2x6=4x3")).text


async def test_the_host_or_an_admin_pauses_skips_kicks_and_stops(chat):
    chat.admins.add("Zoe")
    await chat.begin("plyt", "Ada", "Ben", "Cleo")
    for command, news in [
        ("/pause", "Paused"),
        ("/resume", "On we go"),
        ("/skip", "was skipped"),
        ("/settings timer 60", "Settings changed"),
        ("/kick cle", "Cleo was taken off"),
        ("/stop", "was stopped"),
    ]:
        assert "Only 🔴 Ada" in (await chat.say("Ben", command)).text
        await chat.say("Zoe", command)
        assert news in chat.last.text


async def test_kick_offers_the_players_and_guesses_at_none(chat):
    await chat.begin("plyt", "Ada", "Ben", "Bea")
    assert "Who?" in (await chat.say("Ada", "/kick be")).text
    await chat.press("Ada", "Bea", (await chat.say("Ada", "/kick")).messages[0])
    assert "Bea was taken off" in chat.last.text


async def test_hints_come_in_steps_to_the_player_alone_and_can_be_turned_off(chat):
    player, answer = await rolled(chat)
    heard, hints = len(chat.posts), (await chat.press(player, "Hint")).messages
    while labels(hints[-1]):
        hints += (await chat.press(player, "Another hint", hints[-1])).messages
    assert len(hints) == 3 and len(chat.posts) == heard
    assert not any(re.search(rf"= {answer}\b", hint.text) for hint in hints)
    assert "Not yet" in (await chat.say(off_turn(chat), "/hint")).text
    await chat.say("Ada", "/settings hints off")
    assert "are off" in (await chat.say(player, "/hint")).text
    assert "💡 Hint" not in labels(chat.last)


async def test_the_last_colonyz_hint_is_a_link_that_works(chat):
    await raced(chat)
    await chat.say("Ben", "/flip 5")
    for _ in range(3):
        [hint] = (await chat.say("Ben", "/hint")).messages
    [link] = [s.text for line in hint.lines for s in line if isinstance(s, Maths) and "=" in s.text]
    await chat.say("Ben", link)
    assert "🔗 🔵 Ben" in chat.last.text


async def test_practice_is_private_and_untimed_and_hears_an_answer_beside_a_lobby(chat):
    await chat.say("Ada", "/plyt")
    [page] = (await chat.press("Zoe", "Practice")).messages
    for label in "Add 2 dice", "Roll":
        [page] = (await chat.press("Zoe", label, page)).messages
    assert page.seconds is None and page.box.users == ("Zoe",)
    assert (await chat.say("Zoe", "7", to_bot=True)).messages
    assert len(chat.posts) == 1 and "Zoe" not in chat.last.text


async def test_a_sequencer_plays_the_race_and_a_turn_by_tapping(chat):
    await chat.say("Ada", "/level colonyz sequence 1")
    await chat.begin("colonyz")
    five = re.search(r"1\) Flipped: (.+)", chat.last.text)[1].split()
    low, high = next((a, b) for a, b in pairwise(five) if b in ("★", str(int(a) + 1)))
    shown = await chat.press("Ada", f"🔴 {low}")
    for label in high, "Bugz!":
        shown = await chat.press("Ada", label, shown.messages[0])
    assert "Ada starts the Colony" in chat.last.text
    await chat.say("Ada", "/skip")
    await chat.say("Ada", "/flip 16")
    for face in [label for label in labels(chat.last) if label.isdecimal() or label == "★"]:
        if "Undo" not in str(labels(chat.last)):
            await chat.press("Ada", face)
    await chat.press("Ada", "Undo")
    assert told(chat, "🔗 🔴 Ada") == told(chat, "taken back") == 1


async def test_the_loser_of_a_race_who_sends_an_opening_late_loses_nothing(chat):
    await chat.begin("colonyz")
    late = opening(chat, "Ben")
    await chat.say("Ada", opening(chat, "Ada"))
    await chat.say("Ben", late)
    assert "How many Bugz" in chat.last.text


async def test_computers_turns_come_in_one_message(chat):
    for line in "/plyt", "/computer easy", "/computer", "/computer hard", "/begin":
        await chat.say("Ada", line)
    await chat.wait(3)
    heard = len(chat.posts)
    await chat.say("Ada", "/skip")
    await chat.wait(3)
    assert len(chat.posts) == heard + 2 and chat.pinged == ["Ada"]
    assert all(f"{badge} Computer" in chat.last.text for badge in "🔵🟢🟡")


ODD_TEXTS = ("", "#9 red \ud83d ?", "\x00" + "Ж" * 300)


@pytest.mark.slow
@pytest.mark.parametrize("game", [None, "lobby", "colonyz"])
async def test_any_command_with_any_text_is_answered_within_the_limits(chat, game):
    chat.admins = {"Ada"}
    for name in (command.name for command in COMMANDS):
        await chat.say("Ada", "/stop")
        if game:
            await (chat.say("Ada", "/plyt") if game == "lobby" else chat.begin(game))
        for text in ODD_TEXTS:
            before = [post.message for post in chat.posts]
            answers = await chat.deliver("Ada", Called(name, text))
            assert answers.messages or answers.box or before != [p.message for p in chat.posts], (
                name
            )
            for message in answers.messages:
                assert_fits(message, MOST_TEXT)
        await chat.wait(10)


async def test_check_is_refused_for_an_untimed_question_after_a_restart(chat):
    await chat.begin("plyt", settings="timer off")
    [player] = chat.pinged
    await chat.say(player, "/roll")
    await chat.start()
    answers = await chat.say(player, "/check 6x9=54", at=Address("test", "private"))
    assert "No checking" in answers.text
