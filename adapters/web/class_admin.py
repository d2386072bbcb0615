"""What the pages do for themselves: pupils signing in, and an admin's links and lists."""

import asyncio

from adapters.web import waiting
from adapters.web.actions import Manage, Signing
from adapters.web.config import PLATFORM
from adapters.web.frames import Json, link_json
from adapters.web.page import Page
from adapters.web.site import Site, keys_json
from bot.browser.access import Visitor, path_to
from bot.browser.classes import EnrolledPupil
from bot.core.refusal import Refusal


async def sign(site: Site, page: Page, visitor: Visitor, action: Signing) -> None:
    hall, classes = visitor.hall, site.classes
    if not visitor.in_class:
        raise Refusal("unknown-command")
    if visitor.waiting and action.do != "sign-in":
        return  # a device has one place in the queue
    if action.do == "sign-out":
        await classes.sign_out(hall, page.device)
        await site.review(hall, page.device)
    elif action.do == "sign-in":
        if visitor.admin:  # trying a pupil's card must not cost them their way in
            raise Refusal("web-teacher-here")
        site.guards.guess(page.device, hall)
        account = await classes.account_with(hall, action.code)
        if account is None:
            if visitor.sender:  # or whoever holds a dead card would play as the last pupil
                await classes.sign_out(hall, page.device)
                await site.review(hall, page.device)
            raise Refusal("web-wrong-code")
        site.guards.guessed_right(page.device, hall)
        waiter = visitor.waiting and await classes.signed_in_as(hall, page.device)
        await classes.sign_in(hall, page.device, account)
        if waiter:  # they have found their code
            await site.inlet.erase(PLATFORM, waiter)
            classes.changed(hall.community)
        await _come_in(site, page, visitor)
    else:
        if action.do == "sign-up" and visitor.sender is None:
            site.guards.new_pupil(hall)
            await classes.sign_up(hall, visitor.words, page.device)
            await _come_in(site, page, visitor)
        if code := await classes.code_of(hall, page.user):
            page.tell("my-code", code=code, new=action.do == "sign-up")


async def _come_in(site: Site, page: Page, visitor: Visitor) -> None:
    await site.review(visitor.hall, page.device)
    await waiting.join_lesson(site, page, visitor.hall)
    if visitor.waiting or (page.visitor and page.visitor.waiting):
        await waiting.tell_teachers(site, visitor.hall)


async def manage(site: Site, page: Page, visitor: Visitor, action: Manage) -> None:
    hall = visitor.hall
    if not visitor.admin or not (visitor.in_class or action.do == "new-link"):
        raise Refusal("web-not-yours")
    if visitor.cover and action.do in ("new-link", "new-keys", "remove"):
        raise Refusal("classes", "cover")
    if action.do == "new-link":
        await site.replace_link(hall)
    elif action.do == "new-keys":
        keys = await site.classes.new_keys(hall, page.device)
        await site.teachers.end_cover(hall)
        page.tell("keys", **keys_json(page.origin, keys))
        await site.review(hall)
    elif action.do == "watch":
        rooms = site.outlet.rooms_in(hall.address.community)
        page.go(next((room for room in rooms if room.place == action.id), hall.address))
    elif action.do == "cards":
        pupils = await site.classes.pupils(hall)
        link = page.origin + path_to(hall, visitor.link)
        page.tell("cards", pupils=await asyncio.to_thread(_cards, link, pupils))
    else:
        try:
            await _change_pupils(site, visitor, action)
        finally:  # a refusal may mean that the page's list is out of date
            page.tell("pupils", pupils=list(map(_pupil, await site.classes.pupils(hall))))


async def _change_pupils(site: Site, visitor: Visitor, action: Manage) -> None:
    hall, classes = visitor.hall, site.classes
    match action.do:
        case "add":
            await classes.enrol(hall, visitor.words, action.names)
        case "rename":
            await classes.rename(hall, action.id, "".join(action.names[:1]))
            await site.renamed(hall, action.id)
        case "new-code":
            await classes.new_code(hall, action.id)
        case "remove":
            await classes.pupils_with(hall, action.id)
            await site.inlet.erase(PLATFORM, action.id)  # their passes go with them
    classes.changed(hall.community)
    if action.id:
        await waiting.tell_teachers(site, hall)
        await site.review(hall, user=action.id)


def _pupil(pupil: EnrolledPupil) -> Json:
    return {"id": pupil.account, "name": pupil.name, "code": pupil.code}


def _cards(link: str, pupils: list[EnrolledPupil]) -> list[Json]:
    return [{**_pupil(pupil), "link": link_json(f"{link}#{pupil.code}")} for pupil in pupils]
