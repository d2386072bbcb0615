"""Players' names in messages: as typed, told apart, and never too long for a platform."""

import pytest

from bot.messages.structure import MOST_TEXT, Strong
from tests.bot.messages.limits import assert_fits, pinged


async def test_names_are_never_markup_and_only_one_player_is_pinged(chat):
    names = ["Mum <3", "**A&B**", "_x_* `/stop`", "@everyone", "=1+1", "{ $host }\ue000"]
    await chat.begin("plyt", *names)
    assert [span.text for span in chat.last.lines[0] if isinstance(span, Strong)][1:] == names
    assert len(chat.pinged) == 1 and not pinged(chat.posts[0].message)


async def test_a_name_cannot_break_a_line_or_pass_for_a_win(chat):
    await chat.begin("plyt", "🏆 Ada\n\u202ewins", "\u200b")
    assert chat.last.text.splitlines()[0].endswith("🔴 Ada wins · 🔵 Blue")


@pytest.mark.parametrize("game", ["plyt", "colonyz"])
@pytest.mark.parametrize("letter", ["W", "🐞"])
async def test_six_long_names_fit_every_message(chat, game, letter):
    names = [letter * 64 + str(number) for number in range(6)]
    host = names[0]
    await chat.say(host, f"/{game}")
    replies = [await chat.say(host, "/invite")]
    for name in names[1:]:
        await chat.say(name, "/join")
        replies.append(await chat.say(name, f"/level {game} timer 600 bonus 12 spares 5"))
    assert_fits(chat.last, MOST_TEXT)
    await chat.say(host, "/begin")
    assert all(f"{badge} {letter}" in chat.last.text for badge in "🔴🔵🟢🟡🟣🟠")
    for _ in range(12):
        for name in chat.pinged:
            await chat.say(name, "/roll")
        replies += [await chat.say(host, line) for line in ("/board", "/kick")]
        await chat.say(host, "/skip")
        await chat.wait(3)
    for name in names[1:]:
        await chat.say(name, "/leave")
    for message in (message for reply in replies for message in reply.messages):
        assert_fits(message, *([] if message.picture else [MOST_TEXT]))
    for post in chat.posts:
        assert_fits(post.message)
        assert len(post.key) <= 25
