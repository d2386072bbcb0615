"""/coach, and the buttons that accept what it suggests."""

from bot.coach.offers import accepting, advice_for, change_name
from bot.commands.choosing import read_choices
from bot.commands.command import WHICH_GAME, anyone, command
from bot.commands.keeping import show_offer
from bot.commands.levels import every
from bot.commands.naming import NAME_OPTION, children_of, find_child
from bot.commands.remembering import remember
from bot.core.refusal import Refusal
from bot.core.table import actions
from bot.core.table.seating import seat_dials, teachers_dials
from bot.games.registry import GAMES
from bot.messages.layout import GAP, button
from bot.messages.structure import Line, Message, Row, Style
from bot.ports import Person
from bot.request import Request
from bot.roster.pupils import locked


@command("coach", WHICH_GAME, NAME_OPTION, who=anyone)
async def coach(request: Request) -> None:
    chosen = read_choices(request.text, every(seat_dials))
    if chosen.game and len(chosen.choices) == 1:
        await _accept(request, chosen.game, chosen.seat, *chosen.choices.items())
        return
    child, rest = find_child(request.text, await children_of(request))
    game = read_choices(rest, every(seat_dials)).game
    if child and not child.recorded:
        show_offer(request, child)
    else:
        await _explain(request, [game] if game else [*GAMES], child)


async def _explain(request: Request, games: list[str], child: Person | None) -> None:
    words, store = request.words, request.store
    person, community = (child or await request.asker.person()).id, await request.asker.community()
    lines: list[Line] = []
    buttons: list[Row] = []
    for game in games:
        advice, is_locked = await advice_for(store, community, person, game)
        change = change_name(words, game, advice.change) if advice.change else ""
        name = words.text(f"game-{game}")
        lines += (GAP, *words.lines(f"coach.{advice.verdict}", game=name, change=change))
        lines += words.lines("coach-locked") if is_locked else ()
        lines += words.lines("coach-bonus") if advice.bonus_pays else ()
        if advice.change and not is_locked:
            label = words.text("button-try", change=change)
            buttons.append((button(label, accepting(game, person, advice.change), Style.PRIMARY),))
    heading = words.lines("coach-for", name=child.name) if child else ()
    foot = (GAP, *words.lines("coach-yours"))
    request.replies.confide(Message((*heading, *lines[1:], *foot), tuple(buttons)))


async def _accept(request: Request, game: str, whose: int | None, change: tuple[str, str]) -> None:
    person, community = (await request.asker.person()).id, await request.asker.community()
    theirs = {person, *(child.id for child in await request.store.children(person))}
    if whose and whose not in theirs and (owner := await _played_here(request, whose)):
        raise Refusal("coach", "theirs", name=owner.name)
    if (
        whose is None
        or whose not in theirs
        or change[0] not in {dial.name for dial in seat_dials(GAMES[game].rules)}
    ):
        raise Refusal("coach", "not-yours")
    locks = await locked(request.store, community, whose, game)
    if (stored := request.lessons.around(request.address)) and stored.lesson.game == game:
        locks |= teachers_dials(GAMES[game].rules, stored.lesson.choices)
    if change[0] in locks:
        raise Refusal("coach", "locked")
    if request.at.loaded and request.at.loaded.table.game == game:
        for seat in request.at.loaded.table.seats_of(person):
            if seat.player == whose:
                await request.act(actions.SetLevel(person, seat.id, dict([change])))
    await remember(request, game, dict([change]), whose)
    request.replies.notice("coach-accepted", change=change_name(request.words, game, change))


async def _played_here(request: Request, person: int) -> Person | None:
    """Anyone can send any id, so only a name that this chat has just been shown is given."""
    id = await request.store.last_table(await request.asker.place())
    return (await request.tables.get(id)).people.get(person) if id and request.pressed else None
