"""One game in two chats: every move once, each chat's own clock, and chats that fall behind."""

import pytest

from bot.ports import NotAllowed, PlaceGone, TryLater
from tests.bot.messages.limits import assert_fits
from tests.bot.steps import labels, on_turn, opening, question, told
from tests.support.postgres import needs_postgres

in_one_or_two_processes = pytest.mark.parametrize(
    "both", [1, pytest.param(2, marks=needs_postgres)], indirect=True
)


@in_one_or_two_processes
async def test_each_chat_hears_every_move_once_and_then_both_play_again(both):
    home, away = both.home, both.away
    await both.begin()
    await both.play_out()
    heard = [
        [post.message.text for post in each.posts if post.message.picture] for each in (home, away)
    ]
    assert heard[0][:-1] == heard[1][:-1] and told(home, "🏆") == told(away, "🏆") == 1
    assert told(home, "✅") == told(home, "= ?")
    await away.press("Ben", "Rematch")
    assert "Ada" not in away.last.text and "🏆" in home.last.text
    await home.press("Ada", "Rematch")
    await home.press("Ada", "Begin")
    assert told(home, "begins!") == told(away, "begins!") == 2


async def test_colonyz_is_played_out_across_chats(both):
    await both.begin("colonyz")
    await both.play_out()
    assert told(both.away, "🏆") == 1


async def test_only_the_players_own_chat_has_the_ping_and_buttons_and_chatter_stays_put(both):
    home, away = both.home, both.away
    await both.begin(turn="Ben")
    await away.press("Ben", "Roll")
    heard = len(home.posts)
    await away.say("Ben", "our secret")
    await away.say("Ben", "/hint")
    assert (away.pinged, home.pinged, len(home.posts)) == (["Ben"], [], heard)
    assert away.last.box.users == ("Ben",) and not labels(home.last) and not home.last.box


@in_one_or_two_processes
async def test_the_clock_starts_when_the_players_own_chat_has_the_question(both):
    home, away = both.home, both.away
    await both.begin(turn="Ben")
    away.block(20)
    await away.say("Ben", "/roll")
    assert "= ?" in home.last.text and "= ?" not in away.last.text
    await home.wait(20 + 30)
    assert "30 seconds" in away.last.text and "= ?" in home.last.text
    await home.wait(100)
    assert told(home, "Not this time") == told(away, "Not this time") == 1


async def test_a_slow_chat_neither_stalls_nor_lengthens_anothers_turn_and_catches_up_at_once(both):
    home, away = both.home, both.away
    await both.begin(turn="Ada")
    heard = len(away.posts)
    away.block(60)
    await home.say("Ada", "/roll")
    await home.wait(32)
    assert "Not this time" in home.last.text
    await home.wait(28)
    assert len(away.posts) == heard + 1 and "Not this time" in away.last.text
    assert away.pinged == ["Ben"]


async def race_with_away_told_late(both):
    await both.gather("colonyz")
    both.away.block(10)
    await both.home.say("Ada", "/begin")
    await both.home.wait(12)
    return await both.home.say("Ada", opening(both.home, "Ada"))


@in_one_or_two_processes
async def test_the_race_goes_to_the_shortest_time_since_delivery(both):
    assert "12.0 seconds" in (await race_with_away_told_late(both)).text
    await both.home.wait(9)
    await both.away.say("Ben", opening(both.away, "Ben"))
    await both.home.wait(30)
    for family in both.home, both.away:
        assert told(family, "Ben starts the Colony") == told(family, "starts the Colony") == 1


@in_one_or_two_processes
async def test_a_claim_stands_once_the_other_chat_has_had_as_long(both):
    await race_with_away_told_late(both)
    await both.home.wait(9)
    assert not told(both.home, "starts the Colony")
    await both.home.wait(1)
    assert told(both.home, "Ada starts the Colony") == told(both.away, "Ada starts") == 1


async def test_a_claim_survives_a_restart(both):
    await race_with_away_told_late(both)
    await both.start()
    await both.home.wait(20)
    assert told(both.home, "Ada starts the Colony") == 1


async def test_a_claimant_who_sends_again_is_not_told_that_they_lost(both):
    await race_with_away_told_late(both)
    await both.home.wait(1)
    again = await both.home.say("Ada", opening(both.home, "Ada"))
    assert "someone was just quicker" not in again.text


async def test_a_dead_chat_holds_up_a_race_for_20_seconds_at_most(both):
    await both.gather("colonyz")
    both.away.failing = TryLater()
    await both.home.say("Ada", "/begin")
    await both.home.say("Ada", opening(both.home, "Ada"))
    await both.home.wait(20)
    assert told(both.home, "Ada starts the Colony") == 1


@pytest.mark.parametrize(("fault", "waits"), [(TryLater(), 2), (NotAllowed(), 0)])
async def test_a_dead_chat_sits_out_and_comes_back_to_one_message(both, fault, waits):
    home, away = both.home, both.away
    await both.begin(turn="Ada")
    away.failing, heard, waited = fault, len(away.posts), 0
    for _ in range(14):
        if on_turn(home) == "Ben":
            await home.wait(90)
            waited += 1
        await home.move()
    assert waited == waits and told(home, "Ben's chat") >= 1
    away.failing = None
    await home.wait(30 if waits else 0)
    await away.say("Ben", "/join")
    assert len(away.posts) <= heard + 2 and "Ben is back" in away.last.text
    assert_fits(away.posts[heard].message)


async def test_a_chat_that_is_deleted_leaves_the_game(both):
    await both.begin(turn="Ada")
    both.away.failing = PlaceGone()
    await both.home.say("Ada", "/roll")
    assert "Ada is the last player left" in both.home.last.text


async def test_a_platform_that_is_down_costs_its_player_no_time(both):
    home, away = both.home, both.away
    await both.begin(turn="Ben")
    await away.say("Ben", "/roll")
    asked = question(away)
    away.bot.disconnected("away")
    await home.wait(80)
    await away.bot.connected("away", away)
    await both.settled()
    assert question(away) == asked and "30 seconds" in away.last.text
    await away.move()
    assert told(home, "✅") == 1


async def test_a_platform_coming_back_does_not_interrupt_a_question_elsewhere(both):
    await both.begin(turn="Ada")
    both.away.bot.disconnected("away")
    await both.home.say("Ada", "/roll")
    await both.home.wait(10)
    await both.away.bot.connected("away", both.away)
    await both.settled()
    assert told(both.home, "= ?") == 1


@pytest.mark.parametrize("name", ["Ada", "Ben"])
async def test_after_a_restart_the_question_is_asked_again_once(both, name):
    family = both.of(name)
    await both.begin(turn=name)
    await family.say(name, "/roll")
    asked = question(family)
    await both.close()
    await family.wait(300)
    await both.start()
    assert question(family) == asked and "30 seconds" in family.last.text
    assert told(family, "= ?") == 2
    await family.move()
    assert told(both.home, "✅") == told(both.away, "✅") == 1


@in_one_or_two_processes
async def test_a_code_outlives_a_restart(both):
    code = await both.invite()
    await both.start()
    await both.away.say("Ben", f"/join {code} yes")
    assert "Ben" in both.home.last.text and "Ada" in both.away.last.text


async def test_a_rematch_keeps_the_tables_settings_whichever_chat_asks(both):
    await both.begin()
    await both.home.say("Ada", "/stop")
    await both.away.press("Ben", "Rematch")
    assert "short climb" in both.away.last.text
