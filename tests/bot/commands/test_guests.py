"""Named guests: seating them, finding them by name, and remembering them."""

import pytest

from bot.browser.access import CLASS
from bot.commands.command import DECLARED
from bot.commands.guests import MOST_NAMED
from bot.messages.structure import MOST_IN_ROW, MOST_ROWS, Strong
from bot.ports import BROWSER, Address, Pressed
from tests.support.chat import HERE

ELSEWHERE = Address(HERE.platform, "cousins")


async def says(chat, *lines, who="Mum", **how):
    for line in lines:
        reply = await chat.say(who, line, **how)
    return reply


async def table(chat):
    return (await chat.bot._runtime.tables.get(chat.bot.table_at(HERE))).table


async def names(chat, adult="Mum"):
    person = await chat.store.member((await chat.store.place(HERE)).community, adult)
    return [child.name for child in await chat.store.children(person.id)]


def labels(reply):
    return [button.label for row in reply.messages[-1].buttons for button in row]


async def tap(chat, reply, *wanted, who="Mum"):
    for label in wanted:
        reply = await chat.press(who, label, reply.messages[-1])
    return reply


@pytest.mark.parametrize(
    ("game", "taps", "level"),
    [
        ("plyt", ["Adding"], "add 2 dice"),
        ("plyt", ["Times tables", "Back", "Times tables", "5 times"], "5 times table"),
        ("colonyz", ["Counting in 2s"], "steps of 2"),
    ],
)
async def test_she_is_asked_once_and_remembered(chat, game, taps, level):
    asked = await says(chat, f"/{game}", "/guest Lily")
    assert "What is 🔵 Lily working on?" in asked.text
    assert {"Counting", "Adding"} <= set(labels(asked))
    assert level in (await tap(chat, asked, *taps)).text
    await says(chat, "/begin", "/stop", "/rematch")
    assert f"Lily (with Mum): {level}" in chat.last.text
    await chat.start()
    assert "working on" not in (await says(chat, "/stop", f"/{game}", "/guest lily")).text
    assert f"Lily (with Mum): {level}" in chat.last.text
    assert "working on" in (await says(chat, f"/{game}", "/guest Lily", at=ELSEWHERE)).text


async def test_each_spelling_has_its_meaning(chat):
    await says(chat, "/plyt")
    for typed, seat in {
        "Lily": "🔵 Lily (with Mum): count the dots",
        "Lily add 3": "🔵 Lily (with Mum): add 3 dice",
        "Tom, times tables": "🔵 Tom (with Mum)",
        "Tom taking away": "🔵 Tom (with Mum): subtract 2",
        "Mary Jane times 6 purple": "🟣 Mary Jane (with Mum): 6 times table",
        "times 7 Tom": "Tom (with Mum): 7 times table",
        "Lily green": "🟢 Lily (with Mum)",
        "Lily Green": "🔵 Lily Green (with Mum)",
        '"Count" add 2': "Count (with Mum): add 2",
        "count": "Count (with Mum): add 2",
        "orange bonds 10": "🟠 Orange (with Mum): bonds to 10",
        "Times 6": "🟠 Orange (with Mum): 6 times table",
    }.items():
        await chat.say("Mum", f"/guest {typed}")
        assert seat in chat.last.text, typed
        await chat.say("Mum", f"/leave #{(await table(chat)).seats[1].id}")
        await chat.wait(5)


async def test_what_is_not_understood_adds_no_seat_and_keeps_no_name(chat):
    await says(chat, "/plyt")
    for typed in "times 13", "Lily times 13", "mutliply 3", "Lily cuont", "count please", "Lily 5":
        assert "added no seat" in (await chat.say("Mum", f"/guest {typed}")).text, typed
    for typed in "x" * 21, '""', "🦄", '"\u202e"':
        assert "up to 20" in (await chat.say("Mum", f"/guest {typed}")).text, typed
    assert len((await table(chat)).seats) == 1
    assert "begun" in (await says(chat, "/computer", "/begin", "/guest Lily")).text
    assert await names(chat) == []


async def test_a_name_is_given_and_chosen_by_button(chat):
    page = await tap(chat, await says(chat, "/plyt", "/guest"), "Adding")
    box = (await tap(chat, page, "Name")).box
    await chat.deliver("Mum", Pressed(box.data, "Red"))
    assert "🔵 Red (with Mum): add 2" in chat.last.text
    await says(chat, "/stop", "/plyt")
    page = await chat.press("Mum", "Add a guest")
    assert "isn't your seat" in (await tap(chat, page, "Red", who="Dad")).text
    for _ in range(2):
        assert "Red plays from your account" in (await tap(chat, page, "Red")).text
    assert chat.last.text.count("with Mum") == 1 and "Red (with Mum): add 2" in chat.last.text


async def test_a_menus_name_is_only_ever_a_name_and_stays_text(chat):
    text = DECLARED["guest"].text({"name": '**x** "full"', "standard": "add 3"})
    await says(chat, "/plyt", f"/guest {text}")
    assert any(Strong('**x** "full"') in line for line in chat.last.lines)
    assert "add 3" in chat.last.text


async def test_naming_her_twice_changes_her_level_and_adds_no_seat(chat):
    await says(chat, "/plyt", "/guest Lily", "/guest LILY add 3")
    assert chat.last.text.count("Lily") == 1 and "add 3" in chat.last.text


async def test_an_adult_names_only_so_many(chat):
    await says(chat, "/plyt")
    for letter in "ABCDEFG"[:MOST_NAMED]:
        await says(chat, f"/guest {letter * 20}", f"/kick {letter * 20}")
    assert f"{MOST_NAMED} guests" in (await says(chat, "/guest Zed")).text
    [page] = (await says(chat, "/guest")).messages
    assert len(page.buttons) <= MOST_ROWS and max(map(len, page.buttons)) <= MOST_IN_ROW
    assert len(await names(chat)) == MOST_NAMED


@pytest.mark.parametrize("line", ["/link Lily 1+1=3", "lily: 1+1=3"])
async def test_the_race_finds_her_by_name(chat, line):
    await says(chat, "/colonyz", "/guest Lily sequence 1", "/begin")
    assert "Lily" in (await chat.say("Mum", line)).text
    assert "Lily" not in (await chat.say("Mum", "/link red 1+1=3")).text


async def test_rules_are_new_until_a_level_has_been_played(chat):
    async def new():
        return [seat.new for seat in (await table(chat)).seats]

    await says(chat, "/plyt", "/guest Lily add 2", "/guest add 2", "/begin", "/stop", "/rematch")
    assert await new() == [True] * 3
    await says(chat, "/begin")
    while any(await new()):
        await chat.move()
    await says(chat, "/stop", "/rematch")
    assert await new() == [False] * 3
    await says(chat, "/stop", "/plyt", "/guest Lily", "/guest")
    assert await new() == [False, False, True]
    await says(chat, "/level timer 60", "/guest Lily add 3")
    assert await new() == [False, True, True]
    await says(chat, "/stop", "/colonyz", "/guest Lily")
    assert await new() == [True, True]


async def test_level_and_leave_find_her_by_name(chat):
    await says(chat, "/plyt", "/guest Lily", "/guest Lily Rose", '/guest "Add"')
    await says(chat, "/level lily rose add 4", "/level times 3 Lily", "/level add 3")
    for seat in "Lily Rose (with Mum): add 4", "Lily (with Mum): 3 times", "Mum: add 3":
        assert seat in chat.last.text
    await says(chat, "/leave lily")
    page = await says(chat, "/level Lily bonds 10")
    assert "Lily" in page.text and "Mum: add 3" in chat.last.text
    await tap(chat, page, "count the dots")
    await says(chat, "/stop", "/level Lily sequence 2", "/plyt", "/guest Lily")
    assert "Lily (with Mum): count" in chat.last.text
    await says(chat, "/stop", "/colonyz", "/guest Lily")
    assert "Lily (with Mum): steps of 2" in chat.last.text


async def test_a_bare_computer_is_gentle_to_someone_new_to_their_level(chat):
    await says(chat, "/colonyz", "/level sequence 1", "/computer", "/computer hard")
    gentle, hard = (seat.choices for seat in (await table(chat)).seats[1:])
    assert gentle == {"skill": "easy", "calculation": "sequence 1"} and hard == {"skill": "hard"}


async def test_in_a_browser_class_only_the_teacher_names_a_guest(chat):
    room = Address(BROWSER, f"{CLASS}1")
    chat.admins.add("Miss")
    await chat.bot.connected(BROWSER, chat)
    await says(chat, "/plyt", "/guest Lily", who="Miss", at=room)
    assert "only the teacher" in (await chat.say("Zoe", "/guest Miss", at=room)).text
    assert "Lily (with Miss)" in chat.last.text and "Zoe" not in chat.last.text


@pytest.mark.parametrize(
    "text, named, seats",
    [
        ("my son", [], 2),
        ("my little girl counting", [], 2),
        ("my daughter Lily", ["Lily"], 2),
        ("ma fille", [], 2),
        ("Mi Ling", ["Mi Ling"], 2),
        ("cuont", [], 1),
        ("addy", ["addy"], 2),
    ],
)
async def test_a_description_or_a_misspelt_level_is_no_name(chat, text, named, seats):
    await says(chat, "/plyt", f"/guest {text}")
    assert (await names(chat), len((await table(chat)).seats)) == (named, seats)
