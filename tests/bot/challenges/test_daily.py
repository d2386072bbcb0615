"""A day's puzzle and its message."""

from datetime import date

import pytest

from bot.challenges.daily.state import Day, run_before
from bot.challenges.daily.wording import Solver, open_message
from bot.messages.button_data import Key
from bot.messages.layout import length
from bot.messages.structure import MOST_TEXT
from bot.messages.words import languages, words_for
from bot.ports import Address, NotAllowed, Obstacle, Pressed
from tests.bot.challenges.dailies import (
    DAY,
    HOUR,
    best_links,
    finish,
    messages,
    solve,
    start,
    today,
)
from tests.support.chat import HERE, find

FRIDAY = date(2027, 1, 15)
EASY = "sequence 1"
ELSEWHERE = Address(HERE.platform, HERE.community, "elsewhere")


async def test_one_message_is_edited_and_tells_no_level_link_or_failure(chat):
    await solve(chat, "Zoe", EASY)
    await solve(chat, "Ada")
    await start(chat, "Ben")
    [message] = messages(chat)
    assert "fewest links: Ada, Zoe\n🔥 Streak: 1 day" in message.text
    assert not any(each in message.text for each in ("Ben", "steps", "function", "="))
    assert "has solved" in (await chat.say("Ada", "/daily")).text


async def test_asking_again_anywhere_in_the_chat_gives_only_a_way_in(chat):
    await chat.say("Ada", "/daily")
    again = await chat.say("Ben", "/daily", at=ELSEWHERE)
    assert len(chat.posts) == 1
    await chat.press("Ben", "Start", again.messages[0], at=ELSEWHERE)
    await start(chat, "Ada")
    assert chat.last_for("Ben").text.count("Your Bugz") == 1
    assert (
        chat.last_for("Ben").text.splitlines()[-2:] == chat.last_for("Ada").text.splitlines()[-2:]
    )


async def test_someone_who_finds_it_too_hard_changes_level_at_the_puzzle(chat):
    await chat.say("Ada", "/daily one")
    await start(chat, "Ada")
    page = chat.last_for("Ada")
    for label in ("Easier", "sequences", "steps of 1"):
        page = (await chat.press("Ada", label, page, at=chat.private("Ada"))).messages[0]
    await finish(chat, "Ada", level=EASY)
    assert "Ada" in messages(chat)[0].text
    assert messages(chat, chat.private("Ada")) == []
    assert "steps of 1" in (await chat.say("Ada", "/level colonyz")).text


async def test_a_locked_level_holds_in_the_private_chat_too(chat):
    await chat.say("Ada", "/daily")
    await start(chat, "Ada")
    ada = await chat.store.member((await chat.store.place(HERE)).community, "Ada")
    await chat.store.remember_all({(ada.id, "colonyz locked"): {"calculation": "yes"}})
    chat.admins.add("Ada")  # as everyone is in their own chat
    assert "stays as it is" in (await chat.answer("Ada", f"/daily {EASY}")).text


async def test_a_child_does_hers_through_her_adult(chat):
    await chat.say("Mum", "/daily")
    whose = (await chat.press("Mum", "For a child")).messages[0]
    box = (await chat.press("Mum", "Name", whose)).box
    levels = await chat.deliver("Mum", Pressed(box.data, "Lily"))
    assert "Level for Lily" in levels.text
    ready = await chat.say("Mum", "/daily lily")
    await chat.press("Mum", "Start", ready.messages[0])
    await finish(chat, "Mum", level=EASY)
    assert "fewest links: Lily\n" in messages(chat)[0].text
    await chat.press("Mum", "Start", (await chat.say("Mum", "/daily")).messages[0])
    await finish(chat, "Mum")
    assert "fewest links: Lily, Mum\n" in messages(chat)[0].text


async def test_it_works_in_a_private_chat(chat):
    await chat.answer("Ada", "/daily")
    await chat.press("Ada", "Start", at=chat.private("Ada"))
    await finish(chat, "Ada")
    assert "Streak: 1 day" in messages(chat, chat.private("Ada"))[0].text


async def test_a_solution_comes_the_next_day_and_no_sooner(chat):
    await solve(chat, "Ada")
    for asked in (f"solution {FRIDAY}", "solution today", "solution 2031-01-01"):
        assert "once its day is over" in (await chat.say("Ben", f"/daily {asked}")).text
    await chat.wait(DAY)
    await chat.say("Ben", "/daily")
    text = messages(chat)[1].text
    assert f"one function: {best_links(FRIDAY)}" in text
    assert "steps of" not in text
    assert "1 day. One solve keeps it going" in text
    asked = await chat.press("Ben", "Last solution")
    assert asked.messages[0].picture
    assert not asked.replaced
    assert best_links(FRIDAY, EASY) in (await chat.press("Ben", "of 1", asked.messages[0])).text


async def test_the_date_is_the_chats_own_and_a_new_zone_takes_no_day_back(chat):
    chat.admins.add("Mum")
    await chat.say("Mum", "/timezone Honolulu")
    await chat.say("Mum", "/daily")
    assert "Jan 14" in messages(chat)[0].text
    assert "once its day" in (await chat.say("Mum", "/daily solution 2027-01-14")).text
    for zone in ("Tokyo", "Honolulu"):
        await chat.say("Mum", f"/timezone {zone}")
        await chat.say("Mum", "/daily")
    assert len(messages(chat)) == 2
    assert "is over" in (await chat.press("Ben", "Start", messages(chat)[0])).text


async def test_whoever_is_at_it_at_midnight_counts_and_is_not_shown_the_answer(chat):
    await chat.wait(16 * HOUR - 60)
    await chat.say("Ada", "/daily")
    await start(chat, "Ada")
    await chat.wait(120)
    await solve(chat, "Ben", EASY)
    assert best_links(FRIDAY) not in messages(chat)[1].text
    await finish(chat, "Ada", FRIDAY)
    friday, saturday = messages(chat)
    assert "Ada" in friday.text
    assert "Streak: 2 days" in saturday.text
    assert best_links(FRIDAY) in saturday.text


async def test_whoever_gave_up_sees_the_solution_an_hour_later(chat):
    await chat.wait(16 * HOUR - 60)
    await chat.say("Ada", "/daily")
    await start(chat, "Ada")
    await chat.wait(120)
    await chat.say("Ben", "/daily")
    await chat.wait(HOUR)
    assert best_links(FRIDAY) in messages(chat)[1].text


async def test_an_erased_name_leaves_and_an_old_message_has_none(chat):
    await solve(chat, "Ada")
    await solve(chat, "Ben")
    await chat.start()
    await chat.bot.erase(HERE.platform, "Ada")
    await chat.bot.settled()
    assert "fewest links: Ben\n" in messages(chat)[0].text
    await chat.wait(2 * DAY)
    assert messages(chat)[0].text.endswith("Solved by 1 player.\n🔥 Streak: 1 day")
    await chat.press("Ben", "Today's puzzle", messages(chat)[0])
    assert "start a streak" in messages(chat)[1].text


async def test_a_deleted_message_comes_back_with_a_result_but_not_to_be_closed(chat):
    await chat.say("Ada", "/daily")
    await start(chat, "Ada")
    chat.posts[0].address = None
    await finish(chat, "Ada")
    assert "Ada" in messages(chat)[0].text
    next(post for post in chat.posts if post.address == HERE).address = None
    await chat.wait(2 * DAY)
    assert messages(chat) == []


async def test_where_it_may_not_post_the_asker_gets_it_all(chat):
    chat.faults, chat.obstacles = [NotAllowed()], (Obstacle.CANNOT_POST,)
    assert find((await chat.say("Ada", "/daily")).messages[0], "Start")
    assert messages(chat) == []
    await chat.wait(HOUR)
    assert len(messages(chat)) == 1


async def test_a_day_that_a_wrong_clock_closed_opens_again(chat):
    await chat.say("Ada", "/daily")
    chat.clock.jump(30 * DAY)
    await chat.start()
    await chat.say("Ada", "/daily")
    chat.clock.jump(-30 * DAY)
    again = await chat.say("Ada", "/daily")
    await chat.press("Ada", "Start", again.messages[0])
    await finish(chat, "Ada", today(chat))
    assert ["Ada" in each.text for each in messages(chat)] == [True, False]


async def test_nonsense_is_answered(chat):
    for text, said in {
        "banana": "didn't follow",
        "solution 2027-13-45": "didn't follow",
        "level 99": "Which kind of link?",
        "sequence 9": "steps of how many?",
        "on teatime": "Only a chat admin",
    }.items():
        assert said in (await chat.say("Ada", f"/daily {text}")).text


@pytest.mark.parametrize(
    ("day", "weekends_off", "run"), [(16, False, 4), (17, False, 0), (18, True, 4), (19, True, 0)]
)
def test_a_missed_day_ends_a_streak_but_not_a_classs_weekend(day, weekends_off, run):
    friday = Day(FRIDAY, "colonyz", solved=True, run=3)
    assert run_before(date(2027, 1, day), [friday], weekends_off=weekends_off) == run


@pytest.mark.parametrize("language", languages())
def test_a_crowd_fits_in_the_message(language):
    solvers = [Solver(f"{n:🐞>32}", best=n % 2 == 0) for n in range(300)]
    day = Day(date(2027, 1, 16), "colonyz", (), True, 400, FRIDAY, ("one", EASY))
    message = open_message(
        words_for(language), day, solvers, Key("own"), in_class=False, zoned=False
    )
    assert length(message.lines) <= MOST_TEXT
