"""Opening a table, filling its seats and beginning."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any, Final

from bot.commands.levels import only, read_level, show_seat
from bot.commands.remembering import recall, remember
from bot.commands.request import Request
from bot.commands.sharing import join_by_code
from bot.core.games import GAMES
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.referee import apply_all
from bot.core.table.seating import seat_dials
from bot.core.table.state import Halt, Stage, Table
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.pickers import summary
from bot.messages.structure import Message, Style
from bot.messages.words import language_for
from bot.ports import Obstacle
from bot.service.chats import PLATFORM_LANGUAGE

MOST_TABLES: Final = 500  # open at once in one community
_ANYWAY: Final = "new"


async def open_table(request: Request) -> None:
    game = request.key.command
    request.need_no_lesson()
    if request.live and not await _make_way(request, game):
        return
    person, place = await request.person(), await request.place()
    join = actions.Join(person.id, place.id, await recall(request, game, person.id))
    await open_with(request, game, [join])


async def _make_way(request: Request, game: str) -> bool:
    """Deal with the table that is open here, and say whether a new one may open."""
    table, person, admin = request.table.table, request.seated, False
    if table.stage is Stage.LOBBY and table.game == game:
        await (request.act(actions.Raise(person)) if table.seats_of(person) else _sit_down(request))
        return False
    if table.stage is Stage.LOBBY:
        _, admin = await request.authority()
        if table.people != {person} and not admin:
            raise Refusal("lobby-open")
    elif table.halt not in (Halt.IDLE, Halt.UNREACHABLE):
        raise Refusal("game-open")
    elif request.text != _ANYWAY:
        scene, name = request.scene, request.words.text(f"game-{game}")
        label = request.words.text("button-new-game", game=name)
        end = button(label, Key(game, _ANYWAY, scene.id), Style.DANGER)
        buttons = ((scene.action("resume", style=Style.PRIMARY),), (end,))
        request.reply(Message(scene.words.lines("paused-game-here", game=scene.game_name), buttons))
        return False
    if await request.house.store.has_caused(request.cause):
        return False
    await request.house.tables.act(request.table.id, actions.Stop(person, admin=admin), request.now)
    request.live = None
    return True


async def open_with(request: Request, game: str, seatings: Sequence[actions.ByPerson]) -> None:
    house, place = request.house, await request.place()
    if house.directory.count_in(place.community) >= MOST_TABLES:
        raise Refusal("too-many-tables", most=MOST_TABLES)
    obstacles = set(await request.responder.obstacles())
    if Obstacle.CANNOT_POST in obstacles:
        request.notice("obstacle-cannot-post")
        return
    settings, host = await recall(request, game, None), (await request.person()).id
    table: Table[Any] = Table(game, secrets.token_hex(16), host, request.now, settings)
    outcome = apply_all(GAMES[game], table, seatings, request.now)
    await settle_in(request, obstacles)
    request.live = await house.tables.open(place, outcome, request.now, request.cause)


async def settle_in(request: Request, obstacles: Collection[Obstacle]) -> None:
    """Before a game or a lesson."""
    await _advise(request, obstacles)
    # Timers speak when nobody has, so the platform's language has to be remembered.
    if suggested := request.incoming.language:
        language = {PLATFORM_LANGUAGE: language_for(suggested)}
        await request.house.chats.choose((await request.place()).community, language)


async def _advise(request: Request, obstacles: Collection[Obstacle]) -> None:
    """Each is named once: in each place, or in the whole chat for one that is true of it all."""
    words, place, lines = request.words, await request.place(), []
    for obstacle in sorted(obstacles):
        scope = "advice" if obstacle is Obstacle.CANNOT_HEAR else f"advice {place.id}"
        if obstacle not in await recall(request, scope, None):
            await remember(request, scope, {str(obstacle): "given"}, None)
            key = f"obstacle-{obstacle}-{request.address.platform}"
            lines.append(words.line(key if words.has(key) else f"obstacle-{obstacle}"))
    if lines:
        request.reply(Message(tuple(lines)))


async def join(request: Request) -> None:
    await (join_by_code(request) if request.text else _sit_down(request))


async def _sit_down(request: Request) -> None:
    game, person = request.table.table.game, await request.person()
    choices = await recall(request, game, person.id)
    acted = await request.act(actions.Join(person.id, (await request.place()).id, choices))
    if acted.live.table.stage is Stage.LOBBY:
        seat = acted.live.table.seats[-1]
        level = summary(request.words, GAMES[game].levels, seat.choices, always=1)
        request.notice("joined", player=request.scene.who(seat), level=level)


async def guest(request: Request) -> None:
    table, person = request.table.table, await request.person()
    chosen, number = read_level(request.text), table.next_guest(person.id)
    given = only(seat_dials(GAMES[table.game]), chosen.choices)
    choices = {**await recall(request, table.game, person.id, number), **given}
    await request.act(actions.Join(person.id, (await request.place()).id, choices, guest=True))
    await remember(request, table.game, given, person.id, number)
    seat = request.table.table.seats[-1]
    heading = request.words.lines("guest-seated", player=request.scene.who(seat))
    show_seat(request, seat, heading, chosen, {})


async def computer(request: Request) -> None:
    chosen = read_level(request.text)
    choices = only(seat_dials(GAMES[request.table.table.game], computer=True), chosen.choices)
    await request.act(actions.AddComputer(request.seated, (await request.place()).id, choices))
    seat = request.table.table.seats[-1]
    heading = request.words.lines("computer-seated", player=request.scene.who(seat))
    show_seat(request, seat, heading, chosen, {})


async def begin(request: Request) -> None:
    person, admin = request.seated, False
    if not request.table.table.seats_of(person):
        person, admin = await request.authority()
    await request.act(actions.Begin(person, admin=admin))
