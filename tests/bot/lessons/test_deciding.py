"""In a lesson the teacher decides: levels, timers, how long a table waits, and who plays."""

import pytest

from bot.core.table.game import seconds_for
from bot.core.table.timetable import GRACE, STUCK
from bot.games.registry import GAMES
from bot.lessons.room_runner import BREATHER
from bot.messages.layout import length
from bot.messages.structure import MOST_TEXT, File
from bot.ports import Address, Called, Sender
from tests.bot.lessons.school import TEACHER, pupils
from tests.support.chat import HERE
from tests.support.player import next_move

ANN, BEN, ZOE = pupils(3)


async def seats(school, room=None):
    """Their choices, by name."""
    table = await school.table_in(room or next(iter(school.rooms)))
    people = await school.store.people(table.people)
    return {people[seat.person].name: seat.choices for seat in table.humans}


async def next_game(school, room):
    await school.say(TEACHER, "/stop", at=room)
    await school.wait(BREATHER + 1)


async def test_only_the_teachers_timers_and_handicaps_apply(school):
    await school.say(ANN, "/level plyt count bonus 12 boost 12 timer off")
    await school.say(BEN, "/level plyt add 2")
    await school.say(TEACHER, f"/roster {BEN} plyt timer 120 bonus 6")
    await school.say(BEN, "/level plyt timer off bonus 12")
    await school.lesson(2)
    [room] = school.rooms
    expected = {
        ANN: {"standard": "count"},
        BEN: {"standard": "add 2", "timer": "120", "bonus": "6"},
    }
    assert await seats(school) == expected
    for at in room, HERE:
        answers = await school.say(ANN, "/level timer 600 bonus 11", at=at)
        assert "stays as it is" in answers.text and "bonus 4" in answers.text
    await school.say(ANN, "/level plyt bonus 11", at=Address("test", "family", "other"))
    await next_game(school, room)
    assert await seats(school) == expected


async def test_spares_and_bugz_are_the_teachers_too(school):
    await school.say(ANN, "/level colonyz spares 5 bugz 6")
    await school.lesson(2, "/class full")
    assert (await seats(school))[ANN] == {"calculation": "full"}


async def test_of_the_last_releases_choices_those_that_were_locked_are_the_teachers(school):
    community = (await school.store.place(HERE)).community
    ann = (await school.store.person(community, Sender(ANN, ANN))).id
    chosen = {"standard": "add 2", "timer": "120", "bonus": "12"}
    await school.store.remember_all({(ann, "plyt"): chosen, (ann, "plyt locked"): {"timer": "on"}})
    await school.lesson(2)
    assert (await seats(school))[ANN] == {"standard": "add 2", "timer": "120"}
    assert "bonus 12 ✋" in (await school.say(TEACHER, f"/roster {ANN}")).text


async def test_a_guest_or_a_computer_is_no_way_round(school):
    await school.lesson(1)
    [room] = school.rooms
    before = (await school.table_in(room)).seats
    for text in "/guest bonus 12", "/computer easy", "/leave #2", "/level #2 count", "/even":
        assert (await school.say(ANN, text, at=room)).messages
    assert (await school.table_in(room)).seats == before


@pytest.mark.parametrize(
    "label, levels",
    [
        ("for everyone", ["negative 1", "negative 1", "negative 1"]),
        ("as I set it", ["negative 1", "times 6", "negative 1"]),
        ("own choice", ["count", "add 2", "negative 1"]),
    ],
)
async def test_one_choice_says_whose_level_applies(school, label, levels):
    await school.say(ANN, "/level plyt count")
    await school.gather(3, "/class negative 1")
    await school.say(TEACHER, f"/roster {BEN} times 6")
    await school.say(BEN, "/level add 2")
    page = await school.tap(TEACHER, "Whose level")
    await school.press(TEACHER, label, page.messages[0])
    listed = await school.tap(TEACHER, "Who plays")
    assert listed.confided and f"{ZOE}: back past zero" in listed.text
    assert ("6 times table" in listed.text) == ("times 6" in levels)
    assert ZOE not in (await school.tap(ANN, "Who plays")).text
    await school.tap(TEACHER, "Begin")
    assert [(await seats(school))[name]["standard"] for name in pupils(3)] == levels


async def test_the_lessons_level_is_seen_set_and_locked_in_the_roster(school):
    await school.gather(2, "/class negative 1")
    assert "the lesson's level" in (await school.say(TEACHER, f"/roster {ANN}")).text
    await school.say(TEACHER, f"/roster {ANN} lock")
    await school.say(TEACHER, f"/roster {BEN} times 6 full")
    answers = await school.say(TEACHER, f"/roster {BEN} the lesson's level")
    assert answers.text.count("the lesson's level") == 2
    await school.say(ANN, "/level count")
    await school.tap(TEACHER, "Begin")
    assert {each["standard"] for each in (await seats(school)).values()} == {"negative 1"}


async def test_the_lessons_level_goes_out_and_back_in_a_file(school):
    await school.gather(2, "/class negative 1")
    file = (await school.say(TEACHER, "/roster csv")).messages[0].file
    assert f"{ANN},lesson," in file.content.decode("utf-8-sig")
    await school.say(TEACHER, f"/roster {ANN} times 6")
    preview = await school.deliver(TEACHER, Called("roster", "", File(file.name, file.content)))
    assert "6 times table → the lesson's level" in preview.text
    await school.press(TEACHER, "Apply", preview.messages[0])
    assert f"{ANN}: back past zero" in (await school.tap(TEACHER, "Who plays")).text


async def test_hints_and_timers_change_at_every_table_and_last(school):
    await school.lesson(4, "/class plyt size 2")
    page = await school.tap(TEACHER, "Settings")
    for label in "Hints", "hints off":
        page = await school.press(TEACHER, label, page.messages[0])
    await school.say(TEACHER, "/settings timer 90")
    assert "under way" in (await school.say(TEACHER, "/class size 4")).text
    first, second = school.rooms
    await next_game(school, first)
    await school.say(TEACHER, "/settings timer 45", at=second)
    for room, timer in (first, "90"), (second, "45"):
        assert (await school.table_in(room)).settings.items() >= {
            ("hints", "off"),
            ("timer", timer),
        }


async def test_an_untimed_turn_passes_and_is_no_miss(school):
    await school.lesson(2, "/class plyt timer off")
    [room] = school.rooms
    name = next_move(school.latest(room)).name
    await school.move_in(room)
    assert "180 s" in school.latest(room) and "⏳ 1." not in await school.overview()
    await school.wait(STUCK + 20)
    assert "⏳ 1." in school.panel.text
    await school.wait(80)
    assert "will pass soon" in school.latest(room)
    await school.wait(20 + GRACE)
    assert "doesn't count as a miss" in school.latest(room)
    assert next_move(school.latest(room)).name != name
    person = await school.store.member((await school.store.place(HERE)).community, name)
    assert not await school.store.records.recent(person.id, "plyt", 5)
    assert "⏳ 1." not in await school.overview()
    await school.say(TEACHER, "/pause", at=room)
    assert "⏸ 1." in await school.overview()


async def test_linking_and_undoing_buys_no_time(school):
    await school.lesson(2, "/class one timer off limit 60")
    [room] = school.rooms
    for _ in range(200):
        move = next_move(school.latest(room))
        await school.move_in(room)
        if move and (await school.table_in(room)).playing.links:
            break
    await school.wait(40)
    await school.say(move.name, "/undo", at=room)
    await school.wait(20 + GRACE)
    assert "has to move on" in school.latest(room)


async def test_no_wait_or_timer_is_longer_than_the_limit(school):
    await school.lesson(2, "/class plyt timer 600 wait off limit 60")
    [room] = school.rooms
    await school.wait(60 + GRACE)
    assert "the turn passes" in school.latest(room)
    await school.say(TEACHER, "/class limit 300")
    table = await school.table_in(room)
    assert seconds_for(GAMES["plyt"].rules, table, table.current) == 300


@pytest.mark.parametrize("how", ["hall", "table", "button", "having left"])
async def test_a_pupil_sits_out_until_the_teacher_lets_them_back(school, how):
    await school.lesson(3)
    [room] = school.rooms
    assert "teacher" in (await school.say(ANN, f"/kick {ZOE}")).text
    if how == "having left":
        await school.say(ZOE, "/leave", at=room)
    if how == "button":
        page = await school.tap(TEACHER, "Who plays")
        for label in ZOE, "Sit out":
            page = await school.press(TEACHER, label, page.messages[0])
    else:
        page = await school.say(TEACHER, f"/kick {ZOE}", at=room if how == "table" else HERE)
    assert school.ushered[ZOE] == HERE
    await school.bot.close()
    await school.start()
    await next_game(school, room)
    for at in HERE, room:
        assert "sitting out" in (await school.say(ZOE, "/join", at=at)).text
    assert ZOE not in await seats(school) and ZOE not in await school.overview()
    await school.press(TEACHER, "Let back in", page.messages[0])
    assert ZOE in await seats(school) and school.ushered[ZOE] == room


async def test_a_name_is_found_without_its_accents_from_any_table(school):
    await school.gather(3, "/class plyt size 2")
    await school.tap("Zoë Li", "Join")
    await school.tap(TEACHER, "Begin")
    [other] = set(school.rooms) - {school.ushered["Zoë Li"]}
    assert "Zoë Li sits out" in (await school.say(TEACHER, "/kick zoe", at=other)).text


async def test_locking_everyone_points_out_what_a_pupil_chose(school):
    await school.say(ANN, "/level plyt bonus 12")
    preview = await school.say(TEACHER, "/roster everyone bonus lock")
    assert "bonus 12 🔒 ✋" in preview.text and "Their own choice" in preview.text


async def test_a_doubtful_name_sits_nobody_out(school):
    await school.gather(2)
    assert BEN in (await school.say(TEACHER, "/kick pupil")).text
    assert "Nobody" in (await school.say(TEACHER, "/kick Zed")).text
    assert "2 here" in await school.overview()


async def test_a_page_of_long_names_and_levels_fits(school):
    await school.say(TEACHER, "/class negative 3")
    for number in range(13):
        await school.tap(f"{number:02}{'n' * 40}", "Join")
    preview = await school.say(TEACHER, "/roster everyone bonus 12 boost 12 timer 120")
    await school.press(TEACHER, "Apply", preview.messages[0])
    [page] = (await school.tap(TEACHER, "Who plays")).messages
    assert "boost 12" in page.text and length(page.lines) <= MOST_TEXT and len(page.buttons) <= 5
    assert "12nnn" in (await school.press(TEACHER, "› 2", page)).text
