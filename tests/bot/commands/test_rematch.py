"""Whoever asks for a rematch, the table is as it was."""

import re

import pytest

from bot.messages.words import words_for
from bot.ports import Called, Incoming, Sender
from tests.support.chat import HERE, Answers


def seats(chat):
    return re.findall(r"^[🔴🔵🟢🟡🟣🟠].*", chat.last.text, re.M)


async def play_and_stop(chat):
    for line in "/begin", "/stop":
        await chat.say("Ada", line)


async def from_phone_in(chat, language, name, command):
    incoming = Incoming(name + command, HERE, Sender(name, name), Called(command), None, language)
    await chat.bot.handle(incoming, Answers(name in chat.admins, ()))
    await chat.bot.settled()


@pytest.mark.parametrize("asker", ["Ben", "Zoe"])
async def test_the_host_and_the_colours_stay(chat, asker):
    for name, line in ("Ada", "/plyt"), ("Ben", "/join"), ("Ada", "/computer"):
        await chat.say(name, line)
    before = seats(chat)
    await play_and_stop(chat)
    await chat.press(asker, "Rematch")
    assert len(before) == 3 and set(before) <= set(seats(chat))
    assert "Only" in (await chat.say(asker, "/kick Ada")).text
    await chat.say("Ada", f"/kick {asker}")
    assert asker not in chat.last.text


@pytest.mark.parametrize(("wish", "badges"), [("blue", "🔴🔵"), ("orange", "🟠🔵")])
async def test_a_colour_chosen_during_the_game_is_given_only_if_it_is_free(chat, wish, badges):
    await chat.begin("plyt")
    for line in f"/level colour {wish}", "/stop", "/rematch":
        await chat.say("Ada", line)
    assert "".join(seat[0] for seat in seats(chat)) == badges


async def test_if_the_host_has_left_a_player_is_host_and_not_an_onlooker(chat):
    await chat.begin("plyt")
    await chat.say("Ada", "/leave")
    await chat.press("Zoe", "Rematch")
    assert "Only" in (await chat.say("Zoe", "/kick Ben")).text
    assert "free" in (await chat.say("Ben", "/kick Zoe")).text


async def test_a_host_in_another_chat_is_host_again_on_arriving(both):
    await both.begin()
    await both.home.say("Ada", "/stop")
    await both.away.press("Ben", "Rematch")
    await both.home.press("Ada", "Rematch")
    assert "Only" in (await both.away.say("Ben", "/kick Ada")).text
    assert "free" in (await both.home.say("Ada", "/kick Ben")).text


@pytest.mark.parametrize(
    ("name", "command", "language"),
    [
        ("Ben", "rematch", "de"),
        ("Ada", "rematch", "de"),
        ("Ben", "plyt", "de"),
        ("Ada", "plyt", "fr"),
    ],
)
async def test_only_an_admins_new_game_takes_their_phones_language(chat, name, command, language):
    chat.admins = {"Ada"}
    await from_phone_in(chat, "de", "Ada", "colonyz")
    await chat.say("Ben", "/join")
    await play_and_stop(chat)
    await from_phone_in(chat, "fr", name, command)
    assert await chat.bot.words(HERE) is words_for(language)


async def test_a_guest_keeps_their_own_level_when_another_has_gone(chat):
    for line in "/plyt", "/guest multiply 3", "/guest count", "/leave blue":
        await chat.say("Ada", line)
    before = seats(chat)
    for _ in range(3):
        await play_and_stop(chat)
        await chat.say("Ada", "/rematch")
        assert seats(chat) == before
    await chat.say("Ada", "/guest")
    assert "count" in before[1] and "multiply 3" in seats(chat)[2]
