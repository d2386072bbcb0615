"""/rematch: a lobby with the same seats, so that there is a moment to change level, join or leave.

After a game across chats, each chat brings its own seats when someone there asks.
"""

from typing import Final

from bot.commands.command import anyone, command
from bot.commands.opening import open_with
from bot.commands.remembering import joining, recall
from bot.commands.sharing import need_no_lesson
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import COLOUR
from bot.core.table.state import MOST_SEATS, Seat, Stage
from bot.core.table.timetable import LOBBY_IDLE
from bot.ports.store import Pass
from bot.request import Request
from bot.service.loaded_table import LoadedTable

SEQUEL: Final = "sequel"  # a kind of Pass: its code is the old table, and its subject the new


@command("rematch", who=anyone)
async def rematch(request: Request) -> None:
    need_no_lesson(request)
    if request.at.loaded:
        in_lobby = request.at.state.stage is Stage.LOBBY
        if not (in_lobby and request.at.has_seat):
            raise Refusal("lobby-open" if in_lobby else "game-open")
        request.replies.notice("rematch-open")
        return
    place = await request.asker.place()
    id = await request.store.last_table(place)
    if id is None:
        raise Refusal("no-rematch")
    last, person = await request.tables.get(id), (await request.asker.person()).id
    table = last.table
    seats = [seat for seat in table.humans if seat.place == place.id and seat.person in last.people]
    seatings = [await _seat_again(request, table.game, seat) for seat in seats]
    if not table.seats_of(person):
        if len(table.seats) == MOST_SEATS:
            raise Refusal("not-in-last-game")
        seatings.insert(0, await joining(request, table.game))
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
        await request.store.issue(Pass(SEQUEL, str(id), place, str(request.at.open.id), expires))


async def _sequel(request: Request, last: LoadedTable) -> LoadedTable | None:
    """The lobby that another chat has already opened."""
    opened = await request.store.redeem(SEQUEL, str(last.id), request.now)
    sequel = await request.tables.get(int(opened.subject)) if opened else None
    return sequel if sequel and sequel.table.stage is Stage.LOBBY else None


async def _bring(request: Request, sequel: LoadedTable, seatings: list[actions.Join]) -> None:
    place = await request.asker.place()
    people = await request.store.people({seating.person for seating in seatings})
    for seating in seatings:
        person = people.get(seating.person)
        await request.tables.act(sequel.id, seating, request.now, person=person, place=place)


def _kept(seat: Seat) -> dict[str, str]:
    return {**seat.choices, COLOUR.name: str(seat.colour)}


async def _seat_again(request: Request, game: str, seat: Seat) -> actions.Join:
    choices = _kept(seat) | dict(await recall(request, game, seat.person, seat.guest))
    return actions.Join(seat.person or 0, seat.place, choices, guest=bool(seat.guest))
