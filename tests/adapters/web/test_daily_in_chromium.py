"""The front page's way to the daily puzzle."""

import os

import rendering
from bot.service.zones import local_time
from tests.bot.challenges.dailies import best_links
from tests.support.browser import PHONE, needs_browser

pytestmark = needs_browser


async def test_one_tap_gives_the_puzzle_of_the_devices_own_date(site, visit):
    if os.environ.get("SCREENSHOTS"):
        site.painter = rendering.paint
        await site.start()
    zone = "Pacific/Honolulu"
    day = local_time(zone, site.clock.now()).date()
    assert day != local_time("UTC", site.clock.now()).date()
    player = await visit(site.url, PHONE, timezone_id=zone)
    await player.shot("daily-front")
    await player.tap("Play today's")
    await player.sees("Your Bugz")
    await player.shot("daily-puzzle")
    for link in best_links(day).split("; "):
        story = await player.story()
        await player.type(link.replace(" ", ""))
        await player.changed_from(story)
    await player.shot("daily-solved")
    await player.tap("‹ Back to the room")
    await player.sees(f"Solved in the fewest links: {await player.name()}", "body")
    await player.shot("daily-room")
