"""A browser class's register: waiting at the door, and asking to be erased."""

from tests.adapters.web.device import said, text_of
from tests.adapters.web.test_classes import add, lesson_with, signed_in


async def decide(site, teacher, *labels):
    await teacher.call("register")
    for label in labels:
        await site.wait(1)
        await teacher.press(label, teacher.last["sheet"]["message"])
    return text_of(teacher.last["sheet"]["message"])


async def waiting(device, teacher):
    newcomer = await device(teacher.path)
    await newcomer.do("sign-up")
    return newcomer


async def test_a_pupil_back_as_new_waits_and_is_seated_as_themself(site, teacher, device):
    codes = [each["code"] for each in await add(teacher, "Ann", "Ben")]
    ann, ben = [await signed_in(device, teacher, code) for code in codes]
    await lesson_with(site, teacher, ann, ben)
    await decide(site, teacher, "Close")
    await ben.do("sign-out")
    for _ in range(2):
        await ben.do("sign-up")
    assert ben.name is None
    assert [frame["is"] for frame in await ben.call("join")] == ["done"]
    name = ben.last["hello"]["waiting"]
    assert f"{name} is waiting" in await decide(site, teacher)
    assert teacher.last["hello"]["toSee"] == 1
    await decide(site, teacher, "This is", "Ben")
    assert (await ben.gets("my-code"))["code"] == codes[1]
    assert (ben.name, teacher.last["hello"]["toSee"]) == ("Ben", 0)
    assert "Table 1" in ben.last["place"]["name"]
    assert [each["name"] for each in await add(teacher)] == ["Ann", "Ben"]


async def test_newcomers_are_let_in_or_turned_away_or_find_their_code(site, teacher, device):
    [ann] = await add(teacher, "Ann")
    await decide(site, teacher, "Close")
    await teacher.call("class", game="plyt")
    first, second, third = [await waiting(device, teacher) for _ in range(3)]
    assert len(await add(teacher)) == 1
    await third.do("sign-in", code=ann["code"])
    name = first.last["hello"]["waiting"]
    await decide(site, teacher, f"Let in {name}", "Turn away")
    assert "didn't let you in" in text_of((await second.gets("notice"))["message"])
    assert second.last["hello"]["waiting"] is None
    await site.wait(3)
    await first.hears(f"2 here: Ann, {name}")
    assert teacher.last["hello"]["toSee"] == 0


async def test_the_teacher_decides_on_erasing(site, teacher, device):
    [card] = await add(teacher, "Ann")
    ann = await signed_in(device, teacher, card["code"])
    assert "your teacher decides" in said(await ann.call("privacy"), "sheet")
    for answer, heard in (("Decline",), "keep your data"), (("Erase", "Yes"), "data is erased"):
        await ann.call("forget", what="me")
        assert "has been asked" in said(
            await ann.press("Yes", ann.last["sheet"]["message"]), "sheet"
        )
        await ann.press("Get a copy", ann.last["sheet"]["message"])
        assert ann.last["sheet"]["message"]["file"]
        assert "Ann asks to be erased" in await decide(site, teacher)
        await decide(site, teacher, *answer)
        assert heard in text_of((await ann.gets("notice"))["message"])
    assert (ann.name, await add(teacher)) == (None, [])
