"""Choosing the level of the daily puzzle, for oneself or a named guest."""

from dataclasses import replace

from bot.challenges.challenge import Challenge
from bot.challenges.daily.state import DAILY, Day
from bot.challenges.daily.wording import GUEST, LEVEL, daily_button, start_button
from bot.challenges.hall import choices_for, counts_as_class
from bot.challenges.own_games import has_solved, last_game
from bot.commands.choosing import Chosen
from bot.commands.command import wants_box
from bot.commands.guests import MOST_NAMED, add_child, kind_of_name, name_box
from bot.commands.naming import called, checked, children_of, reference
from bot.commands.own import play_here, start_key
from bot.core.refusal import Refusal
from bot.games.registry import level_dial
from bot.messages.button_data import Key
from bot.messages.layout import button, rows
from bot.messages.pickers import Picker, value_name
from bot.messages.structure import Message, Strong
from bot.ports import Person
from bot.request import Request
from bot.roster.pupils import locked


async def show_way_in(request: Request, day: Challenge[Day], player: Person) -> None:
    words, game = request.words, await last_game(day, player)
    if game and game.table.winners:
        message = Message(words.lines("daily-done", player=_named(player)))
    else:
        message = await _ready(request, day, player)
    request.replies.show(message, replacing=request.turns_page and bool(request.text))


async def choose_level(
    request: Request, day: Challenge[Day], player: Person, chosen: Chosen, *, playing: bool
) -> None:
    """It is their level in every game. If they are `playing` here, its puzzle comes at once."""
    store, words, community, game = request.store, request.words, day.hall.community, day.state.game
    dial, own = level_dial(game), await store.choices(community, player.id, game)
    level = chosen.choices.get(dial.name)
    if dial.name in await locked(store, community, player.id, game) and level != dial.chosen(own):
        raise Refusal("level-locked")
    if level is None:
        heading = words.lines("level-of", player=_named(player))
        heading += request.at.explain(chosen.refusal) if chosen.refusal else ()
        heading += words.lines("daily-switching")
        choices = await choices_for(store, community, player, game)
        picker = Picker(words, Key(DAILY, _level_text(player)), heading, (dial,), choices)
        back = button(words.text("button-back"), Key(DAILY, f"{_level_text(player)} {dial.name}"))
        page = picker.values_page(dial, chosen.group, (back,))
        page = page if chosen.group else replace(page, buttons=page.buttons[:-1])
        # A button with no more than `level` may be on the chat's message, or on the puzzle.
        request.replies.show(page, replacing=request.turns_page and request.text != LEVEL)
        return
    await store.remember(community, player.id, game, {**own, dial.name: level})
    if (last := await last_game(day, player)) and has_solved(last.table):
        said = words.lines("daily-done", player=_named(player)) + words.lines("from-next-game")
        request.replies.show(Message(said), replacing=request.turns_page)
    elif playing:
        said = words.lines(
            "daily-yours", player=_named(player), level=value_name(words, dial, level)
        )
        request.replies.show(Message(said), replacing=request.turns_page)
        play_here(request, day, player)
    else:
        await show_way_in(request, day, player)


async def for_child(request: Request, day: Challenge[Day], name: str) -> None:
    """Her level comes first if she is new. With no name, it asks for one."""
    words, children = request.words, await children_of(request)
    if await counts_as_class(request.services, day.hall) and not await request.asker.is_teacher():
        raise Refusal("guest", "pupil")
    if wants_box(request):
        request.replies.ask(name_box(request, Key(DAILY, GUEST)))
    elif child := called(name, children):
        await show_way_in(request, day, child)
    elif name:
        adult = await request.asker.person()
        child = await add_child(request, adult.id, checked(name.strip('"')), children)
        await choose_level(request, day, child, Chosen(), playing=False)
    else:
        lines = words.lines("daily-whose")
        offered = [button(f"🧸 {each.name}", Key(DAILY, reference(each))) for each in children]
        if len(children) < MOST_NAMED:
            asking = f"guest-{kind_of_name(request)}"
            offered.append(button(words.text(f"{asking}.button"), Key(DAILY, f"{GUEST} ?")))
            lines += words.lines(asking)
        request.replies.show(Message(lines, rows(offered)))


def _level_text(player: Person) -> str:
    return f"{LEVEL} {reference(player)}" if player.adult else LEVEL


async def _ready(request: Request, day: Challenge[Day], player: Person) -> Message:
    words, game = request.words, day.state.game
    dial = level_dial(game)
    choices = await choices_for(request.store, day.hall.community, player, game)
    level = value_name(words, dial, dial.chosen(choices))
    key = start_key(day, player if player.adult else None)
    other = daily_button(words, "level", f"{_level_text(player)} {dial.name}")
    lines = words.lines("daily-yours", player=_named(player), level=level)
    return Message(lines, ((start_button(words, key), other),))


def _named(player: Person) -> Strong:
    return Strong(player.name or "🙂")  # the terminal's player has no name
