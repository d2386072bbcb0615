"""A lesson through the real bot, from /class to the bell."""

import pytest

from bot.lessons.lesson import LONGEST_LAST_ROUND, LONGEST_WAIT
from bot.lessons.room_runner import BREATHER
from bot.messages.layout import length
from bot.messages.structure import MOST_TEXT
from bot.ports import Address, Sender
from tests.bot.lessons.school import TEACHER, pupils
from tests.support.chat import HERE
from tests.support.player import next_move

PATIENT = "/class plyt timer off wait off"


async def test_three_actions_set_thirty_pupils_playing(school):
    asked = await school.say(TEACHER, "/class")
    await school.press(TEACHER, "PLYT", asked.messages[0])
    for name in pupils(30):
        await school.tap(name, "Join")
    assert "30 here" in await school.overview()
    await school.tap(TEACHER, "Begin")

    assert [len(school.seated_at(room)) for room in school.rooms] == [3] * 10
    for room in school.rooms:
        assert next_move(school.latest(room)).name in school.seated_at(room)
        table = await school.table_in(room)
        assert table.settings == {"wait": "20", "climb": "short", "extra": "1"}
    assert len(school.said_in(HERE)) == 1


async def test_colonyz_has_its_own_house_rules(school):
    await school.lesson(3, "/class full")
    [room] = school.rooms
    table = await school.table_in(room)
    assert table.settings == {"wait": "20", "flips": "6", "padding": "banned"}
    assert {seat.choices["calculation"] for seat in table.seats} == {"full"}


@pytest.mark.parametrize("typed", ["times 6 15", "times 6, 15 minutes", "plyt 15min times 6"])
async def test_a_level_and_a_duration_in_one_command(school, typed):
    await school.say(TEACHER, f"/class {typed}")
    assert "6 times table" in school.panel.text and "15 minutes" in school.panel.text


async def test_settings_are_chosen_by_buttons_and_kept_for_next_time(school):
    await school.say(TEACHER, "/class plyt")
    page = await school.tap(TEACHER, "Settings")
    for label in ("Tables", "tables of 4"):
        page = await school.press(TEACHER, label, page.messages[0])
    assert "tables of 4" in await school.overview()
    await school.tap(TEACHER, "Cancel")
    assert "cancelled" in school.panel.text and not school.panel.buttons
    await school.say(TEACHER, "/class plyt")
    assert "tables of 4" in school.panel.text


async def test_a_pupils_own_level_outranks_the_starting_level(school):
    await school.say("Pupil02", "/level add 2")
    await school.lesson(2, "/class times 6")
    table = await school.table_in(*school.rooms)
    assert sorted(seat.choices["standard"] for seat in table.seats) == ["add 2", "times 6"]


async def test_only_teachers_steer(school):
    assert "Only a chat admin" in (await school.say("Pupil01", "/class plyt")).text
    await school.gather(3)
    for label in ("Begin", "Settings", "Cancel"):
        assert "Only a chat admin" in (await school.tap("Pupil01", label)).text
    await school.tap(TEACHER, "Begin")
    [room] = school.rooms
    for label in ("Pause all", "End lesson", "+5"):
        assert "Only a chat admin" in (await school.tap("Pupil01", label)).text
    for command in ("/pause", "/stop", "/skip", "/kick red"):
        assert "Only" in (await school.say("Pupil01", command, at=room)).text
    await school.say(TEACHER, "/skip", at=room)
    assert "was skipped" in school.latest(room)


async def test_an_admin_names_a_role_of_teachers(school):
    school.roles = {"Mr Kay": {"55"}}
    assert "Only a chat admin" in (await school.say("Mr Kay", "/teachers 55")).text
    named = await school.say(TEACHER, "/teachers 55")
    await school.say("Mr Kay", "/class plyt")
    assert "lesson" in school.panel.text
    await school.press(TEACHER, "Admins only", named.messages[0])
    assert "Only a chat admin" in (await school.tap("Mr Kay", "Cancel")).text


async def test_the_role_that_everyone_has_is_refused(school):
    answers = await school.say(TEACHER, "/teachers 77", at=Address("test", "77", "1"))
    assert "Everyone has that role" in answers.text


async def test_a_finished_game_is_followed_by_another(school):
    await school.lesson(3, PATIENT)
    [room] = school.rooms
    await school.play_out_in(room)
    assert "next game starts in a moment" in school.latest(room)
    assert "dealt for you" in (await school.say("Pupil01", "/rematch", at=room)).text
    await school.say("Pupil01", "/level times 3", at=room)
    await school.wait(BREATHER)
    assert "begins!" in school.latest(room) and "🏁1" in await school.overview()
    assert "times 3" in [s.choices["standard"] for s in (await school.table_in(room)).seats]


@pytest.mark.parametrize("game", ["plyt", "colonyz"])
async def test_a_latecomer_is_seated_in_the_game_that_is_going_on(school, game):
    await school.lesson(2, f"/class {game} timer off wait off")
    [room] = school.rooms
    assert "Table 1" in (await school.tap("Late", "Join")).text
    assert "Late has joined in" in school.latest(room)
    assert school.last.picture and await school.bot.room_of(HERE, "Late") == room
    for _ in range(12):
        if next_move(school.latest(room)).name != "Late":
            await school.move_in(room)
    assert school.pinged == ["Late"]


async def test_a_lone_pupil_plays_the_computer(school):
    await school.lesson(1, "/class times 6")
    table = await school.table_in(*school.rooms)
    assert [(s.computer, s.choices["standard"]) for s in table.seats] == [
        (False, "times 6"),
        (True, "times 6"),
    ]


async def test_a_pupil_who_leaves_is_not_dealt_in_again_until_they_ask(school):
    await school.lesson(3, PATIENT)
    [room] = school.rooms
    await school.say("Pupil01", "/leave", at=room)
    await school.say("Pupil02", "/leave")
    await school.wait(BREATHER)
    assert "Pupil01" not in await school.overview() and "Pupil02" not in school.panel.text
    assert len((await school.table_in(room)).humans) == 1
    await school.say("Pupil01", "/join", at=room)
    assert "Pupil01 has joined in" in school.latest(room)


async def test_pausing_stops_every_table_and_the_lessons_clock(school):
    await school.lesson(6, f"{PATIENT} 10")
    await school.wait(4 * 60)
    await school.tap(TEACHER, "Pause all")
    assert all("Paused" in school.latest(room) for room in school.rooms)
    await school.wait(3600)
    await school.say(TEACHER, "/resume")
    assert all(next_move(school.latest(room)) for room in school.rooms)
    assert "6 minutes left" in await school.overview()
    await school.tap(TEACHER, "+5")
    assert "11 minutes left" in await school.overview()


async def test_one_table_can_be_paused_by_itself(school):
    await school.lesson(6, PATIENT)
    first, second = school.rooms
    await school.say(TEACHER, "/pause", at=first)
    assert (await school.overview()).count("▱ ⏸") == 1
    assert "Paused" in school.latest(first) and next_move(school.latest(second))


async def test_at_the_bell_the_round_is_finished_and_the_leaders_win(school):
    await school.lesson(3, f"{PATIENT} limit 600 5")
    [room] = school.rooms
    for _ in range(3):
        await school.move_in(room)
    await school.wait(5 * 60)
    assert "We finish this round" in school.latest(room)
    await school.play_out_in(room)

    table, said = await school.table_in(room), [m.text for m in school.said_in(room)]
    assert sum(" = ?" in text for text in said if "Time is up" not in text) == 3
    squares = table.playing.squares
    assert {squares[seat] for seat in table.winners} == {max(squares.values())}
    assert "at the bell" in said[-1] and "next game" not in said[-1]

    await school.wait(BREATHER)
    assert "end of the lesson" in school.latest(room) and school.seated_at(HERE) == [
        TEACHER,
        *pupils(3),
    ]
    overview, ending = school.said_in(HERE)[-2:]
    assert "is over" in overview.text and not overview.buttons and ending.picture
    await school.say("Pupil01", "/plyt")
    assert "Who else is playing" in school.last.text


async def test_a_last_round_that_nobody_finishes_is_ended_for_them(school):
    await school.lesson(3, PATIENT)
    await school.tap(TEACHER, "End lesson")
    await school.wait(LONGEST_LAST_ROUND + BREATHER)
    assert "is over" in school.panel.text


async def test_ending_at_once_in_the_opening_race_names_no_winner(school):
    await school.lesson(3, "/class colonyz")
    await school.tap(TEACHER, "End lesson")
    assert "before this game had got going" in school.latest(*school.rooms)


async def test_a_forgotten_lobby_closes(school):
    await school.gather(2)
    await school.wait(LONGEST_WAIT)
    assert "cancelled" in school.panel.text
    assert "no lesson here" in (await school.say("Pupil01", "/class join")).text


async def test_sixty_long_names_fit_the_overview(school):
    await school.say(TEACHER, "/class plyt size 2")
    for number in range(60):
        await school.tap(f"{number:02} " + "😀" * 60, "Join")
    assert "60 here" in await school.overview() and length(school.panel.lines) <= MOST_TEXT
    await school.tap(TEACHER, "Begin")
    assert "30." in await school.overview() and length(school.panel.lines) <= MOST_TEXT


async def test_the_overview_is_on_the_screen_and_cannot_act(school):
    school.bot.web_url = "http://127.0.0.1"
    await school.gather(3)
    code = (await school.say(TEACHER, "/screen")).text.split("/screen/")[1].split()[0]
    screen = school.bot.screen(code)
    assert "3 here" in (await anext(screen)).text
    await school.tap(TEACHER, "Begin")
    shown = await anext(screen)
    assert "20 minutes left" in shown.text and "Pupil03" in shown.text and not shown.buttons
    await screen.aclose()


async def test_a_lesson_and_an_ordinary_game_do_not_share_a_hall(school):
    await school.begin("plyt", "Pupil01", "Pupil02")
    assert "A game is open here" in (await school.say(TEACHER, "/class plyt")).text
    await school.say(TEACHER, "/stop")
    await school.say(TEACHER, "/class plyt")
    assert "lesson's lobby is open" in (await school.say("Pupil01", "/plyt")).text
    assert "Nobody has joined" in (await school.say(TEACHER, "/begin")).text


async def test_a_renamed_pupil_is_one_pupil(school):
    await school.gather(2)
    await school.store.person((await school.store.place(HERE)).community, Sender("Pupil01", "Ann"))
    await school.tap("Pupil02", "Join")
    assert "2 here: Ann, Pupil02" in await school.overview()


async def test_a_pupil_with_no_level_of_their_own_is_shown_the_lessons(school):
    await school.gather(1, "/class times 6")
    assert "6 times table" in (await school.say("Pupil01", "/level")).text
