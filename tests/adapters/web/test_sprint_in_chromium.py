"""A sprint on a teacher's page, two phones and a projector."""

import re

from playwright.async_api import expect

from rendering import paint
from tests.adapters.web.test_plyt_in_chromium import moved, watch
from tests.support.browser import PHONE, PROJECTOR, needs_browser

pytestmark = needs_browser


async def test_a_class_sprints(site, visit):
    site.painter = paint
    await site.start()
    first = await visit(f"{site.url}/class")
    await first.tap("Start a new class")
    teacher = await visit(await first.page.locator(".url").inner_text())
    await teacher.sees("Sprint", ".desk")
    pupils = [await visit(teacher.page.url, PHONE) for _ in range(2)]
    for pupil in pupils:
        await pupil.tap("I'm new")
    await teacher.tap("Sprint", ".desk")
    await teacher.sees("Nobody is ready")
    await pupils[0].sees("Nobody is ready")
    await pupils[0].shot("sprint-lobby-phone")
    for pupil in pupils:
        await pupil.tap("Start")
        await pupil.sees("You're in!")
    await site.wait(6)
    await teacher.sees("Ready (2)")
    await expect(teacher.page.get_by_role("button", name="🏃 Start")).to_have_count(0)
    await teacher.shot("sprint-lobby")
    await pupil.shot("sprint-waiting")
    await teacher.tap("Big screen", ".desk")
    screen = await visit(
        await teacher.page.locator("dialog a").first.get_attribute("href"), PROJECTOR
    )
    await teacher.page.keyboard.press("Escape")
    await teacher.tap("Begin")
    await expect(screen.page.locator("[data-kind=party] img")).to_be_visible()
    for each in screen, pupil:
        await watch(each)
    for pupil in pupils:
        await expect(pupil.page.locator(".now .maths").last).to_be_in_viewport(ratio=1)
        story = await pupil.story()
        one, other = re.findall(r"(\d+) × (\d+) = \?", story)[-1]
        await pupil.type(str(int(one) * int(other)))
        await pupil.changed_from(story)
    await site.wait(5)
    for each in (teacher, screen):
        await expect(each.page.locator("main")).to_contain_text(
            re.compile(r"climbed: [1-9]\d* of 240")
        )
    await expect(screen.page.locator(".awaited")).to_have_count(0)
    assert await moved(screen, "party") and await moved(pupil, "board/token")
    assert await pupil.page.evaluate("seen.tones") == 0
    await teacher.shot("sprint-teacher")
    await screen.shot("sprint-screen")
    await pupil.shot("sprint-pupil")
    await teacher.tap("End now")
    await pupil.sees("Squares that you climbed")
    await site.wait(2)
    for each in (teacher, screen, *pupils):
        await each.sees("The sprint is over")
    await teacher.shot("sprint-ending")
    await screen.shot("sprint-screen-ending")
    await pupil.shot("sprint-pupil-ending")
    await teacher.tap("Sprint again")
    await pupil.tap("Start")
    await pupil.sees("You're in!")
