"""A browser class whose lesson is paused, and a browser room in the middle of a game."""

from contextlib import AsyncExitStack, asynccontextmanager

from tests.adapters.web.device import Device
from tests.adapters.web.site import Site
from tests.adapters.web.test_classes import add, answer_once, lesson_with
from tests.adapters.web.test_teachers import post


@asynccontextmanager
async def browsing(store, clock):
    """Gives the site, and a way to make devices, with cookies or without."""
    async with AsyncExitStack() as stack:
        site = Site(store)
        site.clock = clock
        stack.push_async_callback(site.close)
        await site.start()

        def device(cookies=(), **headers):
            made = Device(site.url, **headers)
            made.session.cookie_jar.update_cookies(cookies)
            stack.push_async_callback(made.session.close)
            return made

        yield site, device


def cookies_of(device):
    return {cookie.key: cookie.value for cookie in device.session.cookie_jar}


async def play_in_browser(store, clock):
    """Returns the secrets that let everyone back in."""
    async with browsing(store, clock) as (site, device):
        return {"class": await _class(site, device), "room": await _room(site, device)}


async def _class(site, device):
    teacher = device()
    made = await teacher.enter("class")
    await teacher.open(made["path"])
    await post(teacher, "name", code=teacher.path, name="Owls")
    await post(teacher, "cover", code=teacher.path)
    pupils = await add(teacher, "Ada", "Zoë", "Ben")
    present = [await device().open(teacher.path) for _ in range(2)]
    for each, pupil in zip(present, pupils, strict=False):
        await each.do("sign-in", code=pupil["code"])
    await present[0].call("level", standard="add 2")
    await lesson_with(site, teacher, *present)
    await answer_once(present)
    await teacher.call("pause")
    await site.wait(3)
    return {
        "path": teacher.path,
        "teacher_cookies": cookies_of(teacher),
        "teacher_key": made["keys"]["link"]["url"].partition("#")[2],
        "recovery_code": made["keys"]["recovery"],
        "codes": {pupil["name"]: pupil["code"] for pupil in pupils},
        "pupil_cookies": {each.name: cookies_of(each) for each in present},
    }


async def _room(site, device):
    maker = device(**{"Accept-Language": "en-GB"})
    await maker.open((await maker.enter("room"))["path"])
    await maker.call("plyt")
    friend = await device().open(maker.path)
    await friend.call("join")
    await maker.call("begin")
    for each in maker, friend:
        await each.hears("turn to roll")
    [roller] = [each for each in (maker, friend) if each.table["mine"]]
    await roller.call("roll")
    await roller.hears("= ?")
    await site.bot.settled()
    return {
        "path": maker.path,
        "maker_cookies": cookies_of(maker),
        "roller": roller.name,
        "roller_cookies": cookies_of(roller),
    }
