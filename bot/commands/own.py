"""The way into a player's own game: a challenge's Start button, and the link that it may give."""

import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, Final

from bot import screens
from bot.challenges.challenge import Challenge
from bot.challenges.own_games import (
    is_for,
    keep_place,
    last_game,
    last_place,
    open_own_game,
    players_on,
    task_for,
)
from bot.commands.claiming import admitted, welcome
from bot.commands.command import anyone, command
from bot.commands.naming import find_child, reference
from bot.commands.own_place import is_private
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.state import Stage
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.structure import Message, Style, Url
from bot.ports import Person, Place, StoreDown, TryLater, Undelivered
from bot.ports.own_places import Leading, OwnPlaces, Way
from bot.ports.store import Pass, Repeated
from bot.request import Request
from bot.roster import register
from bot.service.loaded_table import LoadedTable

WAY_IN: Final = "own-game"  # a kind of Pass, whose subject is the only account that can use it
CODE: Final = re.compile(r"own-(\d{1,18})-(\d{1,18})", re.ASCII)  # the challenge and its player
ME: Final = "me"
_LINK_SECONDS: Final = 3600
_DOUBLE_TAP: Final = 3  # seconds


@command("own", who=anyone, listed=False)
async def own(request: Request) -> None:
    """`own 7`; and from an adult with named guests, `own 7 me` or `own 7 @12`."""
    number, _, who = request.text.partition(" ")
    is_number = re.fullmatch(r"\d{1,18}", number, re.ASCII)
    challenge = await request.challenges.get(int(number)) if is_number else None
    if challenge is None:
        raise Refusal("own", "unknown")
    is_here = challenge.hall.community == await request.asker.community()
    person = await request.store.member(challenge.hall.community, request.account[1])
    if not (is_here or await player_here(request, challenge)):
        person = await _pupil_in_private(request, challenge.hall)
    children = await request.store.children(person.id) if person else ()
    child = None if who == ME else find_child(who, children)[0]
    if children and not who:
        me = button(request.words.text("own-me"), start_key(challenge, None), Style.PRIMARY)
        guests = [button(f"🧸 {each.name}", start_key(challenge, each)) for each in children]
        request.replies.show(Message(request.words.lines("own-who"), rows([me, *guests], 3)))
    elif person and not is_here:
        play_here(request, challenge, child or person)
    else:
        await take_in(request, challenge, child)


def start_key(challenge: Challenge[Any], child: Person | None) -> Key:
    """For a Start button that need not ask who is playing."""
    key = challenge.start_key
    return replace(key, text=f"{key.text} {reference(child) if child else ME}")


async def take_in(request: Request, challenge: Challenge[Any], child: Person | None = None) -> None:
    """From the challenge's chat or their own place, open the sender's game or their guest's.

    Raises Refusal if they may not start it. The game opens once the handler has returned.
    """
    if player := await player_here(request, challenge, reference(child) if child else ""):
        play_here(request, challenge, player)
        return
    person = await admitted(request, None)
    if person is None:
        await welcome(request, request.words.lines("own-wait"))
        return
    await task_for(challenge, child or person)
    _later(request, partial(_lead, request, challenge, person, child or person))


async def follow_link(request: Request) -> None:
    """`/start CODE`. Anyone but its owner learns only that it is not for them."""
    store, code = request.store, CODE.fullmatch(request.text)
    given = await store.redeem(WAY_IN, request.text, request.now) if code else None
    owner = given and (given.place.address.platform, given.subject)
    if not (code and owner == request.account and is_private(request)):
        raise Refusal("own", "link")
    challenge, player = await request.challenges.get(int(code[1])), int(code[2])
    people = await store.people([player])
    if challenge is None or not people:
        raise Refusal("own", "link")
    play_here(request, challenge, people[player])


async def player_here(request: Request, challenge: Challenge[Any], who: str = "") -> Person | None:
    """The sender or their guest, if their last game of it was here, and this is not its hall."""
    hall = challenge.hall
    if hall.address == request.address or hall.address.platform != request.address.platform:
        return None
    games = [
        (game.id, player)
        for player in await players_on(request.store, hall.community, request.sender.id)
        if who in ("", reference(player) if player.adult else ME)
        and (game := await last_game(challenge, player))
        and game.place_at(request.address)
    ]
    return max(games, key=lambda game: game[0])[1] if games else None


async def _pupil_in_private(request: Request, hall: Place) -> Person:
    """Someone on a class's register may start from their own chat with the bot."""
    if is_private(request) and hall.address.platform == request.address.platform:
        for pupil in await register.pupils(request.store, hall.community):
            if pupil.user == request.sender.id:
                return pupil
    raise Refusal("own", "unknown")


def _later(request: Request, work: Callable[[], Awaitable[None]]) -> None:
    """Once this place's lock is free: a whole class taps Start at once, and a platform is slow."""

    async def attempt() -> None:
        try:
            await work()
        except Refusal as refusal:
            request.refuse(refusal)
        except StoreDown:
            request.refuse(Refusal("store-down"))

    request.replies.waiting.append(attempt)


def play_here(request: Request, challenge: Challenge[Any], player: Person) -> None:
    """For a request that comes from their private place."""

    async def open_here() -> None:
        await _open(request, challenge, player, await request.asker.place())

    _later(request, open_here)


async def _lead(
    request: Request, challenge: Challenge[Any], person: Person, player: Person
) -> None:
    hall, code = challenge.hall, f"own-{challenge.id}-{player.id}"
    async with request.services.places[WAY_IN, person.id]:  # so that two taps make one place
        way = await _way(request, hall, person, code)
        if way.place:
            await _open(
                request, challenge, player, await request.chats.place(way.place, way.within)
            )
        else:
            await request.store.issue(
                Pass(WAY_IN, code, hall, person.user, request.now + _LINK_SECONDS)
            )
    led = isinstance(request.responder, Leading) and request.responder.lead(way)
    link = None if led else way.link
    said = request.words.lines("own-go", link=Url(link)) if link else ()
    await welcome(request, said)


async def _way(request: Request, hall: Place, person: Person, code: str) -> Way:
    outlet = request.services.outlets.get(hall.address.platform)
    if outlet is None:
        raise Refusal("own", "busy")
    if not isinstance(outlet, OwnPlaces):
        return Way(hall.address)
    last = await last_place(request.store, hall, person)
    try:
        way = await outlet.own_place(hall.address, person, last, code)
    except Undelivered as error:
        raise Refusal("own", "busy" if isinstance(error, TryLater) else "no-place") from None
    if way.place and way.place != last:
        await keep_place(request.store, hall, person, way.place)
    return way


async def _open(request: Request, challenge: Challenge[Any], player: Person, place: Place) -> None:
    async with request.services.places[place.address]:
        game = await last_game(challenge, player)
        game = game if game and is_for(game, await task_for(challenge, player)) else None
        if not (game and game.table.stage is not Stage.OVER and game.subscription(place.id)):
            with suppress(Repeated):
                await open_own_game(challenge, player, place, request.cause)
        elif game.table.halt:  # a message could not be sent there
            await request.tables.act(game.id, actions.Resume(game.table.host), request.now)
        elif game.version > 1 or abs(request.now - game.table.active_at) > _DOUBLE_TAP:
            # It is not one that the first of two taps has only just opened.
            request.services.tasks.start(_show_again(request, game, place))


async def _show_again(request: Request, game: LoadedTable, place: Place) -> None:
    services, address = request.services, place.address
    if outlet := services.outlets.get(address.platform):
        with suppress(Undelivered, StoreDown, Refusal):
            await outlet.ready(address)
            message = await screens.table_message(
                services, await request.tables.get(game.id), place
            )
            # One key for a double tap, so that a platform which knows repeats posts it once.
            await outlet.send(address, message, f"o{game.id} {request.now // _DOUBLE_TAP:.0f}"[:25])
