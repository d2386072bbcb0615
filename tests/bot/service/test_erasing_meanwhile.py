# ruff: noqa: F811 - these fixtures run each test on both databases
"""Erasing is whole, whatever else that person or chat is doing."""

import pytest

from bot.ports import Address
from bot.service.retrying_job import RETRY_SLOWLY
from tests.bot.lessons.school import TEACHER, School
from tests.storage.conftest import path, store, url  # noqa: F401
from tests.support.chat import HERE

ELSEWHERE = Address(HERE.platform, HERE.community, "elsewhere")


@pytest.fixture
async def school(store, seeded, no_errors):
    school = await School(store).start()
    yield school
    await school.close()


def just_before(monkeypatch, target, name, meanwhile):
    """Once, `meanwhile` runs to its end as that method is about to be called."""
    real, waiting = getattr(target, name), [meanwhile]

    async def call(*arguments, **named):
        if waiting:
            await waiting.pop()()
        return await real(*arguments, **named)

    monkeypatch.setattr(target, name, call)


async def seated(school):
    """The name in each seat of each open table, or None for a seat with no person."""
    names = []
    for waiting in await school.store.waiting(HERE.platform):
        table = (await school.bot._runtime.tables.get(waiting.table)).table
        people = await school.store.people(table.people)
        seats = table.humans if waiting.open else ()
        names += [people[seat.person].name if seat.person in people else None for seat in seats]
    return names


async def erase_chat(school):
    community = (await school.store.place(HERE)).community
    await school.bot._runtime.retention.erase_chat(HERE.platform, HERE.community, community)


@pytest.mark.parametrize(
    ("command", "write", "at"),
    [
        ("/level plyt times 6", "remember", ELSEWHERE),
        ("/join", "commit", HERE),
        ("/guest", "commit", HERE),
        ("/colonyz", "open_table", ELSEWHERE),
    ],
)
async def test_a_command_that_erasure_overtakes_changes_nothing(
    school, monkeypatch, command, write, at
):
    await school.say("Ada", "/plyt")
    just_before(monkeypatch, school.store, write, lambda: school.bot.erase(HERE.platform, "Zoe"))
    assert "erased just as" in (await school.say("Zoe", command, at=at)).text
    assert await seated(school) == ["Ada"]
    await school.say("Zoe", "/join")
    assert await seated(school) == ["Ada", "Zoe"]


@pytest.mark.parametrize("command", ["/join", "/guest"])
async def test_a_seat_taken_during_erasure_is_given_up_too(school, monkeypatch, command):
    await school.say("Ada", "/plyt")
    archive = school.store.archive
    just_before(monkeypatch, archive, "erase_account", lambda: school.say("Zoe", command))
    await school.bot.erase(HERE.platform, "Zoe")
    assert await seated(school) == ["Ada"] and not await archive.people_of(HERE.platform, "Zoe")


@pytest.mark.parametrize("command", ["/plyt", "/class plyt"])
async def test_what_opens_as_a_chat_is_erased_goes_with_it(school, monkeypatch, command):
    archive = school.store.archive
    just_before(monkeypatch, archive, "erase_community", lambda: school.say(TEACHER, command))
    await erase_chat(school)
    await school.wait(RETRY_SLOWLY)
    await school.say("Ada", "/colonyz")
    assert await seated(school) == ["Ada"]


async def test_a_lesson_ends_though_a_latecomer_needed_a_new_room(school, monkeypatch):
    await school.lesson(3, "/class plyt size 2")
    save = school.store.save_lesson

    async def save_then_erase(*arguments, **named):
        monkeypatch.setattr(school.store, "save_lesson", save)
        await save(*arguments, **named)
        await erase_chat(school)

    monkeypatch.setattr(school.store, "save_lesson", save_then_erase)
    await school.tap("Latecomer", "Join")
    await school.wait(5 * RETRY_SLOWLY)
    assert len(school.rooms) == 1 and not await seated(school)


async def test_a_lesson_whose_chat_another_process_has_erased_ends(school):
    await school.gather(2)
    await school.store.archive.erase_community((await school.store.place(HERE)).community)
    await school.tap(TEACHER, "Cancel")
    assert len(school.bot._lessons) == 0
