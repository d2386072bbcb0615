"""A game is its object in the registry and its Fluent file. Nothing else has to know of it."""

import asyncio
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot.games.registry import GAMES
from bot.messages import words
from tests.bot.games.doubles import DOUBLES


@pytest.mark.slow
def test_a_third_game_plays_records_and_is_in_the_menus(tmp_path):
    """In a process of its own, since the rest of the bot reads the registry as it is imported."""
    shutil.copytree(str(words._LOCALES), tmp_path, dirs_exist_ok=True)
    shutil.copy(Path(__file__).with_name("doubles.ftl"), tmp_path / "en")
    command = [sys.executable, "-m", __name__, tmp_path]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[3])
    assert (done.returncode, done.stderr, done.stdout) == (0, "", "Played\n")


async def play_doubles():
    from adapters.web.menu import games, menu
    from bot.commands.catalogue import MENU
    from storage import open_store
    from tests.bot.steps import labels
    from tests.support.chat import Chat

    names = [command.name for command in MENU]  # Discord's and Telegram's menus are this list
    assert names[:3] == ["plyt", "colonyz", "doubles"] and "double" in names
    english = words.words_for()
    assert games(english)[-1]["about"] == "Double the number."
    [play, *_] = menu(english, admin=False, in_class=False)
    assert "doubles" in [command["name"] for command in play["commands"]]

    async with open_store("sqlite://") as store:
        chat = await Chat(store).start()
        chat.admins = {"Ada"}
        assert "Doubles" in labels((await chat.say("Ada", "/help")).messages[0])
        assert "two numbers" in (await chat.say("Ada", "/rules doubles")).text
        assert (await chat.say("Ada", "/practice doubles 5")).text == "Double 5"
        assert "up to 50" in (await chat.say("Ada", "/level top 50")).text
        await chat.begin("doubles")
        for name, way, more in ("Ada", "", 0), ("Ben", "", 1), ("Ada", "/double ", 0):
            await chat.start()  # so that it is read back from the database
            number = int(re.search(rf"{name}, double (\d+)", chat.last.text)[1])
            await chat.say(name, f"{way}{2 * number + more}")
        assert "🏆" in chat.last.text and "Ada doubled 2." in chat.last.text
        assert chat.last.picture
        stats = (await chat.say("Ada", "/stats")).text
        assert "Doubles · up to 50" in stats and "2 of 2 doubled" in stats
        assert "0 of 1 doubled" in (await chat.say("Ben", "/stats")).text
        assert "Doubles" in (await chat.say("Ada", "/report")).text
        assert "Doubles" in (await chat.say("Ada", "/roster Ben")).text
        await chat.say("Ada", "/class doubles")
        assert "Doubles" in chat.last.text and "Join" in "".join(labels(chat.last))
        await chat.close()
    print("Played")


if __name__ == "__main__":
    GAMES["doubles"] = DOUBLES
    words._LOCALES = Path(sys.argv[1])
    asyncio.run(play_doubles())
