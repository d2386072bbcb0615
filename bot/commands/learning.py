"""Help, the rules, practice and /check: replies that change nothing."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.commands.catalogue import MENU
from bot.commands.request import Request
from bot.core.games import GAMES
from bot.core.maths.reading import looks_like_link
from bot.core.refusal import Refusal
from bot.games import practice as practice_book
from bot.games import rule_book
from bot.games.colonyz.checking import verdict
from bot.games.pages import Linker, Page
from bot.messages.button_data import Key, link, read_key
from bot.messages.layout import button, length
from bot.messages.structure import MOST_TEXT, CommandName, Line, Message, Row, Style, Text
from bot.messages.words import Words


async def start(request: Request) -> None:
    request.reply(Message(request.words.lines("welcome"), _ways_in(request.words)))


async def help(request: Request) -> None:
    words = request.words
    if request.text:
        _list_commands(request)
    else:
        everything = button(words.text("button-help-all"), Key("help", "all"))
        request.reply(Message(words.lines("help"), (*_ways_in(words), (everything,))))


def _list_commands(request: Request) -> None:
    page: list[Line] = []
    for command in MENU:
        line = (CommandName(f"/{command.name}"), Text(f" {command.description(request.words)}"))
        if length([*page, line]) > MOST_TEXT:
            request.reply(Message(tuple(page)))
            page = []
        page.append(line)
    request.reply(Message(tuple(page)))


def _ways_in(words: Words) -> tuple[Row, ...]:
    games = (button(words.text(f"game-{g}.button"), Key(g), Style.PRIMARY) for g in GAMES)
    learn = (button(words.text(f"button-{c}"), Key(c, once="1")) for c in ("practice", "rules"))
    return tuple(games), tuple(learn)


async def rules(request: Request) -> None:
    await _turn_to(request, rule_book.page)


async def practice(request: Request) -> None:
    await _turn_to(request, practice_book.lesson)


async def _turn_to(request: Request, book: Callable[[str, Words, Linker], Page]) -> None:
    text = request.text or (request.live.table.game if request.live else "")
    page = await asyncio.to_thread(book, text, request.words, link)
    reader = (request.address, request.account[1])
    box = replace(page.box, users=(reader[1],)) if page.box else None
    request.memory.practice.pop(reader, None)
    if box and (key := read_key(box.data)):
        request.memory.practice[reader] = key
    if box and request.wants_box:
        request.ask(box)
        return
    request.reply(
        Message(page.lines, page.buttons, box=box), page.view, replacing=request.turns_page
    )


def hear(request: Request) -> bool:
    """What is said to the bot, when it is no move: an answer in practice, or a call for help."""
    said = request.said
    request.free = True
    if said is None or not said.to_bot:
        return False
    asked = request.memory.practice.get((request.address, request.account[1]))
    # With a game on, a reply to the bot is more likely to be talk than an answer in practice.
    if asked and (request.live is None or looks_like_link(said.text, runs=True)):
        request.key = replace(asked, text=f"{asked.text} {said.text}")
        request.free = False
        return True
    if request.live is None:
        request.free = False
        request.notice("nudge")
    return False


async def check(request: Request) -> None:
    if await _has_question(request):
        raise Refusal("check-in-play")
    if not request.text:
        request.notice("check-how")
        return
    _, lines = await asyncio.to_thread(verdict, request.text, request.words)
    request.reply(Message(lines))


async def _has_question(request: Request) -> bool:
    """At any table, since a private chat must not be a way round; loaded here or not."""
    house = request.house
    people = await house.store.archive.people_of(*request.account)
    for id in await house.store.archive.open_tables(people):
        if request.account in (await house.tables.get(id)).questioned():
            return True
    return False
