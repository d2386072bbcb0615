"""From the front pages into a room or a class."""

from dataclasses import asdict

from aiohttp import web
from pydantic import ValidationError

from adapters.web.actions import Enter
from adapters.web.device import device_of
from adapters.web.frames import Json, link_json
from adapters.web.guards import refusing
from adapters.web.site import Site, keys_json
from bot.browser.access import RECOVERY, TEACHER, Visitor, path_to, teacher_of
from bot.browser.codes import LINK_LENGTH, SHORT_CODE, SHORT_LENGTH, read_code
from bot.commands.sharing import INVITATION
from bot.core.refusal import Refusal
from bot.ports import Place, StoreDown


async def enter(site: Site, request: web.Request) -> web.Response:
    """Answers with the `path` to go to, or with a `refusal` to show."""
    try:
        await request.read()  # first, or a slow sender would hold up its neighbours
        async with site.guards.share(site.guards.address(request), "entering"):
            return web.json_response(await _enter(site, request))
    except ValidationError:
        refusal, status = Refusal("web-unreadable"), 400
    except StoreDown:
        refusal, status = Refusal("web-store-down"), 503
    except Refusal as why:
        refusal, status = why, 429 if why.name in ("web-full", "web-slow-down") else 403
    return refusing(request, refusal, status)


async def _enter(site: Site, request: web.Request) -> Json:
    action, device = Enter.model_validate_json(await request.read()), device_of(request)
    if device is None:
        raise Refusal("web-cookies")
    code = read_code(action.code.rstrip("/").rpartition("/")[2])  # or a whole link, pasted
    match action.do:
        case "code" if len(code) == LINK_LENGTH:
            hall = await site.access.hall_at(code)
            return {"path": path_to(_found(hall, "web-wrong-link"), code)}
        case "code" if code.isdecimal() and len(code) < 8:
            raise Refusal("web-class-link-first")
        case "code" if len(code) != SHORT_LENGTH:
            with site.guards.guessing(request):
                if not await site.access.opened_by(INVITATION, code.upper()):
                    raise Refusal("web-unknown-code")
            site.guards.new_room(request)
            return {"path": await site.access.own_room(device), "join": True}
        case "code" | "screen":
            with site.guards.guessing(request, short=True):
                short = await site.access.opened_by(SHORT_CODE, code)
                if not (short and await site.inlet.screen_address(short.subject)):
                    raise Refusal(
                        "web-wrong-screen" if action.do == "screen" else "web-unknown-code"
                    )
            return {"path": f"/screen/{short.subject}"}
        case "room":
            site.guards.new_room(request)
            return {"path": await site.access.own_room(device), "join": False}
        case "teacher":
            return {"path": await _sign_in(site, device, code)}
        case "mine" | "name" | "cover" | "end-cover":
            return await _own_classes(site, request, action, device, code)
        case "recover":
            hall = _found(await site.classes.opened_by(RECOVERY, code), "web-wrong-recovery")
            site.guards.chore(hall, site.guards.address(request))
        case "class":
            site.guards.new_room(request)
            hall = await site.classes.found()
            await site.teachers.rename(hall, action.name)
    path, keys = await _path(site, hall), await site.classes.new_keys(hall, device)
    await site.teachers.end_cover(hall)
    await site.teachers.note(hall, device)
    await site.review(hall)
    shown = keys_json(site.guards.origin(request), keys)
    return {"path": path, "keys": shown, "name": await site.teachers.name(hall)}


async def _sign_in(site: Site, device: str, key: str) -> str:
    """With a teacher's link or a cover teacher's. Returns the class's path."""
    cover = await site.teachers.cover_with(key)
    hall = cover.place if cover else await site.classes.opened_by(TEACHER, key)
    hall = _found(hall, "web-wrong-teacher-link")
    path = await _path(site, hall)
    # A teacher who tries out the cover's link must not lose the class tomorrow.
    if not (cover and await _owner(site, device, path.rpartition("/")[2])):
        await site.classes.sign_in(hall, device, cover.subject if cover else teacher_of(hall))
    await site.teachers.note(hall, device)
    await site.review(hall, device)
    return path


async def _owner(site: Site, device: str, link: str) -> Visitor | None:
    visitor = await site.access.visitor(link, device, None, ())
    return visitor if visitor and visitor.in_class and visitor.admin and not visitor.cover else None


async def _own_classes(
    site: Site, request: web.Request, action: Enter, device: str, link: str
) -> Json:
    """All of the device's; and the name and cover of the one at `link`, which may be changed."""
    site.guards.action(device)
    teachers, answer = site.teachers, dict[str, object]()
    owner = await _owner(site, device, link) if link else None
    if owner is None and action.do != "mine":
        raise Refusal("web-not-yours")
    if owner and action.do != "mine":
        site.guards.chore(owner.hall, site.guards.address(request))
        if action.do == "name":
            await teachers.rename(owner.hall, action.name)
        elif action.do == "cover":
            secret = await teachers.new_cover(owner.hall)
            answer["coverLink"] = link_json(f"{site.guards.origin(request)}/class#{secret}")
        else:
            await teachers.end_cover(owner.hall)
        await site.review(owner.hall)
    if owner:
        answer["coverUntil"] = await teachers.cover_until(owner.hall)
    return {**answer, "classes": list(map(asdict, await teachers.classes_on(device)))}


def _found(hall: Place | None, refusal: str) -> Place:
    if hall is None:
        raise Refusal(refusal)
    return hall


async def _path(site: Site, hall: Place) -> str:
    return path_to(hall, await site.access.link_of(hall) or await site.access.new_link(hall))
