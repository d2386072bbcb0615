"""The Standards for 13 and over, from the level buttons to the teacher's spreadsheet."""

from bot.commands.catalogue import MENU
from bot.roster import columns
from tests.bot.steps import on_turn
from tests.support.player import solve


async def test_chosen_by_buttons_missed_and_reported_in_the_chats_language(chat):
    chat.admins = {"Ada"}
    await chat.say("Ada", "/language de")
    await chat.say("Ada", "/plyt")
    await chat.say("Ben", "/join")
    for name in ("Ada", "Ben"):
        page = await chat.say(name, "/level")
        for label in ("x²", "Prozente"):
            page = await chat.press(name, label, page.messages[-1])
    await chat.say("Ada", "/begin")
    player = on_turn(chat)
    await chat.say(player, "/roll")
    [question] = (line for line in chat.last.text.splitlines() if line.endswith("= ?"))
    assert "% von " in question
    await chat.say(player, f"{solve(question) + 1}%")
    solved = question.replace("?", str(solve(question)))
    assert solved in chat.last.text and solved in (await chat.say("Ada", "/report")).text
    missed = (await chat.say("Ada", "/report csv")).messages[-1].file
    assert missed.content.decode().splitlines()[1].startswith(f"{solved};1;1;")


def test_every_menu_of_standards_offers_them():
    menus = [{option.name: option.choices for option in command.options} for command in MENU]
    offered = {tuple(menu["advanced"]) for menu in menus if "standard" in menu}
    assert offered == {("squares", "fractions", "percent", "solve")}


def test_a_roster_knows_their_names_but_not_a_surname():
    cells = {"Squares": "squares", "Brüche": "fractions", "Algebra": "solve", "Roots": None}
    assert {cell: columns.value(columns.STANDARD, cell) for cell in cells} == cells
