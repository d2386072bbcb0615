"""Opening a table, filling its seats and beginning."""

import secrets
from collections.abc import Collection, Sequence
from typing import Any, Final

from bot.commands.command import anyone, by_table_rules, command
from bot.commands.guests import add_guest
from bot.commands.levels import LEVEL_OPTIONS, SEAT_OPTIONS, only, read_level, show_seat
from bot.commands.naming import NAME_OPTION
from bot.commands.remembering import joining, recall, remember
from bot.commands.sharing import join_by_code, opener
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import SKILL
from bot.core.table.referee import apply_all
from bot.core.table.seating import seat_dials
from bot.core.table.state import Halt, Stage, Table
from bot.games.practice import gentle_computer
from bot.games.registry import GAMES, game_at
from bot.messages.button_data import Key
from bot.messages.layout import button
from bot.messages.pickers import summary
from bot.messages.structure import Kind, Message, Style
from bot.messages.words import language_for
from bot.ports import Obstacle, Option
from bot.request import Request
from bot.service.chats import PLATFORM_LANGUAGE

MOST_TABLES: Final = 500  # open at once in one chat, however many classes it has
_ANYWAY: Final = "new"


async def open_table(request: Request) -> None:
    game = request.key.command
    if request.at.loaded and not await _make_way(request, game):
        return
    await open_with(request, game, [await joining(request, game)])


for _name in GAMES:
    command(_name, who=opener)(open_table)


async def _make_way(request: Request, game: str) -> bool:
    """Deal with the table that is open here, and say whether a new one may open."""
    table, person, admin = request.at.state, request.at.seated, False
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
        scene, name = request.at.scene, request.words.text(f"game-{game}")
        label = request.words.text("button-new-game", game=name)
        end = button(label, Key(game, _ANYWAY, scene.id), Style.DANGER)
        may_resume = request.at.has_seat or (await request.authority())[1]
        resume = [(scene.action("resume", style=Style.PRIMARY),)] if may_resume else []
        buttons = (*resume, (end,))
        lines = request.words.lines("paused-game-here", game=scene.game_name)
        request.replies.show(Message(lines, buttons))
        return False
    if await request.store.has_caused(request.cause):
        return False
    await request.tables.act(request.at.open.id, actions.Stop(person, admin=admin), request.now)
    request.at.loaded = None
    return True


async def is_their_lobby(request: Request) -> bool:
    """The table has not begun and is theirs to close, so a lesson or a sprint may replace it."""
    table = request.at.state
    person, admin = await request.authority()
    return table.stage is Stage.LOBBY and not table.own and (admin or person == table.host)


async def close_lobby(request: Request) -> None:
    await request.act_as_host(actions.Stop)
    request.at.loaded = None


async def open_with(
    request: Request, game: str, seatings: Sequence[actions.ByPerson], host: int | None = None
) -> None:
    """`host` is given for a rematch, which changes neither the host nor the language."""
    services, place = request.services, await request.asker.place()
    classes = await request.store.classes.beside(place.community)
    if sum(services.directory.count_in(each.id) for each in classes) >= MOST_TABLES:
        raise Refusal("too-many-tables", most=MOST_TABLES)
    obstacles = set(await request.responder.obstacles())
    if Obstacle.CANNOT_POST in obstacles:
        request.replies.notice("obstacle-cannot-post")
        return
    settings, person = await recall(request, game, None), host or (await request.asker.person()).id
    table: Table[Any] = Table(game, secrets.token_hex(16), person, request.now, settings)
    outcome = apply_all(GAMES[game].rules, table, seatings, request.now)
    await (_advise if host else settle_in)(request, obstacles)
    request.at.loaded = await services.tables.open(place, outcome, request.now, request.cause)


async def settle_in(request: Request, obstacles: Collection[Obstacle]) -> None:
    """Before a game or a lesson."""
    await _advise(request, obstacles)
    await remember_language(request)


async def remember_language(request: Request) -> None:
    """The platform's, since timers speak when nobody has."""
    if suggested := request.incoming.language:
        community, language = await request.asker.community(), language_for(suggested)
        known = (await request.chats.options(community)).get(PLATFORM_LANGUAGE)
        # It may be only the language of one player's phone.
        if known is None or (known != language and await request.asker.is_teacher()):
            await request.chats.choose(community, {PLATFORM_LANGUAGE: language})


async def settle_in_hall(request: Request, obstacles: Collection[Obstacle]) -> None:
    """Before a challenge, whose answers are typed elsewhere."""
    await settle_in(request, {*obstacles} - {Obstacle.CANNOT_HEAR})


async def _advise(request: Request, obstacles: Collection[Obstacle]) -> None:
    """Each is named once: in each place, or in the whole chat for one that is true of it all."""
    words, place, lines = request.words, await request.asker.place(), []
    for obstacle in sorted(obstacles):
        scope = "advice" if obstacle is Obstacle.CANNOT_HEAR else f"advice {place.id}"
        if obstacle not in await recall(request, scope, None):
            await remember(request, scope, {str(obstacle): "given"}, None)
            key = f"obstacle-{obstacle}-{request.address.platform}"
            lines.append(words.line(key if words.has(key) else f"obstacle-{obstacle}"))
    if lines:
        request.replies.show(Message(tuple(lines), kind=Kind.FOR_ALL))


@command("join", Option("code"), who=anyone)
async def join(request: Request) -> None:
    await (join_by_code(request) if request.text else _sit_down(request))


async def _sit_down(request: Request) -> None:
    game = request.at.state.game
    await request.act(await joining(request, game))
    if request.at.state.stage is Stage.LOBBY:
        seat = request.at.state.seats[-1]
        level = summary(request.words, GAMES[game].rules.levels, seat.choices, always=1)
        request.replies.notice("joined", player=request.at.scene.who(seat), level=level)


@command("guest", NAME_OPTION, *SEAT_OPTIONS, who=anyone)
async def guest(request: Request) -> None:
    await add_guest(request)


@command("computer", Option("skill", SKILL.offered), *LEVEL_OPTIONS, who=by_table_rules)
async def computer(request: Request) -> None:
    chosen, place = read_level(request.text), await request.asker.place()
    choices = only(seat_dials(game_at(request.at.state).rules, computer=True), chosen.choices)
    choices = choices or gentle_computer(request.at.state, request.at.seated)
    await request.act(actions.AddComputer(request.at.seated, place.id, choices))
    seat = request.at.state.seats[-1]
    heading = request.words.lines("computer-seated", player=request.at.scene.who(seat))
    show_seat(request, seat, heading, chosen, {})


@command("begin", who=by_table_rules)
async def begin(request: Request) -> None:
    person, admin = request.at.seated, False
    if not request.at.has_seat:
        person, admin = await request.authority()
    await request.act(actions.Begin(person, admin=admin))
