"""The real page, on a line that dies or is slow, and behind a proxy that is set up wrongly."""

import random

import pytest
from playwright.async_api import expect

from bot.messages.structure import Picture
from tests.adapters.web.relay import Relay
from tests.support.browser import TALL_PHONE, needs_browser
from tests.support.chat import TINY_PNG
from tests.support.player import next_move

pytestmark = needs_browser

# The page's alarms can be rung early, so that a test need not wait for them.
_ALARMS = """{
    const alarms = new Map(), [set, clear] = [setTimeout, clearTimeout];
    window.setTimeout = (call, ms) => {
        const id = set(() => alarms.delete(id) && call(), ms);
        alarms.set(id, [call, ms]);
        return id;
    };
    window.clearTimeout = id => alarms.delete(id) && clear(id);
    window.ringWithin = most => [...alarms].forEach(
        ([id, [call, ms]]) => ms <= most && alarms.delete(id) && call()
    );
}"""
_HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
async def relay(site):
    async with Relay(site.port) as relay:
        yield relay


async def ready_to_roll(site, relay, visit):
    player = await visit("about:blank", TALL_PHONE)
    await player.page.add_init_script(_ALARMS)
    await player.page.goto(relay.url)
    await player.tap("Play the computer", "[data-game=plyt]")
    await player.tap("Begin", ".controls")
    await player.sees("begins")
    await site.wait(3)  # the computer may go first
    await player.sees("turn to roll", ".now")
    return player


async def question(player):
    await player.tap("Roll", ".controls")
    await player.sees("= ?", ".now")
    return next_move(await player.story()).text


async def seconds_left(site):
    """None until the clock has started."""
    [address] = {page.address for page in site.host.pages if page.address}
    message = await site.bot.showing(address)
    return None if message.mark else message.seconds


async def test_an_answer_outlasts_a_dead_socket_the_banner_and_a_reload(site, relay, visit):
    player = await ready_to_roll(site, relay, visit)
    answer, page = await question(player), player.page
    relay.unplug()
    await player.type(answer)
    await page.evaluate("ringWithin(3000)")
    assert "What you sent is kept" in await page.locator(".banner").text_content()
    await expect(page.locator("main input")).to_have_attribute("placeholder", answer)
    await player.shot("line-kept")
    await player.tap("Hint")
    await page.goto("about:blank")
    relay.mend()
    await page.go_back()
    await player.sees(f"= {answer}")
    await expect(page.locator("body.sending, body.offline")).to_have_count(0)
    assert site.bot.figures()["moves_total"] == 2  # the roll, and the answer


async def test_the_clock_runs_from_when_the_question_was_first_in_sight(site, relay, visit):
    player = await ready_to_roll(site, relay, visit)
    page = player.page
    await page.evaluate(_HIDE, True)
    await question(player)
    await site.wait(20)
    await player.tap("Hint")
    await expect(page.locator(".tip")).not_to_be_empty()
    assert await seconds_left(site) is None

    relay.unplug()
    await page.evaluate(_HIDE, False)
    await page.goto("about:blank")
    # Twelve seconds later by the old page's clock, which its four taps had put two seconds ahead.
    await page.add_init_script("{const now = Date.now; Date.now = () => now() + 14000}")
    relay.mend()
    await page.go_back()
    await player.sees("= ?", ".now")
    await player.tap("Hint")
    await expect(page.locator(".tip")).not_to_be_empty()
    left = await seconds_left(site)
    assert left < 30 - 11
    assert int(await page.get_by_role("timer").text_content()) <= left + 1


async def test_on_a_slow_line_a_turn_is_played_while_a_picture_is_on_its_way(site, relay, visit):
    noise = random.Random(0)
    site.painter = lambda *_: Picture(TINY_PNG + noise.randbytes(1_000_000), "A board")
    await site.start()
    player = await ready_to_roll(site, relay, visit)
    relay.bits_a_second = 170_000  # a picture would take a minute
    answer = await question(player)
    await player.type(answer)
    await player.sees(f"= {answer}")
    await expect(player.page.locator(".stage .awaited")).to_have_count(1)
    relay.bits_a_second = None
    await expect(player.page.locator(".stage .awaited")).to_have_count(0)


@pytest.mark.parametrize(
    ("fault", "cure", "logged"),
    [("drops_upgrades", "WebSockets", "Upgrade"), ("rewrites_host", "WEB_URL", "WEB_URL")],
)
async def test_a_page_behind_a_bad_proxy_names_the_cure(
    maker, relay, visit, caplog, fault, cure, logged
):
    setattr(relay, fault, True)
    visitor = await visit(relay.url + maker.path, TALL_PHONE)
    await visitor.sees(cure, ".banner")
    await visitor.shot(f"line-{fault}")
    assert logged in caplog.text
    setattr(relay, fault, False)
    await visitor.sees("You are", ".bar")
    await expect(visitor.page.locator(".banner")).to_be_empty()
