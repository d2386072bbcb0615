"""What else is said and done in the place of an own game, during it and after it."""

from contextlib import suppress
from typing import Final

from bot.challenges.daily.state import DAILY
from bot.commands.command import MOVES
from bot.core.refusal import Refusal
from bot.messages.layout import button
from bot.messages.structure import Message, Style
from bot.ports import Called, Place
from bot.ports.own_places import OwnPlaces
from bot.request import Request
from bot.service.loaded_table import LoadedTable

_PLAYING: Final = (*MOVES, "giveup", "hint", "board", "stop", "leave", "resume")
# Any other would act on the private chat's own levels and settings, or on a place that is no hall.
OF_USE: Final = (*_PLAYING, "own", "start", "stats", "help", "rules", "check", "privacy", "forget")
OF_USE_BARE: Final = ("homework", DAILY)  # with nothing after them, they only lead to own games


async def own_game_here(request: Request) -> LoadedTable | None:
    """The open table or else the last, if that is an own game."""
    loaded = request.at.loaded
    if loaded is None and (id := await request.store.last_table(await request.asker.place())):
        with suppress(Refusal):  # it has just been erased
            loaded = await request.tables.get(id)
    return loaded if loaded and loaded.table.own else None


def is_private(request: Request) -> bool:
    outlet = request.services.outlets.get(request.address.platform)
    return isinstance(outlet, OwnPlaces) and outlet.is_private(request.address)


async def hall_of(request: Request) -> Place:
    """Where the whole chat will see a challenge: not a lesson's room, or an own game's place."""
    place = await request.asker.place()
    if lesson := request.lessons.around(request.address):
        return lesson.hall
    game = await own_game_here(request)
    own = game.table.own if game else None
    if own and own.community == place.community:
        challenge = await request.challenges.get(own.challenge)
        return challenge.hall if challenge else place
    return place


async def keep_to_own_game(request: Request) -> None:
    """A private chat is free for anything between own games. A place made for them never is."""
    name, address = request.key.command, request.address
    if name in OF_USE or (name in OF_USE_BARE and not request.text):
        return
    if not (request.at.loaded or address.place):
        return
    game = await own_game_here(request)
    own = game.table.own if game else None
    # A challenge's own buttons get through, and so does whatever a command was taken to mean.
    typed = isinstance(content := request.incoming.content, Called) and content.name.lower() == name
    if own is None or (name == own.kind and (name == DAILY or not typed)):
        return
    challenge = await request.challenges.get(own.challenge)
    hall = challenge.hall.address if challenge else address
    if hall != address and (request.at.loaded or hall.community == address.community):
        raise Refusal("own", "elsewhere", command=f"/{name}")


async def answered_too_late(request: Request) -> bool:
    """Whether this was meant for an own game that is over. If so, they are told how it stands."""
    said = request.said
    meant = any(map(str.isdigit, said.text)) if said else request.key.command in _PLAYING
    game = await own_game_here(request) if meant and request.at.loaded is None else None
    if game is None or game.table.own is None or request.key.table not in (None, game.id):
        return False
    challenge = await request.challenges.get(game.table.own.challenge)
    words = await request.chats.words(game.table.own.community, request.incoming.language)
    request.replies.waiting.clear()
    if game.table.winners or game.table.last_round or not (challenge and challenge.is_open):
        over = Message(words.lines("own-over.finished" if game.table.winners else "own-over"))
        request.replies.waiting.append(lambda: request.responder.notice(over))
    else:
        carry_on = button(words.text("own-stopped.button"), challenge.start_key, Style.PRIMARY)
        request.replies.show(Message(words.lines("own-stopped"), ((carry_on,),)))
    return True
