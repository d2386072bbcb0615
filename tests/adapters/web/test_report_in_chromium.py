"""A lesson's ending on each kind of page, and the teacher's report as a table."""

import os
import re
from pathlib import Path

from playwright.async_api import expect

import rendering
from bot.lessons.room_runner import BREATHER
from bot.progress.ending import EndingView
from tests.adapters.web.device import said
from tests.adapters.web.test_classes import add, lesson_with, signed_in
from tests.bot.progress.seeding import asked, record
from tests.support.browser import DESKTOP, PROJECTOR, TALL_PHONE, needs_browser
from tests.support.chat import sketch

pytestmark = needs_browser
NAMES = "Ann Lee", "<img src=x>", "José Núñez de la Torre", "Di", "Ed", "Flo", "Away"


def paint_the_ending(view, words, for_page=False):
    wanted = isinstance(view, EndingView) or os.environ.get("SCREENSHOTS")
    return rendering.paint(view, words, for_page=for_page) if wanted else sketch(view, words)


async def test_a_lesson_ends_with_a_picture_and_a_table(site, teacher, device, visit):
    site.painter = paint_the_ending
    await site.start()
    await teacher.open(teacher.path)
    codes = {each["name"]: each["code"] for each in await add(teacher, *NAMES)}
    pupils = [await signed_in(device, teacher, codes[name]) for name in NAMES[:-1]]
    link = re.search(r"http\S+", said(await teacher.call("screen"), "sheet"))[0]
    await lesson_with(site, teacher, *pupils)
    hall = await site.host.access.hall_at(teacher.path.rpartition("/")[2])
    ids = {each.name: each.id for each in await site.store.members(hall.community)}
    for name, right in zip(NAMES, (9, 2, 7, 6, 8, 5), strict=False):
        given = [56] * right + [54] * (9 - right)
        turns = (asked(ids[name], given=each, lesson=hall.id, climbed=7) for each in given)
        await record(site.store, *turns)
    pupil = await visit(f"{site.url}{teacher.path}#{codes['Di']}", TALL_PHONE)
    await pupil.sees("turn to roll")
    await teacher.call("class", game="now")
    await site.wait(BREATHER + 5)

    desk = await visit(teacher.keys["link"]["url"], TALL_PHONE)
    screen = await visit(link, PROJECTOR)
    for name, each in {"pupil": pupil, "teacher": desk, "screen": screen}.items():
        picture = each.page.get_by_role("img", name="Together you climbed 259 squares")
        await expect(picture.locator("[data-kind=total][data-label='259'] img")).to_be_visible()
        await expect(each.page.get_by_role("button", name="Teacher's report")).to_have_count(
            int(each is desk)
        )
        await each.shot(f"ending-{name}")
    await desk.sees("Start a lesson")

    await desk.tap("Teacher's report")
    table = desk.page.get_by_role("table", name="those who need help first")
    names = table.get_by_role("rowheader")
    await expect(names).to_have_text([NAMES[each] for each in (1, 5, 3, 2, 4, 0, 6)])
    await expect(table.get_by_role("row").last).to_contain_text("Absent")
    await desk.sees("7 × 8 = 56 · missed 17× by 5 pupils · answered 54", "dialog")
    await desk.shot("report-phone")
    await names.first.get_by_role("button").press("Enter")
    await desk.sees("Progress: <img src=x>", "dialog")
    await desk.shot("report-pupil")
    await desk.tap("Whole class", "dialog")
    await expect(desk.page.get_by_role("button", name="Print")).to_be_visible()
    await desk.page.set_viewport_size(DESKTOP["viewport"])
    await desk.shot("report-desktop")
    if folder := os.environ.get("SCREENSHOTS"):
        await desk.page.pdf(path=Path(folder, "report.pdf"))
    await desk.page.emulate_media(media="print")
    await expect(names.first.get_by_text("<img src=x>")).to_be_visible()
    await expect(desk.page.locator("main")).to_be_hidden()
    await desk.page.emulate_media(media="screen")
    await desk.page.keyboard.press("Escape")
    await desk.shot("ending-desktop")
