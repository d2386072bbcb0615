"""A page shows each person only what is true for them, and the buttons that they can use."""

import pytest

from tests.adapters.web.device import labels
from tests.support.browser import PHONE, needs_browser


def shown(device):
    return " ".join(labels(device.table))


@pytest.fixture
async def three(maker, device):
    """The host, a player and an onlooker, at a lobby."""
    await maker.do("open", game="plyt")
    friend = await device(maker.path)
    await friend.call("join")
    await maker.hears(friend.name)
    await friend.hears(friend.name)
    return maker, friend, await device(maker.path)


async def test_in_a_lobby(three):
    for label, able in {"Fair play": 1, "Even it up": 1, "Begin": 2, "Add computer": 2}.items():
        assert [label in shown(each) for each in three] == [n < able for n in range(3)]


async def test_only_the_host_is_offered_resume(three):
    for command in "begin", "pause":
        await three[0].call(command)
    for each in three:
        await each.hears("Paused")
    assert ["Resume" in shown(each) for each in three] == [True, False, False]


async def test_a_stopped_game_asks_nothing_after_a_reload(three):
    host = three[0]
    for command in "begin", "stop":
        await host.call(command)
    await host.open(host.path)
    assert "stopped" in host.story and host.table["picture"] is host.table["box"] is None


@needs_browser
async def test_a_kick_takes_back_the_welcome_and_a_stop_the_board(maker, site, visit):
    await maker.do("open", game="plyt")
    ben = await visit(site.url + maker.path, PHONE)
    await ben.tap("Join")
    await ben.sees("Welcome")
    await maker.call("kick", player="blue")
    await ben.sees("Who else is playing")
    assert "Welcome" not in await ben.page.locator("main").inner_text()
    await ben.tap("Join")
    await ben.sees("Welcome")
    await maker.call("begin")
    await ben.page.locator(".stage .picture").wait_for()
    await maker.call("stop")
    await ben.sees("stopped")
    assert await ben.page.locator(".stage .picture").count() == 0
