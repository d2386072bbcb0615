"""Help, the rules, practice and /check: replies that are no part of a game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.commands.command import WHICH_GAME, anyone, command, in_order, wants_box
from bot.commands.own import CODE, follow_link
from bot.commands.remembering import recall, remember
from bot.core.maths.reading import looks_like_link
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.state import Stage
from bot.games import practice as practice_book
from bot.games import rule_book
from bot.games.pages import MOST_LINK_BYTES, HelpPage, Linker
from bot.games.registry import GAMES, level_dial
from bot.messages.button_data import Key, link, read_key
from bot.messages.layout import button, paged
from bot.messages.pickers import value_name
from bot.messages.structure import MOST_TEXT, CommandName, Kind, Line, Message, Row, Style, Text
from bot.messages.words import Words
from bot.ports import Option, RoomyButtons
from bot.request import Request
from bot.roster.pupils import locked


@command("start", who=anyone, listed=False)
async def start(request: Request) -> None:
    if CODE.fullmatch(request.text):
        await follow_link(request)
        return
    words = request.words
    request.replies.show(Message(words.lines("welcome"), _ways_in(words), kind=Kind.FOR_ALL))


@command("help", Option("show", ("all",)), who=anyone)
async def help(request: Request) -> None:
    words = request.words
    if request.text:
        listed = (each for each in in_order() if each.listed)
        lines = ((CommandName(f"/{c.name}"), Text(f" {c.description(words)}")) for c in listed)
        for page in paged(lines, MOST_TEXT):
            request.replies.show(Message(page))
    else:
        everything = button(words.text("button-help-all"), Key("help", "all"))
        request.replies.show(Message(words.lines("help"), (*_ways_in(words), (everything,))))


def hello(words: Words) -> Message:
    return Message(words.lines("hello"), _ways_in(words)[:2])


def _ways_in(words: Words) -> tuple[Row, ...]:
    games = (button(words.text(f"game-{g}.button"), Key(g), Style.PRIMARY) for g in GAMES)
    learn = (button(words.text(f"button-{c}"), Key(c, once="1")) for c in ("practice", "rules"))
    daily = button(words.text("button-daily"), Key("daily"))
    return tuple(games), (daily,), tuple(learn)


@command("rules", WHICH_GAME, who=anyone)
async def rules(request: Request) -> None:
    await _turn_to(request, rule_book.page)


@command("practice", WHICH_GAME, who=anyone, asks="?", maths=True)
async def practice(request: Request) -> None:
    responder = request.responder
    room = responder.button_bytes if isinstance(responder, RoomyButtons) else MOST_LINK_BYTES
    await _turn_to(request, partial(practice_book.page, most_bytes=room))


async def _turn_to(request: Request, book: Callable[[str, Words, Linker], HelpPage]) -> None:
    text = request.text or (request.at.loaded.table.game if request.at.loaded else "")
    allowance = request.memory.allowances.small
    allowance.spend(request)
    page = await allowance.run(book, text, request.words, link)
    reader = (request.address, request.account[1])
    box = replace(page.box, users=(reader[1],)) if page.box else None
    request.memory.practice.pop(reader, None)
    if box and (key := read_key(box.data)):
        request.memory.practice[reader] = key
    if box and wants_box(request):
        request.replies.ask(box)
        return
    kept = await _keep_level(request, text) if page.finished else ()
    message = Message(page.lines + kept, page.buttons, box=box)
    message = replace(message, laying=page.laying, pointed=page.pointed)
    request.replies.show(message, page.view, replacing=request.turns_page)


async def _keep_level(request: Request, text: str) -> tuple[Line, ...]:
    """The level of a finished practice is the next game's, unless a teacher has the say."""
    practised = practice_book.level_in(text)
    if not practised or not request.incoming.sender or request.lessons.around(request.address):
        return ()
    game, level = practised
    dial, person = level_dial(game), (await request.asker.person()).id
    locks = await locked(request.store, await request.asker.community(), person, game)
    if dial.name in locks or (await recall(request, game, person)).get(dial.name) == level:
        return ()
    await remember(request, game, {dial.name: level}, person)
    table = request.at.state if request.at.has_seat else None
    if table and table.game == game and table.stage is Stage.LOBBY:
        for seat in table.seats_of(request.at.seated):
            if not seat.guest:
                await request.act(actions.SetLevel(request.at.seated, seat.id, {dial.name: level}))
    return request.words.lines("practice-level-kept", level=value_name(request.words, dial, level))


def hear(request: Request) -> bool:
    """What is said to the bot, when it is no move: an answer in practice, or a call for help."""
    said = request.said
    request.free = True
    if said is None or not said.to_bot:
        return False
    asked = request.memory.practice.get((request.address, request.account[1]))
    # With a game on, a reply to the bot is more likely to be talk than an answer in practice.
    if asked and (request.at.loaded is None or looks_like_link(said.text, runs=True)):
        request.key = replace(asked, text=f"{asked.text} {said.text}")
        request.free = False
        return True
    if request.at.loaded is None:
        request.free = False
        request.replies.notice("nudge")
    return False


@command("check", Option("calculation"), who=anyone, maths=True)
async def check(request: Request) -> None:
    if await _has_question(request):
        raise Refusal("check-in-play")
    if not request.text:
        request.replies.notice("check-how")
        return
    verdict = next(game.check for game in GAMES.values() if game.check)
    allowance = request.memory.allowances.small
    allowance.spend(request)
    _, lines = await allowance.run(verdict, request.text, request.words)
    request.replies.show(Message(lines))


async def _has_question(request: Request) -> bool:
    """At any table, since a private chat must not be a way round; loaded here or not."""
    people = await request.store.archive.people_of(*request.account)
    for id in await request.store.archive.open_tables(people):
        if request.account in (await request.tables.get(id)).questioned():
            return True
    return False
