"""Who may use each command."""

import pytest

from bot.commands.catalogue import COMMANDS
from bot.commands.command import command
from bot.messages.words import words_for

RESTRICTED = {
    "/class plyt": "not-teacher",
    "/roster": "not-teacher",
    "/report": "not-teacher",
    "/leaderboard off": "not-teacher",
    "/language de": "not-teacher",
    "/settings plyt timer 60": "not-admin",
    "/screen off": "screen-not-yours",
    "/teachers 5": "teachers-not-admin",
    "/forget chat": "forget-not-admin",
}


def test_a_command_cannot_be_declared_without_saying_who_may_use_it():
    with pytest.raises(TypeError, match="who"):
        command("secret")


def test_every_command_has_a_handler():
    assert [each.name for each in COMMANDS if each.handler is None] == []


@pytest.mark.parametrize(("text", "why"), RESTRICTED.items())
async def test_a_pupil_is_refused_what_an_admin_may_do(chat, text, why):
    refusal, chat.admins = words_for().text(f"refused-{why}"), {"Ms Lee"}
    assert (await chat.say("Ben", text)).text == refusal
    assert (await chat.say("Ms Lee", text)).text != refusal


@pytest.mark.parametrize("text", ["/leaderboard", "/language", "/settings plyt", "/forget"])
async def test_anyone_may_look_at_what_only_some_may_change(chat, text):
    assert (await chat.say("Ben", text)).messages
    assert chat.bot.figures()["refusals_total"] == 0
