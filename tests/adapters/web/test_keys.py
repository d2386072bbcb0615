"""Replacing a key shuts every door that it opened, and no outsider is let into a class."""

import re

import pytest

from bot.messages.words import words_for
from tests.adapters.web.device import said
from tests.adapters.web.test_rooms import screen_of


async def pupil_of(teacher, device):
    await teacher.do("add", names=["Ada"])
    pupil = await device(teacher.path)
    await pupil.do("sign-in", code=teacher.last["pupils"]["pupils"][-1]["code"])
    return pupil


async def own_room(device):
    owner = await device()
    return await owner.open((await owner.enter("room"))["path"])


async def invitation(host):
    await host.call("plyt")
    return re.search(r"\w{4}-\w{4}", said(await host.call("invite"), "sheet"))[0]


async def assert_stopped(site, screen):
    await site.wait(2)
    await screen.gets("gone")
    assert (await screen.get(screen.path)).status == 404


async def replace(how, teacher, device):
    if how == "recover":
        await (await device()).enter("recover", teacher.keys["recovery"])
    else:
        await teacher.do(how)


async def assert_shut_by(how, admin, holder, site, device):
    code, screen = await invitation(holder), await screen_of(holder, device)
    outsider = await own_room(device)
    assert "somewhere else" in said(await outsider.call("join", code=code), "sheet")
    others = await invitation(neighbour := await own_room(device))
    others_screen = await screen_of(neighbour, device)
    await replace(how, admin, device)
    await assert_stopped(site, screen)
    assert "don't know that code" in said(await outsider.call("join", code=code), "notice")
    assert "somewhere else" in said(await outsider.call("join", code=others), "sheet")
    assert (await others_screen.get(others_screen.path)).status == 200


async def test_a_rooms_new_link_stops_a_visitors_screen_and_invitation(site, maker, device):
    await assert_shut_by("new-link", maker, await device(maker.path), site, device)


@pytest.mark.parametrize("how", ["new-link", "new-keys", "recover"])
async def test_a_classs_new_key_stops_its_screen_and_invitation(site, teacher, device, how):
    await assert_shut_by(how, teacher, teacher, site, device)


@pytest.mark.parametrize("how", ["new-link", "new-keys", "recover", "off"])
async def test_the_screen_of_a_lessons_table_stops_too(site, teacher, device, how):
    pupils = [await pupil_of(teacher, device) for _ in range(2)]
    await teacher.call("class", game="plyt")
    for pupil in pupils:
        await pupil.call("join")
    await teacher.call("begin")
    await site.wait(3)
    await teacher.until(lambda: teacher.last.get("rooms", {}).get("rooms"))
    await teacher.do("watch", id=teacher.last["rooms"]["rooms"][0][0])
    screen = await screen_of(teacher, device)
    assert "only your teacher" in said(await pupils[0].call("screen"), "notice")
    await teacher.do("watch", id="")
    await (teacher.call("screen", links="off") if how == "off" else replace(how, teacher, device))
    await assert_stopped(site, screen)
    assert said(await pupils[0].call("help"), "sheet")


async def test_a_new_link_ends_a_rematchs_way_in_from_another_room(site, maker, device):
    outsider = await own_room(device)
    await outsider.call("join", code=f"{await invitation(maker)} yes")
    for command in "begin", "stop", "rematch":
        await maker.call(command)
    await maker.do("new-link")
    await outsider.call("rematch")
    await site.bot.settled()
    await maker.open(maker.last["hello"]["path"])
    assert maker.story.count("multiply") == 1


async def test_a_pupil_cannot_bring_a_table_or_an_outsider_to_the_class(site, teacher, device):
    pupil, outsider = await pupil_of(teacher, device), await own_room(device)
    code, refusal = await invitation(outsider), words_for().text("refused-web-wait-for-teacher")
    for typed in code, f"{code} yes":
        assert said(await pupil.call("join", code=typed), "notice") == refusal
    await teacher.call("plyt")
    await pupil.call("join")
    await teacher.call("leave")  # so the pupil is the host
    assert said(await pupil.call("invite"), "notice") == refusal
    assert "only your teacher" in said(await pupil.call("screen"), "notice")
    await teacher.call("stop")
    for command in "rematch", "colonyz":
        assert said(await pupil.call(command), "notice") == refusal
    await teacher.call("join", code=f"{code} yes")
    await outsider.hears(teacher.name)
    assert "Ada" not in str(outsider.frames)


async def test_a_stranger_who_signed_up_by_the_old_link_is_not_given_the_new(teacher, device):
    stranger, pupil = await device(teacher.path), await pupil_of(teacher, device)
    await stranger.do("sign-up")
    await teacher.do("new-link")
    path, name = teacher.last["hello"]["path"], stranger.name
    await pupil.until(lambda: pupil.last["hello"]["path"] == path)
    await stranger.gets("gone")
    assert path not in str(stranger.frames) and await stranger.is_closed()
    assert (await stranger.open(path)).name == name
