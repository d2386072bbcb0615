"""From a request to the command that deals with it."""

from contextlib import suppress
from typing import Final

from bot.commands import classes, even, learning, own_place, playing, sprint
from bot.commands.catalogue import COMMANDS
from bot.core.refusal import Refusal
from bot.core.table.state import Stage
from bot.ports.store import Gone, Repeated
from bot.request import Request

_BY_NAME: Final = {command.name: command for command in COMMANDS}
_STORE_NOBODY: Final = ("privacy", "forget")
_GAME_OVER: Final = ("no-table", "stale", "too-late")


def may_be_move(request: Request) -> bool:
    """As far as can be told without loading the table."""
    if request.services.directory.table_at(request.address) is None:
        return False
    return request.said is not None or playing.is_move(request.key.command)


async def route(request: Request) -> None:
    try:
        await _route(request)
    except Repeated:
        _repeated(request)
    except Refusal as refusal:
        if isinstance(refusal, Gone):
            request.chats.evict()
        # A move that is delivered again after a restart would now be out of turn.
        known = request.incoming.sender is not None
        if known and await request.store.has_caused(request.cause):
            _repeated(request)
        elif refusal.reason not in _GAME_OVER or not await own_place.answered_too_late(request):
            request.refuse(playing.late_word(request) or refusal)


def apologise(request: Request, refusal: Refusal) -> None:
    """For a fault of ours. Someone who was only chatting never knows."""
    request.replies.waiting.clear()
    asked = request.services.directory.has_question(request.account)
    if request.key.command or asked or (request.said and request.said.to_bot):
        request.refuse(refusal)


async def _route(request: Request) -> None:
    services = request.services
    if table := services.directory.table_at(request.address):
        with suppress(Refusal):  # it has just been erased
            request.at.loaded = await services.tables.get(table)
    place, loaded = await request.asker.place(), request.at.loaded
    community = loaded.community_at(place) if loaded else place.community
    words = await services.chats.words(community, request.incoming.language)
    command = _BY_NAME.get(request.key.command)
    request.read_in(words, maths=command.maths if command else request.said is not None)
    if request.flooding:
        if not (playing.hear(request) if request.said else request.at.is_asked):
            services.counts["floods_ignored"] += 1
            return
    elif request.said and not (playing.hear(request) or learning.hear(request)):
        if late := playing.late_word(request):
            request.refuse(late)
        elif not await own_place.answered_too_late(request):
            await playing.keep_listening(request)
        return
    services.counts["requests"] += 1
    await _check_fresh(request)
    classes.redirect(request)
    await sprint.redirect(request)
    command = _BY_NAME.get(request.key.command)
    if command is None or command.handler is None:
        raise Refusal("unknown-command")
    await own_place.keep_to_own_game(request)
    if command.name not in _STORE_NOBODY:
        await request.asker.take_note()
    await command.handler(request)
    await even.keep_even(request)


async def _check_fresh(request: Request) -> None:
    key, loaded = request.key, request.at.loaded
    if key.table is None:
        return
    if key.command == "rematch" and loaded and loaded.table.stage is Stage.LOBBY:
        fresh = True  # someone else was first to tap it
    elif loaded is None:  # the last game's Rematch is the one button that outlives it
        last = await request.store.last_table(await request.asker.place())
        fresh = key.command == "rematch" and key.table == last
    else:
        fresh = key.table == loaded.id and key.prompt in (None, loaded.table.prompt)
    if not fresh:
        raise playing.stale(request) if request.pressed else Refusal("too-late")


def _repeated(request: Request) -> None:
    if request.pressed and request.key.once:
        request.replies.notice("refused-pressed-already")
