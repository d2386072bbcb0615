"""In each language, whole games and every page that buttons lead to keep within the limits."""

from dataclasses import replace

import pytest

from bot.commands.catalogue import MENU
from bot.core.table.game import Phase
from bot.games.announcement import announcement
from bot.games.registry import GAMES
from bot.messages.button_data import read_key
from bot.messages.structure import MOST_CAPTION, MOST_TEXT
from bot.messages.words import languages, words_for
from bot.ports import Pressed
from tests.bot.messages.limits import assert_fits
from tests.support.games import Match

NAMES = [letter * 32 for letter in "ABCDEF"]
LEVELS = {
    "plyt": ("count", "bonds 20", "times 7", "multiply 3", "divide all", "negative 2"),
    "colonyz": ("sequence 1", "sequence 2", "one", "one", "full", "full"),
}


@pytest.fixture(scope="module", params=GAMES)
def moments(request):
    """Each scene of a game with six long names, and the events that led to it."""
    game = request.param
    dial = GAMES[game].rules.levels[0].name
    match = Match(game, [{dial: level} for level in LEVELS[game]], {"climb": "short"})
    return [(match.scene(NAMES), tuple(match.events))] + [
        (match.scene(NAMES), outcome.events) for outcome in match.steps()
    ]


@pytest.mark.parametrize("language", languages()[1:])
def test_a_whole_game_with_its_hints(moments, language):
    for number, (scene, events) in enumerate(moments):
        scene, table = replace(scene, words=words_for(language)), scene.table
        message = announcement(scene, events)
        assert_fits(message)
        assert ("🏆" in message.text) == bool(table.winners)
        asked = table.turn and GAMES[table.game].rules.phase(table.play) is Phase.QUESTION
        if asked and number % 5 == 0:
            for step in (1, 2, 3):
                assert GAMES[table.game].wording.hint(scene, table.current, step)


@pytest.mark.slow
@pytest.mark.parametrize("language", languages())
async def test_every_command_and_the_pages_that_its_buttons_lead_to(chat, language):
    chat.admins = {"Ada"}
    await chat.say("Ada", f"/language {language}")
    seen, waiting = set(), []

    async def read(answers):
        await chat.wait(1)  # or it would be a flood
        for message in answers.messages:
            assert_fits(message, MOST_CAPTION if message.picture else MOST_TEXT)
            for button in (button for row in message.buttons for button in row):
                key = read_key(button.data)
                page = key.command, *key.text.split()[: 3 if key.command == "rules" else 2]
                if page not in seen and key.command in ("rules", "level", "settings", "practice"):
                    seen.add(page)
                    waiting.append(button.data)

    for command in MENU:
        if command.name not in (*GAMES, "class"):
            await read(await chat.say("Ada", f"/{command.name}"))
    while waiting:
        await read(await chat.deliver("Ada", Pressed(waiting.pop())))
    assert len(seen) > 30
    for command in ("/plyt", "/stop", "/class colonyz", "/join", "/begin", "/pause", "/stop"):
        await read(await chat.say("Ada", command))
        assert_fits(chat.last, MOST_TEXT)
