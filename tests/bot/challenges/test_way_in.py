"""Start, and whatever else is said in a private place. A sprint stands for any challenge."""

import asyncio
import re

import pytest

from bot.ports import Address, Called, NotAllowed, Pressed, TryLater
from bot.ports.own_places import Way
from tests.support.chat import HERE, find
from tests.support.player import solve

ELSEWHERE = Address(HERE.platform, "strangers", "games")


def question(message):
    return re.search(r"👉 (.+ = \?)", message.text)[1]


async def begun(chat, *names):
    """The Start button."""
    chat.admins.add("Teacher")
    await chat.say("Teacher", "/sprint 5 minutes")
    start = Pressed(find(chat.last_at(), "Start").data)
    for name in names:
        await chat.deliver(name, start)
    await chat.say("Teacher", "/sprint begin")
    await chat.wait(4)
    return start


async def people_of(chat, name):
    return await chat.store.archive.people_of(HERE.platform, name)


def posts_for(chat, name):
    return [post.message for post in chat.posts if post.address == chat.private(name)]


async def test_a_double_tap_opens_one_game(chat):
    await chat.say("Ada", "/sprint")
    start = Pressed(find(chat.last_at(), "Start").data)
    taps = await asyncio.gather(chat.deliver("Ben", start), chat.deliver("Ben", start))
    assert [tap.led for tap in taps] == [chat.private("Ben")] * 2
    assert len(posts_for(chat, "Ben")) == 1


async def test_start_brings_the_open_question_back_into_sight(chat):
    start = await begun(chat, "Ada")
    before, table = posts_for(chat, "Ada"), chat.bot.table_at(chat.private("Ada"))
    await chat.deliver("Ada", start)
    *earlier, again = posts_for(chat, "Ada")
    assert earlier == before and question(again) == question(before[-1])
    assert chat.bot.table_at(chat.private("Ada")) == table


@pytest.mark.parametrize("text", ["1", "2", "1 me", "1 @1", "", "-1", "١", "9" * 40])
async def test_an_outsider_gets_nothing_and_is_not_stored(chat, text):
    await begun(chat, "Ada")
    for at in (ELSEWHERE, chat.private("Eve")):
        answers = await chat.deliver("Eve", Called("own", text), at=at)
        assert answers.text.startswith("I can't find that one here") and not answers.led
    assert not await people_of(chat, "Eve") and not posts_for(chat, "Eve")


async def test_a_closed_register_keeps_a_newcomer_waiting(chat):
    start = await begun(chat, "Ada")
    await chat.say("Teacher", "/register close")
    answers = await chat.deliver("Eve", start)
    assert "wait for your teacher" in answers.text and not posts_for(chat, "Eve")
    answers = await chat.deliver("Eve", start, at=chat.private("Eve"))
    assert "can't find" in answers.text and not posts_for(chat, "Eve")


async def test_a_link_works_only_for_its_owner_in_private_and_for_a_while(chat):
    start, codes = await begun(chat, "Ben"), []

    async def by_link(hall, person, last, code):
        codes.append(code)
        return Way(None, "https://example.org")

    chat.own_place = by_link
    await chat.deliver("Ada", start)
    command = f"/start {codes[0]}"
    for answers in (await chat.answer("Eve", command), await chat.say("Ada", command)):
        assert answers.text.startswith("That link is for someone else")
    assert not await people_of(chat, "Eve")
    await chat.answer("Ada", command)
    assert "You're in" in chat.last_for("Ada").text
    await chat.say("Teacher", "/sprint end")
    await chat.wait(3601)
    assert "too old" in (await chat.answer("Ada", command)).text


@pytest.mark.parametrize(("fault", "said"), [(NotAllowed, "nowhere private"), (TryLater, "again")])
async def test_with_no_private_place_they_are_told_what_to_do(chat, fault, said):
    start = await begun(chat, "Ben")

    async def refuse(*_):
        raise fault

    chat.own_place = refuse
    assert said in (await chat.deliver("Ada", start)).text


async def test_other_commands_there_store_no_second_person(chat):
    await begun(chat, "Ada")
    chat.admins.add("Ada")  # as everyone is, of their own chat
    await chat.answer("Ada", str(solve(question(chat.last_for("Ada")))))
    for command in ("/level times 2", "/plyt", "/language de", "/report", "/sprint", "/practice"):
        refused = await chat.answer("Ada", command)
        assert f"Use {command.split()[0]} in the chat or class" in refused.text
    assert "100%" in (await chat.answer("Ada", "/stats")).text
    for command in ("/help", "/hint", "/board", "/privacy", "/forget"):
        assert "in the chat or class that set" not in (await chat.answer("Ada", command)).text
    assert len(await people_of(chat, "Ada")) == 1


async def test_an_answer_after_stopping_offers_the_same_question_again(chat):
    await begun(chat, "Ada")
    asked = question(chat.last_for("Ada"))
    await chat.answer("Ada", "/stop")
    [offer] = (await chat.answer("Ada", "12")).messages
    await chat.press("Ada", "Carry on", offer, at=chat.private("Ada"))
    assert question(chat.last_for("Ada")) == asked


async def test_an_answer_after_the_end_is_told_so_even_after_a_restart(chat):
    await begun(chat, "Ada")
    last = chat.last_for("Ada")
    await chat.say("Teacher", "/sprint end")
    await chat.wait(5)
    await chat.start()
    boxed = await chat.deliver("Ada", Pressed(last.box.data, "12"), at=chat.private("Ada"))
    for answers in (await chat.answer("Ada", "12"), await chat.answer("Ada", "/hint"), boxed):
        assert answers.text.startswith("⏱ This one is over")
    assert "Open a game" in (await chat.answer("Ada", "hello")).text
    await chat.answer("Ada", "/plyt")  # her chat is her own again
    assert "Begin" in [button.label[-5:] for row in chat.last.buttons for button in row]


async def test_a_named_guest_plays_through_her_adult_and_nobody_else(chat):
    for command in ("/plyt", "/guest Lily", "/stop", "/sprint"):
        await chat.say("Mum", command)
    [asking] = (await chat.press("Mum", "Start", chat.last_at())).messages
    assert asking.text.startswith("Who is playing?")
    assert not (await chat.press("Ben", "Lily", asking)).led
    await chat.press("Mum", "Lily", asking)
    await chat.wait(5)
    assert "Ready (1): Lily" in chat.last_at().text


async def test_a_challenge_is_shown_beside_a_game(chat):
    await chat.say("Ada", "/daily")
    alone = await chat.bot.showing(HERE)
    assert not alone.lines and "puzzle" in alone.beside[0].text
    await chat.begin("plyt")
    both = await chat.bot.showing(HERE)
    assert "👉" in both.text and [each.text for each in both.beside] == [alone.beside[0].text]
    assert await chat.bot.showing(ELSEWHERE) is None


async def test_a_sprint_has_the_stage_until_its_ending_is_old(chat):
    await begun(chat, "Ada")
    assert "left" in (await chat.bot.showing(HERE)).text
    await chat.say("Teacher", "/sprint end")
    await chat.wait(5)
    assert "sprint is over" in (await chat.bot.showing(HERE)).text
    await chat.wait(16 * 60)
    assert await chat.bot.showing(HERE) is None
