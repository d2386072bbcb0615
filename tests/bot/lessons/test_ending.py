"""How a lesson ends for the class, and the teacher's report on it."""

import csv
import io
import re

from bot.core.plyt.events import Answered
from bot.lessons.lesson import LONGEST_LAST_ROUND
from bot.lessons.room_runner import BREATHER
from bot.messages.structure import MOST_TEXT, Kind
from bot.ports import Address, TryLater
from bot.ports.records import DAY
from bot.roster import register
from bot.service import codec
from tests.bot.lessons.school import TEACHER, pupils
from tests.bot.progress.seeding import NOW, asked, enrol, record
from tests.support.chat import HERE
from tests.support.player import next_move


async def answer(school, room, wrong=()):
    """One turn, in which whoever is `wrong` is out by one."""
    while "= ?" not in school.latest(room).rpartition("\n\n")[2]:
        await school.move_in(room)
    move = next_move(school.latest(room))
    await school.say(move.name, str(int(move.text) + (move.name in wrong)), at=room)


async def end(school):
    await school.say(TEACHER, "/class now")
    await school.wait(BREATHER + 5)


def endings(school):
    return [each for each in school.said_in(HERE) if each.kind is Kind.ENDING]


def hold_back_endings(school):
    send = school.send

    async def all_but_endings(address, message, key):
        if message.kind is Kind.ENDING:
            raise TryLater
        return await send(address, message, key)

    school.send = all_but_endings


def rows(answers):
    return {row.heading.label: row.cells for row in answers.messages[1].grid.rows}


async def test_the_class_sees_a_picture_and_the_teacher_has_its_report_in_one_tap(school):
    await register.add(school.store, (await school.store.place(HERE)).community, ["Away"])
    await school.lesson(4, "/class plyt size 4")
    [room] = school.rooms
    for _ in range(12):
        await answer(school, room, wrong=["Pupil03"])
    saved = await school.store.events(
        await school.store.last_table(await school.store.place(room)), 0, 999
    )
    events = [codec.load_event("plyt", each) for each in saved]
    squares = sum(each.end - each.start for each in events if isinstance(each, Answered))
    await end(school)
    [ending] = endings(school)
    assert ending.picture.alt == "EndingView"
    assert f"Together you climbed {squares} squares" in ending.text
    assert ending.text.count("Accuracy: 3 right") + ending.text.count("had a go 3 times") == 2
    assert "Pupil03" not in ending.text

    assert "teacher" in (await school.press("Pupil01", "report", ending)).text.lower()
    report = await school.press(TEACHER, "report", ending)
    assert report.confided
    assert list(rows(report)) == ["Pupil03", "Pupil01", "Pupil02", "Pupil04", "Away"]
    assert rows(report)["Pupil03"][:4] == ("Needs help", "0", "0", "3")
    assert "Took part: 4 of 5 · Turns: 12 · Right: 75%" in report.text
    assert "Absent: Away" in report.text
    assert "UTC" in report.text
    facts = re.findall(r"= (\d+) · missed 1× · answered (\d+)", report.text)
    assert [int(given) - int(right) for right, given in facts] == [1, 1, 1]

    pupil = await school.say(TEACHER, report.messages[1].grid.rows[0].heading.typed)
    assert "0 of 3 right" in pupil.text
    assert "Progress: Pupil03" in pupil.text
    assert (await school.press(TEACHER, "Whole class", pupil.messages[0])).text == report.text
    sheets = await school.press(TEACHER, "spreadsheets", report.messages[0])
    lines = list(csv.reader(io.StringIO(sheets.messages[0].file.content.decode("utf-8-sig"))))
    assert lines[1][:5] == ["Pupil03", "Needs help", "0", "0", "3"]


async def test_an_ending_that_a_restart_cut_off_comes_once(school):
    await school.lesson(2, "/class plyt 5 minutes")
    hold_back_endings(school)
    await school.wait(5 * 60 + LONGEST_LAST_ROUND + BREATHER + 5)
    assert "is over" in school.panel.text
    assert not endings(school)
    del school.send
    for _ in range(2):
        await school.start()
        await school.wait(10)
        assert len(endings(school)) == 1
    assert (await school.bot.showing(HERE)) == endings(school)[0]


async def test_a_late_ending_gives_way_to_the_next_lesson_and_keeps_its_report(school):
    await school.lesson(2)
    hold_back_endings(school)
    await end(school)
    await school.say(TEACHER, "/class colonyz")
    del school.send
    await school.wait(10)
    await school.start()
    assert not endings(school)
    assert "You're in" in (await school.tap("Pupil01", "Join")).text
    assert "PLYT lesson" in (await school.say(TEACHER, "/report lesson")).text


async def test_each_lesson_has_only_its_own_turns_and_its_own_register(school):
    assert "No lesson" in (await school.say(TEACHER, "/report lesson")).text
    await school.lesson(2, "/class plyt")
    await answer(school, [*school.rooms][-1])
    [elsewhere] = await enrol(school.store, HERE, "Pupil01")
    await record(school.store, asked(elsewhere))
    assert "Turns: 1 " in (await school.say(TEACHER, "/report lesson")).text
    await end(school)
    await school.lesson(3, "/class plyt")
    room = [*school.rooms][-1]
    for _ in range(2):
        await answer(school, room)
    await school.move_in(room)
    await school.say(TEACHER, "/skip", at=room)
    await end(school)

    last = await school.say(TEACHER, "/report for the Last Lesson")
    assert "Took part: 2 of 3 · Turns: 2 · Right: 100%" in last.text
    assert [cells[0] for cells in rows(last).values()] == ["No turns", "", ""]
    first = await school.say(TEACHER, "/report lesson 2")
    assert "Took part: 1 of 2 · Turns: 1 " in first.text
    assert (await school.press(TEACHER, "report", endings(school)[0])).text == first.text
    listed = await school.press(TEACHER, "Other lessons", last.messages[0])
    older = [each for row in listed.messages[0].buttons for each in row][1]
    assert (await school.say(TEACHER, older.typed)).text == first.text
    assert "/report lessons" in (await school.say(TEACHER, "/report lesson 3")).text
    assert "Turns: 4 " in (await school.say(TEACHER, "/report today")).text
    other = Address(HERE.platform, "another school")
    assert "No lesson" in (await school.say(TEACHER, older.typed, at=other)).text
    await school.store.archive.expire(NOW + DAY, NOW + DAY)
    assert "No lesson" in (await school.say(TEACHER, "/report lesson")).text


async def test_today_and_this_week_go_by_the_classs_clock(school):
    """It is 08:00 on a Friday in UTC, and 22:00 on Thursday in Honolulu."""
    [ada] = await enrol(school.store, HERE, "Ada")
    await record(school.store, *(asked(ada, days_ago=days) for days in (0, 0.5, 3.5, 4.2, 6)))

    async def turns(period):
        text = (await school.say(TEACHER, f"/report {period}")).text
        return re.search(r"Turns: (\d+)", text)[1], "UTC" in text, text.partition("\n")[0]

    assert await turns("today") == ("1", True, "Today, Fri, Jan 15")
    assert await turns("this week") == ("4", True, "This week, from Mon, Jan 11")
    await school.say(TEACHER, "/timezone Honolulu")
    assert await turns("today") == ("2", False, "Today, Thu, Jan 14")
    assert await turns("week") == ("3", False, "This week, from Mon, Jan 11")


async def test_one_pupils_nonsense_does_not_set_what_is_taught_again(school):
    people = await enrol(school.store, HERE, *pupils(150))
    spoiling = [asked(people[0], 1, high, given=0) for high in (1, 2, 3) for _ in range(9)]
    shared = [asked(person, 7, 8, given=54) for person in people[1:]]
    shared += [asked(person, 6, 9, given=None, late=True) for person in people[1:3]]
    await record(school.store, *spoiling, *shared)
    report = await school.say(TEACHER, "/report today")
    assert re.findall(r"(?m)^(\d × \d) = ", report.text) == ["7 × 8", "6 × 9", "1 × 1"]
    assert "answered 54 (149×)" in report.text
    assert len(rows(report)) == 150
    assert "/report today csv has everyone" in report.messages[-1].text
    assert all(len(each.text) <= MOST_TEXT for each in report.messages)
