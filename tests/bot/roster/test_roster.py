"""/roster, as a teacher and her pupils use it."""

from dataclasses import replace

import pytest

from bot.core.plyt.dials import STANDARD
from bot.messages.structure import MOST_TEXT, File
from bot.ports import LARGEST_UPLOAD, Called, Pressed, Sender
from bot.roster.pupils import locked
from bot.service.codec import load_table
from tests.bot.messages.limits import assert_fits
from tests.support.chat import HERE, find


@pytest.fixture
async def school(chat):
    chat.admins |= {"Miss", "Sir"}
    await enrol(chat, "Ada", "Ben")
    return chat


async def enrol(chat, *names):
    community = (await chat.store.place(HERE)).community
    senders = (name if isinstance(name, Sender) else Sender(name, name) for name in names)
    return [await chat.store.person(community, sender) for sender in senders]


async def level(chat, who, game="plyt"):
    """What is remembered for them, and what is locked."""
    [person], community = await enrol(chat, who), (await chat.store.place(HERE)).community
    choices = await chat.store.choices(community, person.id, game)
    return choices, await locked(chat.store, community, person.id, game)


async def tap(chat, answers, *labels, by="Miss"):
    for label in labels:
        answers = await chat.press(by, label, answers.messages[-1])
        assert_fits(answers.messages[-1], MOST_TEXT)
    return answers


async def upload(chat, text, by="Miss"):
    return await chat.deliver(by, Called("roster", file=File("roster.csv", text.encode())))


async def seats(chat):
    saved = await chat.store.load(await chat.store.last_table(await chat.store.place(HERE)))
    return load_table(saved.game, saved.state).seats


async def test_a_level_is_set_and_locked_by_buttons_alone(school):
    page = await school.say("Miss", "/roster")
    page = await tap(school, page, "Ben", "Standard", "dividing", "by 7", "Standard", "Lock")
    assert "divide by 7 🔒" in page.text and page.replaced
    await tap(school, page, "Colonyz timer", "no timer")
    assert await level(school, "Ben") == ({"standard": "divide 7"}, {"standard"})
    assert await level(school, "Ben", "colonyz") == ({"timer": "off"}, set())
    assert await level(school, "Ada") == ({}, set())


@pytest.mark.parametrize(
    ("who", "start"), [("Ada", "/level plyt"), ("Miss", "/roster Ada standard")]
)
async def test_buttons_reach_every_standard(school, who, start):
    first, offered = (await school.say(who, start)).messages[0], set()
    groups = [button for row in first.buttons for button in row if button.label.endswith("…")]
    pages = [(await school.deliver(who, Pressed(group.data))).messages[0] for group in groups]
    for page in (first, *pages):
        assert_fits(page)
        offered |= {b.typed.partition("standard ")[2] for row in page.buttons for b in row}
    assert offered >= set(STANDARD.values)


@pytest.mark.parametrize(
    ("typed", "choices", "locks"),
    [
        ("ada times 6", {"standard": "times 6"}, set()),
        ("Ada: x6, bonus 5, locked", {"standard": "times 6", "bonus": "5"}, {"standard", "bonus"}),
        ("lock @Ada bonus", {"bonus": "4"}, {"bonus"}),
        ("P1 timer 45", {"timer": "45"}, set()),
        ("Ada colonyz timer 45", {}, set()),
        ("Ada times 13 lock", {}, set()),
        ("Ada times lock", {}, set()),
        ("Ada wibble lock", {}, set()),
        ("Adam times 6", {}, set()),
    ],
)
async def test_typing(school, typed, choices, locks):
    assert_fits((await school.say("Miss", f"/roster {typed}")).messages[0])
    assert await level(school, "Ada") == (choices, locks)


async def test_only_a_teacher_may(school):
    page = await school.say("Miss", "/roster Ada")
    for answers in (
        await school.say("Ada", "/roster csv"),
        await tap(school, page, "Lock all", by="Ada"),
        await upload(school, "Name,Bonus\nAda,12", by="Ada"),
    ):
        assert "Only a chat admin" in answers.text
    assert await level(school, "Ada") == ({}, set())


async def test_three_hundred_are_paged(school):
    await enrol(school, *(f"Pupil {number:03}" for number in range(298)))
    page = await tap(school, await school.say("Miss", "/roster"), *["»"] * 6, *["›"] * 3)
    assert "Page 34 of 34" in page.text
    assert "Page 34" in (await tap(school, page, "Pupil 297", "Back")).text


async def test_two_of_one_name_are_told_apart(school):
    [other] = await enrol(school, Sender("other", "Ada"))
    await tap(school, await school.say("Miss", "/roster Ada add 3"), f"Ada (P{other.id})")
    assert (await level(school, Sender("other", "Ada")))[0] == {"standard": "add 3"}
    assert (await level(school, "Ada"))[0] == {}


async def test_everyone_at_once_is_previewed(school):
    page = await tap(school, await school.say("Miss", "/roster"), "Everyone", "Spares", "3 Spares")
    assert "Ben: Spares: 1 Spare → 3 Spares" in page.text
    assert (await level(school, "Ben", "colonyz"))[0] == {}
    assert "2 people" in (await tap(school, page, "Apply")).text
    assert (await level(school, "Ben", "colonyz"))[0] == {"spares": "3"}


@pytest.mark.parametrize("seated", [False, True])
async def test_a_locked_dial_is_refused_kindly_and_the_others_still_turn(school, seated):
    if seated:
        await school.say("Ada", "/plyt")
    before = await school.say("Ada", "/level plyt")
    await school.say("Miss", "/roster Ada times 6 lock")
    for answers in (
        await tap(school, before, "count the dots", by="Ada"),
        await school.say("Ada", "/level add 2 bonus 5"),
    ):
        assert "stays as it is" in answers.text and "teacher or parent: 6 times" in answers.text
        assert find(answers.messages[0], "Bonus")
    assert (await level(school, "Ada"))[0] == {"standard": "times 6", "bonus": "5"}
    if seated:
        assert (await seats(school))[0].choices == {"standard": "times 6", "bonus": "5"}
    await school.say("Miss", "/roster Ada unlock")
    await school.say("Ada", "/level add 2")
    assert await level(school, "Ada") == ({"standard": "add 2", "bonus": "5"}, set())


async def test_a_guest_keeps_the_level_that_their_adult_gives(school):
    await school.say("Ada", "/plyt")
    await school.say("Ada", "/guest count")
    await school.say("Miss", "/roster Ada multiply 3 lock")
    assert [seat.choices["standard"] for seat in await seats(school)] == ["multiply 3", "count"]
    await school.say("Ada", "/level #2 plus 1")
    assert [seat.choices["standard"] for seat in await seats(school)] == ["multiply 3", "plus 1"]


async def test_in_a_game_elsewhere_the_timer_changes_now_and_the_standard_next_time(school):
    await school.begin("plyt")
    office = replace(HERE, place="office")
    answers = await school.say("Miss", "/roster Ben timer 90 bonds 20", at=office)
    assert "from the next game" in answers.text
    assert (await seats(school))[1].choices == {"timer": "90"}
    await school.say("Ada", "/stop")
    await school.say("Ada", "/rematch")
    assert (await seats(school))[1].choices["standard"] == "bonds 20"


async def test_the_file_goes_out_privately_and_comes_back_after_a_preview_and_a_restart(school):
    exported = await school.say("Miss", "/roster csv")
    assert exported.confided
    text = exported.messages[0].file.content.decode()
    preview = await upload(school, text.replace("Ben,lesson,no", "Ben,negative 1,yes"))
    assert "Ben: Standard: the lesson's level → back past zero 🔒" in preview.text
    assert await level(school, "Ben") == ({}, set())
    await school.start()
    await school.say("Ben", "/level bonus 6")
    assert "Only the person" in (await tap(school, preview, "Apply", by="Sir")).text
    await tap(school, preview, "Apply")
    assert await level(school, "Ben") == ({"bonus": "6", "standard": "negative 1"}, {"standard"})
    assert "has been used" in (await tap(school, preview, "Apply")).text


@pytest.mark.parametrize("how", ["cancelled", "replaced", "expired", "elsewhere"])
async def test_an_old_preview_cannot_be_applied(school, how):
    preview, at = await upload(school, "Name,Bonus\nAda,12"), HERE
    if how == "cancelled":
        await tap(school, preview, "Cancel")
    elif how == "replaced":
        await upload(school, "Name,Bonus\nBen,12")
    elif how == "expired":
        await school.wait(1801)
    else:
        at = replace(HERE, community="other")
        await school.say("Cy", "/level add 2", at=at)
    answers = await school.press("Miss", "Apply", preview.messages[0], at=at)
    assert "Start again" in answers.text and await level(school, "Ada") == ({}, set())


async def test_a_file_that_is_too_big_is_refused(school):
    assert "over 200 kB" in (await upload(school, "x" * (LARGEST_UPLOAD + 1))).text


@pytest.mark.parametrize("levels", [("bonds 100", "divide all"), ("subtract 3", "negative 3")])
async def test_a_game_is_played_out_at_the_new_standards(school, levels):
    await school.say("Miss", f"/roster Ada {levels[0]}")
    for command in ("/plyt", f"/computer {levels[1]}", "/settings climb short", "/begin"):
        await school.say("Ada", command)
    await school.play_out()
    assert "✅ 🔴 Ada" in "".join(post.message.text for post in school.posts)


async def test_locking_everyone_says_so_and_keeps_their_levels(school):
    await school.say("Ben", "/level add 3")
    preview = await school.say("Miss", "/roster lock everyone standard")
    assert "Ben: Standard: add 3 dice 🔒" in preview.text
    await tap(school, preview, "Apply")
    assert await level(school, "Ben") == ({"standard": "add 3"}, {"standard"})


async def test_locking_does_not_make_a_lessons_level_their_own(school):
    await school.say("Ada", "/level add 2")
    await school.say("Ada", "/plyt")
    [ada] = await enrol(school, "Ada")
    await school.store.remember_all({(ada.id, "plyt"): {}})  # as with a lesson's starting level
    await school.say("Miss", "/roster Ada standard lock")
    assert await level(school, "Ada") == ({}, {"standard"})


async def test_the_default_can_be_chosen_for_everyone(school):
    await tap(school, await school.say("Miss", "/roster everyone multiply 2"), "Apply")
    assert (await level(school, "Ben"))[0] == {"standard": "multiply 2"}


async def test_a_pupil_locked_before_a_dial_was_added_cannot_use_it(school):
    [ada] = await enrol(school, "Ada")
    community = (await school.store.place(HERE)).community
    locks = dict.fromkeys(("calculation", "spares", "timer"), "on")
    await school.store.remember(community, ada.id, "colonyz locked", locks)
    assert "stays as it is" in (await school.say("Ada", "/level bugz 6")).text
    await school.say("Miss", "/roster Ada bugz unlock")
    assert "6 Bugz" in (await school.say("Ada", "/level bugz 6")).text
