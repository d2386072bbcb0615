"""Colonyz as a family's chat shows it: the race, a turn's words, and the step from practice."""

import re

import pytest

from bot.core.colonyz.colony import STAR
from tests.bot.messages.limits import assert_fits
from tests.bot.steps import labels, raced


@pytest.fixture
def fives(monkeypatch):
    """By seat."""
    dealt = {1: (2, 4, 6, 10, 12), 2: (1, 2, 7, 9, 11)}
    monkeypatch.setattr(
        "bot.core.colonyz.race.five_for", lambda seat, *_: dealt.get(seat.id, (3, 5, 8, 12, STAR))
    )


async def family(chat, own, *guests):
    for line in "/colonyz", f"/level {own}", *(f"/guest {level}" for level in guests), "/begin":
        await chat.say("Mum", line)


async def test_no_button_flips_everything_but_typing_still_does(chat):
    await raced(chat)
    assert labels(chat.last) == list("12345678")
    await chat.say("Ben", "/flip 25")
    assert len(re.search("^Flipped: (.*)", chat.last.text, re.M)[1].split()) == 25


async def test_the_race_shows_each_level_its_example_and_opens_a_box_for_typists(chat, fives):
    await chat.say("Ada", "/level colonyz full")
    await chat.say("Ben", "/level colonyz sequence 1")
    await chat.begin("colonyz")
    race = chat.last
    assert "2x6=4x3" in race.text and "2 3 4" in race.text and "3+2=5" not in race.text
    assert race.box.users == ("Ada",) and race.box.example == "Such as 2x6=4x3"
    assert chat.pinged == ["Ada", "Ben"]
    assert labels(race)[:5] == ["🔵 1", "🔵 2", "🔵 7", "🔵 9", "🔵 11"]
    assert (await chat.press("Ben", "Type a link")).box.example == "Such as 2 3 4"


@pytest.mark.parametrize("tappers", range(1, 7))
async def test_every_tappers_bugz_are_in_sight_at_a_full_table(chat, fives, tappers):
    await family(chat, *["one"] * (6 - tappers), *["sequence 1"] * tappers)
    assert_fits(chat.last)
    assert {"🟠 ★", "🟠 3 5 8 12 ★"} & set(labels(chat.last))


async def test_taps_are_judged_only_at_the_shout_and_a_wrong_one_starts_again(chat, fives):
    await family(chat, "full", "sequence 1")
    first = await chat.press("Mum", "🔵 1")
    assert not first.replaced

    async def tapped(pad, *taps):
        for label in taps:
            [pad] = (await chat.press("Mum", label, pad)).messages
        return pad

    pad = await tapped(first.messages[0], "7")
    assert "Bugz! 1 7" in labels(pad) and "doesn't" not in pad.text
    pad = await tapped(pad, "Bugz!")
    assert "1 7 doesn't count in 1s" in pad.text and labels(pad) == ["1", "2", "7", "9", "11"]
    pad = await tapped(pad, "1", "2")
    assert "The race" in chat.last.text
    await chat.press("Mum", "Bugz!", pad)
    assert "Blue starts the Colony: 1 → 2" in chat.last.text


async def test_a_refused_shout_is_about_the_seat_whose_bugz_it_uses(chat, fives):
    await family(chat, "full", "one")
    assert re.match(r"🔴 Mum: .*only one function", (await chat.say("Mum", "10-6=4")).text)
    assert re.match(r"🔵 Blue: .*exactly one", (await chat.say("Mum", "11-9=2÷1")).text)


async def test_a_hint_in_the_race_names_each_of_an_accounts_seats_and_offers_no_more(chat, fives):
    await family(chat, "full", "sequence 1")
    [hint] = (await chat.say("Mum", "/hint")).messages
    assert re.fullmatch("🔴 Mum: Look for two pairs.*\n🔵 Blue: Pick one.*", hint.text)
    assert not hint.buttons


async def test_rules_are_spelt_out_for_a_first_turn_only(chat):
    await raced(chat)
    turns = []
    for name in "Ben", "Ada", "Ben":
        asked = chat.last.text
        await chat.say(name, "/flip 3")
        turns.append(asked + chat.last.text)
        await chat.say(name, "/done")
    for rule in "all but 1", "like 3+2=5", "is open alone", "is open together":
        assert [rule in turn for turn in turns] == [True, True, False]


async def test_board_lists_what_is_open_before_the_flip_and_never_twice(chat):
    await raced(chat)
    assert "Open together:" not in chat.last.text
    assert (await chat.say("Ada", "/board")).text.count("Open together:") == 1
    await chat.say("Ben", "/flip 3")
    assert (await chat.say("Ada", "/board")).text.count("Open together:") == 1


async def test_a_computers_flipped_bugz_are_told(chat, fives):
    for line in "/colonyz", "/computer", "/begin", "2+4=6":
        await chat.say("Ada", line)
    await chat.wait(3)
    assert re.match(r"🔵 Computer flipped [\d★ ]+\n", chat.last.text)


FINISH = "/practice colonyz seq1 star *"


async def test_a_finished_practice_sets_the_next_games_level_and_a_computer_to_suit(chat):
    await chat.say("Ada", "/practice colonyz full link")
    assert "next game will be at this level: steps of 1" in (await chat.say("Ada", FINISH)).text
    for line in "/colonyz", "/computer", "/begin":
        await chat.say("Ada", line)
    assert chat.last.text.count("(steps of 1)") == 2


async def test_practice_beside_a_lobby_sets_the_seat_there(chat):
    await chat.say("Ada", "/colonyz")
    await chat.say("Ada", FINISH)
    assert "steps of 1" in chat.last.text


async def test_practice_leaves_a_locked_level_alone(chat):
    chat.admins.add("Miss")
    await chat.say("Ada", "/level colonyz full")
    await chat.say("Miss", "/roster Ada full lock")
    assert "next game" not in (await chat.say("Ada", FINISH)).text
    await chat.say("Ada", "/colonyz")
    assert "full" in chat.last.text


async def test_a_finished_plyt_practice_sets_the_level_too(chat):
    await chat.say("Ada", "/practice plyt times 5 card 56")
    for line in "/plyt", "/computer":
        await chat.say("Ada", line)
    ada, computer = [line for line in chat.last.text.splitlines() if "5 times table" in line]
    assert "Ada" in ada and "easy" in computer


async def test_no_more_hints_are_offered_when_there_is_no_link(chat):
    await chat.say("Ben", "/level colonyz full")
    await raced(chat)
    await chat.say("Ben", "/flip 1")
    [hint] = (await chat.say("Ben", "/hint")).messages
    assert "can't see a link" in hint.text and not hint.buttons


async def test_a_shared_phones_boxes_in_the_race_are_for_that_account(chat, fives):
    await family(chat, "full", "one")
    boxes = [each for row in chat.last.buttons for each in row if each.label.endswith(": Bugz!")]
    assert [each.users for each in boxes] == [{"Mum"}, {"Mum"}]
