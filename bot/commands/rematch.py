"""/rematch: a lobby with the same seats, so that there is a moment to change level, join or leave.

After a game across chats, each chat brings its own seats when someone there asks.
"""

from dataclasses import replace
from typing import Any, Final

from bot.commands.command import command
from bot.commands.even import keep_even
from bot.commands.fair_rematch import play_fair_if_asked
from bot.commands.opening import open_with
from bot.commands.remembering import is_new, joining, remember_seat
from bot.commands.sharing import opener
from bot.core.colours import Colour
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.dials import COLOUR
from bot.core.table.state import MOST_SEATS, Seat, Stage, Table
from bot.core.table.timetable import closes_at
from bot.games.registry import game_at
from bot.ports.store import Pass
from bot.request import Request
from bot.service.loaded_table import LoadedTable

SEQUEL: Final = "sequel"  # a kind of Pass: its code is the old table, and its subject the new


@command("rematch", who=opener)
async def rematch(request: Request) -> None:
    was_open = request.at.loaded is not None
    await _open_again(request)
    await play_fair_if_asked(request, was_open=was_open)


async def _open_again(request: Request) -> None:
    if request.at.loaded:
        in_lobby = request.at.state.stage is Stage.LOBBY
        if not (in_lobby and request.at.has_seat):
            raise Refusal("lobby-open" if in_lobby else "game-open")
        request.replies.notice("rematch-open")
        return
    place = await request.asker.place()
    id = await request.store.last_table(place)
    last = await request.tables.get(id) if id else None
    if last is None or last.table.own:  # whose player belongs to the chat that set it
        raise Refusal("no-rematch")
    person = (await request.asker.person()).id
    table, taken = last.table, {seat.colour for seat in last.table.seats}
    here = (seat for seat in table.humans if seat.place == place.id)
    seats = [seat for seat in here if (seat.child or seat.person) in last.people]
    seatings = [await _seat_again(request, table, seat, taken) for seat in seats]
    if all(seat.person != person for seat in seats):
        if len(table.seats) == MOST_SEATS:
            raise Refusal("not-in-last-game")
        seatings.append(_clear_of(taken, await joining(request, table.game)))
    if sequel := await _sequel(request, last):
        await _bring(request, sequel, seatings)
        return
    # If the host is in another chat, the first player here stands in until that chat comes.
    host = next((each for each in seatings if each.hosts), seatings[0]).person
    computers = [seat for seat in table.seats if seat.computer]
    added = [actions.AddComputer(host, place.id, _kept(seat)) for seat in computers]
    shared = [actions.Invite(host)] if table.places - {place.id} else []
    # Settings are remembered in the host's chat, so any other takes them from the table.
    visiting = shared and place.id != table.home
    kept = [actions.SetSettings(host, table.settings)] if visiting else []
    await open_with(request, table.game, [*seatings, *added, *kept, *shared], host)
    await keep_even(request, afresh=table.evened)
    if shared:
        expires = closes_at(request.at.state)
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
    return {**seat.own_choices, COLOUR.name: str(seat.colour)}


async def _seat_again(
    request: Request, table: Table[Any], seat: Seat, taken: set[Colour]
) -> actions.Join:
    """With what they have chosen since. A colour chosen since is theirs if nobody has it."""
    wishes = await remember_seat(request, table.game, {}, seat)
    colour = COLOUR.read(wishes)
    if wishes.get(COLOUR.name) in (None, seat.choices.get(COLOUR.name)) or colour in taken:
        colour = seat.colour
    taken.add(colour)
    choices = {**seat.own_choices, **wishes, COLOUR.name: str(colour)}
    guest, hosts = seat.guest, seat.person == table.host
    level = game_at(table).rules.levels[0]
    new = seat.new or level.chosen(choices) != level.chosen(seat.own_choices)
    if new and seat.player:
        new = await is_new(request, table.game, seat.player, choices)
    return actions.Join(
        seat.person or 0, seat.place, choices, bool(guest), guest, hosts, child=seat.child, new=new
    )


def _clear_of(taken: set[Colour], seating: actions.Join) -> actions.Join:
    """A newcomer takes nobody's colour, though they may be seated before its owner."""
    wanted = (COLOUR.read(seating.choices), *Colour)
    colour = next((each for each in wanted if each not in taken), wanted[0])
    return replace(seating, choices={**seating.choices, COLOUR.name: str(colour)})
