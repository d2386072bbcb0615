"""From the front pages into a room or a class."""

from aiohttp import web
from pydantic import ValidationError

from adapters.web.actions import Enter
from adapters.web.device import device_of
from adapters.web.frames import Json
from adapters.web.guards import refusing
from adapters.web.site import Site, keys_json
from bot.browser.access import RECOVERY, TEACHER, path_to, teacher_of
from bot.browser.codes import LINK_LENGTH, read_code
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
        case "room" | "code":
            site.guards.new_room(request)
            return {"path": await site.access.own_room(device), "join": action.do == "code"}
        case "teacher":
            hall = _found(await site.classes.opened_by(TEACHER, code), "web-wrong-teacher-link")
            await site.classes.sign_in(hall, device, teacher_of(hall))
            return {"path": await _path(site, hall)}
        case "recover":
            hall = _found(await site.classes.opened_by(RECOVERY, code), "web-wrong-recovery")
            site.guards.chore(hall, site.guards.address(request))
        case "class":
            site.guards.new_room(request)
            hall = await site.classes.found()
    path, keys = await _path(site, hall), await site.classes.new_keys(hall, device)
    await site.review(hall)
    return {"path": path, "keys": keys_json(site.guards.origin(request), keys)}


def _found(hall: Place | None, refusal: str) -> Place:
    if hall is None:
        raise Refusal(refusal)
    return hall


async def _path(site: Site, hall: Place) -> str:
    return path_to(hall, await site.access.link_of(hall) or await site.access.new_link(hall))
