"""A teacher sets homework on a phone, and a pupil finds it at home."""

from tests.adapters.web.test_classes import add
from tests.support.browser import TALL_PHONE, needs_browser

pytestmark = needs_browser


async def test_from_the_teachers_button_to_the_results(site, teacher, visit):
    ada, _ = await add(teacher, "Ada", "Ben")
    desk = await visit(teacher.keys["link"]["url"], TALL_PHONE)
    for label in "Homework", "Set homework", "PLYT questions", "their own level", "20", "Jan 22":
        await desk.tap(label)
    await desk.shot("homework-sure")
    await desk.tap("every week")
    await desk.sees("Set, and due", "dialog[open]")

    pupil = await visit(f"{site.url}{teacher.path}#{ada['code']}", TALL_PHONE)
    await pupil.sees("20 questions")
    await pupil.shot("homework-at-home")
    await pupil.tap("Start")
    await pupil.sees("1 of 20")

    await desk.tap("All homework")
    await desk.tap("👀 1")
    await desk.sees("Ada: 0 of 20 so far", "dialog[open]")
    await desk.shot("homework-results")
