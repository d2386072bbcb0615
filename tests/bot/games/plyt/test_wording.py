import re
from itertools import product

import pytest

from bot.core.maths.calculation import Sign
from bot.core.plyt.standards import Question
from bot.games.plyt.hints import working
from bot.messages.structure import plain
from bot.messages.words import languages, words_for
from tests.bot.steps import labels, on_turn
from tests.support.chat import Answers


@pytest.mark.parametrize("language", languages())
def test_nothing_about_a_wrong_answer_reads_as_a_ratio(language):
    words = words_for(language)
    keys = ("plyt-wrong", "plyt-wrong-computer")
    said = [words.text(key, player="Ada", given="24", sum="2 × 11 = 22") for key in keys]
    for dice, sign in product(product((1, 2, 3, 5, 10, 11), repeat=2), list(Sign)):
        said.append(plain(working(Question(dice, sign), words)))
    assert [text for text in said if re.search(r"\d\s?:\s\d", text)] == []


async def test_the_time_is_explained_only_to_a_new_player_but_is_on_every_question(chat):
    await chat.begin("plyt")
    for new in (True, True, False):
        assert ("You'll have 30 seconds" in chat.last.text) == new
        await chat.say(player := on_turn(chat), "/roll")
        assert "30 seconds" in chat.last.text
        await chat.say(player, "1")


async def counted(chat, wrong=False):
    for name in ("Ada", "Ben"):
        await chat.say(name, "/level plyt count")
    await chat.begin("plyt")
    await chat.say(player := on_turn(chat), "/roll")
    dots = chat.last.text.count("●")
    return player, dots, await chat.press(player, str(dots % 12 + 1 if wrong else dots))


async def test_where_taps_are_free_a_child_counts_her_climber_along(chat, monkeypatch):
    monkeypatch.setattr(Answers, "free_taps", True, raising=False)
    player, dots, shown = await counted(chat)
    assert dots > 1 and on_turn(chat) != player
    await chat.say(on_turn(chat), "/roll")  # nobody waits for her
    posts = len(chat.posts)
    for hop in range(1, dots + 1):
        [page] = shown.messages
        assert labels(page) == [f"👣 Hop {hop}"] and page.picture
        await chat.press(player, "Hop", page)  # a double tap is one hop
        shown = await chat.press(player, "Hop", page)
        assert shown.replaced
    assert shown.text.endswith(f"{dots}! You're on {dots}.") and len(chat.posts) == posts


async def test_a_wrong_answer_has_no_hops_to_count(chat, monkeypatch):
    monkeypatch.setattr(Answers, "free_taps", True, raising=False)
    _, _, shown = await counted(chat, wrong=True)
    assert not shown.messages


async def test_elsewhere_the_hops_are_only_listed(chat):
    _, _, shown = await counted(chat)
    assert not shown.messages and "Count the hops: 1" in chat.last.text
