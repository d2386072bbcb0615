"""Delays, restarts, floods and failures, whatever the platform."""

import asyncio
from dataclasses import replace

import pytest

from bot.app import BURST
from bot.core.plyt.game import PLYT
from bot.ports import Address, MessageGone, NotAllowed, PlaceGone, StoreDown, TryLater, Undelivered
from tests.bot.steps import off_turn, on_turn, opening, question, rolled, told
from tests.support.chat import HERE

ELSEWHERE = Address("test", "school")
DAY = 24 * 60 * 60


def raising(error):
    def fail(*_, **__):
        raise error

    return fail


async def test_a_delayed_question_leaves_the_player_their_full_time(chat):
    await chat.begin("plyt")
    chat.faults.append(TryLater(20))
    await chat.move()
    await chat.wait(20 + 30)
    await chat.move()
    assert told(chat, "✅") == 1


async def test_a_table_that_was_stored_unbeknown_is_found_by_the_next_try(chat, store, monkeypatch):
    open_table = store.open_table

    async def stored_but_unheard(*given):
        await open_table(*given)
        raise StoreDown

    with monkeypatch.context() as patch:
        patch.setattr(store, "open_table", stored_but_unheard)
        await chat.say("Ada", "/plyt")
    assert chat.bot.table_at(HERE) is None
    await chat.say("Ada", "/plyt")
    await chat.say("Ben", "/join")
    await chat.say("Ada", "/begin")
    assert "PLYT begins" in chat.last.text


async def test_what_piles_up_under_a_rate_limit_is_one_message_and_no_other_chat_waits(chat):
    player, answer = await rolled(chat, "Ada", "Ben", "Cleo")
    heard = len(chat.posts)
    chat.faults.append(TryLater(35))
    await chat.say(player, answer)
    await chat.say("Ada", "/skip")
    await chat.say("Zoe", "/colonyz", at=ELSEWHERE)
    await chat.wait(35)
    assert [post.address for post in chat.posts[heard:]] == [ELSEWHERE, HERE]
    assert "✅" in chat.last.text and "👉" in chat.last.text and chat.last.picture


async def test_an_unreachable_platform_is_tried_less_often_and_nobody_is_timed_out(chat):
    await chat.begin("plyt")
    chat.faults += [TryLater()] * 20
    await chat.move()
    await chat.wait(300)
    assert 0 < len(chat.faults) < 10
    await chat.wait(30 * len(chat.faults) + 30 - 1)
    assert told(chat, "= ?") == 1 and not told(chat, "Not this time")


async def test_a_stopped_games_timer_never_fires(chat):
    await rolled(chat)
    await chat.wait(28)
    await chat.say("Ada", "/stop")
    await rolled(chat)
    await chat.wait(30)
    assert not told(chat, "Not this time")


async def test_two_openings_together_have_one_outcome(chat):
    await chat.begin("colonyz")
    await asyncio.gather(*(chat.say(name, opening(chat, name)) for name in ("Ada", "Ben")))
    assert told(chat, "starts the Colony") == told(chat, "Ada starts") == 1


async def test_an_answer_on_the_deadline_has_one_outcome(chat):
    player, answer = await rolled(chat)
    await chat.wait(31)
    await asyncio.gather(chat.wait(1), chat.say(player, answer))
    assert told(chat, "✅") + told(chat, "Not this time") == 1


async def test_a_restart_shows_the_same_dice_with_a_fresh_clock_and_an_answer_counts_once(chat):
    player, answer = await rolled(chat)
    asked = question(chat)
    await chat.close()
    await chat.wait(300)
    await chat.start()
    assert question(chat) == asked and "30 seconds" in chat.last.text
    for _ in range(2):
        for _ in range(2):
            assert not (await chat.say(player, f"/answer {answer}", id="same")).messages
        await chat.start()
    assert told(chat, "✅") == 1


async def test_a_move_that_was_stored_but_not_announced_is_announced_after_a_restart(chat):
    player, answer = await rolled(chat)
    chat.faults.append(TryLater(60))
    await chat.say(player, answer)
    assert not told(chat, "✅")
    await chat.start()
    assert told(chat, "✅") == 1


async def test_a_restart_leaves_a_waiting_table_quiet_and_skips_nobody(chat):
    await chat.begin("plyt")
    heard = len(chat.posts)
    await chat.close()
    await chat.wait(300)
    await chat.start()
    await chat.wait(59)
    assert len(chat.posts) == heard
    await chat.wait(61 + 2)
    assert told(chat, "is away") == 1


async def test_nobody_is_timed_out_while_the_connection_is_down(chat):
    await rolled(chat)
    chat.bot.disconnected("test")
    await chat.wait(600)
    await chat.bot.connected("test", chat)
    await chat.wait(30)
    await chat.move()
    assert told(chat, "✅") == 1 and not told(chat, "Not this time")


@pytest.mark.parametrize("broken", [("commit",), ("commit", "load")])
async def test_while_the_database_is_down_a_move_is_refused_and_costs_no_time(
    chat, monkeypatch, broken
):
    player, answer = await rolled(chat)
    asked, heard = question(chat), len(chat.posts)
    with monkeypatch.context() as outage:
        for method in broken:
            outage.setattr(chat.store, method, raising(StoreDown("down")))
        replies = [(await chat.say(player, answer)).text for _ in range(2)]
        assert not (await chat.say("Zoe", "hello")).messages
        await chat.wait(120)
        assert len(chat.posts) == heard
    await chat.wait(5)
    assert question(chat) == asked
    await chat.move()
    assert told(chat, "✅") == 1
    assert all("couldn't save" in reply for reply in replies)


async def test_a_commit_that_went_through_after_all_is_announced(chat, monkeypatch):
    player, answer = await rolled(chat)
    commit = chat.store.commit

    async def unconfirmed(*arguments):
        await commit(*arguments)
        raise StoreDown("no reply")

    with monkeypatch.context() as outage:
        outage.setattr(chat.store, "commit", unconfirmed)
        await chat.say(player, answer)
    await chat.wait(5)
    assert told(chat, "✅") == 1


async def test_a_bug_stays_at_its_table_and_what_was_typed_stays_out_of_the_log(
    chat, monkeypatch, caplog
):
    player, answer = await rolled(chat)
    with monkeypatch.context() as bug:
        bug.setattr(PLYT, "move", raising(KeyError()))
        assert "on my side" in (await chat.say(player, "/answer our secret")).text
        await chat.begin("colonyz", at=ELSEWHERE)
        assert "The race" in chat.last.text
    assert "KeyError" in caplog.text and "secret" not in caplog.text
    caplog.clear()
    await chat.say(player, answer)
    assert told(chat, "✅") == 1


async def test_a_drawing_failure_costs_only_the_picture(chat, caplog):
    chat.painter = raising(MemoryError())
    await chat.start()
    await rolled(chat)
    assert chat.last.picture is None and chat.bot.figures()["pictures_failed_total"] == 2
    assert "= ?" in (await chat.say("Ada", "/board")).text
    caplog.clear()


async def test_a_message_that_is_turned_down_goes_again_as_text(chat):
    await chat.begin("plyt")
    chat.faults.append(Undelivered("too large"))
    await chat.move()
    assert "= ?" in chat.last.text and chat.last.picture is None


async def test_a_deleted_lobby_is_posted_anew(chat):
    await chat.say("Ada", "/plyt")
    chat.edit = raising(MessageGone())
    await chat.say("Ben", "/join")
    assert len(chat.posts) == 2 and "Ben" in chat.last.text


async def test_where_the_bot_may_not_post_the_table_waits_for_a_player(chat):
    await chat.begin("plyt")
    player, heard = on_turn(chat), len(chat.posts)
    chat.faults.append(NotAllowed())
    await chat.move()
    await chat.wait(DAY)
    assert len(chat.posts) == heard
    await chat.say(player, "/resume")
    assert "= ?" in chat.last.text and "30 seconds" in chat.last.text


async def test_a_change_to_a_table_that_could_not_be_reached_is_announced(chat):
    await chat.begin("plyt", "Ada", "Ben", "Cy")
    leaver = next(name for name in ("Ben", "Cy") if name != on_turn(chat))
    chat.faults.append(NotAllowed())
    await chat.move()
    await chat.say(leaver, "/leave")
    assert f"{leaver} has left" in chat.last.text and "/resume" in chat.last.text


@pytest.mark.parametrize("how", ["told", "found out"])
async def test_where_the_bot_is_removed_the_table_closes(chat, how):
    await chat.begin("plyt")
    heard = len(chat.posts)
    if how == "told":
        await chat.bot.removed("test", HERE.community)
    else:
        chat.faults.append(PlaceGone())
        await chat.move()
    await chat.start()
    assert chat.bot.figures()["tables_open"] == 0 and len(chat.posts) == heard


async def test_a_game_and_its_timer_follow_a_chat_to_its_new_id(chat):
    await rolled(chat)
    await chat.wait(20)
    await chat.bot.moved("test", HERE.community, "bigger")
    await chat.wait(12)
    assert "Not this time" in chat.last.text
    assert chat.posts[-1].address == replace(HERE, community="bigger")


async def test_a_flood_is_ignored_and_others_play_on(chat):
    await chat.begin("plyt")
    name = off_turn(chat)
    replies = [(await chat.say(name, "/help")).messages for _ in range(100)]
    assert BURST - 5 <= sum(map(bool, replies)) <= BURST
    await chat.move()
    await chat.wait(1)
    assert (await chat.say(name, "/help")).messages


async def test_chatter_is_no_flood(chat):
    player, answer = await rolled(chat)
    for _ in range(2 * BURST):
        await chat.say(player, "hmm")
    await chat.say(player, answer)
    assert told(chat, "✅") == 1


@pytest.mark.parametrize("begun", [False, True])
async def test_a_table_that_everyone_walks_away_from_goes_quiet_and_closes(chat, begun):
    await (chat.begin("plyt") if begun else chat.say("Ada", "/plyt"))
    await chat.wait(15 * DAY)
    assert len(chat.posts) <= 7 and "closed" in chat.last.text
    await chat.say("Zoe", "/colonyz")
    assert "Zoe" in chat.last.text
