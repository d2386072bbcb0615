"""How a second chat comes to a table, and leaves it."""

import pytest

from bot.ports import Address
from tests.bot.steps import labels, told


async def test_both_sides_are_told_what_crosses_before_anything_does(both):
    home, away = both.home, both.away
    code = await both.invite()
    assert "display names" in home.last.text
    [consent] = (await away.say("Ben", f"/join {code}")).messages
    assert "display names" in consent.text and "Ada" not in consent.text
    assert not away.posts and "Ben" not in home.last.text
    await away.press("Ben", "Join that game", consent)
    assert "Ada" in away.last.text and "Ben" in home.last.text
    await away.press("Cleo", "Join")
    assert "Cleo" in home.last.text and len(home.posts) == len(away.posts) == 1


@pytest.mark.parametrize("typed", [str.lower, lambda code: code.replace("-", " "), "`{}`.".format])
async def test_a_code_is_read_however_it_is_copied(both, typed):
    asked = await both.away.say("Ben", f"/join {typed(await both.invite())}")
    assert labels(asked.messages[0]) == ["Join that game"]


async def test_only_the_host_invites_and_only_before_the_game(both):
    code = await both.invite()
    await both.home.say("Cleo", "/join")
    assert "Only" in (await both.home.say("Cleo", "/invite")).text
    await both.home.say("Ada", "/begin")
    assert "only before" in (await both.home.say("Ada", "/invite")).text
    assert "already begun" in (await both.away.say("Ben", f"/join {code}")).text
    assert not both.away.posts


@pytest.mark.parametrize("end", ["time", "/invite", "/stop"])
async def test_a_code_ends_with_time_a_new_code_or_its_lobby(both, end):
    code = await both.invite()
    await (both.home.wait(15 * 60) if end == "time" else both.home.say("Ada", end))
    assert "don't know that code" in (await both.away.say("Ben", f"/join {code}")).text


@pytest.mark.parametrize("shared", ["account", "chat"])
async def test_wrong_codes_are_rationed_so_that_even_a_right_one_waits(both, shared):
    away, code = both.away, await both.invite()
    for n, wrong in enumerate(["2345-6789", "yes", "'; --", "код", "A" * 4000]):
        name, at = ("Ben", Address("away", str(n))) if shared == "account" else (str(n), None)
        assert "don't know that code" in (await away.say(name, f"/join {wrong}", at=at)).text
    assert "too many wrong codes" in (await away.say("Ben", f"/join {code}")).text
    await away.wait(120)
    assert "another chat" in (await away.say("Ben", f"/join {code}")).text


async def test_a_chat_with_a_table_of_its_own_keeps_it(both):
    await both.away.say("Ben", "/colonyz")
    assert "of its own" in (await both.away.say("Ben", f"/join {await both.invite()}")).text
    assert "Ben" not in both.home.last.text


async def test_a_full_table_shows_nothing_to_the_chat_that_it_turns_away(both):
    code = await both.invite()
    for _ in range(5):
        await both.home.say("Ada", "/guest")
    assert "seats are taken" in (await both.away.say("Ben", f"/join {code} yes")).text
    assert not both.away.posts


async def test_one_id_on_two_platforms_is_two_people(both):
    await both.begin(turn="Ada")
    assert "not in this game" in (await both.away.say("Ada", "/roll")).text


async def test_another_chats_admin_can_only_take_that_chat_out(both):
    home, away = both.home, both.away
    away.admins.add("Zoe")
    await both.gather()
    await home.say("Cleo", "/join")
    await home.say("Ada", "/begin")
    for command in "/pause", "/skip", "/kick Ada", "/settings timer 10":
        assert "Only" in (await away.say("Zoe", command)).text
    await away.say("Zoe", "/stop")
    assert "Ben has left" in home.last.text and "your turn" in home.last.text
    assert "has left that game" in away.last.text
    heard = len(away.posts)
    await home.move()
    assert len(away.posts) == heard
    await away.say("Ben", "/colonyz")
    assert "Colonyz" in away.last.text


async def test_when_the_hosts_chat_leaves_the_other_plays_on(both):
    home, away = both.home, both.away
    await both.gather()
    await away.say("Cleo", "/join")
    await home.say("Ada", "/begin")
    await home.say("Ada", "/leave")
    assert "Ben is the host now" in away.last.text and told(home, "has left that game") == 1
    await away.say("Ben", "/pause")
    assert "Paused" in away.last.text


async def test_the_lobby_that_a_chat_has_left_no_longer_lets_it_in(both):
    await both.gather()
    lobby = both.away.last
    await both.away.press("Ben", "Leave")
    assert "earlier" in (await both.away.press("Cleo", "Join", lobby)).text
    assert "Ben" not in both.home.last.text and "Cleo" not in both.home.last.text


@pytest.mark.parametrize("stays", [True, False])
async def test_a_code_ends_when_its_chat_leaves_or_the_next_host_makes_one(both, stays):
    home, away, code = both.home, both.away, await both.invite()
    await away.say("Ben", f"/join {code} yes")
    if stays:
        await home.say("Cleo", "/join")
    await home.say("Ada", "/leave")
    if stays:
        await away.say("Ben", "/invite")
    third = Address("away", "third")
    assert "don't know that code" in (await away.say("Zoe", f"/join {code}", at=third)).text
