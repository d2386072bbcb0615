"""/rematch: a lobby with the same seats, so that there is a moment to change level, join or leave.

After a game across chats, each chat brings its own seats when someone there asks.
"""

from typing import Final

from bot.commands.opening import open_with
from bot.commands.remembering import recall
from bot.commands.request import Request
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import COLOUR
from bot.core.table.state import MOST_SEATS, Seat, Stage
from bot.core.table.timetable import LOBBY_IDLE
from bot.ports.store import Pass
from bot.service.loaded_table import Live

SEQUEL: Final = "sequel"  # a kind of Pass: its code is the old table, and its subject the new


async def rematch(request: Request) -> None:
    request.need_no_lesson()
    lobby = request.live.table if request.live and request.live.table.play is None else None
    if lobby and lobby.seats_of(request.seated):
        request.notice("rematch-open")
        return
    if request.live:
        raise Refusal("lobby-open" if request.live.table.stage is Stage.LOBBY else "game-open")
    house, place = request.house, await request.place()
    id = await house.store.last_table(place)
    if id is None:
        raise Refusal("no-rematch")
    last, person = await house.tables.get(id), (await request.person()).id
    table = last.table
    seats = [seat for seat in table.humans if seat.place == place.id and seat.person in last.people]
    seatings = [await _seat_again(request, table.game, seat) for seat in seats]
    if not table.seats_of(person):
        if len(table.seats) == MOST_SEATS:
            raise Refusal("not-in-last-game")
        choices = await recall(request, table.game, person)
        seatings.insert(0, actions.Join(person, place.id, choices))
    if sequel := await _sequel(request, last):
        await _bring(request, sequel, seatings)
        return
    computers = [seat for seat in table.seats if seat.computer]
    added = [actions.AddComputer(person, place.id, _kept(seat)) for seat in computers]
    shared = [actions.Invite(person)] if table.places - {place.id} else []
    # Settings are remembered in the host's chat, so any other takes them from the table.
    visiting = shared and place.id != table.home
    kept = [actions.SetSettings(person, table.settings)] if visiting else []
    await open_with(request, table.game, [*seatings, *added, *kept, *shared])
    if shared:
        expires = request.now + LOBBY_IDLE
        await house.store.issue(Pass(SEQUEL, str(id), place, str(request.table.id), expires))


async def _sequel(request: Request, last: Live) -> Live | None:
    """The lobby that another chat has already opened."""
    house = request.house
    opened = await house.store.redeem(SEQUEL, str(last.id), request.now)
    sequel = await house.tables.get(int(opened.subject)) if opened else None
    return sequel if sequel and sequel.table.stage is Stage.LOBBY else None


async def _bring(request: Request, sequel: Live, seatings: list[actions.Join]) -> None:
    house, place = request.house, await request.place()
    people = await house.store.people({seating.person for seating in seatings})
    for seating in seatings:
        person = people.get(seating.person)
        await house.tables.act(sequel.id, seating, request.now, person=person, place=place)


def _kept(seat: Seat) -> dict[str, str]:
    return {**seat.choices, COLOUR.name: str(seat.colour)}


async def _seat_again(request: Request, game: str, seat: Seat) -> actions.Join:
    choices = _kept(seat) | dict(await recall(request, game, seat.person, seat.guest))
    return actions.Join(seat.person or 0, seat.place, choices, guest=bool(seat.guest))
