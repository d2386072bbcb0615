"""A teacher's several classes, and their cover."""

from bot.ports.records import DAY
from tests.adapters.web.device import said


async def post(device, do, **facts):
    await device.get("/")
    async with device.session.post("/enter", json={"do": do, **facts}) as response:
        return await response.json()


async def names_on(device):
    return [each["name"] for each in (await post(device, "mine"))["classes"]]


async def person_id(site, teacher):
    hall = await site.host.access.hall_at(teacher.path.rpartition("/")[2])
    return next(each.id for each in await site.store.members(hall.community) if not each.teacher)


async def covering(teacher, device):
    link = (await post(teacher, "cover", code=teacher.path))["coverLink"]["url"]
    cover, secret = await device(), link.partition("#")[2]
    return await cover.open((await cover.enter("teacher", secret))["path"]), secret


async def test_a_device_lists_the_classes_that_it_teaches(teacher, device):
    await post(teacher, "class", name="7B")
    await post(teacher, "name", code=teacher.path, name="7A")
    await teacher.until(lambda: teacher.last["hello"]["className"] == "7A")
    assert await names_on(teacher) == ["7A", "7B"]
    pupil = await device(teacher.path)
    await pupil.do("sign-up")
    assert await names_on(pupil) == []
    for do in "name", "cover", "end-cover":
        assert "refusal" in await post(pupil, do, code=teacher.path, name="Mine")
    await teacher.do("sign-out")
    assert await names_on(teacher) == ["7B"]


async def test_cover_teaches_but_cannot_take_the_class(site, teacher, device):
    await teacher.do("add", names=["Ada"])
    cover, secret = await covering(teacher, device)
    await cover.do("pupils")
    [ada] = cover.last["pupils"]["pupils"]
    for do in "new-keys", "new-link", "remove":
        assert "A cover teacher can't" in said(await cover.do(do, id=ada["id"]), "notice")
    erasing = await cover.do("press", data=f":::register:erase P{await person_id(site, teacher)}")
    assert "A cover teacher can't" in said(erasing, "notice")
    assert "whoever made" in said(await cover.call("forget", what="chat"), "notice")
    assert "refusal" in await post(cover, "cover", code=cover.path)
    await teacher.enter("teacher", secret)  # to see whether it works
    await site.wait(DAY)
    await cover.do("pupils")
    assert not cover.last["hello"]["admin"] and cover.name is None
    assert "refusal" in await cover.enter("teacher", secret)
    assert (await names_on(cover), await names_on(teacher)) == ([], [None])


async def test_cover_can_be_ended_sooner_and_a_new_one_lets_no_old_one_back(teacher, device):
    first, _ = await covering(teacher, device)
    await post(teacher, "end-cover", code=teacher.path)
    await first.until(lambda: not first.last["hello"]["admin"])
    second, _ = await covering(teacher, device)
    assert await names_on(first) == []
    await teacher.do("new-keys")
    await second.until(lambda: not second.last["hello"]["admin"])
