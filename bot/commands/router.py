"""From a request to the command that deals with it."""

from collections.abc import Mapping
from typing import Final

from bot.commands import (
    classes,
    coach,
    hosting,
    language,
    learning,
    levels,
    opening,
    playing,
    privacy,
    progress,
    rematch,
    roster,
    sharing,
    tapping,
)
from bot.commands.request import Handler, Request
from bot.core.games import GAMES
from bot.core.refusal import Refusal
from bot.core.table.state import Stage
from bot.ports.store import Repeated

HANDLERS: Final[Mapping[str, Handler]] = {
    **dict.fromkeys(GAMES, opening.open_table),
    **{verb: playing.move for game in GAMES.values() for verb in game.verbs},
    "join": opening.join,
    "guest": opening.guest,
    "computer": opening.computer,
    "invite": sharing.invite,
    "screen": sharing.screen,
    "begin": opening.begin,
    "rematch": rematch.rematch,
    "level": levels.level,
    "settings": levels.settings,
    "hint": playing.hint,
    "board": playing.board,
    "shout": tapping.shout,
    "leave": hosting.leave,
    "pause": hosting.pause,
    "resume": hosting.resume,
    "skip": hosting.skip,
    "kick": hosting.kick,
    "stop": hosting.stop,
    "start": learning.start,
    "language": language.language,
    "help": learning.help,
    "rules": learning.rules,
    "practice": learning.practice,
    "check": learning.check,
    **classes.HANDLERS,
    **roster.HANDLERS,
    **progress.HANDLERS,
    **coach.HANDLERS,
    **privacy.HANDLERS,
}


async def route(request: Request) -> None:
    try:
        await _route(request)
    except Repeated:
        _repeated(request)
    except Refusal as refusal:
        # A move that is delivered again after a restart would now be out of turn.
        known = request.incoming.sender is not None
        if known and await request.house.store.has_caused(request.cause):
            _repeated(request)
        else:
            request.refuse(refusal)


async def _route(request: Request) -> None:
    house = request.house
    if table := house.directory.table_at(request.address):
        request.live = await house.tables.get(table)
    community = (await request.place()).community
    request.speak(await house.chats.words(community, request.incoming.language))
    if request.said and not (playing.hear(request) or learning.hear(request)):
        await playing.keep_listening(request)
        return
    house.counts["requests"] += 1
    await _check_fresh(request)
    classes.redirect(request)
    handler = HANDLERS.get(request.key.command)
    if handler is None:
        raise Refusal("unknown-command")
    await handler(request)


async def _check_fresh(request: Request) -> None:
    key, live = request.key, request.live
    if key.table is None:
        return
    if key.command == "rematch" and live and live.table.stage is Stage.LOBBY:
        fresh = True  # someone else was first to tap it
    elif live is None:  # the last game's Rematch is the one button that outlives it
        last = await request.house.store.last_table(await request.place())
        fresh = key.command == "rematch" and key.table == last
    else:
        fresh = key.table == live.id and key.prompt in (None, live.table.prompt)
    if not fresh:
        raise Refusal("stale" if request.pressed else "too-late")


def _repeated(request: Request) -> None:
    if request.pressed and request.key.once:
        request.notice("refused-pressed-already")
