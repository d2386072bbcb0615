"""Opening a table, filling its seats and choosing levels."""

import asyncio

import pytest

from bot.commands import opening
from bot.ports import Address, Obstacle
from tests.bot.steps import labels, on_turn, told


@pytest.mark.parametrize("game", ["plyt", "colonyz"])
async def test_two_taps_start_a_game_and_the_lobby_is_one_message(chat, game):
    await chat.say("Ada", f"/{game}")
    await chat.press("Ben", "Join")
    assert len(chat.posts) == 1 and "Ben" in chat.last.text
    await chat.press("Ada", "Begin")
    assert "begins!" in chat.last.text and chat.last.picture
    assert not labels(chat.posts[0].message)


@pytest.mark.parametrize(
    ("game", "taps", "level"),
    [
        ("plyt", ["times tables", "6"], "6 times table"),
        ("plyt", ["Timer", "no timer"], "no timer"),
        ("plyt", ["Colour", "Purple"], "🟣 Ada"),
        ("colonyz", ["sequences", "2"], "steps of 2"),
        ("colonyz", ["Spares", "3"], "3 Spares"),
    ],
)
async def test_a_level_is_chosen_by_tapping_and_remembered_in_that_chat(chat, game, taps, level):
    await chat.say("Ada", f"/{game}")
    shown = await chat.press("Ada", "My level")
    for label in taps:
        shown = await chat.press("Ada", label, shown.messages[0])
        assert shown.replaced
    assert level in chat.last.text
    await chat.say("Ada", "/stop")
    await chat.start()
    await chat.say("Ada", f"/{game}")
    assert level in chat.last.text
    await chat.say("Ada", f"/{game}", at=Address("test", "school"))
    assert level not in chat.last.text


async def test_a_level_that_cannot_be_read_changes_nothing_and_offers_buttons(chat):
    await chat.say("Ada", "/plyt")
    [reply] = (await chat.say("Ada", "/level bonus 6 times 99")).messages
    assert "times 99" in reply.text and labels(reply) and "bonus 6" not in chat.last.text


async def test_a_level_changed_during_a_game_waits_for_the_rematch(chat):
    await chat.begin("plyt")
    player = on_turn(chat)
    assert "next game" in (await chat.say(player, "/level add 3")).text
    await chat.move()
    assert "×" in chat.last.text
    await chat.say("Ada", "/stop")
    await chat.press("Ben", "Rematch")
    assert f"{player}: add 3 dice" in chat.last.text


async def test_a_guest_is_seated_at_once_untimed_and_named_by_colour(chat):
    await chat.say("Ada", "/plyt")
    [picker] = (await chat.say("Ada", "/guest")).messages
    await chat.press("Ada", "Counting", picker)
    await chat.say("Ada", "/begin")
    if "Blue (with Ada)" not in chat.last.text:
        await chat.say("Ada", "/skip")
    await chat.press("Ada", "Roll")
    assert "Blue (with Ada), how many dots?" in chat.last.text and chat.last.seconds is None
    await chat.press("Ada", str(chat.last.text.count("●")))
    assert "✅ 🔵 Blue" in chat.last.text


async def test_of_three_who_press_join_for_one_seat_one_gets_it(chat):
    await chat.say("Ada", "/plyt")
    for name in "Ben", "Cleo", "Dev", "Esi":
        await chat.say(name, "/join")
    lobby = chat.last
    replies = await asyncio.gather(*(chat.press(n, "Join", lobby) for n in ("F", "F", "G", "H")))
    assert ["Welcome" in reply.text for reply in replies] == [True, False, False, False]
    assert chat.last.text.count("multiply 2 dice") == 6


async def test_one_tap_adds_one_computer_however_often_it_arrives(chat):
    await chat.say("Ada", "/plyt")
    lobby = chat.last
    for _ in range(2):
        await chat.press("Ada", "Add computer", lobby)
    assert chat.last.text.count("Computer:") == 1


async def test_an_anonymous_admin_gets_no_seat_but_may_stop_the_game(chat):
    chat.admins.add(None)
    await chat.say("Ada", "/plyt")
    assert "anonymously" in (await chat.say(None, "/join")).text
    await chat.say(None, "/stop")
    assert "closed" in chat.last.text


async def test_a_place_has_one_table_and_each_place_its_own(chat):
    thread = Address("test", "family", "thread")
    await chat.begin("plyt")
    assert "is going on here" in (await chat.say("Cleo", "/colonyz")).text
    await chat.begin("colonyz", at=thread)
    await chat.say("Ada", "/stop", at=thread)
    assert "your turn" in (await chat.say("Ada", "/board")).text


async def test_a_game_that_was_left_makes_way_only_when_asked(chat):
    await chat.begin("plyt")
    await chat.wait(600)
    [choice] = (await chat.say("Cleo", "/colonyz")).messages
    assert not told(chat, "stopped")
    await chat.press("Cleo", "End it", choice)
    assert told(chat, "stopped") == 1 and "Cleo: one function" in chat.last.text


async def test_a_community_has_a_limit_on_tables(chat, monkeypatch):
    monkeypatch.setattr(opening, "MOST_TABLES", 1)
    await chat.say("Ada", "/plyt")
    assert "games open" in (await chat.say("Ben", "/plyt", at=Address("test", "family"))).text


async def test_an_obstacle_is_named_once_and_no_table_opens_where_the_bot_cannot_post(chat):
    chat.obstacles = (Obstacle.CANNOT_POST,)
    assert "not allowed to post" in (await chat.say("Ada", "/plyt")).text and not chat.posts
    chat.obstacles = (Obstacle.CANNOT_HEAR,)
    assert "can't read" in (await chat.say("Ada", "/plyt")).text
    await chat.say("Ada", "/stop")
    assert not (await chat.say("Ada", "/plyt")).messages


async def test_a_rematch_keeps_guests_computers_and_colours(chat):
    for line in "/plyt", "/level orange", "/guest count", "/computer hard add 3":
        await chat.say("Ada", line)
    lobby = chat.last.text
    await chat.say("Ada", "/begin")
    await chat.say("Ada", "/stop")
    await chat.press("Ada", "Rematch")
    assert chat.last.text == lobby


async def test_the_second_player_to_tap_rematch_is_not_told_that_it_is_too_late(chat):
    await chat.begin("plyt")
    await chat.say("Ada", "/stop")
    ending = chat.last
    await chat.press("Ada", "Rematch", ending)
    assert "earlier turn or game" not in (await chat.press("Ben", "Rematch", ending)).text
    assert "Ben: multiply" in chat.last.text


async def test_a_lobby_closes_when_its_last_player_leaves(chat):
    await chat.say("Ada", "/plyt")
    assert "free" in (await chat.press("Ada", "Leave")).text
    assert "closed" in chat.last.text and not labels(chat.last)
    assert "no game here" in (await chat.say("Ben", "/board")).text
