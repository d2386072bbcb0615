"""A teacher sends a list, answers its questions and applies it."""

import pytest

from bot.messages.structure import MOST_TEXT, File
from bot.messages.words import languages
from bot.ports import Called, Pressed
from bot.roster import register
from tests.bot.messages.limits import assert_fits
from tests.bot.roster.test_lists import SAMPLES
from tests.bot.roster.test_roster import enrol, tap, upload
from tests.support.chat import HERE


@pytest.fixture
def school(chat):
    chat.admins |= {"Miss", "Sir"}
    return chat


async def standards(chat):
    community = (await chat.store.place(HERE)).community
    return {
        pupil.name: (await chat.store.choices(community, pupil.id, "plyt")).get("standard")
        for pupil in await register.pupils(chat.store, community)
    }


async def held(chat):
    passes = await chat.store.passes("roster", await chat.store.place(HERE), 0)
    return "".join(each.subject for each in passes)


async def test_a_workbook_enrols_with_levels_once_and_keeps_no_address(school, caplog):
    caplog.set_level("DEBUG")
    sending = Called("roster", file=File("4b.xlsx", (SAMPLES / "class.xlsx").read_bytes()))
    preview = await school.deliver("Miss", sending)
    assert "➕ Pia Okoye (new) · Standard: 7 times table" in preview.text
    assert "Pia Okoye" in await held(school) and await standards(school) == {}
    assert "school.example" not in preview.text + await held(school) + caplog.text
    await school.start()
    assert "3 pupils are new" in (await tap(school, preview, "Apply")).text
    assert "has been used" in (await tap(school, preview, "Apply")).text
    after = {"Ann LEE": "times 6", "José Nunez": "add 2", "Pia Okoye": "times 7"}
    assert await standards(school) == after and not await held(school)
    assert "nothing to change" in (await school.deliver("Miss", sending)).text


async def test_an_empty_roster_offers_a_box_to_paste_into(school):
    box = (await tap_only(school, await school.say("Miss", "/roster"), "Paste")).box
    await tap(school, await school.deliver("Miss", Pressed(box.data, "Pia\nOmar")), "Apply")
    again = await school.deliver("Miss", Pressed(box.data, "Pia\nOmar\nIda"))
    assert "Ida" in again.text and "Pia" not in again.text


def tap_only(chat, answers, label):
    return chat.press("Miss", label, answers.messages[-1])


@pytest.mark.parametrize("typed", ["Pia, Omar, Ida", "add Pia; Omar; Ida", "Pia\nOmar\nIda"])
async def test_names_can_follow_the_command(school, typed):
    await enrol(school, "Pia")
    await tap(school, await school.deliver("Miss", Called("roster", typed)), "Apply")
    assert await standards(school) == dict.fromkeys(["Ida", "Omar", "Pia"])


async def test_a_comma_between_levels_is_no_list(school):
    await enrol(school, "Pia")
    await school.say("Miss", "/roster Pia bonus 5, count")
    assert await standards(school) == {"Pia": "count"}


async def test_questions_come_before_the_preview_and_a_second_tap_answers_nothing(school):
    await enrol(school, "Ann Lee", "Ann Wu", "Ben", "Cy")
    first = await upload(school, "Name,Level\nAnn,6\nBen Hill,7\nCy Ray,8\nCy Fox,9")
    assert "Row 2: who is Ann?" in first.text
    await tap(school, first, "Ann Wu")
    second = await tap(school, first, "Ann Lee")
    assert "who is Ben Hill?" in second.text
    await tap(school, second, "A new pupil", "Leave out", "Cy", "Apply")
    assert await standards(school) == {
        **{"Ann Lee": None, "Ann Wu": "times 6"},
        **{"Ben": None, "Ben Hill": "times 7", "Cy": "times 9"},
    }


async def test_first_names_are_confirmed_together_and_newcomers_can_be_left_out(school):
    await enrol(school, "Ann", "Ben")
    asked = await upload(school, "Name,Level\nAnn Lee,6\nBen Smith,7\nPia Okoye,8")
    assert "Ann Lee → Ann\nBen Smith → Ben" in asked.text
    await tap(school, asked, "Yes, all 2", "add nobody")
    assert await standards(school) == {"Ann": "times 6", "Ben": "times 7"}


async def test_another_reading_replaces_the_first(school):
    first = await school.say("Miss", "/roster Pia, Omar")
    second = await tap(school, first, "Pia + Omar")
    assert "replaced" in (await tap(school, first, "Apply")).text
    await tap(school, second, "Apply")
    assert list(await standards(school)) == ["Omar", "Pia"]


async def test_someone_who_joins_during_the_preview_is_not_added_again(school):
    preview = await upload(school, "Pia,times 6")
    await enrol(school, "pia")
    await tap(school, preview, "Apply", "pia", "Apply")
    assert await standards(school) == {"pia": "times 6"}


async def test_a_level_that_a_pupil_chose_is_left_by_our_export_and_set_by_a_list(school):
    await school.say("Ada", "/level times 6")
    exported = (await school.say("Miss", "/roster csv")).messages[0].file.content.decode()
    assert "nothing to change" in (await upload(school, exported)).text
    await tap(school, await upload(school, "Ada,x6"), "Apply")
    assert "nothing to change" in (await upload(school, "Ada,x6")).text


@pytest.mark.parametrize("between", ["\n", ", "])
async def test_too_many_names_are_told_the_limit(school, between):
    answers = await upload(school, between.join(f"Kid {number}" for number in range(301)))
    assert "up to 300 pupils" in answers.text and not await held(school)


@pytest.mark.parametrize("language", languages())
async def test_the_longest_pages_fit(school, language):
    names = [letter * 28 for letter in "abcdefghijklmnop"]
    await enrol(school, *names)
    await school.say("Miss", f"/language {language}")
    rows = [f"{name} Lee,negative 3,12" for name in names] + [f"{'z' * 30}{n},6" for n in range(40)]
    for faults in ([], [f"{'y' * 40},{'w' * 40}", "Total"] * 30):
        answers = await upload(school, "\n".join([f"Name,Level,Bonus,{'q' * 40}", *rows, *faults]))
        assert_fits(answers.messages[-1], MOST_TEXT)
        skip_all = answers.messages[-1].buttons[-1][-2]
        assert_fits((await tap_only(school, answers, skip_all.label)).messages[-1], MOST_TEXT)
