"""Fair play, Quick and Over days in the lobby, and the rematch with fair play."""

import pytest

from bot.commands.choosing import spelt_out
from bot.core.colonyz.colony import Link
from bot.core.colonyz.events import Linked, TurnEnded
from bot.games.registry import GAMES
from bot.messages.structure import MOST_ROWS
from tests.support.chat import find


def ticked(message):
    return [b.label[2:] for row in message.buttons for b in row if b.label.startswith("✓")]


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("plyt", "30 seconds · over days · short climb · up to 1 extra die"),
        ("colonyz", "90 seconds · over days · 10 Bugz · flip up to 6 · no padding"),
    ],
)
async def test_each_is_one_tap_and_the_chat_remembers(chat, game, rules):
    await chat.say("Ada", f"/{game}")
    await chat.say("Ben", "/join")
    assert ticked(chat.last) == [] and len(chat.last.buttons) <= MOST_ROWS
    for label in "Fair play", "Quick":
        assert not (await chat.press("Ada", label)).messages
    await chat.press("Ada", "Over days")
    await chat.say("Ada", "/stop")
    await chat.start()
    await chat.say("Ben", f"/{game}")
    assert ticked(chat.last) == ["Fair play", "Quick", "Over days"]
    assert all(rule in chat.last.text for rule in rules.split(" · "))


async def test_a_later_tap_turns_it_off_but_a_double_tap_does_not(chat):
    await chat.say("Ada", "/plyt")
    before = chat.last
    await chat.press("Ada", "Quick")
    await chat.wait(0.5)
    await chat.press("Ada", "Quick")  # the lobby has changed under her finger
    await chat.wait(2)
    await chat.press("Ada", "Quick", before)  # her phone has yet to show the change
    assert ticked(chat.last) == ["Quick"]
    await chat.wait(2)
    await chat.press("Ada", "Quick")
    assert ticked(chat.last) == [] and "climb" not in chat.last.text


async def test_only_the_host_chooses(chat):
    await chat.say("Ada", "/colonyz")
    await chat.say("Ben", "/join")
    assert "Only" in (await chat.press("Ben", "Fair play")).text
    await chat.say("Ada", "/stop")
    assert "only a chat admin" in (await chat.say("Ben", "/settings colonyz quick")).text
    await chat.say("Ada", "/colonyz")
    assert ticked(chat.last) == []


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Fair  Play", "extra 1"),
        ("fairplay, quick timer 45", "extra 1, climb short timer 45"),
        ("over days", "wait days"),
        ("wait days", "wait days"),
        ("no fair play", "extra any"),
        ("quick off hints off", "climb full hints off"),
        ("quickly", "quickly"),
    ],
)
def test_they_can_be_typed(typed, meant):
    assert spelt_out(typed, "plyt") == meant


async def test_one_chosen_during_a_game_says_that_it_waits_for_the_next(chat):
    await chat.begin("plyt")
    [page] = (await chat.say("Ada", "/settings quick")).messages
    assert "from the next game" in page.text and ticked(page) == ["Quick"]
    assert ticked((await chat.press("Ada", "Quick", page)).messages[0]) == []


async def win_with_one_flip(chat):
    """A player of `sequence 1` with every Bug in hand only has to tap them."""
    await chat.say("Ada", "/colonyz")
    await chat.say("Ben", "/join")
    await chat.say("Ben", "/level sequence 1")
    await chat.say("Ada", "/begin")
    await chat.move()
    [name] = chat.pinged
    await chat.say(name, "/flip 25")
    while "🏆" not in chat.last.text:
        hand = chat.last.text.partition("Flipped: ")[2].splitlines()[0].split()
        assert any([not (await chat.say(name, f"/link {face}")).messages for face in hand[::-1]])
    return name


@pytest.mark.parametrize("plain_first", [False, True])
async def test_a_win_by_one_huge_flip_brings_an_offer_of_fair_play(chat, plain_first):
    winner = await win_with_one_flip(chat)
    recap = chat.last
    [offer] = (line for line in recap.text.splitlines() if "Fair play" in line)
    assert winner not in offer and "flip up to 6" in offer
    if plain_first:
        await chat.press("Ada", "🔁 Rematch", recap)
    await chat.press("Ben", "Rematch with fair play", recap)
    assert "Ada" in chat.last.text and find(chat.last, "✓ Fair play")
    await chat.say("Ada", "/stop")
    await chat.say("Ada", "/colonyz")
    assert ticked(chat.last) == ["Fair play"]


async def test_a_player_cannot_use_rematch_to_overrule_the_host(chat):
    await chat.say("Ada", "/plyt")
    await chat.say("Ben", "/join")
    await chat.say("Ben", "/rematch fair")
    assert ticked(chat.last) == []


async def test_an_ordinary_win_brings_no_offer(chat):
    await chat.begin("plyt", settings="quick")
    await chat.play_out()
    assert "fair" not in str(chat.last).lower()


@pytest.mark.parametrize(
    ("links", "turns", "used"),
    [
        (["5 = 5 + 1 − 1 + 2 − 2"], [6, 5, 5, 6], True),
        (["(7 − 7) × (11 + 9) + 5 = 5"], [6, 5, 5, 6], True),
        (["2 × 6 = 4 × 3", "7 − 7 = 0", "2 3 4"], [7, 5, 5, 6], False),
        ([], [4, 14, 5], True),
        ([], [8], True),
        ([], [6, 2], False),
    ],
)
def test_what_counts_as_a_loophole_in_colonyz(links, turns, used):
    deeds = [Linked(1, Link(text, (), ()), 1, False) for text in links]
    deeds += [TurnEnded(1, count, count, count, 0, False, None) for count in turns]
    assert GAMES["colonyz"].used_loophole(deeds) == used


async def test_the_lobby_turns_even_it_up_on_and_off(chat):
    await chat.say("Ada", "/colonyz")
    await chat.say("Ben", "/join")
    await chat.press("Ada", "Even it up")
    assert "done already" in (await chat.press("Ada", "Evened up")).text  # a slow double tap
    assert "Evened up" in chat.last.text and len(chat.last.buttons) <= MOST_ROWS
    await chat.wait(2)
    await chat.press("Ada", "Evened up")
    assert "Evened up" not in chat.last.text


async def test_a_player_cannot_move_the_hosts_time_zone(chat):
    await chat.begin("plyt", "Mum", "Sam")
    assert "Tokyo time" in (await chat.say("Sam", "/timezone Tokyo")).text
    assert "London time" in (await chat.say("Mum", "/timezone London")).text
    assert "Only 🔴 Mum" in (await chat.say("Sam", "/timezone Tokyo")).text


async def test_a_bystander_is_told_who_can_resume_a_game_that_paused_itself(chat):
    await chat.begin("plyt")
    while "Paused" not in chat.last.text:
        await chat.wait(120)
    assert "Only a player" in (await chat.press("Eve", "Resume")).text
