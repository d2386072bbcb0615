import logging
import sys

from adapters.cli.logs import Discreet
from bot.ports import StoreDown

TOKEN = "123456789:AAExampleExample"
CHAT = "my cat is called Biscuit"


def logged(name, message, *arguments):
    record = logging.LogRecord(name, logging.ERROR, "", 0, message, arguments, sys.exc_info())
    return Discreet({TOKEN, "sumhill"}).format(record).split(" ERROR ")[1]


def test_a_secret_is_hidden_and_an_ordinary_word_is_not():
    text = logged("sumhill.x", "sumhill: /bot%s/getMe, %s", TOKEN, "postgres://me:sumhill@db")
    assert text == "sumhill: /bot[hidden]/getMe, postgres://me:[hidden]@db"


def test_a_traceback_keeps_its_code_and_types_but_not_what_was_typed():
    try:
        try:
            int(CHAT)
        except ValueError as error:
            several = [KeyError(CHAT), OSError(32, CHAT), StoreDown("the disk is full")]
            raise ExceptionGroup(CHAT, several) from error
    except ExceptionGroup:
        text = logged("bot.service", "A bug at table %d", 7)
    assert "Biscuit" not in text
    for kept in "table 7", "int(CHAT)", "ValueError", "Broken pipe", "StoreDown: the disk is full":
        assert kept in text


def test_a_librarys_message_keeps_only_its_numbers():
    assert (
        logged("discord.http", "%s got %s. Retrying in %.2f seconds.", CHAT, 429, 1.2345)
        == "discord.http: [hidden] got 429. Retrying in 1.23 seconds."
    )
    never = "Task exception was never retrieved"
    assert logged("asyncio", f"{never}\nfuture: ValueError({CHAT!r})") == f"asyncio: {never}"
