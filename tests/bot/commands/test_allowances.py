"""Whatever is costly has a limit, beyond which it is refused and the games go on."""

import asyncio
import threading

import pytest

from bot.games.colonyz import puzzles
from bot.messages.structure import File
from bot.messages.words import words_for
from bot.ports import Address, Called
from bot.roster import exchange
from tests.bot.steps import raced, rolled

OWN, SHARED = (words_for().text(f"refused-allowance-{whose}") for whose in ("own", "shared"))
UPLOAD = Called("roster", file=File("roster.csv", b"Name,Bonus\nAda,5"))
SMALL = "hint", "board", "rules", "practice", "stats", "leaderboard", "roster", "screen"
LARGE = "roster csv", "roster everyone bonus 5", "report", "report csv", "forget export"


def called(text):
    return Called(*text.split(maxsplit=1))


@pytest.mark.parametrize(
    ("asked", "most"),
    [
        *((called(text), 25) for text in (*SMALL, "report Ada", "check 1+1=2")),
        *((each, 10) for each in (*map(called, LARGE), UPLOAD)),
    ],
    ids=str,
)
async def test_an_account_is_refused_beyond_its_limit_and_can_still_move(chat, asked, most):
    chat.admins, chat.bot.web_url = {"Ada", "Ben"}, "http://127.0.0.1:1"
    player, answer = await rolled(chat, settings="timer off")
    asker = {"Ada": "Ben", "Ben": "Ada"}[player] if asked.name == "check" else player
    await chat.wait(10)
    texts = [(await chat.deliver(asker, asked)).text for _ in range(most + 1)]
    assert texts.index(OWN) == most
    await chat.say(player, answer)
    assert "✅" in chat.last.text
    await chat.wait(10)
    assert (await chat.deliver(asker, asked)).text != OWN


@pytest.mark.parametrize(("chats", "most"), [(1, 15), (99, 30)])
async def test_new_accounts_and_new_chats_are_no_way_round(chat, chats, most):
    chat.admins, texts = {str(n) for n in range(99)}, []
    for n in range(most + 1):
        at = Address("test", str(n % chats))
        texts.append((await chat.deliver(str(n), UPLOAD, at=at)).text)
    assert texts.index(SHARED) == most
    assert (await chat.say("98", "/report")).text != SHARED


async def test_rosters_that_are_being_read_hold_up_no_move_or_page(chat, monkeypatch):
    finish, read = threading.Event(), exchange.read
    monkeypatch.setattr(exchange, "read", lambda *given: finish.wait(30) and read(*given))
    places = {str(n): Address("test", str(n)) for n in range(30)}
    chat.admins = set(places)
    for name, at in places.items():
        await chat.say(name, "/level plyt count", at=at)
    uploads = [asyncio.create_task(chat.deliver(n, UPLOAD, at=at)) for n, at in places.items()]
    try:
        await raced(chat)
        assert "Climb" in (await chat.say("Ada", "/rules plyt")).text
        assert not any(upload.done() for upload in uploads)
    finally:
        finish.set()
        await asyncio.gather(*uploads)


async def test_no_number_asks_for_a_puzzle_beyond_those_that_are_kept(chat):
    puzzles.further.cache_clear()
    for number in 7, 107, 999_907:
        assert "Flipped" in (await chat.say("Ada", f"/practice colonyz seq1 {number}")).text
    assert puzzles.further.cache_info().misses == 1
