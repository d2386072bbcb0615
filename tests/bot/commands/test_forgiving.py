"""Loose answers in play: asking about a number, confirming it, and answers that come late."""

import pytest

from bot.messages.structure import Kind
from bot.ports import Pressed
from tests.bot.steps import labels, off_turn, rolled
from tests.support.chat import find

TIME = 30 + 2  # with the grace


def other_than(answer):
    return "7" if answer != "7" else "8"


async def test_a_plain_statement_is_right_at_the_first(chat):
    player, answer = await rolled(chat)
    assert not (await chat.say(player, f"I think its {answer} love")).messages
    assert chat.last.text.startswith("✅")


@pytest.mark.parametrize(
    "confirming, right", [("Yes!", True), ("yes", False), ("{} I told you", True), (None, True)]
)
async def test_a_number_in_talk_is_asked_about_and_confirmed(chat, confirming, right):
    player, answer = await rolled(chat)
    number, posts = answer if right else other_than(answer), len(chat.posts)
    [asking] = (await chat.say(player, f"{number} that was quick")).messages
    assert (asking.text, labels(asking)) == (f"Is {number} your answer?", [f"Yes, {number}"])
    assert asking.kind is Kind.TIP and len(chat.posts) == posts
    if confirming:
        await chat.say(player, confirming.format(number))
    else:
        assert "Not yet" in (await chat.press(off_turn(chat), "Yes", asking)).text
        await chat.press(player, "Yes", asking)
    assert chat.last.text.startswith("✅" if right else "Good try")


async def test_chatter_and_bystanders_are_left_alone(chat):
    player, answer = await rolled(chat)
    other, posts = off_turn(chat), len(chat.posts)
    for text in ("yes", "brb 5 mins", "tea at 6", "it was £5", "I was born in 1950"):
        assert not (await chat.say(player, text)).messages
    await chat.say(player, f"is it {answer}?")
    for text in ("yes", f"{answer} surely"):
        assert not (await chat.say(other, text)).messages
    assert len(chat.posts) == posts


async def test_a_right_number_counts_when_time_runs_out_and_no_sooner_or_later(chat):
    player, answer = await rolled(chat)
    await chat.wait(20)
    await chat.say(player, f"is it {answer}?")
    await chat.wait(TIME - 20.5)
    assert "= ?" in chat.last.text
    await chat.wait(1)
    assert chat.last.text.startswith("✅")


async def test_it_survives_a_restart(chat):
    player, answer = await rolled(chat)
    await chat.say(player, f"is it {answer}?")
    await chat.start()
    await chat.wait(TIME + 1)
    assert chat.last.text.startswith("✅")


@pytest.mark.parametrize("then", ["or is it {}", "no"])
async def test_only_the_last_number_counts_and_a_wrong_one_is_a_timeout(chat, then):
    player, answer = await rolled(chat)
    await chat.say(player, f"is it {answer}?")
    assert (await chat.say(player, then.format(other_than(answer)))).messages
    await chat.wait(TIME + 1)
    assert chat.last.text.startswith("⌛ Not this time")


async def test_a_skip_is_no_timeout(chat):
    player, answer = await rolled(chat)
    await chat.say(player, f"is it {answer}?")
    await chat.say("Ada", "/skip")
    assert "🔴 0 · 🔵 0" in chat.last.text and chat.pinged != [player]


async def test_denying_a_number_does_not_confirm_it(chat):
    player, answer = await rolled(chat)
    await chat.say(player, f"maybe {other_than(answer)}")
    await chat.say(player, f"no, it isn't {other_than(answer)}")
    await chat.say(player, answer)
    assert chat.last.text.startswith("✅")


async def test_a_number_is_not_carried_to_the_next_question(chat):
    player, answer = await rolled(chat)
    await chat.say(player, f"maybe {other_than(answer)}")
    await chat.wait(TIME + 1)
    [player] = chat.pinged
    await chat.say(player, "/roll")
    await chat.say(player, "yes")
    assert "= ?" in chat.last.text


@pytest.mark.parametrize("typed", ["{} that was hard", "/answer {}", "box"])
async def test_a_right_answer_after_the_timeout_gets_a_kind_word(chat, typed):
    player, answer = await rolled(chat)
    box, other = chat.last.box, off_turn(chat)
    await chat.wait(TIME + 1)
    await chat.say(other, "/roll")
    if typed == "box":
        said = await chat.deliver(player, Pressed(box.data, answer))
    else:
        said = await chat.say(player, typed.format(answer))
    assert said.text.startswith("That's right, well done!")
    assert not (await chat.say(player, other_than(answer))).messages
    assert "= ?" in chat.last.text


async def test_so_does_one_that_is_late_before_the_timeout_is_announced(chat):
    player, answer = await rolled(chat)
    await chat.wait(TIME - 0.1)
    chat.clock.stall(0.2)  # so it comes before the alarm
    said = await chat.say(player, answer, stamp=chat.clock.now())
    assert said.text.startswith("That's right, well done!")
    assert chat.last.text.startswith("⌛")


async def test_practice_reads_answers_as_the_game_does(chat):
    await chat.say("Ada", "/practice plyt times 2 roll")
    [asking] = (await chat.say("Ada", "14 that was quick", to_bot=True)).messages
    assert asking.text.endswith("Is 14 your answer?")
    tapped = await chat.deliver("Ben", Pressed(find(asking, "Yes, 14").data))
    assert "2 × 7 = 14" in tapped.text
    assert (await chat.say("Ada", "yes", to_bot=True)).text == tapped.text
    assert (await chat.say("Ada", "/practice plyt times 2 roll its 14 xx")).text == tapped.text


@pytest.mark.parametrize("text", ["{0} no wait {1}", "{0}, oh I mean {1}", "{1} and not {0}"])
async def test_a_number_that_replaces_another_is_asked_about(chat, text):
    player, answer = await rolled(chat)
    reply = await chat.say(player, text.format(other_than(answer), answer))
    assert reply.text == f"Is {answer} your answer?"


@pytest.mark.parametrize("right", [True, False])
async def test_yes_after_the_timeout_says_so_if_the_number_has_counted(chat, right):
    player, answer = await rolled(chat)
    [asking] = (await chat.say(player, f"is it {answer if right else other_than(answer)}")).messages
    await chat.wait(TIME + 1)
    assert ("has counted" in (await chat.press(player, "Yes", asking)).text) == right


@pytest.mark.parametrize("level", ["times 1", "times 7"])
async def test_the_sum_is_shown_once_after_a_slip(chat, level):
    await chat.say("Ada", "/plyt")
    await chat.say("Ben", "/join")
    for name in ("Ada", "Ben"):
        await chat.say(name, f"/level {level}")
    await chat.say("Ada", "/begin")
    await chat.move()
    question = next(line for line in chat.last.text.splitlines() if line.endswith("= ?"))
    await chat.wait(TIME + 1)
    assert chat.last.text.count(question.removesuffix("?")) == 1
