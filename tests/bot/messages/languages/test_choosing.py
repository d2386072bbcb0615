"""/language, the platform's own suggestion, and /help."""

import pytest

from bot.commands.catalogue import MENU
from bot.messages.layout import length
from bot.messages.structure import MOST_TEXT
from bot.messages.words import languages, words_for
from bot.ports import Address, Called, Incoming, Sender
from tests.support.chat import HERE, Answers


@pytest.fixture(autouse=True)
def admin(chat):
    chat.admins = {"Ada"}


async def from_app_in(chat, tag, command):
    answers = Answers(False, ())
    incoming = Incoming(f"{tag} {command}", HERE, Sender("Ben", "Ben"), Called(command), None, tag)
    await chat.bot.handle(incoming, answers)
    await chat.bot.settled()
    return answers


def nudge(language):
    return words_for(language).text("refused-no-table")


@pytest.mark.parametrize("tag, language", [("es-419", "es"), ("de", "de"), ("pt-BR", "en")])
async def test_a_chat_starts_in_its_platforms_language(chat, tag, language):
    assert (await from_app_in(chat, tag, "roll")).text == nudge(language)


async def test_timers_speak_the_language_of_whoever_opened_the_game(chat):
    await from_app_in(chat, "fr", "plyt")
    await chat.start()
    await chat.wait(31 * 60)
    assert chat.last.text.startswith(
        words_for("fr").text("lobby-closed", game="PLYT", command="/plyt")
    )


async def test_an_admin_chooses_for_this_chat_alone_and_it_outranks_the_platform(chat):
    page = (await chat.say("Ada", "/language")).messages[0]
    assert "Only a chat admin" in (await chat.press("Ben", "Русский", page)).text
    chosen = await chat.press("Ada", "Русский", page)
    assert words_for("ru").text("language-translated") in chosen.text
    await chat.start()
    assert (await from_app_in(chat, "fr", "roll")).text == nudge("ru")
    assert (await chat.say("Ada", "/roll", at=Address("test", "other"))).text == nudge("en")


async def test_a_language_that_we_lack_changes_nothing(chat):
    assert "don't speak that one" in (await chat.say("Ada", "/language Klingon")).text
    assert (await chat.say("Ada", "/roll")).text == nudge("en")


@pytest.mark.parametrize("language", languages())
async def test_help_is_short_and_help_all_lists_every_command(chat, language):
    await chat.say("Ada", f"/language {language}")
    [short] = (await chat.say("Ada", "/help")).messages
    assert len(short.lines) <= 10
    everything = await chat.say("Ada", "/help all")
    listed = [line.split()[0] for line in everything.text.split("\n")]
    assert listed == [f"/{command.name}" for command in MENU]
    assert all(length(page.lines) <= MOST_TEXT for page in everything.messages)
