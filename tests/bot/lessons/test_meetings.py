"""Where a lesson meets the bot's other features."""

from bot.core.table.state import Halt, Stage
from bot.lessons.lesson import LONGEST_LAST_ROUND
from bot.lessons.room_runner import BREATHER
from bot.ports import Called, PlaceGone, TryLater, Undelivered
from tests.bot.lessons.school import TEACHER, pupils
from tests.support.chat import HERE

PATIENT = "/class plyt timer off wait off"


async def forget(school, name):
    await school.press(name, "Yes", (await school.say(name, "/forget me")).messages[0])


async def test_an_earlier_lessons_buttons_do_not_steer_this_one(school):
    await school.lesson(2, PATIENT)
    old = school.panel
    await school.say(TEACHER, "/class now")
    await school.wait(BREATHER)
    await school.lesson(2, PATIENT)
    before = await school.overview()
    for label in ("Pause all", "+5", "End lesson"):
        assert "earlier" in (await school.press(TEACHER, label, old)).text
    assert await school.overview() == before


async def test_a_pupil_cannot_stop_a_table_that_has_gone_quiet(school):
    await school.lesson(2)
    [room] = school.rooms
    await school.wait(60)
    assert (await school.table_in(room)).halt is Halt.IDLE
    assert "Only" in (await school.say("Pupil01", "/stop", at=room)).text
    assert (await school.table_in(room)).stage is Stage.PLAYING


async def test_nobody_wins_a_game_in_which_nobody_moved(school):
    await school.lesson(3, "/class plyt 5")
    await school.wait(5 * 60)
    assert "before this game had got going" in school.latest(*school.rooms)
    assert not (await school.table_in(*school.rooms)).winners


async def test_the_computer_gives_up_its_seat_to_a_sixth_pupil(school):
    await school.lesson(1, f"{PATIENT} size 6")
    for name in pupils(6)[1:]:
        await school.tap(name, "Join")
    assert len((await school.table_in(*school.rooms)).humans) == 6


async def test_a_pupil_who_leaves_while_the_table_is_dealt_keeps_no_seat(school, monkeypatch):
    await school.gather(3, PATIENT)
    real = school.store.open_table

    async def slowly(*arguments):
        await school.deliver("Pupil01", Called("leave", ""), settle=False)
        return await real(*arguments)

    monkeypatch.setattr(school.store, "open_table", slowly)
    await school.tap(TEACHER, "Begin")
    assert len((await school.table_in(*school.rooms)).seats) == 2


async def test_a_pupil_who_is_forgotten_in_the_lobby_is_not_dealt(school):
    await school.gather(4, PATIENT)
    await forget(school, "Pupil01")
    await school.tap(TEACHER, "Begin")
    assert [school.seated_at(room) for room in school.rooms] == [pupils(4)[1:]]


async def test_rooms_that_vanish_are_not_opened_without_a_rest(school):
    await school.gather(2, PATIENT)
    real = school.send

    async def send(address, message, key):
        if address != HERE and len(school.rooms) < 10:
            raise PlaceGone()
        return await real(address, message, key)

    school.send = send
    await school.tap(TEACHER, "Begin")
    assert len(school.rooms) == 1
    await school.wait(BREATHER)
    assert len(school.rooms) == 2


async def test_a_greeting_that_is_turned_down_holds_up_no_game(school):
    await school.gather(2, PATIENT)
    real = school.send

    async def send(address, message, key):
        if key.startswith("hello"):
            raise Undelivered("blocked by a word filter")
        return await real(address, message, key)

    school.send = send
    await school.tap(TEACHER, "Begin")
    assert school.bot.figures()["tables_open"] == 1


async def test_a_greeting_that_has_to_wait_does_not_hold_up_the_pause(school):
    await school.lesson(2, PATIENT)
    real = school.send

    async def send(address, message, key):
        if key.startswith("hello"):
            raise TryLater(5)
        return await real(address, message, key)

    school.send = send
    await school.tap("Late", "Join")
    await school.tap(TEACHER, "Pause all")
    await school.wait(5)
    assert (await school.table_in(*school.rooms)).halt is Halt.HOST


async def test_a_crash_just_after_ending_at_once_leaves_no_table_open(school):
    await school.lesson(6, PATIENT)
    school.bot._lessons.around(HERE)._changed = lambda: None  # the crash comes before any steward
    await school.say(TEACHER, "/class now")
    await school.close()
    await school.clock.advance(2 * LONGEST_LAST_ROUND)
    await school.start()
    await school.wait(BREATHER)
    assert school.bot.figures()["tables_open"] == 0
    assert school.seated_at(HERE) == [TEACHER, *pupils(6)]


async def test_locking_in_the_lobby_locks_the_lessons_level(school):
    await school.gather(2, "/class times 6")
    await school.say(TEACHER, "/roster Pupil01 lock")
    await school.tap(TEACHER, "Begin")
    table = await school.table_in(*school.rooms)
    assert [seat.choices["standard"] for seat in table.seats] == ["times 6"] * 2


async def test_a_teacher_by_role_can_clear_the_hall_as_an_admin_can(school):
    school.roles = {"Mr Kay": {"55"}}
    await school.say(TEACHER, "/teachers 55")
    await school.begin("plyt", "Pupil01", "Pupil02")
    assert "/stop it first" in (await school.say("Mr Kay", "/class plyt")).text
    await school.say("Mr Kay", "/stop")
    assert school.bot.figures()["tables_open"] == 0
    assert "Only" not in (await school.say("Mr Kay", "/settings plyt hints off")).text


async def test_a_colour_is_understood_as_the_bot_says_it(school):
    await school.lesson(3, PATIENT)
    await school.say(TEACHER, "/language es")
    [room] = school.rooms
    assert "rojo" in (await school.say(TEACHER, "/kick ?", at=room)).text.lower()
    await school.say(TEACHER, "/kick rojo", at=room)
    assert [seat.colour for seat in (await school.table_in(room)).gone] == ["red"]


async def test_the_recap_comes_before_word_of_the_next_game(school):
    await school.lesson(2, PATIENT)
    await school.play_out_in(*school.rooms)
    assert school.latest(*school.rooms).splitlines()[-1].startswith("The next game starts")
    await school.say(TEACHER, "/class now")
    assert "time is up" in school.panel.text and not school.panel.buttons


async def test_an_admin_may_replace_a_lobby_with_the_other_games(school):
    await school.say("Pupil01", "/plyt")
    assert "/stop" in (await school.say("Pupil02", "/colonyz")).text
    await school.say(TEACHER, "/colonyz")
    assert "Colonyz" in school.last.text
