"""Telling a class's pages what has happened on its register."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from adapters.web.page import Page
from adapters.web.site import Site
from bot.messages.structure import Message, Purpose
from bot.ports import Place, Pressed


async def join_lesson(site: Site, page: Page, hall: Place) -> None:
    """A pupil who has just come in need not also tap Join."""
    if page.address == hall.address:
        showing = await site.inlet.showing(hall.address)
        buttons = (button for row in showing.buttons for button in row) if showing else ()
        for join in (button for button in buttons if button.purpose is Purpose.JOIN):
            await site.pass_on(page, Pressed(join.data))


async def tell_teachers(site: Site, hall: Place) -> None:
    """Their button counts what there is to see to."""
    for page in site.outlet.pages_in(hall.address.community):
        if page.visitor and page.visitor.admin:
            await site.admit(page, hall, page.visitor.link)


@asynccontextmanager
async def deciding(site: Site, hall: Place) -> AsyncIterator[None]:
    """Around a teacher's use of /register. Whoever was waiting for an answer is given it."""
    asked = await site.classes.asking_to_be_erased(hall)
    pages = [(page, page.visitor) for page in site.outlet.pages_in(hall.address.community)]
    yield
    answered = asked - await site.classes.asking_to_be_erased(hall)
    for page, before in pages:
        if before is None or not (before.waiting or page.user in answered):
            continue
        now = await site.admit(page, hall, before.link)
        if now is None or now.waiting:
            continue
        if before.waiting and now.sender:
            code = await site.classes.code_of(hall, now.sender.id)
            await join_lesson(site, page, hall)
            page.tell("my-code", code=code, new=True)
        else:
            erasing = "forget-asked.declined" if now.sender else "forget-me.done"
            key = "web-turned-away" if before.waiting else erasing
            page.say("notice", Message(now.words.lines(key)))
    await tell_teachers(site, hall)
