"""What the pages do for themselves: pupils signing in, and an admin's links and lists."""

import asyncio

from adapters.web.actions import Door, Manage
from adapters.web.config import PLATFORM
from adapters.web.frames import Json, button_for, link_json
from adapters.web.page import Page
from adapters.web.site import Host, keys_json
from bot.browser.access import Visitor, path_to
from bot.browser.classes import Pupil
from bot.core.refusal import Refusal
from bot.ports import Pressed


async def at_the_door(host: Host, page: Page, visitor: Visitor, action: Door) -> None:
    hall, classes = visitor.hall, host.classes
    if not visitor.in_class:
        raise Refusal("unknown-command")
    if action.do == "sign-out":
        await classes.sign_out(hall, page.device)
        await host.review(hall, page.device)
    elif action.do == "sign-in":
        if visitor.admin:  # trying a pupil's card must not cost them their way in
            raise Refusal("web-teacher-here")
        host.guards.guess(page.device, hall)
        account = await classes.account_with(hall, action.code)
        if account is None:
            raise Refusal("web-wrong-code")
        host.guards.guessed_right(page.device, hall)
        await _come_in(host, page, visitor, account)
    else:
        if action.do == "sign-up" and visitor.sender is None:
            host.guards.new_pupil(hall)
            [pupil] = await classes.enrol(hall, visitor.words, [""])
            await _come_in(host, page, visitor, pupil.account)
        for pupil in await classes.pupils(hall):
            if pupil.account == page.user:
                page.tell("my-code", code=pupil.code, new=action.do == "sign-up")


async def _come_in(host: Host, page: Page, visitor: Visitor, account: str) -> None:
    """A pupil who has just said who they are need not also tap Join."""
    await host.classes.sign_in(visitor.hall, page.device, account)
    await host.review(visitor.hall, page.device)
    if page.address == visitor.hall.address:
        showing = await host.inlet.showing(visitor.hall.address)
        if join := showing and button_for(showing, "join"):
            await host.pass_on(page, Pressed(join.data))


async def manage(host: Host, page: Page, visitor: Visitor, action: Manage) -> None:
    hall = visitor.hall
    if not visitor.admin or not (visitor.in_class or action.do == "new-link"):
        raise Refusal("web-not-yours")
    if action.do == "new-link":
        await host.replace_link(hall)
    elif action.do == "new-keys":
        keys = await host.classes.new_keys(hall, page.device)
        page.tell("keys", **keys_json(page.site, keys))
        await host.review(hall)
    elif action.do == "watch":
        rooms = host.outlet.rooms_in(hall.address.community)
        page.go(next((room for room in rooms if room.place == action.id), hall.address))
    elif action.do == "cards":
        pupils = await host.classes.pupils(hall)
        link = page.site + path_to(hall, visitor.link)
        page.tell("cards", pupils=await asyncio.to_thread(_cards, link, pupils))
    else:
        await _change_pupils(host, visitor, action)
        page.tell("pupils", pupils=list(map(_pupil, await host.classes.pupils(hall))))


async def _change_pupils(host: Host, visitor: Visitor, action: Manage) -> None:
    hall, classes = visitor.hall, host.classes
    match action.do:
        case "add":
            await classes.enrol(hall, visitor.words, action.names)
        case "rename":
            await classes.rename(hall, action.id, "".join(action.names[:1]))
        case "new-code":
            await classes.new_code(hall, action.id)
        case "remove":
            await classes.pupils_with(hall, action.id)
            await host.inlet.erase(PLATFORM, action.id)  # their passes go with them
    if action.id:
        await host.review(hall)


def _pupil(pupil: Pupil) -> Json:
    return {"id": pupil.account, "name": pupil.name, "code": pupil.code}


def _cards(link: str, pupils: list[Pupil]) -> list[Json]:
    return [{**_pupil(pupil), "link": link_json(f"{link}#{pupil.code}")} for pupil in pupils]
