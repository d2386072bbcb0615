"""A lesson outlasts restarts and a platform's moods."""

import pytest

from bot.lessons.room_runner import BREATHER
from bot.ports import MessageGone, NotAllowed, StoreDown, TryLater
from bot.service.retrying_job import RETRY, RETRY_SLOWLY
from tests.bot.lessons.school import TEACHER
from tests.support.chat import HERE
from tests.support.player import next_move

PATIENT = "/class plyt timer off wait off"


def failing(monkeypatch, target, name, error, nth=1):
    """Its nth call raises, and the others go through."""
    real, calls = getattr(target, name), []

    async def call(*arguments, **named):
        calls.append(None)
        if len(calls) == nth:
            raise error
        return await real(*arguments, **named)

    monkeypatch.setattr(target, name, call)


async def test_a_restart_keeps_the_lobby_the_tables_and_the_bell(school):
    await school.gather(6, f"{PATIENT} 5")
    await school.start()
    await school.tap(TEACHER, "Begin")
    before = [await school.table_in(room) for room in school.rooms]
    await school.start()
    assert [await school.table_in(room) for room in school.rooms] == before
    assert len(school.said_in(HERE)) == 1 and len(before) == 2
    await school.wait(5 * 60)
    assert all("finish this round" in school.latest(room) for room in school.rooms)


async def test_a_restart_between_games_still_brings_the_next(school):
    await school.lesson(2, PATIENT)
    [room] = school.rooms
    await school.play_out_in(room)
    await school.start()
    await school.wait(BREATHER)
    assert "begins!" in school.latest(room) and "🏁1" in await school.overview()


@pytest.mark.parametrize("nth", range(2, 8))
async def test_a_failed_write_at_any_step_seats_everyone_once(school, monkeypatch, nth):
    await school.gather(4, PATIENT)
    failing(monkeypatch, school.store, "save_lesson", StoreDown("locked"), nth)
    await school.tap(TEACHER, "Begin")
    await school.wait(RETRY)
    rooms = set(school.ushered.values())
    assert [len((await school.table_in(room)).seats) for room in rooms] == [2, 2]
    assert school.bot.figures()["tables_open"] == 2


@pytest.mark.parametrize("error, wait", [(TryLater(35), 35), (NotAllowed(), RETRY_SLOWLY)])
async def test_a_room_that_is_slow_to_open_holds_up_no_other(school, monkeypatch, error, wait):
    await school.gather(6, PATIENT)
    failing(monkeypatch, school, "open_room", error)
    await school.tap(TEACHER, "Begin")
    assert school.bot.figures()["tables_open"] == 1
    await school.wait(wait)
    assert school.bot.figures()["tables_open"] == 2


async def test_pupils_whose_room_is_deleted_get_another(school):
    await school.lesson(3, PATIENT)
    [gone] = school.rooms
    await school.bot.removed(gone.platform, gone.community, gone.place)
    await school.bot.settled()
    await school.wait(BREATHER)
    room = school.ushered["Pupil01"]
    assert room != gone and next_move(school.latest(room))


async def test_a_deleted_overview_is_posted_again(school, monkeypatch):
    await school.gather(3)
    await school.overview()
    failing(monkeypatch, school, "edit", MessageGone())
    await school.tap("Late", "Join")
    assert "4 here" in await school.overview() and len(school.said_in(HERE)) == 2


async def test_a_busy_class_redraws_its_overview_only_now_and_then(school, monkeypatch):
    await school.lesson(9, PATIENT)
    await school.overview()
    edits, real = [], school.edit

    async def edit(*arguments):
        edits.append(arguments)
        await real(*arguments)

    monkeypatch.setattr(school, "edit", edit)
    for room in school.rooms:
        await school.play_out_in(room)
    assert len(edits) <= 1
    assert (await school.overview()).count("🏁1") == 3
